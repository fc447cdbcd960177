#include "protocol/analysis.hpp"

#include "protocol/fields.hpp"
#include "record/json.hpp"

namespace mancala::server {

Expected<ReviewRequest> parse_review_request(std::string_view body) {
  const auto object = parse_json_object(body);
  if (!object) return object.error();
  Fields fields(*object);
  ReviewRequest request{.from = fields.count<std::size_t>("from", "must be a number of moves").value_or(0)};
  if (fields.find("game") == nullptr) request.record_id = fields.require("id").text("id");
  if (fields.error()) return *fields.error();
  return request;
}

Expected<Record> parse_finished_record(std::string_view text) {
  const auto object = parse_json_object(text);
  if (!object) return object.error();
  if (Fields(*object).find("result") == nullptr) {
    return Error{"still_playing", "That game has no result yet, and is reviewed only once it is over."};
  }
  return record_from_json(*object);
}

std::string review_document(const std::vector<Verdict>& verdicts, std::size_t moves_in_all) {
  nlohmann::json positions = nlohmann::json::array();
  for (const auto& [index, leads, choice] : verdicts) {
    nlohmann::json position = {
        {"index", index}, {"leads", leads}, {"seat", nullptr}, {"best", nullptr}, {"loss", nullptr}};
    if (choice) position.update({{"seat", choice->seat}, {"best", choice->best}, {"loss", choice->loss}});
    positions.push_back(std::move(position));
  }
  const std::size_t next = verdicts.back().index + 1;
  const nlohmann::json document = {{"positions", positions},
                                   {"next", next > moves_in_all ? nlohmann::json() : nlohmann::json(next)},
                                   {"total", moves_in_all + 1}};
  return document.dump();
}

std::string hint_document(const Board& board, const PuzzleAnswer& answer) {
  nlohmann::json document = {{"move", nullptr}, {"winnable", nullptr}};
  if (!answer.solution.empty()) document["move"] = move_name(board, answer.solution.front());
  if (answer.winnable) document["winnable"] = *answer.winnable;
  return document.dump();
}

}  // namespace mancala::server
