#include "features/history/routes.hpp"

#include "features/history/filters.hpp"
#include "features/history/pages.hpp"
#include "people/accounts.hpp"
#include "protocol/fields.hpp"

namespace mancala::server {
namespace {

using Work = FeatureContext::Work;

constexpr std::size_t most_named_as_seen = 100;
constexpr int most_seen_at_once = 1000;

Expected<Work> list_history(const Call& call) {
  const auto after = cursor_of(call);
  const auto ruleset = text_in_query(call, "game");
  const auto opponent = text_in_query(call, "opponent");
  if (!after) return after.error();
  if (!ruleset || !opponent) return (ruleset ? opponent : ruleset).error();
  const HistoryFilter filter{*ruleset, *opponent, call.query("unseen").value_or("0") != "0"};
  return Work([id = call.me.person.id, filter, after](db::Connection& store) {
    return history_page(store, id, filter, *after);
  });
}

Expected<Work> list_records(const Call& call) {
  const auto after = cursor_of(call);
  if (!after) return after.error();
  return Work(
      [id = call.me.person.id, after](db::Connection& store) { return records_page(store, id, *after); });
}

Expected<Work> list_public_games(const Call& call) {
  const auto after = cursor_of(call);
  if (!after) return after.error();
  return Work([name = call.starred, after](db::Connection& store) -> Expected<std::string> {
    const auto account = public_account(store, name);
    if (!account) return account.error();
    return profile_page(store, account->id, *after);
  });
}

Expected<Work> mark_seen(const Call& call) {
  return parse_fields<Work>(call.request.body, [&](Fields& fields) -> Work {
    const bool is_all = fields.flag("all").value_or(false);
    const std::vector<std::string> records = (is_all ? fields : fields.require("games")).texts("games");
    if (records.size() > most_named_as_seen)
      fields.complain("games", fmt::format("must have at most {} ids", most_named_as_seen));
    return [id = call.me.person.id, is_all, records](db::Connection& store) {
      if (is_all) {
        store.execute(R"(
            UPDATE players SET is_seen = 1 WHERE person = $1 AND is_seen = 0 AND game IN (
              SELECT game FROM players WHERE person = $1 AND is_seen = 0 ORDER BY ended_at DESC LIMIT $2))",
                      id, most_seen_at_once);
      }
      for (const std::string& record : records) {
        if (plain_text_length(record))
          store.execute(
              "UPDATE players SET is_seen = 1 WHERE person = $1 AND game = (SELECT id FROM games WHERE "
              "record_id = $2)",
              id, record);
      }
      return no_content;
    };
  });
}

}  // namespace

void add_history(const FeatureContext& context) {
  context.add_query({"GET", "/api/me/history", Quota::Positions, Caller::Holder}, list_history);
  context.add_query({"GET", "/api/me/records", Quota::Positions, Caller::Holder}, list_records);
  context.add_query(
      {"GET", "/api/me/history/filters", Quota::Analyses, Caller::Holder}, [](const Call& call) {
        return Work([id = call.me.person.id](db::Connection& store) { return filters_document(store, id); });
      });
  context.add_query({"GET", "/api/people/*/games", Quota::Positions}, list_public_games);
  context.add_change({"POST", "/api/me/seen", Quota::Changes, Caller::Holder}, HttpStatus::NoContent,
                     mark_seen);
}

}  // namespace mancala::server
