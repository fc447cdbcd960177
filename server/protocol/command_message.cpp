// The way back from a command to its message, for sending it on to another server.

#include "protocol/descriptions.hpp"
#include "protocol/requests.hpp"

namespace mancala::server {
namespace {

/// A null reads as a key left out.
struct CommandWriter {
  JsonWriter& json;
  std::string_view name;

  void write(std::string_view type) const { json.member("type", type); }
  void write(std::string_view type, std::string_view key, const auto& value) const {
    write(type);
    json.member(key, value);
  }

  void operator()(const command::Enter& enter) const {
    write("join", "name", name);
    if (enter.wants_seat) enter.seat ? json.member("seat", enter.seat) : json.member("seat", "any");
  }
  void operator()(const command::Sit& sit) const { write("sit", "seat", sit.seat); }
  void operator()(const command::Stand& stand) const { write("stand", "seat", stand.seat); }
  void operator()(const command::Swap& swap) const {
    write("swap", "seat", swap.seat);
    json.member("with", swap.with);
  }
  void operator()(const command::Rename& rename) const { write("name", "name", rename.name); }
  void operator()(const command::Play& play) const {
    write("move", "move", play.move);
    json.member("seq", play.seq);
  }
  void operator()(const command::Resign& resign) const { write("resign", "seat", resign.seat); }
  void operator()(const command::Propose& propose) const {
    write("offer", "what", offer_name(propose.what));
    json.member("seq", propose.seq);
  }
  void operator()(const command::Decline& decline) const {
    write("decline", "what", offer_name(decline.what));
  }
  void operator()(const command::Claim& /*claim*/) const { write("claim"); }
  void operator()(const command::ForHost& order) const { std::visit(*this, order); }

  void operator()(const command::Configure& configure) const {
    const GameRequest& asked = configure.request;
    write("configure");
    json.members_of(
        record_json({asked.game, asked.options, asked.moves, asked.revision, asked.start, asked.recipe}));
    write_time_control(json, asked.clock);
    if (asked.sets > 1) json.member("sets", asked.sets);
  }
  void operator()(const command::Shuffle& /*shuffle*/) const { write("shuffle"); }
  void operator()(const command::Free& free) const { write("free", "seat", free.seat); }
  void operator()(const command::Reserve& reserve) const {
    write("reserve", "seat", reserve.seat);
    json.member("id", reserve.person);
  }
  void operator()(const command::SeatBot& order) const {
    write("bot", "seat", order.seat);
    json.member("level", order.level);
  }
  void operator()(const command::Remove& remove) const { write("remove", "id", remove.person); }
  void operator()(const command::Mute& mute) const {
    write("mute", "id", mute.person);
    json.member("muted", mute.muted);
  }
  void operator()(const command::ChangeSettings& change) const {
    write("settings", "public", change.is_public);
    json.member("spectators", change.spectators);
    json.member("spectator_chat", change.spectator_chat);
    json.member("previews", change.previews);
    json.member("locked", change.locked);
  }
  void operator()(const command::HandOver& hand_over) const { write("host", "id", hand_over.person); }
};

}  // namespace

std::string command_message(const Command& command, std::string_view name) {
  return json_object([&](JsonWriter& json) { std::visit(CommandWriter{json, name}, command); });
}

}  // namespace mancala::server
