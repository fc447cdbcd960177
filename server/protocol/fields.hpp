#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "mancala/error.hpp"
#include "record/json.hpp"

namespace mancala::server {

/// Reads an object's fields and keeps the first complaint, so that callers check once, at the end.
/// A null counts as absent.
class Fields {
 public:
  explicit Fields(const nlohmann::json& object) : object_(object) {}

  const nlohmann::json& object() const { return object_; }
  const std::optional<Error>& error() const { return error_; }

  const nlohmann::json* find(std::string_view key) const {
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  void fail(Error error) {
    if (!error_) error_ = std::move(error);
  }
  void complain(std::string_view key, std::string_view complaint) {
    fail({"bad_message", fmt::format(R"("{}" {}.)", key, complaint)});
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

  std::optional<bool> flag(std::string_view key) {
    const auto* value = find(key);
    if (value == nullptr) return std::nullopt;
    if (value->is_boolean()) return value->get<bool>();
    complain(key, "must be true or false");
    return std::nullopt;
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

/// What `read(fields)` makes of a JSON object, or its first complaint.
template <class Value, class Read>
Expected<Value> parse_fields(std::string_view text, Read read) {
  const auto object = parse_json_object(text);
  if (!object) return object.error();
  Fields fields(*object);
  Value value = read(fields);
  if (fields.error()) return *fields.error();
  return value;
}

}  // namespace mancala::server
