#include "util/secrets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>
#include <bit>
#include <span>
#include <stdexcept>

namespace mancala::server {
namespace {

constexpr std::size_t room_code_length = 10;
constexpr std::size_t secret_code_length = 16;
constexpr std::size_t record_id_length = 20;
constexpr std::size_t fingerprint_bytes = 16;

template <std::size_t Count>
std::array<unsigned char, Count> random_bytes() {
  std::array<unsigned char, Count> bytes{};
  if (RAND_bytes(bytes.data(), Count) != 1) throw std::runtime_error("The system gives no random numbers.");
  return bytes;
}

template <std::size_t Length>
std::string random_word() {
  std::string word;
  for (const unsigned char byte : random_bytes<Length>())
    word += crockford_base32[byte % crockford_base32.size()];
  return word;
}

bool is_word(std::string_view text, std::size_t length) {
  return text.size() == length && text.find_first_not_of(crockford_base32) == std::string_view::npos;
}

char canonical_symbol(char typed) {
  const char upper = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
  switch (upper) {
    case 'O': return '0';
    case 'I':
    case 'L': return '1';
    case 'U': return 'V';
    default: return upper;
  }
}

std::optional<std::string> canonical_code(std::string_view typed, std::size_t length) {
  std::string code;
  for (const char symbol : typed) {
    if (symbol != ' ' && symbol != '-') code += canonical_symbol(symbol);
  }
  if (!is_word(code, length)) return std::nullopt;
  return code;
}

}  // namespace

std::optional<Identity> holder_of(std::string_view token) {
  return is_word(token, token_length) ? std::optional(identify(token)) : std::nullopt;
}

Identity identify(std::string_view token) {
  Identity identity{is_word(token, token_length) ? std::string(token) : random_word<token_length>()};
  identity.id = fingerprint(identity.token);
  return identity;
}

std::string new_room_code() {
  return random_word<room_code_length>();
}

std::optional<std::string> canonical_room_code(std::string_view typed) {
  return canonical_code(typed, room_code_length);
}

std::string new_secret_code() {
  return random_word<secret_code_length>();
}

std::optional<std::string> canonical_secret_code(std::string_view typed) {
  return canonical_code(typed, secret_code_length);
}

bool is_fingerprint(std::string_view text) {
  return text.size() == 2 * fingerprint_bytes &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string new_record_id() {
  return random_word<record_id_length>();
}

std::uint64_t random_seed() {
  return std::bit_cast<std::uint64_t>(random_bytes<sizeof(std::uint64_t)>());
}

std::string fingerprint(std::string_view bytes) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr) != 1)
    throw std::runtime_error("OpenSSL cannot compute a hash.");
  return fmt::format("{:02x}", fmt::join(std::span(digest).first(fingerprint_bytes), ""));
}

}  // namespace mancala::server
