#include "features/tournaments/service.hpp"

#include <spdlog/spdlog.h>

#include "features/tournaments/advance.hpp"

namespace mancala::server {
namespace {

constexpr Millis between_looks_at_events{200};
constexpr std::size_t max_waiting_at_the_desk = 10'000;
constexpr int most_tries_at_an_edit = 50;
constexpr int most_events_at_a_look = 20;
constexpr int most_orders_on_their_way = 500;
constexpr std::chrono::seconds pause_after_a_failed_order{2};
constexpr std::chrono::minutes pause_after_a_failed_event{1};

command::Direct order_for(const tournament::Tournament& event, const tournament::Pairing& pairing,
                          std::int64_t version) {
  static constexpr std::array reasons = {"", "", "forfeit", "", "adjudicated", "abort"};
  return {version,
          event.progress.is_paused(),
          pairing.extra_time,
          event.progress.muted,
          reasons.at(static_cast<int>(pairing.ruled.how)),
          pairing.ruled.winners};
}

}  // namespace

TournamentService::TournamentService(const FeatureContext& context)
    : context_(context),
      desks_events_(context.journal),
      directors_events_(context.journal),
      director_(context.journal.database, 1, max_waiting_at_the_desk),
      desk_(context.journal.database, 1, max_waiting_at_the_desk) {}

void TournamentService::start() {
  looking_.emplace(between_looks_at_events, [this](const std::stop_token&) {
    if (!look_is_waiting_.exchange(true)) catch_up([this] { look_is_waiting_ = false; });
  });
}

void TournamentService::stop() {
  looking_.reset();
  desk_.stop();
  director_.stop();
}

void TournamentService::catch_up(std::function<void()> done) {
  director_.read<bool>(
      [this](db::Connection& store) {
        // While nobody can move, nobody should be kept waiting at a board either.
        if (!context_.journal.committer.is_failing()) direct(store);
        return true;
      },
      [done = std::move(done)](const Expected<bool>&) { done(); });
}

void TournamentService::change(Request request, Reply<std::string> reply) {
  desk_.in_parts<std::string>(
      [this, request = std::move(request)](db::Connection& store) { return try_change(store, request); },
      std::move(reply), cannot_write);
}

tournament::Answer TournamentService::try_change(db::Connection& store, const Request& request) {
  const auto body = parse_json_object(request.body.empty() ? "{}" : request.body);
  if (!body) return body.error();
  const std::lock_guard turn(turn_to_edit_);
  for (int tries = 0; tries < most_tries_at_an_edit; ++tries) {
    const auto loaded = desks_events_.load(store, request.code);
    if (!loaded) return loaded.error();
    tournament::Edit edit((*loaded)->event, current_time());
    Fields fields(*body);
    tournament::Order order{edit, request.me, fields, store};
    if (request.is_for_staff && !order.is_from_staff()) return tournament::not_organiser();
    tournament::Answer answer = request.carry_out(order);
    if (fields.error()) return *fields.error();
    if (!answer || !edit.changes_anything()) return answer;
    edit.wake_at(edit.now());
    if (desks_events_.save(store, edit, request.me.person.id, order.write_more)) return answer;
  }
  return too_busy();
}

void TournamentService::direct(db::Connection& store) {
  const db::Rows due =
      store.query("SELECT code FROM tournaments WHERE due_at <= $1 ORDER BY due_at, changed_at LIMIT $2",
                  millis_of(current_time()), most_events_at_a_look);
  for (const db::Row& row : due) {
    try {
      if (try_advance(store, row.text(0))) continue;
      // Pairing a large round is slower than a request, so people coming and going could put it off for ever.
      const std::lock_guard turn(turn_to_edit_);
      try_advance(store, row.text(0));
    } catch (const StoreError&) {
      throw;
    } catch (const std::exception& error) {
      // Such as a game whose file has gone. Other events go on.
      spdlog::error("The tournament {} cannot go on, and will be tried again: {}", row.text(0),
                    on_one_line(error.what()));
      store.transaction(db::Access::Write, [&] {
        store.execute("UPDATE tournaments SET due_at = $2 WHERE code = $1", row.text(0),
                      millis_of(current_time() + pause_after_a_failed_event));
      });
    }
  }
  settle_orders(store);
  send_orders(store);
}

/// Returns false if another edit has come first, which leaves the event due.
bool TournamentService::try_advance(db::Connection& store, const std::string& code) {
  const auto loaded = directors_events_.load(store, code);
  if (!loaded) return true;
  tournament::Edit edit((*loaded)->event, current_time());
  tournament::advance(edit);
  if (!directors_events_.save(store, edit, PersonId(the_server))) return false;
  if (edit.changes_anything()) context_.directory.notify();
  return true;
}

void TournamentService::settle_orders(db::Connection& store) {
  std::map<BoardKey, std::int64_t> obeyed;
  std::unique_lock lock(outbound_->mutex);
  std::erase_if(outbound_->orders, [&](const auto& item) {
    const auto& [key, sent] = item;
    if (sent.is_obeyed) obeyed.emplace(key, sent.version);
    return sent.is_obeyed ||
           (sent.failed_at && *sent.failed_at + pause_after_a_failed_order < SteadyClock::now());
  });
  lock.unlock();
  if (obeyed.empty()) return;
  store.transaction(db::Access::Write, [&] {
    for (const auto& [key, version] : obeyed) {
      store.execute(R"(
          UPDATE pairings SET has_orders = 0 WHERE (tournament, number) IN (
            SELECT tournament, number FROM pairings WHERE tournament = $1 AND number = $2 AND version = $3 FOR UPDATE SKIP LOCKED))",
                    key.first, key.second, version);
    }
  });
}

void TournamentService::send_orders(db::Connection& store) {
  for (const db::Row& row : store.query("SELECT tournament, number, pairings.version, code FROM pairings "
                                        "JOIN tournaments ON id = tournament WHERE has_orders = 1 LIMIT $1",
                                        most_orders_on_their_way)) {
    const auto loaded = directors_events_.load(store, row.text(3));
    if (!loaded) continue;
    const BoardKey key{row.number(0), row.number(1)};
    if (const std::lock_guard lock(outbound_->mutex);
        !outbound_->orders.emplace(key, Sent{row.number(2)}).second)
      continue;
    const tournament::Pairing& pairing = (*loaded)->event.pairings.at(key.second);
    context_.rooms.submit(pairing.room, {{PersonId(the_server)},
                                         order_for((*loaded)->event, pairing, row.number(2)),
                                         [outbound = outbound_, key](const Expected<Receipt>& receipt) {
                                           const std::lock_guard lock(outbound->mutex);
                                           Sent& sent = outbound->orders.at(key);
                                           sent.is_obeyed =
                                               receipt || receipt.error().code == no_such_room().code;
                                           if (!sent.is_obeyed) sent.failed_at = SteadyClock::now();
                                         }});
  }
}

}  // namespace mancala::server
