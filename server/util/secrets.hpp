#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Everything that must not be guessed. Safe on any thread.
namespace mancala::server {

/// What codes, ids and tokens are written in.
inline constexpr std::string_view crockford_base32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
inline constexpr std::size_t token_length = 40;

struct Identity {
  std::string token;  ///< For its holder's eyes alone: never store or log it.
  std::string id;
};

/// The holder of `token`, or a new person if it is not shaped like ours. Ids are public, so a short
/// token of a client's own making could be worked out from its id.
Identity identify(std::string_view token);

/// None if `token` is not shaped like ours.
std::optional<Identity> holder_of(std::string_view token);

/// Fifty random bits, in letters and digits that are hard to confuse.
std::string new_room_code();

/// A code as someone typed it, without regard to case, spaces, dashes or look-alikes.
std::optional<std::string> canonical_room_code(std::string_view typed);

/// For a transfer, a recovery or an invitation. Eighty random bits, so that a copy of the store is no help in
/// guessing one.
std::string new_secret_code();
std::optional<std::string> canonical_secret_code(std::string_view typed);

/// Whether it has the shape of a person's id.
bool is_fingerprint(std::string_view text);

std::string new_record_id();
std::uint64_t random_seed();

/// The first 128 bits of the SHA-256, in hexadecimal.
std::string fingerprint(std::string_view bytes);

}  // namespace mancala::server
