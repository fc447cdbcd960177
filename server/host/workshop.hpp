#pragma once

#include <functional>
#include <string>

#include "host/archive.hpp"
#include "host/batch_worker.hpp"
#include "mancala/record.hpp"
#include "mancala/score_sheet.hpp"

namespace mancala::server {

/// Works out positions, trials, hints and reviews for whoever asks, away from the rooms and at low priority.
///
/// Each request gets a bounded time, and few may wait. Replies are as `Archive`'s.
class Workshop {
 public:
  Workshop();

  /// The position after the record's moves. A random layout that it lacks is drawn.
  void position(Record record, const Reply<std::string>& reply);
  /// What random games show about the record's game and options.
  void trial(Record record, const Reply<std::string>& reply);
  /// The next move of a solitaire's solution.
  void hint(Record record, const Reply<std::string>& reply);
  /// As much of a game as the bot can judge in a moment, starting after `from` moves.
  void review(Record record, std::size_t from, const Reply<std::string>& reply);

  using Task = std::function<Expected<std::string>(const MustStop&)>;
  /// For a task that replays one record.
  void on_a_record(Task task, const Reply<std::string>& reply);
  /// For a task that reads a whole file of them.
  void on_a_file(Task task, const Reply<std::string>& reply);

  void stop();

 private:
  using Job = std::function<void()>;
  using Work = std::function<Expected<std::string>(const Record&)>;
  static void submit(BatchWorker<Job>& worker, Record record, Work work, const Reply<std::string>& reply);

  // Apart, so that stepping through a game never waits for someone's trial.
  BatchWorker<Job> positions_;
  BatchWorker<Job> files_;
  BatchWorker<Job> trials_;
  BatchWorker<Job> analyses_;
};

}  // namespace mancala::server
