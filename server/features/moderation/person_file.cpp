#include "features/moderation/person_file.hpp"

#include <array>

#include "people/accounts.hpp"
#include "people/descriptions.hpp"
#include "people/sanctions.hpp"

namespace mancala::server {
namespace {

std::string people_page(db::Connection& store, db::Rows rows) {
  return page_document("people", std::move(rows), usual_page_size, [&](JsonWriter& json, const db::Row& row) {
    json.raw(person_document(store, row.text(1)));
  });
}

}  // namespace

void write_sanctions(JsonWriter& json, db::Connection& store, const PersonId& person) {
  static constexpr std::array kinds = {"ban", "mute", "hidden_name"};
  json.key("sanctions").array(sentences_of(store, person), [&](const Sentence& sentence) {
    json.object([&] {
      json.member("kind", kinds.at(static_cast<int>(sentence.kind)));
      json.member("reason", sentence.reason);
      json.member("at", millis_of(sentence.imposed_at));
      json.member("until",
                  sentence.ends_at == for_ever ? std::nullopt : std::optional(millis_of(sentence.ends_at)));
    });
  });
}

std::string person_document(db::Connection& store, const PersonId& person) {
  const auto account = account_of(store, person);
  const db::Row row = store
                          .query(R"(
      SELECT (SELECT seen_at FROM visits WHERE person = $1),
        (SELECT barred_until FROM visits WHERE person = $1 AND barred_until > $2 AND address != ''),
        (SELECT count(*) FROM reports WHERE subject = $1 AND closed_at IS NULL))",
                                 person, millis_of(current_time()))
                          .at(0);
  return json_object([&](JsonWriter& json) {
    json.member("id", person);
    json.member("name", name_on_file(store, person));
    json.member("username", account ? std::optional(account->username) : std::nullopt);
    json.member("program", account && account->is_program);
    json.member("operator", account && account->is_operator);
    json.member("joined_at", account ? std::optional(millis_of(account->joined_at)) : std::nullopt);
    json.member("seen_at", row.number_or_null(0));
    json.member("address_barred_until", row.number_or_null(1));
    json.member("open_reports", row.number(2));
    write_sanctions(json, store, person);
  });
}

std::string recent_people_page(db::Connection& store, const Cursor& after) {
  return people_page(store, store.query("SELECT seen_at, person FROM visits WHERE (seen_at, person) < ($1, "
                                        "$2) ORDER BY seen_at DESC, person DESC LIMIT $3",
                                        after.number, after.tie, usual_page_size + 1));
}

std::string sanctioned_people_page(db::Connection& store, const Cursor& after) {
  return people_page(store,
                     store.query(R"(
      SELECT max(imposed_at), person FROM sanctions WHERE ends_at > $4 GROUP BY person
      HAVING (max(imposed_at), person) < ($1, $2) ORDER BY 1 DESC, 2 DESC LIMIT $3)",
                                 after.number, after.tie, usual_page_size + 1, millis_of(current_time())));
}

std::string found_people_page(db::Connection& store, const std::string& sought) {
  if (is_fingerprint(sought)) return people_page(store, {{{std::int64_t{0}, sought}}});
  const std::string first = fold_name(sought);
  return people_page(store, store.query(R"(
      SELECT min(source), person FROM (
        SELECT * FROM (SELECT 0 AS source, person FROM accounts WHERE folded >= $1 AND folded < $2 ORDER BY folded LIMIT $3) AS named
        UNION ALL SELECT * FROM (
          SELECT 1, person FROM visits WHERE folded != '' AND folded >= $1 AND folded < $2 ORDER BY folded LIMIT $3) AS guests
      ) AS found GROUP BY person ORDER BY 1 LIMIT $3)",
                                        first, first + "\U0010FFFF", usual_page_size));
}

}  // namespace mancala::server
