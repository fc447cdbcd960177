#pragma once

#include <stdexcept>
#include <string_view>

namespace mancala::server {

/// What is stored of one room makes no sense. The store itself works.
class RoomDamage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Names the room in the log, once however often it is met. Safe on any thread.
void report_damage(std::string_view code, std::string_view cause);

/// Whether a stored document can be sent as it is, or given to `JsonWriter::members_of`.
bool is_sound_document(std::string_view text);

}  // namespace mancala::server
