#pragma once

#include "room/decision.hpp"

// What takes everyone's agreement: a draw, a takeback, a count and a rematch.
namespace mancala::server {

Refusal decide(Decision& decision, const command::Propose& propose);
Refusal decide(Decision& decision, const command::Decline& decline);

}  // namespace mancala::server
