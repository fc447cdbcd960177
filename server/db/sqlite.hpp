#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "db/connection.hpp"

namespace mancala::server::db {

/// Lets a process's own writers take turns in order. SQLite would have them sleep and try again.
class WriteTurns {
 public:
  std::unique_lock<std::mutex> take() {
    // Whoever has just written must queue here, behind the one that is waiting.
    const std::lock_guard in_line(line_);
    return std::unique_lock(turn_);
  }

 private:
  std::mutex line_;
  std::mutex turn_;
};

/// With a write-ahead log that is synced at each commit. The file must exist.
std::unique_ptr<Connection> connect_sqlite(const std::filesystem::path& file, WriteTurns& turns);
/// Writes nothing, to the file or beside it. With no log beside the file it also takes no lock, so a server
/// that starts meanwhile can spoil what it reads.
std::unique_ptr<Connection> read_sqlite(const std::filesystem::path& file);
/// Makes the file if it is missing. It has no log, so it is whole by itself after each commit.
std::unique_ptr<Connection> create_sqlite(const std::filesystem::path& file);
std::unique_ptr<Connection> sqlite_in_memory();

/// Such as `mancala.db-wal`.
inline std::filesystem::path with_suffix(std::filesystem::path file, const char* suffix) {
  return file += suffix;
}

}  // namespace mancala::server::db
