#include "features/accounts/passwords.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "core/text.hpp"
#include "people/names.hpp"

namespace mancala::server {
namespace {

constexpr int shortest_password = 8;
constexpr int longest_password = 256;
/// A hash cannot be cut short.
constexpr Millis time_for_a_hash{};

}  // namespace

std::optional<Error> check_new_password(std::string_view password, std::string_view username) {
  const int length = character_count(password);
  if (length < shortest_password || length > longest_password)
    return Error{"bad_password",
                 fmt::format("A password has {} to {} characters.", shortest_password, longest_password)};
  if (fold_name(password) == fold_name(username))
    return Error{"bad_password", "A password must differ from the username."};
  return std::nullopt;
}

Passwords::Passwords() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start.");
}

void Passwords::hash(const std::string& asker, std::string password, Reply<std::string> reply) {
  const auto work = [typed = std::move(password)](const MustStop&) -> Expected<std::string> {
    const std::string normal = normalise_password(typed);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), normal.data(), normal.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0)
      return too_busy();
    return std::string(hash.data());
  };
  queue_.post(asker, time_for_a_hash, work, std::move(reply));
}

void Passwords::verify(const std::string& asker, std::string password, std::string hash,
                       const Reply<bool>& reply) {
  if (hash.empty() || character_count(password) > 4 * longest_password) return reply(false);
  const auto matching_hash = [typed = std::move(password), hash = std::move(hash)](const MustStop&) {
    const std::string normal = normalise_password(typed);
    return crypto_pwhash_str_verify(hash.c_str(), normal.data(), normal.size()) == 0 ? hash : "";
  };
  queue_.post(asker, time_for_a_hash, matching_hash,
              on_success<std::string>(reply, [reply](const std::string& match) { reply(!match.empty()); }));
}

}  // namespace mancala::server
