#include "journal/backup.hpp"

#include <filesystem>
#include <optional>

#include "db/data_folder.hpp"
#include "db/folder_lock.hpp"
#include "db/postgres.hpp"
#include "db/shared_database.hpp"
#include "db/tables.hpp"
#include "journal/store.hpp"
#include "util/secrets.hpp"

namespace mancala::server {
namespace {

namespace fs = std::filesystem;
using UseStore = std::function<void(db::Connection&)>;

void read_store(const std::string& place, const UseStore& read) {
  db::is_postgres_url(place) ? db::read_shared_database(place, read) : db::read_data_folder(place, read);
}

/// Times in a journal are counted from its owner's uptime, and a copy has none of the source's servers.
void disown_rooms(db::Connection& copy) {
  copy.run_script(R"(
      UPDATE rooms SET owner = 0, time_offset = time_offset + coalesce((SELECT uptime FROM servers WHERE id = owner), 0);
      UPDATE deadlines SET server = 0, due = due - coalesce((SELECT uptime FROM servers WHERE id = server), 0);
      DELETE FROM servers;
      INSERT INTO servers SELECT 0, 0, coalesce(max(last), 0) FROM journals)");
}

class ScratchFolder {
 public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_ = fs::temp_directory_path() / ("mancala-" + new_record_id());
};

StoreReport copy_to_folder(const std::function<void(const UseStore&)>& read_source, const fs::path& folder) {
  StoreReport report;
  db::write_data_folder(folder, [&](db::Connection& copy) {
    // The source is let go as soon as it is copied, at its own format.
    read_source([&](db::Connection& source) {
      db::migrate(copy, {}, db::stored_format(source));
      db::copy_tables(source, copy);
    });
    db::migrate(copy, rebuild_projections);
    disown_rooms(copy);
    report = verify_rooms(copy);
  });
  return report;
}

}  // namespace

StoreReport copy_store(const std::string& source, const std::string& target, SourceInUse in_use) {
  std::optional<db::FolderLock> lock;
  // Before the target is touched.
  read_store(source, [&](db::Connection& store) {
    if (in_use == SourceInUse::Allowed) return;
    if (store.dialect() == db::Dialect::SQLite) {
      lock.emplace(source, db::FolderLock::IfMissing::Skip);
    } else if (db::has_live_server(store)) {
      throw StoreError("A server is running on that database. Stop every one, or use `mancala backup`.");
    }
  });
  const auto read_source = [&](const UseStore& read) { read_store(source, read); };
  if (!db::is_postgres_url(target)) return copy_to_folder(read_source, target);

  // By way of a file, which is where an old format is upgraded.
  StoreReport report;
  db::write_shared_database(target, [&](db::Connection& database) {
    const ScratchFolder scratch;
    report = copy_to_folder(read_source, scratch.path());
    db::read_data_folder(scratch.path(), [&](db::Connection& copy) { db::copy_tables(copy, database); });
  });
  return report;
}

StoreReport verify_store(const std::string& place) {
  StoreReport report;
  read_store(place, [&](db::Connection& store) {
    std::vector<std::string> faults = verify_pages(store);
    try {
      if (db::stored_format(store) == db::latest_format()) {
        report = verify_rooms(store);
      } else {
        report = copy_to_folder([&](const UseStore& read) { read(store); }, ScratchFolder().path());
      }
    } catch (const StoreError& error) {
      if (faults.empty()) throw;
      faults.emplace_back(std::string("Its rooms cannot be checked: ") + error.what());
    }
    report.faults.insert(report.faults.begin(), faults.begin(), faults.end());
  });
  return report;
}

}  // namespace mancala::server
