#include "protocol/requests.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "record/json.hpp"

namespace mancala::server {
namespace {

/// Reads an object's fields and keeps the first complaint, so that callers check once, at the end.
/// A null counts as absent.
class Fields {
 public:
  explicit Fields(const nlohmann::json& object) : object_(object) {}

  const std::optional<Error>& error() const { return error_; }

  const nlohmann::json* find(std::string_view key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  void complain(std::string_view key, std::string_view complaint) {
    if (!error_) error_ = Error{"bad_message", fmt::format(R"("{}" {}.)", key, complaint)};
  }

  Fields& require(std::string_view key) {
    if (find(key) == nullptr) complain(key, "is missing");
    return *this;
  }

  std::string text(std::string_view key) {
    const auto* value = find(key);
    if (value == nullptr) return {};
    if (value->is_string()) return value->get<std::string>();
    complain(key, "must be a string");
    return {};
  }

  bool flag(std::string_view key) {
    const auto* value = find(key);
    if (value == nullptr) return false;
    if (value->is_boolean()) return value->get<bool>();
    complain(key, "must be true or false");
    return false;
  }

  template <class Number>
  std::optional<Number> count(std::string_view key, std::string_view complaint) {
    const auto* value = find(key);
    if (value == nullptr) return std::nullopt;
    if (value->is_number_unsigned() && std::in_range<Number>(value->get<std::uint64_t>())) {
      return value->get<Number>();
    }
    complain(key, complaint);
    return std::nullopt;
  }

 private:
  const nlohmann::json& object_;
  std::optional<Error> error_;
};

std::optional<int> read_own_seat(Fields& fields) {
  return fields.count<int>("seat", "must be a seat's number");
}

std::optional<int> read_wanted_seat(Fields& fields) {
  const auto* seat = fields.find("seat");
  if (seat != nullptr && *seat == "any") return std::nullopt;
  return fields.count<int>("seat", R"(must be a seat's number or "any")");
}

// The JSON parser has already checked that the text is UTF-8.
std::string read_name(Fields& fields) {
  std::string name = fields.text("name");
  std::size_t characters = 0;
  unsigned char previous = 0;
  for (const unsigned char byte : name) {
    const bool is_c1_control = previous == 0xC2 && byte < 0xA0;
    if (byte < 0x20 || byte == 0x7F || is_c1_control)
      fields.complain("name", "must have no control characters");
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (!continues_character) ++characters;
    previous = byte;
  }
  if (characters > max_name_characters) {
    fields.complain("name", fmt::format("must be at most {} characters long", max_name_characters));
  }
  return name;
}

Request read_request(Fields& fields) {
  const std::string type = fields.require("type").text("type");
  if (type == "move") {
    return command::Play{
        fields.require("move").text("move"),
        fields.require("seq").count<Seq>("seq", "must be a whole number, 0 or more").value_or(0)};
  }
  if (type == "join") {
    return Join{read_name(fields),
                fields.text("token"),
                {.wants_seat = fields.find("seat") != nullptr, .seat = read_wanted_seat(fields)}};
  }
  if (type == "ping") return Ping{};
  if (type == "sit") return command::Sit{read_wanted_seat(fields)};
  if (type == "stand") return command::Stand{read_own_seat(fields)};
  if (type == "resign") return command::Resign{read_own_seat(fields)};
  if (type == "name") return command::Rename{read_name(fields.require("name"))};
  return Error{"bad_message", fmt::format("There is no message of type {}.", quote(type))};
}

}  // namespace

Request parse_request(std::string_view text) {
  const auto object = parse_json_object(text);
  if (!object) return object.error();

  Fields fields(*object);
  Request request = read_request(fields);
  if (fields.error()) return *fields.error();
  return request;
}

Expected<NewRoom> parse_new_room(std::string_view body) {
  const auto object = parse_json_object(body);
  if (!object) return object.error();

  Fields fields(*object);
  NewRoom room{.game = fields.require("game").text("game"), .is_public = fields.flag("public")};
  if (fields.error()) return *fields.error();
  // Ignoring it would give an untimed game to someone who asked for a timed one.
  if (fields.find("clock") != nullptr) return Error{"bad_option", R"(Games are untimed: leave "clock" out.)"};

  if (const auto* chosen = fields.find("options")) {
    auto options = options_from_json(*chosen);
    if (!options) return options.error();
    room.options = *std::move(options);
  }
  return room;
}

}  // namespace mancala::server
