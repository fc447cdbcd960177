#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "live/work_meter.hpp"
#include "room/command.hpp"
#include "util/reply.hpp"

namespace mancala::server {

/// The room as a command left it, once that is stored.
struct Receipt {
  Seq seq = 0;
  std::vector<int> seats;  ///< Those of whoever gave the command.
  std::string chat;        ///< For `ReadChat`, a JSON list of messages.
};

/// A command that comes by no connection.
struct Submission {
  Person who;
  std::optional<Command> command;  ///< None only wakes the room, so that what is due is done.
  Reply<Receipt> reply;
  std::shared_ptr<WorkMeter> meter;  ///< Null for the server's own.
  std::vector<PersonId> blocked_by;
};

}  // namespace mancala::server
