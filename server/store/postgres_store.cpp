#include "store/postgres_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <nlohmann/json.hpp>

#include "store/postgres.hpp"
#include "store/postgres_schema.hpp"

namespace mancala::server {
namespace {

using nlohmann::json;

json text_or_null(const std::optional<std::string>& text) {
  return text ? json(*text) : json();
}

std::optional<std::string> text_if_any(const json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
}

/// As the function `append_group` reads it.
json append_to_json(const Append& append) {
  json row = {{"room", append.room},
              {"position", append.position},
              {"entries", append.entries},
              {"room_time", append.room_time}};
  if (!append.summary) return row;
  const RoomSummary& summary = *append.summary;
  json games = json::array();
  for (const GameSummary& game : summary.games)
    games.push_back({game.record_id, text_or_null(game.finished_record), game.changed_at});
  row["summary"] = {{"listing", text_or_null(summary.listing)},
                    {"games", games},
                    {"people", summary.people},
                    {"timed", summary.timed_game_in_play},
                    {"stage", summary.stage},
                    {"changed_at", summary.changed_at}};
  return row;
}

Append whole_room(const postgres::Rows& rows, int row) {
  const auto list = [&](int column) { return json::parse(rows.text(row, column).value_or("[]")); };
  RoomSummary summary{
      rows.text(row, 2),  {}, list(9), rows.flag(row, 3), static_cast<Stage>(rows.number(row, 4)),
      rows.number(row, 5)};
  for (const json& game : list(8)) summary.games.push_back({game[0], text_if_any(game[1]), game[2]});
  return {.room = rows.text(row, 1).value(),
          .entries = list(7),
          .summary = std::move(summary),
          .room_time = rows.number(row, 6)};
}

void in_transaction(postgres::Connection& connection, const std::string& begin,
                    const std::function<void()>& work) {
  connection.set_patience(std::chrono::minutes(10));
  connection.execute(begin);
  try {
    work();
  } catch (...) {
    connection.hang_up();
    throw;
  }
  connection.execute("COMMIT");
}

class PostgresStore final : public Store, public Lease {
 public:
  PostgresStore(const std::string& url, std::chrono::milliseconds term)
      : term_(fmt::format("{} milliseconds", term.count())), writer_(url), reader_(url), leasing_(url) {
    prepare_database(writer_);
  }

  Lease* lease() override { return this; }

  void take(const Peer& self, std::int64_t uptime) override {
    me_ = leasing_
              .query(R"(
        WITH added AS (INSERT INTO servers (uptime) VALUES ($1) RETURNING id)
        INSERT INTO leases (server, address, secret) SELECT id, $2, $3 FROM added RETURNING server)",
                     uptime, self.address, self.secret)
              .number(0, 0);
  }

  std::optional<std::vector<Peer>> renew(std::int64_t uptime, const std::string& live_rooms) override {
    const std::int64_t me = me_;
    const auto rows = leasing_.query(R"(
        SELECT server, address, secret, live_rooms, renewed < clock_timestamp() - $4::interval / 4
        FROM renew_lease($1, $2, $3, $4))",
                                     me, uptime, live_rooms, term_);
    if (rows.size() == 0) return std::nullopt;
    std::vector<Peer> peers;
    for (int row = 0; row < rows.size(); ++row) {
      if (rows.number(row, 0) != me)
        peers.push_back({rows.number(row, 0), *rows.text(row, 1), *rows.text(row, 2), *rows.text(row, 3),
                         rows.flag(row, 4)});
    }
    return peers;
  }

