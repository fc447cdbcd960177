#pragma once

#include <memory>
#include <string>

#include "host/audience.hpp"
#include "host/chat.hpp"
#include "host/directory.hpp"
#include "room/room.hpp"

namespace mancala::server {

/// Tells a room's people, and the directory, what they need to know. It must only ever be shown a
/// room that is stored as it stands.
class Announcer {
 public:
  Announcer(std::string code, Directory& directory, const Executor& executor, Uptime now)
      : code_(std::move(code)), directory_(directory), audience_(executor, now) {}

  const Audience& audience() const { return audience_; }

  /// Call it before answering a client, so that the answer does not overtake what all have been told.
  void prepare_to_answer(const Client& client) { audience_.crowd().catch_up(client); }
  /// The room has been loaded, and another server may have changed it since we last had it.
  void start_afresh(const Room& room, Uptime now);
  void publish(const Room& room, const Outcome& outcome, Uptime now);
  /// Publishes an outcome of joining, and welcomes the one who joined.
  void greet(const std::shared_ptr<Client>& client, const Person& who, const std::string& token,
             const Room& room, const Outcome& outcome, Uptime now);
  /// `room` is null while it is not loaded.
  void see_off(const Client& client, const Room* room, Uptime now);
  void rename(const Person& person) {
    audience_.rename(person);
    people_have_changed_ = true;
  }
  void say(const ChatLine& line, const Room& room) { chat_.say(line, room, audience_); }

  /// Sends what is not worth a message each time it changes, such as who is watching.
  void catch_up(const Room& room, Uptime now);

 private:
  void announce_room(const Room& room, Uptime now);
  void update_directory(const Room& room);
  Frame snapshot(const Room& room, Uptime now);

  std::string code_;
  Directory& directory_;
  Audience audience_;
  Chat chat_;
  Presence announced_;
  bool presence_is_uneven_ = false;  ///< A newcomer was told of other spectators than the rest were.
  bool people_have_changed_ = false;
  bool someone_is_away_ = false;
  bool listed_ = false;
  bool listing_is_stale_ = false;
  Frame snapshot_;  ///< The `state` for those who join, made once for all of them.
};

}  // namespace mancala::server
