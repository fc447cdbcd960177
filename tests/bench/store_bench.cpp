// Whether start-up, the lobby and "my games" slow down as finished games pile up.
// Usage: store_bench FOLDER [GAMES]

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "host/secrets.hpp"
#include "store/sqlite_store.hpp"

namespace mancala::server {
namespace {

constexpr int open_rooms = 60;

/// Each is public while it lasts, and the same person plays in all of them.
void add_rooms(Store& store, int rooms, bool finished) {
  constexpr int rooms_a_commit = 20'000;
  for (int added = 0; added < rooms; added += rooms_a_commit) {
    std::vector<Append> group;
    for (int room = added; room < std::min(rooms, added + rooms_a_commit); ++room) {
      const std::string code = new_room_code();
      group.push_back({code, 0, {"opened"}, RoomSummary{"a row", {}, {"me"}}});
      if (!finished) continue;
      group.push_back({code,
                       1,
                       {"played"},
                       RoomSummary{.games = {{code, std::string(200, 'm')}}, .stage = Stage::BetweenGames}});
    }
    store.commit(group);
  }
}

double median_microseconds(const std::function<void()>& work) {
  std::vector<double> times(101);
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void compare_stores(const std::filesystem::path& folder, int games) {
  const auto empty = folder / "empty";
  const auto full = folder / "full";
  add_rooms(*open_sqlite_store(empty), open_rooms, false);
  // The open rooms are the oldest, so that a query which passed finished ones would pass them all.
  add_rooms(*open_sqlite_store(full), open_rooms, false);
  add_rooms(*open_sqlite_store(full), games, true);

  fmt::print("| | no finished games | {} | ratio |\n| --- | --- | --- | --- |\n", games);
  const auto report = [&](const char* what, const auto& time_in) {
    const double before = time_in(empty);
    const double after = time_in(full);
    fmt::print("| {} | {:.0f} µs | {:.0f} µs | {:.2f} |\n", what, before, after, after / before);
  };
  report("start-up", [](const auto& data) {
    return median_microseconds([&] {
      const auto store = open_sqlite_store(data);
      store->rooms_with_timed_games();
      store->expire({.most = 50});
    });
  });
  report("the lobby", [](const auto& data) {
    const auto store = open_sqlite_store(data);
    return median_microseconds([&] { store->lobby({}, 50); });
  });
  report("my games", [](const auto& data) {
    const auto store = open_sqlite_store(data);
    return median_microseconds([&] {
      for (const std::string& code : store->rooms_of("me", 100)) store->journal(code);
    });
  });
}

}  // namespace
}  // namespace mancala::server

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("Give an empty folder to work in.");
  mancala::server::compare_stores(argv[1], argc > 2 ? std::stoi(argv[2]) : 1'000'000);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
