#pragma once

#include "room/decision.hpp"

// What features have a room do, when something has happened to a person or an operator steps in.
namespace mancala::server {

/// Carrying one out twice does no more than once.
Refusal decide(Decision& decision, const command::ForServer& order);

}  // namespace mancala::server
