#include "net/target.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

namespace mancala::server {

std::optional<Target> Target::parse(std::string_view text) {
  const auto url = boost::urls::parse_origin_form(text);
  if (!url) return std::nullopt;

  Target target;
  for (const std::string& segment : url->segments()) target.segments.push_back(segment);
  // Chat programs and people often add a slash to a link.
  if (!target.segments.empty() && target.segments.back().empty()) target.segments.pop_back();
  for (const auto& parameter : url->params()) target.query.emplace(parameter.key, parameter.value);
  return target;
}

std::optional<std::string> Target::match(std::string_view pattern) const {
  std::string starred;
  for (const std::string& segment : segments) {
    if (pattern.size() <= 1) return std::nullopt;
    pattern.remove_prefix(1);
    const std::string_view wanted = pattern.substr(0, pattern.find('/'));
    pattern.remove_prefix(wanted.size());
    if (wanted == "*") {
      starred = segment;
    } else if (wanted != segment) {
      return std::nullopt;
    }
  }
  if (pattern.size() > 1) return std::nullopt;
  return starred;
}

std::optional<std::string> parse_origin(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  const auto url = boost::urls::parse_uri(text);
  if (!url || (url->scheme() != "http" && url->scheme() != "https")) return std::nullopt;

  const bool has_more =
      url->has_userinfo() || !url->encoded_path().empty() || url->has_query() || url->has_fragment();
  if (url->encoded_host().empty() || has_more) return std::nullopt;
  return std::string(text);
}

}  // namespace mancala::server
