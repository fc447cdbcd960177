#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "features/site/client_files.hpp"
#include "net/http_message.hpp"

namespace mancala::server {

/// Serves static files from memory, compressed once.
class Assets {
 public:
  /// The files' bytes must outlive this.
  explicit Assets(std::span<const EmbeddedFile> files);

  std::optional<HttpResponse> serve(std::string_view name, const HttpRequest& request) const;

 private:
  struct Asset {
    std::string_view plain;
    std::string gzipped;
    std::string fingerprint;
  };

  std::map<std::string, Asset, std::less<>> assets_;
};

}  // namespace mancala::server
