#pragma once

#include <string_view>

#include "journal/errands.hpp"
#include "live/rooms.hpp"

// What happens to a person must follow them through every room where they have sat. Each errand's subject is
// their id.
namespace mancala::server::errand {

inline constexpr std::string_view erase_name = "erase-name";
/// They leave their games too.
inline constexpr std::string_view erase_account = "erase-account";
/// Out of the games that they are playing.
inline constexpr std::string_view dismiss = "dismiss";
/// Their seats come to show the account as it is now, even in rooms that they do not have open.
inline constexpr std::string_view show_account = "show-account";
/// A guest's seats and games go to the account that `aliases` names.
inline constexpr std::string_view merge_guest = "merge-guest";

void define_for_rooms(Errands& errands, Rooms& rooms);

}  // namespace mancala::server::errand
