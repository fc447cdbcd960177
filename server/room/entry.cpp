#include "room/entry.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "core/text.hpp"
#include "record/json.hpp"

namespace mancala::server {
namespace {

using nlohmann::json;

json fields_of(const fact::Opened& opened) {
  return {{"type", "opened"},
          {"setup", record_to_json(opened.setup)},
          {"public", opened.is_public},
          {"host", opened.host}};
}

json fields_of(const fact::Sat& sat) {
  return {{"type", "sat"}, {"seat", sat.seat}, {"person", sat.person.id}, {"name", sat.person.name}};
}

json fields_of(const fact::Stood& stood) {
  return {{"type", "stood"}, {"seat", stood.seat}};
}

json fields_of(const fact::Renamed& renamed) {
  return {{"type", "renamed"}, {"person", renamed.person.id}, {"name", renamed.person.name}};
}

json fields_of(const fact::Started& started) {
  return {{"type", "started"}, {"record", started.record_id}, {"setup", record_to_json(started.setup)}};
}

json fields_of(const fact::Withdrew& withdrew) {
  return {{"type", "withdrew"}, {"seat", withdrew.seat}};
}

json fields_of(const fact::Concluded& concluded) {
  json fields = {{"type", "concluded"}, {"winners", concluded.winners}, {"reason", concluded.reason}};
  if (concluded.quitter) fields["quitter"] = *concluded.quitter;
  return fields;
}

template <class AnyFact>
std::string encode(const AnyFact& what, Time at) {
  json fields = fields_of(what);
  fields["at"] = at.time_since_epoch().count();
  return fields.dump();
}

// Nearly every entry is a move, so moves are written without a tree.
std::string encode(const fact::Moved& moved, Time at) {
  return fmt::format(R"({{"at":{},{}"move":{},"seat":{},"type":"moved"}})", at.time_since_epoch().count(),
                     moved.automatic ? R"("automatic":true,)" : "", json(moved.move).dump(), moved.seat);
}

Record setup_in(const json& fields) {
  auto setup = record_from_json(fields.at("setup"));
  if (!setup) throw std::runtime_error(setup.error().message);
  return *std::move(setup);
}

Fact fact_in(const json& fields) {
  const auto text = [&](const char* key) { return fields.at(key).get<std::string>(); };
  const auto number = [&](const char* key) { return fields.at(key).get<int>(); };

  const std::string type = text("type");
  if (type == "moved") return fact::Moved{number("seat"), text("move"), fields.value("automatic", false)};
  if (type == "opened") return fact::Opened{setup_in(fields), fields.at("public").get<bool>(), text("host")};
  if (type == "sat") return fact::Sat{number("seat"), {text("person"), text("name")}};
  if (type == "stood") return fact::Stood{number("seat")};
  if (type == "renamed") return fact::Renamed{{text("person"), text("name")}};
  if (type == "started") return fact::Started{text("record"), setup_in(fields)};
  if (type == "withdrew") return fact::Withdrew{number("seat")};
  if (type == "concluded") {
    fact::Concluded concluded{fields.at("winners").get<std::vector<int>>(), text("reason")};
    if (fields.contains("quitter")) concluded.quitter = number("quitter");
    return concluded;
  }
  throw std::runtime_error("unknown kind of entry " + quote(type));
}

}  // namespace

std::string encode_entry(const Entry& entry) {
  return std::visit([&](const auto& what) { return encode(what, entry.at); }, entry.fact);
}

Entry decode_entry(std::string_view text) {
  const json fields = json::parse(text);
  return {Time(std::chrono::milliseconds(fields.at("at").get<std::int64_t>())), fact_in(fields)};
}

}  // namespace mancala::server
