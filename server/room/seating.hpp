#pragma once

#include <optional>

#include "room/decision.hpp"

// Coming in, sitting, standing and changing places.
namespace mancala::server {

Refusal decide(Decision& decision, const command::Enter& enter);
Refusal decide(Decision& decision, const command::Sit& sit);
Refusal decide(Decision& decision, const command::Stand& stand);
Refusal decide(Decision& decision, const command::Swap& swap);
Refusal decide(Decision& decision, const command::Rename& rename);

/// An account keeps its username.
Person renamed(Person person, const command::Rename& rename);
/// Filling the last seat starts a game.
Refusal seat_someone(Decision& decision, const Person& person, std::optional<int> wanted);
void start_game(Decision& decision, int most_games_on_a_layout);

}  // namespace mancala::server
