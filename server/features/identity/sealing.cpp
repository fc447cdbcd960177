#include "features/identity/sealing.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

#include "util/secrets.hpp"

namespace mancala::server {
namespace {

constexpr std::size_t nonce_bytes = crypto_secretbox_NONCEBYTES;
/// The nonce, and then the box.
using SealedToken = std::array<unsigned char, nonce_bytes + crypto_secretbox_MACBYTES + token_length>;

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// By another hash than the one under which the store files it.
std::array<unsigned char, crypto_secretbox_KEYBYTES> key_from(std::string_view code) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start.");
  std::array<unsigned char, crypto_secretbox_KEYBYTES> key{};
  crypto_generichash(key.data(), key.size(), bytes_of(code), code.size(), nullptr, 0);
  return key;
}

/// Only for reading: a store of format 1 can hold a code that has some of its ten minutes left.
std::string unseal_format_1(std::string_view sealed, std::string_view code) {
  std::array<unsigned char, crypto_hash_sha512_BYTES> pad{};
  crypto_hash_sha512(pad.data(), bytes_of(code), code.size());
  std::string token;
  for (const char symbol : sealed)
    token +=
        crockford_base32[(crockford_base32.find(symbol) ^ pad.at(token.size())) % crockford_base32.size()];
  return token;
}

}  // namespace

std::string seal_token(std::string_view token, std::string_view code) {
  if (token.size() != token_length) throw std::invalid_argument("That is no token.");
  const auto key = key_from(code);
  SealedToken sealed{};
  randombytes_buf(sealed.data(), nonce_bytes);
  crypto_secretbox_easy(&sealed[nonce_bytes], bytes_of(token), token.size(), sealed.data(), key.data());
  std::array<char, (2 * sizeof(SealedToken)) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), sealed.data(), sealed.size());
}

std::optional<std::string> unseal_token(std::string_view sealed, std::string_view code) {
  if (sealed.size() == token_length) return unseal_format_1(sealed, code);
  const auto key = key_from(code);
  SealedToken box{};
  std::array<unsigned char, token_length> token{};
  if (sodium_hex2bin(box.data(), box.size(), sealed.data(), sealed.size(), nullptr, nullptr, nullptr) != 0 ||
      crypto_secretbox_open_easy(token.data(), &box[nonce_bytes], box.size() - nonce_bytes, box.data(),
                                 key.data()) != 0) {
    return std::nullopt;
  }
  return std::string(token.begin(), token.end());
}

}  // namespace mancala::server
