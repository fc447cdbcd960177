#pragma once

#include <span>

#include "room/state.hpp"

// What each fact does to a room, when it is decided and whenever the journal is replayed. Each function
// throws if the fact does not fit the room.
namespace mancala::server {

void apply_fact(RoomState& room, const Fact& what, Time at);
/// The same for a move that may be illegal, which then changes nothing.
Expected<PublicMove> apply_move(RoomState& room, const fact::Moved& moved, Time at);

/// The room that a journal's first entry opens.
RoomState open_room(const Entry& first);
/// A later entry: its fact, and the clocks as it left them.
void apply_entry(RoomState& room, const Entry& entry);
RoomState replay_journal(std::span<const Entry> journal);

}  // namespace mancala::server
