#include "db/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <fstream>

#include "db/folder_lock.hpp"
#include "db/sqlite.hpp"
#include "db/tables.hpp"

namespace mancala::server::db {
namespace {

namespace fs = std::filesystem;

constexpr const char* unfinished_copy = ".partial";

template <class Open>
auto naming_the_file(const fs::path& file, Open open) {
  try {
    return open();
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("Cannot open the data file {}: {}.", file.string(), error.what()));
  }
}

void check_is_finished(const fs::path& file) {
  if (!exists(with_suffix(file, unfinished_copy))) return;
  throw StoreError(fmt::format("the folder holds an unfinished copy, {}{}. Make the copy again",
                               data_file_name, unfinished_copy));
}

/// A data file is born whole, so one with nothing in it has been cut. SQLite would take it for a new
/// database, and delete its log.
std::unique_ptr<Connection> read_whole_file(const fs::path& file) {
  check_is_finished(file);
  if (!exists(file)) throw StoreError("there is no such file");
  const char* cut = "it is empty or cut short. Restore a backup, or delete it to start afresh";
  if (file_size(file) <= 1) throw StoreError(cut);
  auto reader = read_sqlite(file);
  if (stored_format(*reader) == 0) throw StoreError(cut);
  return reader;
}

void sync_folder(const fs::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

/// The file is made under another name, and gets its own once it is whole.
void make_data_file(const fs::path& file, const char* draft_suffix,
                    const std::function<void(Connection&)>& fill) {
  const fs::path draft = with_suffix(file, draft_suffix);
  std::ofstream(draft, std::ios::trunc).close();
  fs::remove(with_suffix(draft, "-journal"));
  const auto connection = create_sqlite(draft);
  connection->transaction(Access::Write, [&] { fill(*connection); });
  for (const char* suffix : {"-wal", "-shm"}) fs::remove(with_suffix(file, suffix));
  fs::rename(draft, file);
  sync_folder(file.parent_path());
}

class DataFolder final : public Database {
 public:
  DataFolder(const fs::path& folder, const RebuildProjections& rebuild)
      : lock_(folder), file_(folder / data_file_name) {
    naming_the_file(file_, [&] { prepare(rebuild); });
  }

  Dialect dialect() const override { return Dialect::SQLite; }
  std::unique_ptr<Connection> connect() override { return connect_sqlite(file_, turns_); }

 private:
  void prepare(const RebuildProjections& rebuild) {
    check_is_finished(file_);
    if (!exists(file_) && !exists(with_suffix(file_, "-wal")))
      make_data_file(file_, ".new", [](Connection& store) { migrate(store, {}); });
    // A file that is refused here has not been touched.
    read_whole_file(file_);

    first_connection_ = connect_sqlite(file_, turns_);
    const int format = stored_format(*first_connection_);
    if (format == latest_format()) return;
    spdlog::info("Upgrading the store from format {} to {}.", format, latest_format());
    first_connection_->transaction(Access::Write, [&] { migrate(*first_connection_, rebuild); });
    // The log has grown to hold the whole upgrade.
    first_connection_->run_script("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  FolderLock lock_;
  fs::path file_;
  WriteTurns turns_;
  std::unique_ptr<Connection> first_connection_;  // It closes last, and folds the log into the file.
};

}  // namespace

std::unique_ptr<Database> open_data_folder(const fs::path& folder, const RebuildProjections& rebuild) {
  return std::make_unique<DataFolder>(folder, rebuild);
}

std::unique_ptr<Connection> connect_to_data_folder(const fs::path& folder) {
  static WriteTurns turns;
  const fs::path file = folder / data_file_name;
  return naming_the_file(file, [&] {
    read_whole_file(file);
    return connect_sqlite(file, turns);
  });
}

void read_data_folder(const fs::path& folder, const std::function<void(Connection&)>& read) {
  const fs::path file = folder / data_file_name;
  std::error_code missing;
  const auto written_at = last_write_time(file, missing);
  const bool is_in_use =
      exists(with_suffix(file, "-wal"), missing) && exists(with_suffix(file, "-shm"), missing);
  const auto reader = naming_the_file(file, [&] { return read_whole_file(file); });
  reader->transaction(Access::Read, [&] { read(*reader); });
  if (!is_in_use && last_write_time(file) != written_at)
    throw StoreError(
        fmt::format("A server started on {} while it was being read. Try again.", folder.string()));
}

void write_data_folder(const fs::path& folder, const std::function<void(Connection&)>& fill) {
  const FolderLock lock(folder);
  const fs::path file = folder / data_file_name;
  if (exists(file)) check_is_empty(*naming_the_file(file, [&] { return read_sqlite(file); }));
  make_data_file(file, unfinished_copy, fill);
}

}  // namespace mancala::server::db
