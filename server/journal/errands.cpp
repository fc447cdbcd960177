#include "journal/errands.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace mancala::server {
namespace {

constexpr Millis between_looks_for_errands{1000};
constexpr Millis errands_turn{250};
/// An errand whose server was killed waits this long for another. It doubles with each failure, up to an
/// hour.
constexpr std::chrono::seconds errands_claim{5};

}  // namespace

void Errands::start() {
  running_.emplace(
      between_looks_for_errands, [this, is_failing = false](const std::stop_token& stop) mutable {
        try {
          while (!stop.stop_requested() && run_next(stop)) continue;
          is_failing = false;
        } catch (const std::exception& error) {
          if (!std::exchange(is_failing, true) && !stop.stop_requested())
            spdlog::warn("An errand has failed, and will be tried again: {}", on_one_line(error.what()));
        }
      });
}

void Errands::add(db::Connection& store, std::string_view kind, std::string_view subject, Time not_before) {
  store.execute("INSERT INTO errands (kind, subject, not_before) VALUES ($1, $2, $3)", kind, subject,
                millis_of(not_before));
}

void Errands::notify() {
  if (running_) running_->nudge();
}

bool Errands::run_next(const std::stop_token& stop) {
  const Time began = current_time();
  // Looking takes no turn from the moves.
  if (store_->query("SELECT 1 FROM errands WHERE not_before <= $1 LIMIT 1", millis_of(began)).empty())
    return false;
  db::Rows claimed;
  store_->transaction(db::Access::Write, [&] {
    claimed = store_->query(R"(
        SELECT id, kind, subject, progress, failures FROM errands
        WHERE not_before <= $1 ORDER BY not_before LIMIT 1 FOR UPDATE SKIP LOCKED)",
                            millis_of(began));
    for (const db::Row& row : claimed) {
      const auto claim = errands_claim * (1 << std::clamp<std::int64_t>(row.number(4), 0, 10));
      store_->execute("UPDATE errands SET failures = failures + 1, not_before = $2 WHERE id = $1",
                      row.number(0), millis_of(began + claim));
    }
  });
  if (claimed.empty()) return false;

  const db::Row& row = claimed[0];
  const Step& step = steps_.at(row.text(1));
  std::optional<std::int64_t> progress = step({*store_, row.text(2), row.number(3), stop});
  while (progress && current_time() < began + errands_turn && !stop.stop_requested())
    progress = step({*store_, row.text(2), *progress, stop});
  store_->transaction(db::Access::Write, [&] {
    if (!progress) return store_->execute("DELETE FROM errands WHERE id = $1", row.number(0));
    store_->execute("UPDATE errands SET progress = $2, failures = 0, not_before = $3 WHERE id = $1",
                    row.number(0), progress, millis_of(current_time()));
  });
  return true;
}

}  // namespace mancala::server
