#include "features/paging.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "util/numbers.hpp"

namespace mancala::server {

std::int64_t Cursor::numeric_tie() const {
  return parse_number<std::int64_t>(tie).value_or(0);
}

Expected<Cursor> cursor_of(const Call& call) {
  const auto given = call.query("after");
  if (!given) return Cursor();
  const std::size_t dash = given->find('-', 1);
  if (dash == std::string_view::npos) return bad_cursor();
  const auto number = parse_number<std::int64_t>(given->substr(0, dash));
  const std::string_view tie = given->substr(dash + 1);
  if (!number || !(is_fingerprint(tie) || parse_number<std::int64_t>(tie))) return bad_cursor();
  return Cursor{*number, std::string(tie)};
}

std::string page_document(std::string_view name, db::Rows rows, std::size_t size,
                          const std::function<void(JsonWriter&, const db::Row&)>& write_row) {
  std::optional<std::string> next;
  if (rows.size() > size) {
    rows.pop_back();
    const db::Row& last = rows.back();
    const auto* tie = std::get_if<std::string>(&last.values.at(1));
    next = fmt::format("{}-{}", last.number(0), tie != nullptr ? *tie : std::to_string(last.number(1)));
  }
  return json_object([&](JsonWriter& json) {
    json.key(name).array(rows, [&](const db::Row& row) { write_row(json, row); });
    json.member("next", next);
  });
}

Expected<std::string> text_in_query(const Call& call, std::string_view key) {
  const std::string_view text = call.query(key).value_or("");
  if (plain_text_length(text)) return std::string(text);
  return Error{"bad_message", fmt::format(R"("{}" must be text, with no control characters.)", key)};
}

}  // namespace mancala::server
