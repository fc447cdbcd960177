#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "net/http_message.hpp"

namespace mancala::server {

/// An answer that stays the same while the server runs: compressed once, and revalidated by its ETag.
class FixedDocument {
 public:
  /// The end of `file_name` gives its type.
  FixedDocument(std::string_view file_name, std::string bytes);

  HttpResponse serve(const HttpRequest& request) const;
  std::size_t compressed_size() const { return gzipped_.size(); }

 private:
  std::string_view type_;
  std::string plain_;
  std::string gzipped_;
  std::string fingerprint_;
};

using FixedDocuments = std::map<std::string, FixedDocument, std::less<>>;

}  // namespace mancala::server
