#pragma once

#include <functional>

#include "features/tournaments/edit.hpp"
#include "people/visitor.hpp"
#include "protocol/fields.hpp"

// What people ask of a tournament. Each function makes an edit and gives the answer's document. An error, or
// a complaint about the fields, discards the edit.
namespace mancala::server::tournament {

struct Order {
  Edit& edit;
  const Visitor& me;
  Fields& fields;
  db::Connection& store;  ///< For reading.
  /// For what else must be stored with the edit.
  std::function<void()> write_more;

  const Tournament& event() const { return edit.event(); }
  /// An operator may do what a deputy may.
  bool is_from_staff() const { return me.is_operator || event().is_staff(me.person.id); }
};

using Answer = Expected<std::string>;

Error not_organiser();
Error too_late(std::string_view what);
/// The number of the entrant whose id is at `key`.
Expected<int> read_entrant(Order& order, std::string_view key = "id");
/// The next round is drawn again, unless the organiser has changed it by hand.
void redraw(Edit& edit);

// Who plays.
Answer join(Order& order);
Answer rest(Order& order);
Answer withdraw(Order& order);
Answer add_offline_entrant(Order& order);
Answer admit(Order& order);
Answer remove_entrant(Order& order);

// How the event goes.
Answer start(Order& order);
Answer pause(Order& order);
Answer mute(Order& order);
Answer name_deputy(Order& order);
Answer swap_places(Order& order);
Answer enter_result(Order& order);
Answer add_time(Order& order);
Answer extend(Order& order);
Answer end(Order& order);
Answer hold_again(Order& order);

/// A start may be a little in the past, by a slow clock or a slow typist.
std::optional<Error> check_start_time(const Settings& settings, Time now);
std::string made_document(const std::string& code, const std::string& token);

}  // namespace mancala::server::tournament
