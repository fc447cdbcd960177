#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/json_writer.hpp"
#include "db/pool.hpp"
#include "journal/errands.hpp"
#include "journal/journal.hpp"
#include "live/rooms.hpp"
#include "net/route_table.hpp"
#include "people/directory.hpp"

namespace mancala::server {

/// How a feature looks after what it stores about people. Each part is optional, and all but the first run in
/// a transaction.
struct Keeper {
  /// Members of the object that someone downloads as their data.
  std::function<void(db::Connection&, const PersonId&, JsonWriter&)> describe;
  /// Their name has been hidden, or their account is being deleted.
  std::function<void(db::Connection&, const PersonId&)> unname;
  /// Their account is being deleted.
  std::function<void(db::Connection&, const PersonId&)> erase;
  std::function<void(db::Connection&, const PersonId& guest, const PersonId& account)> merge;
  /// Deletes a little of what is out of date, and returns whether there may be more.
  std::function<bool(db::Connection&, Time now)> expire;
};

/// What a feature is given when it is added. All that it refers to outlives the feature's routes.
struct FeatureContext {
  using Work = db::Pool::Work<std::string>;
  /// Makes the work for a request, or refuses it.
  using Plan = std::function<Expected<Work>(const Call&)>;

  RouteTable& routes;
  Rooms& rooms;
  Journal& journal;   ///< For its repository and its outbox.
  db::Pool& readers;  ///< For quick queries of projections and of the feature's own tables.
  db::Pool& writer;   ///< For its own tables. A failure here stops no clock.
  Directory& directory;
  Errands& errands;
  std::vector<Keeper>& keepers;
  const Limits& limits;
  const Retention& retention;

  /// Writes, and then has any changes to people announced and any errands begun.
  void commit(Work work, Reply<std::string> reply) const;

  /// A route that is one piece of reading, or one transaction.
  void add_query(Route route, Plan plan) const;
  void add_change(Route route, HttpStatus success, Plan plan) const;
};

/// What work gives when the answer has no body.
inline const std::string no_content;

}  // namespace mancala::server
