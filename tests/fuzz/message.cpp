// WebSocket messages and the bodies of requests.

#include "fuzz.hpp"
#include "protocol/analysis.hpp"
#include "protocol/nesting.hpp"
#include "protocol/requests.hpp"

void mancala::fuzz::try_input(std::string_view input) {
  using namespace server;
  if (const auto refusal = unless_shallow(input, 4)) check_refusal(*refusal);
  if (const Request request = parse_request(input); const auto* error = std::get_if<Error>(&request))
    check_refusal(*error);
  if (const auto code = parse_transfer_code(input); !code) check_refusal(code.error());
  if (const auto review = parse_review_request(input); !review) check_refusal(review.error());

  const auto room = parse_new_room(input);
  const auto plan = room ? make_plan(room->plays, 1) : room.error();
  if (!plan) return check_refusal(plan.error());
  const std::vector<Entry> journal = {decode_entry(encode_entry({{}, fact::Opened{*plan}}))};
  require(record_document(Room::replay(journal)) == record_document(Room({*plan})), "a new room reloads");
}
