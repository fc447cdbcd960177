#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "journalled_room.hpp"
#include "protocol/descriptions.hpp"
#include "protocol/messages.hpp"

namespace mancala::server {
namespace {

TEST(Messages, EventsAreLeftOutPastTheirLimit) {
  StateUpdate update{.seq = 3, .state_json = "{}", .last = PublicMove{1, "a2", {"[]"}}};
  EXPECT_EQ(state_message(update),
            R"({"type":"state","seq":3,"state":{},"last":{"seat":1,"move":"a2","events":[]}})");

  update.last->report.events_json.insert(1, max_events_bytes, ' ');
  EXPECT_EQ(state_message(update), R"({"type":"state","seq":3,"state":{},"last":{"seat":1,"move":"a2"}})");
}

TEST(Messages, ANewcomerToASeatHasNotResigned) {
  JournalledRoom room("torus", {{"seats", 3}});
  const auto resigned = [&] {
    const Presence presence{.seats = std::vector<Presence::AtSeat>(3)};
    return nlohmann::json::parse(room_message("CODE", *room, presence))["seats"][0]["resigned"].get<bool>();
  };
  room.fill_seats();
  room.accept(0, command::Resign{});
  EXPECT_TRUE(resigned());

  room.accept(0, command::Stand{});
  room.accept(1, command::Stand{});
  room.accept(7, command::Sit{0});
  EXPECT_FALSE(resigned());
}

}  // namespace
}  // namespace mancala::server
