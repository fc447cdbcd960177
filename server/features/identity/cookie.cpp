#include "features/identity/cookie.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace mancala::server {
namespace {

/// Browsers keep no cookie longer.
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days(400);

/// With the prefix, a site on a sibling domain cannot plant one.
std::string_view cookie_prefix(bool is_secure) {
  return is_secure ? "__Host-mancala=" : "mancala=";
}

}  // namespace

std::string token_cookie(std::string_view token, bool is_secure) {
  return fmt::format("{}{}; Max-Age={}; Path=/; HttpOnly; SameSite=Strict{}", cookie_prefix(is_secure), token,
                     cookie_lifetime.count(), is_secure ? "; Secure" : "");
}

std::string_view token_in_cookies(std::string_view cookies, bool is_secure) {
  const std::string_view prefix = cookie_prefix(is_secure);
  while (!cookies.empty()) {
    const std::string_view cookie = cookies.substr(0, cookies.find(';'));
    if (cookie.starts_with(prefix)) return cookie.substr(prefix.size());
    cookies.remove_prefix(std::min(cookies.find_first_not_of("; ", cookie.size()), cookies.size()));
  }
  return {};
}

}  // namespace mancala::server
