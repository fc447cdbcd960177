#include "features/tournaments/lists.hpp"

#include <boost/asio/post.hpp>
#include <memory>

#include "features/tournaments/documents.hpp"
#include "people/accounts.hpp"

namespace mancala::server::tournament {
namespace {

using Work = FeatureContext::Work;

constexpr int most_open = 50;
constexpr int most_finished = 20;
constexpr int most_of_ones_own = 30;
/// Within what browsers, proxies and our own client wait for.
constexpr std::chrono::seconds longest_wait{12};

std::string public_events(db::Connection& store) {
  const auto write = [&](JsonWriter& json, Phase phase, int most) {
    for (const db::Row& row : store.query(R"(
        SELECT listing FROM tournaments WHERE is_public = 1 AND status = $1 AND (status != 2 OR listing NOT LIKE '%"round":0,%')
        ORDER BY changed_at DESC LIMIT $2)",
                                          phase, most))
      json.raw(row.text(0));
  };
  return json_object([&](JsonWriter& json) {
    json.key("open").array(std::array{Phase::Waiting, Phase::Playing},
                           [&](Phase phase) { write(json, phase, most_open / 2); });
    json.key("finished").array(std::array{Phase::Over}, [&](Phase phase) {
      write(json, phase, most_finished);
    });
  });
}

Expected<Work> list_results(const Call& call) {
  return Work(
      [name = call.starred, asker = call.me.person.id](db::Connection& store) -> Expected<std::string> {
        const auto account = public_account(store, name);
        if (!account) return account.error();
        const db::Rows rows = store.query(R"(
        SELECT listing, final_rank, final_points FROM entrants JOIN tournaments ON id = tournament
        WHERE person = $1 AND final_rank IS NOT NULL AND (is_public = 1 OR person = $2) ORDER BY tournament DESC LIMIT $3)",
                                          account->id, asker, most_of_ones_own);
        return json_object([&](JsonWriter& json) {
          json.key("tournaments").array(rows, [&](const db::Row& row) {
            json.object([&] {
              json.members_of(row.text(0));
              json.member("rank", row.number(1));
              json.member("points", in_points(static_cast<int>(row.number(2))));
            });
          });
        });
      });
}

/// A JSON list.
std::string own_events(db::Connection& store, const PersonId& person) {
  const db::Rows rows = store.query(R"(
      SELECT listing, entrants.status, room, is_organiser
      FROM (SELECT * FROM (SELECT tournament FROM entrants WHERE person = $1 ORDER BY tournament DESC LIMIT $2) AS entered
            UNION SELECT * FROM (SELECT tournament FROM tournament_staff WHERE person = $1 ORDER BY tournament DESC LIMIT $2) AS run) AS own
      JOIN tournaments ON id = own.tournament
      LEFT JOIN entrants ON entrants.tournament = id AND entrants.person = $1
      LEFT JOIN tournament_staff ON tournament_staff.tournament = id AND tournament_staff.person = $1
      ORDER BY id DESC LIMIT $2)",
                                    person, most_of_ones_own);
  std::string list;
  JsonWriter json(list);
  json.array(rows, [&](const db::Row& row) {
    json.object([&] {
      json.members_of(row.text(0));
      row.is_null(1) ? json.member("entry", nullptr)
                     : json.member("entry", status_name(static_cast<EntryStatus>(row.number(1))));
      json.member("room", row.text_or_null(2));
      row.is_null(3) ? json.member("role", nullptr)
                     : json.member("role", row.number(3) != 0 ? "organiser" : "deputy");
    });
  });
  return list;
}

/// A request for someone's events that is held until they change. A page's timers are slowed in a tab that is
/// out of sight, and an answer from the network is not. It lives on the thread that serves HTTP.
class HeldRequest : public std::enable_shared_from_this<HeldRequest> {
 public:
  HeldRequest(const FeatureContext& context, const Call& call)
      : readers_(context.readers),
        timer_(context.routes.executor()),
        person_(call.me.person.id),
        known_tag_(call.query("wait").value_or("")),
        reply_(call.reply()) {}

  void start(ChangeFeed& changes) {
    watch_.emplace(changes, call_to_the_board(person_),
                   [self = weak_from_this(), executor = timer_.get_executor()] {
                     asio::post(executor, [self] {
                       if (const auto request = self.lock()) request->stop_waiting();
                     });
                   });
    read();
  }

 private:
  void stop_waiting() {
    may_wait_ = false;
    timer_.cancel();
  }

  void read() {
    readers_.read<std::string>(
        [person = person_](db::Connection& store) { return own_events(store, person); },
        [self = shared_from_this(), executor = timer_.get_executor(),
         is_last = !may_wait_](Expected<std::string> list) mutable {
          asio::post(executor, [self = std::move(self), list = std::move(list), is_last] {
            self->on_read(list, is_last);
          });
        });
  }

  void on_read(const Expected<std::string>& list, bool is_last) {
    if (!list) return reply_(list.error());
    const std::string tag = fingerprint(*list);
    if (tag != known_tag_ || is_last) {
      return reply_(json_object([&](JsonWriter& json) {
        json.key("tournaments").raw(*list);
        json.member("tag", tag);
      }));
    }
    timer_.expires_after(std::exchange(may_wait_, false) ? longest_wait : std::chrono::seconds());
    timer_.async_wait([self = shared_from_this()](boost::system::error_code) { self->read(); });
  }

  db::Pool& readers_;
  Timer timer_;
  PersonId person_;
  std::string known_tag_;
  Reply<std::string> reply_;
  std::optional<ChangeFeed::Watch> watch_;
  bool may_wait_ = true;
};

}  // namespace

void add_lists(const FeatureContext& context) {
  context.add_query({"GET", "/api/tournaments", Quota::Positions},
                    [](const Call&) { return Work(public_events); });
  context.add_query({"GET", "/api/people/*/tournaments", Quota::Positions}, list_results);
  context.routes.add({"GET", "/api/me/tournaments", Quota::Positions, Caller::Holder},
                     [context](const Call& call) {
                       std::make_shared<HeldRequest>(context, call)->start(context.directory.changes());
                     });
  context.keepers.push_back({.describe = [](db::Connection& store, const PersonId& id, JsonWriter& json) {
    json.key("tournaments").raw(own_events(store, id));
  }});
}

}  // namespace mancala::server::tournament
