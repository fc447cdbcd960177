#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "features/feature.hpp"
#include "features/tournaments/repository.hpp"
#include "features/tournaments/requests.hpp"

namespace mancala::server {

/// Runs tournaments on two threads of its own. The desk answers people. The director advances whichever
/// events are due and tells their rooms what the organiser wants, so a long pairing holds up no page and no
/// move. Every server of a cluster does both. Safe on any thread.
class TournamentService {
 public:
  template <class T>
  using Reading = std::function<Expected<T>(db::Connection&, tournament::Loaded&)>;

  explicit TournamentService(const FeatureContext& context);
  void start();
  void stop();

  template <class T>
  void read(std::string code, Reading<T> reading, Reply<T> reply) {
    desk_.read<T>(
        [this, code = std::move(code), reading = std::move(reading)](db::Connection& store) -> Expected<T> {
          const auto loaded = desks_events_.load(store, code);
          return loaded ? reading(store, **loaded) : loaded.error();
        },
        std::move(reply));
  }

  struct Request {
    std::string code;
    tournament::Answer (*carry_out)(tournament::Order&) = nullptr;
    bool is_for_staff = false;
    Visitor me;
    std::string body;
  };
  void change(Request request, Reply<std::string> reply);
  /// Calls `done` once the director has done all that was due.
  void catch_up(std::function<void()> done);

 private:
  using BoardKey = std::pair<std::int64_t, std::int64_t>;  ///< A tournament's id, and a pairing's number.
  /// An order on its way to a room.
  struct Sent {
    std::int64_t version = 0;
    bool is_obeyed = false;
    std::optional<SteadyClock::time_point> failed_at;
  };
  struct Outbound {
    std::mutex mutex;
    std::map<BoardKey, Sent> orders;
  };

  tournament::Answer try_change(db::Connection& store, const Request& request);
  void direct(db::Connection& store);
  bool try_advance(db::Connection& store, const std::string& code);
  void settle_orders(db::Connection& store);
  void send_orders(db::Connection& store);

  FeatureContext context_;
  tournament::Repository desks_events_;
  tournament::Repository directors_events_;
  std::shared_ptr<Outbound> outbound_ = std::make_shared<Outbound>();
  std::atomic<bool> look_is_waiting_ = false;
  std::mutex turn_to_edit_;  // The director takes it only once the desk has got in its way.
  db::Pool director_;
  db::Pool desk_;
  std::optional<Periodic> looking_;
};

}  // namespace mancala::server
