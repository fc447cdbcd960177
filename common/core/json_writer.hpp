#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

namespace mancala {

/// Writes JSON straight to bytes, with no tree. Every key and string is escaped, and bytes that are not
/// UTF-8 become U+FFFD.
class JsonWriter {
 public:
  /// Appends one value to `out`.
  explicit JsonWriter(std::string& out) : out_(out) {}

  /// Starts a member, whose value comes next.
  JsonWriter& key(std::string_view name) {
    value(name);
    out_ += ':';
    follows_a_value_ = false;
    return *this;
  }
  void member(std::string_view name, const auto& content) { key(name).value(content); }

  void value(std::nullptr_t) { raw("null"); }
  void value(bool flag) { raw(flag ? "true" : "false"); }
  void value(std::integral auto number) {
    std::array<char, 20> digits;
    raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
  }
  /// `null` unless it is finite.
  void value(double number);
  void value(std::string_view text);
  void value(const char* text) { value(std::string_view(text)); }
  template <class Value>
  void value(const std::optional<Value>& content) {
    content ? value(*content) : value(nullptr);
  }
  template <std::ranges::range Items>
    requires(!std::convertible_to<Items, std::string_view>)
  void value(const Items& items) {
    array(items, [this](const auto& item) { this->value(item); });
  }

  /// `write_members()` writes what is in it.
  void object(const auto& write_members) {
    open('{');
    write_members();
    close('}');
  }
  /// `write_item(item)` writes one value for each item, or none.
  void array(auto&& items, const auto& write_item) {
    open('[');
    for (auto&& item : items) write_item(item);
    close(']');
  }

  /// A value that is JSON already.
  void raw(std::string_view json) { slot() += json; }
  /// The members of an object that is JSON already, has some, and has no space round it.
  void members_of(std::string_view json) { raw(json.substr(1, json.size() - 2)); }
  /// Where the caller appends the next value.
  std::string& slot() {
    if (follows_a_value_) out_ += ',';
    follows_a_value_ = true;
    return out_;
  }

 private:
  void open(char bracket) {
    slot() += bracket;
    follows_a_value_ = false;
  }
  void close(char bracket) {
    out_ += bracket;
    follows_a_value_ = true;
  }

  std::string& out_;
  bool follows_a_value_ = false;
};

/// One object, whose members `write_members(writer)` writes.
std::string json_object(const auto& write_members, std::size_t expected_bytes = 0) {
  std::string text;
  text.reserve(expected_bytes);
  JsonWriter json(text);
  json.object([&] { write_members(json); });
  return text;
}

}  // namespace mancala