  void give_up(std::int64_t uptime) override {
    leasing_.query(R"(
        WITH ended AS (DELETE FROM leases WHERE server = $1 RETURNING server)
        UPDATE servers SET uptime = greatest(uptime, $2) WHERE id IN (SELECT server FROM ended))",
                   me_.load(), uptime);
  }

  bool any_is_live() override {
    return leasing_.query("SELECT FROM leases WHERE renewed > clock_timestamp() - $1::interval", term_)
               .size() > 0;
  }

  std::vector<bool> commit(std::span<const Append> group) override {
    json appends = json::array();
    std::int64_t uptime = 0;
    for (const Append& append : group) {
      appends.push_back(append_to_json(append));
      uptime = std::max(uptime, append.uptime.value_or(0));
    }
    const auto rows = writer_.query("SELECT append_group($1, $2, $3)", me_.load(), uptime, appends.dump());
    std::vector<bool> taken(group.size());
    for (int row = 0; row < rows.size(); ++row) taken.at(row) = rows.flag(row, 0);
    return taken;
  }

  void write_as_one(const std::function<void()>& writes) override {
    in_transaction(writer_, "BEGIN", writes);
  }
  void save_uptime(std::int64_t uptime) override {
    writer_.query("SELECT hold_lease($1, $2)", me_.load(), uptime);
  }

  void put_transfer(const Transfer& transfer, std::int64_t now) override {
    writer_.query("DELETE FROM transfers WHERE expires_at <= $1", now);
    writer_.query("INSERT INTO transfers VALUES ($1, $2, $3)", transfer.key, transfer.sealed_token,
                  transfer.expires_at);
  }

  std::optional<std::string> take_transfer(std::string_view key, std::int64_t now) override {
    const auto rows = writer_.query(
        "DELETE FROM transfers WHERE key = $1 AND expires_at > $2 RETURNING sealed_token", key, now);
    return rows.size() == 0 ? std::nullopt : rows.text(0, 0);
  }

  bool expire(const Expiry& expiry) override {
    return writer_
        .query("SELECT expire($1, $2, $3)", expiry.never_started_before, expiry.finished_before, expiry.most)
        .flag(0, 0);
  }

  Tenure claim(std::string_view room, std::int64_t uptime) override {
    const std::int64_t me = me_;
    const auto rows = reader_.query("SELECT * FROM claim_room($1, $2, $3)", me, uptime, room);
    if (rows.size() == 0) return {};
    if (rows.number(0, 0) == me) return {.time_offset = rows.number(0, 3)};
    return {Peer{rows.number(0, 0), rows.text(0, 1).value(), rows.text(0, 2).value()}};
  }

  std::vector<std::string> journal(std::string_view room) override {
    const auto rows = reader_.query(
        "SELECT entry, position FROM entries WHERE room = (SELECT id FROM rooms WHERE code = $1) ORDER BY "
        "position",
        room);
    const int last = rows.size() - 1;
    if (last >= 0 && rows.number(last, 1) != last) throw StoreError("a journal has lost an entry");
    return rows.first_column();
  }

  std::optional<StoredGame> game(std::string_view record_id) override {
    // Anyone may ask for any bytes, and PostgreSQL takes only text.
    if (!std::ranges::all_of(record_id, [](char byte) { return byte >= ' ' && byte <= '~'; }))
      return std::nullopt;
    const auto rows = reader_.query(
        "SELECT code, finished_record FROM games JOIN rooms ON rooms.id = games.room WHERE record_id = $1",
        record_id);
    if (rows.size() == 0) return std::nullopt;
    return StoredGame{rows.text(0, 0).value(), rows.text(0, 1)};
  }

  LobbyPage lobby(std::optional<std::int64_t> after, std::size_t limit) override {
    const auto rows = reader_.query(
        "SELECT listing, id FROM rooms WHERE listing IS NOT NULL AND id < $1 ORDER BY id DESC LIMIT $2",
        after.value_or(std::numeric_limits<std::int64_t>::max()), limit + 1);
    LobbyPage page{rows.first_column()};
    if (page.listings.size() <= limit) return page;
    page.listings.pop_back();
    page.next = rows.number(rows.size() - 2, 1);
    return page;
  }

  std::vector<std::string> rooms_of(std::string_view person, std::size_t limit) override {
    return reader_
        .query(
            "SELECT code FROM seated JOIN rooms ON rooms.id = seated.room WHERE person = $1 ORDER BY room "
            "DESC LIMIT $2",
            person, limit)
        .first_column();
  }

  std::vector<std::string> rooms_with_timed_games() override {
    return reader_
        .query(
            "SELECT code FROM rooms WHERE timed_game_in_play AND NOT EXISTS (SELECT FROM leases WHERE server "
            "= owner)")
        .first_column();
  }

  std::int64_t uptime() override { return 0; }
  bool is_empty() override { return reader_.query("SELECT FROM rooms LIMIT 1").size() == 0; }

  void read_whole(const std::function<void(Append)>& on_room,
                  const std::function<void(const Transfer&)>& on_transfer) override {
    in_transaction(reader_, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", [&] {
      for (std::int64_t after = 0;;) {
        const auto rows = reader_.query(R"(
            SELECT id, code, listing, timed_game_in_play, stage, changed_at,
              time_offset + coalesce((SELECT uptime FROM servers WHERE servers.id = owner), 0),
              (SELECT json_agg(entry ORDER BY position) FROM entries WHERE room = rooms.id),
              (SELECT json_agg(json_build_array(record_id, finished_record, games.changed_at) ORDER BY games.id)
               FROM games WHERE room = rooms.id),
              (SELECT json_agg(person ORDER BY person) FROM seated WHERE room = rooms.id)
            FROM rooms WHERE id > $1 ORDER BY id LIMIT 200)",
                                        after);
        if (rows.size() == 0) break;
        for (int row = 0; row < rows.size(); ++row) on_room(whole_room(rows, row));
        after = rows.number(rows.size() - 1, 0);
      }
      const auto rows = reader_.query("SELECT key, sealed_token, expires_at FROM transfers ORDER BY key");
      for (int row = 0; row < rows.size(); ++row)
        on_transfer({*rows.text(row, 0), *rows.text(row, 1), rows.number(row, 2)});
    });
  }

 private:
  std::string term_;
  std::atomic<std::int64_t> me_ = 0;
  postgres::Connection writer_;
  postgres::Connection reader_;
  postgres::Connection leasing_;
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url, std::chrono::milliseconds term) {
  try {
    return std::make_unique<PostgresStore>(url, term);
  } catch (const StoreError& error) {
    throw StoreError(fmt::format("Cannot use the database: {}.", error.what()));
  }
}

}  // namespace mancala::server
