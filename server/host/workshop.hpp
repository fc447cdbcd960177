#pragma once

#include <functional>
#include <string>

#include "host/archive.hpp"
#include "host/batch_worker.hpp"
#include "mancala/record.hpp"

namespace mancala::server {

/// Works out positions and trials for whoever asks, away from the rooms and at low priority.
///
/// Each request gets a bounded time, and few may wait. Replies are as `Archive`'s.
class Workshop {
 public:
  Workshop();

  /// The position after the record's moves. A random layout that it lacks is drawn.
  void position(Record record, const Reply<std::string>& reply);
  /// What random games show about the record's game and options.
  void trial(Record record, const Reply<std::string>& reply);

  void stop();

 private:
  using Job = std::function<void()>;
  static void submit(BatchWorker<Job>& worker, Record record, Expected<std::string> (*work)(const Record&),
                     const Reply<std::string>& reply);

  // Apart, so that stepping through a game never waits for someone's trial.
  BatchWorker<Job> positions_;
  BatchWorker<Job> trials_;
};

}  // namespace mancala::server
