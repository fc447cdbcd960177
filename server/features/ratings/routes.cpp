#include "features/ratings/routes.hpp"

#include <algorithm>
#include <ranges>

#include "features/ratings/documents.hpp"
#include "features/ratings/ledger.hpp"
#include "people/sanctions.hpp"
#include "protocol/fields.hpp"

namespace mancala::server {
namespace {

using Work = FeatureContext::Work;

constexpr const char* undo_errand = "undo-ratings";
constexpr const char* forget_errand = "forget-ratings";
constexpr std::size_t most_rated_at_once = 6;

/// `describe(store, account)` gives the document.
Work about_named_account(const Call& call, const auto& describe) {
  return [name = call.starred, describe](db::Connection& store) -> Expected<std::string> {
    const auto account = public_account(store, name);
    if (!account) return account.error();
    return describe(store, *account);
  };
}

Expected<Work> show_profile(const Call& call) {
  return about_named_account(call,
                             [asker = call.me.person.id](db::Connection& store, const Account& account) {
                               return profile_document(store, account, asker);
                             });
}

Expected<Work> show_graph(const Call& call) {
  const auto ruleset = text_in_query(call, "game");
  if (!ruleset) return ruleset.error();
  if (ruleset->empty()) return Error{"bad_message", R"("game" is missing.)"};
  return about_named_account(call, [ruleset](db::Connection& store, const Account& account) {
    return graph_document(store, account.id, *ruleset);
  });
}

Expected<Work> show_ratings(const Call& call) {
  if (const auto game = find_game(call.starred); !game) return game.error();
  std::vector<PersonId> people;
  for (const auto id : call.query("of").value_or("") | std::views::split(',')) {
    if (const PersonId person(id.begin(), id.end()); std::ranges::count(people, person) == 0)
      people.push_back(person);
    if (people.size() > most_rated_at_once || !is_fingerprint(people.back()))
      return Error{"bad_message", fmt::format(R"("of" must be up to {} ids, with commas between them.)",
                                              most_rated_at_once)};
  }
  return Work([ruleset = call.starred, people](db::Connection& store) {
    return ratings_document(store, ruleset, people);
  });
}

Expected<Work> show_changes(const Call& call) {
  return Work([id = plain_text_length(call.starred) ? call.starred : ""](db::Connection& store) {
    return changes_document(store, id);
  });
}

Expected<Work> show_leaderboard(const Call& call) {
  if (const auto game = find_game(call.starred); !game) return game.error();
  const auto after = cursor_of(call);
  if (!after) return after.error();
  return Work([ruleset = call.starred, after](db::Connection& store) {
    return leaderboard_page(store, ruleset, *after);
  });
}

Expected<Work> undo_ratings(const Call& call) {
  return parse_fields<Work>(call.request.body, [&](Fields& fields) -> Work {
    const PersonId id = read_person(fields);
    if (!is_fingerprint(id)) fields.complain("id", "must be a person's id");
    return [by = call.me.username, id, reason = read_reason(fields)](db::Connection& store) {
      Errands::add(store, undo_errand, id);
      log_action(store, by, "undo_ratings", id, reason);
      return no_content;
    };
  });
}

void define_rating_errands(Errands& errands) {
  const auto in_steps = [](bool (*step)(db::Connection&, const PersonId&)) {
    return [step](const Errands::Errand& errand) {
      bool is_more = false;
      errand.store.transaction(db::Access::Write, [&] { is_more = step(errand.store, errand.subject); });
      return is_more ? std::optional(errand.progress + 1) : std::nullopt;
    };
  };
  errands.define(undo_errand, in_steps(undo_a_game));
  errands.define(forget_errand, in_steps([](db::Connection& store, const PersonId& person) {
                   store.execute("DELETE FROM ratings WHERE person = $1", person);
                   return !store
                               .query(R"(
        DELETE FROM rivalries WHERE person = $1 AND rival IN (SELECT rival FROM rivalries WHERE person = $1 LIMIT 500)
        RETURNING 1)",
                                      person)
                               .empty();
                 }));
}

}  // namespace

void add_ratings(const FeatureContext& context) {
  context.journal.outbox.subscribe("ratings", {RoomEvent::Kind::RatedGameEnded}, count_game);
  define_rating_errands(context.errands);
  context.keepers.push_back({
      .describe = [](db::Connection& store, const PersonId& id,
                     JsonWriter& json) { write_ratings_of(json, store, id); },
      // The games that they are walking out of are first counted by the rating that they had.
      .erase =
          [](db::Connection& store, const PersonId& id) {
            Errands::add(store, forget_errand, id, current_time() + std::chrono::minutes(1));
          },
      .expire = unrank_the_idle,
  });

  context.add_query({"GET", "/api/people/*", Quota::Positions}, show_profile);
  context.add_query({"GET", "/api/people/*/graph", Quota::Positions}, show_graph);
  context.add_query({"GET", "/api/ratings/*", Quota::Positions}, show_ratings);
  context.add_query({"GET", "/api/records/*/ratings", Quota::Positions}, show_changes);
  context.add_query({"GET", "/api/leaderboards/*", Quota::Positions}, show_leaderboard);
  context.add_query({"GET", "/api/leaderboards", Quota::Positions},
                    [](const Call&) { return Work(leaderboards_document); });
  context.add_change({"POST", "/api/admin/undo-ratings", Quota::Changes, Caller::Operator},
                     HttpStatus::NoContent, undo_ratings);
}

}  // namespace mancala::server
