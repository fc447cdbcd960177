#include "features/recipes/routes.hpp"

#include <memory>
#include <nlohmann/json.hpp>
#include <utility>

#include "games/designs.hpp"
#include "record/json.hpp"
#include "util/fair_queue.hpp"

namespace mancala::server {
namespace {

Expected<std::string> design_from_file(const std::string& bytes) {
  const auto options = read_design(bytes);
  if (!options) return options.error();
  return nlohmann::json{{"options", options_to_json(*options)}}.dump();
}

Expected<std::string> file_from_design(const std::string& body) {
  const auto request = nlohmann::json::parse(body, nullptr, false);
  if (!request.is_object() || !request.contains("options"))
    return Error{"bad_message", R"(The body must be an object with a design's "options".)"};
  const auto options = options_from_json(request["options"]);
  if (!options) return options.error();
  const auto file = write_design(*options);
  if (!file) return file.error();
  return nlohmann::json{{"file", file->name}, {"text", file->text}}.dump();
}

}  // namespace

void add_recipes(const FeatureContext& context) {
  constexpr std::size_t waiting_for_each_asker = 8;
  const auto queue = std::make_shared<FairQueue>(waiting_for_each_asker);
  const auto queued = [&](Expected<std::string> (*work)(const std::string&)) {
    return [queue, work](const Call& call) {
      constexpr Millis cpu_time(500);
      queue->post(
          call.asker(), cpu_time, [work, body = call.request.body](const MustStop&) { return work(body); },
          call.reply());
    };
  };
  context.routes.add(
      {.method = "POST", .pattern = "/api/recipes/read", .costs = Quota::Positions, .body = Body::File},
      queued(design_from_file));
  context.routes.add({"POST", "/api/recipes/write", Quota::Positions}, queued(file_from_design));
}

}  // namespace mancala::server
