#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mancala::server {

/// The path and query of a request, percent-decoded.
struct Target {
  std::vector<std::string> segments;
  std::map<std::string, std::string, std::less<>> query;

  /// Takes a path or a whole `http(s)://` address. A character that should have been escaped stands for
  /// itself.
  static std::optional<Target> parse(std::string_view text);

  /// Fits the path to a pattern such as `/api/records/*`. Gives the segment at the star, or an
  /// empty string if the pattern has no star.
  std::optional<std::string> match(std::string_view pattern) const;
};

/// `http://` or `https://`, a host and perhaps a port, with no slash at the end; or none if the text
/// is anything else.
std::optional<std::string> parse_origin(std::string_view text);

}  // namespace mancala::server
