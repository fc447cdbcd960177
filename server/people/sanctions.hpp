#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/connection.hpp"
#include "mancala/error.hpp"
#include "room/person.hpp"
#include "util/time.hpp"

// What operators have done to people. What writes needs a transaction.
namespace mancala::server {

/// Stored as these numbers.
enum class Sanction { Ban = 0, Mute = 1, HiddenName = 2 };

/// The last day that a browser can show.
inline constexpr Time for_ever{Millis(8'640'000'000'000'000)};

struct Sentence {
  Sanction kind = Sanction::Ban;
  std::string reason;
  Time imposed_at;
  Time ends_at;
};

/// Those that are in force.
std::vector<Sentence> sentences_of(db::Connection& store, const PersonId& person);
/// `banned`, if one of them is a ban.
std::optional<Error> check_not_banned(const std::vector<Sentence>& sentences);

/// It takes the place of any earlier one of its kind.
void impose(db::Connection& store, const PersonId& person, const Sentence& sentence);
void lift(db::Connection& store, const PersonId& person, Sanction kind);

/// With no operator, it was done on the command line.
void log_action(db::Connection& store, const std::optional<std::string>& operators_name,
                std::string_view action, std::string_view subject, std::string_view detail = {});

}  // namespace mancala::server
