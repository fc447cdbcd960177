#include "store/sqlite.hpp"

#include <sqlite3.h>

#include "store/store.hpp"

namespace mancala::server::sqlite {
namespace {

// Only an outside tool, such as a backup, ever holds a lock that we wait for.
constexpr int busy_timeout_ms = 2000;

void check(int status, sqlite3* connection) {
  if (status != SQLITE_OK) throw StoreError(sqlite3_errmsg(connection));
}

void check(int status, sqlite3_stmt* statement) {
  check(status, sqlite3_db_handle(statement));
}

void checkpoint_on_close(sqlite3* connection, bool wanted) {
  check(sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr), connection);
}

}  // namespace

Connection::Connection(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
  // An absolute path cannot be mistaken for a `file:` URI.
  const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(status, opened);
  check(sqlite3_busy_timeout(opened, busy_timeout_ms), opened);
  checkpoint_on_close(opened, false);
}

void Connection::claim() {
  Statement set_mode(*this, "PRAGMA journal_mode = WAL");
  if (Rows mode = set_mode.query(); !mode.next() || mode.text(0) != "wal") {
    throw StoreError("its file system does not support a write-ahead log");
  }
  // A container may have no folder for temporary files.
  execute("PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
  checkpoint_on_close(handle(), true);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the database.
void Connection::execute(const std::string& sql) {
  check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr), handle());
}

std::int64_t Connection::number(std::string_view sql) {
  Statement statement(*this, sql);
  Rows rows = statement.query();
  if (!rows.next()) throw StoreError("no answer to " + std::string(sql));
  return rows.number(0);
}

std::int64_t Connection::last_inserted_id() const {
  return sqlite3_last_insert_rowid(handle());
}

void Connection::roll_back() noexcept {
  // This fails if SQLite has already rolled back by itself, which is as good.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status == SQLITE_ROW) return true;
  if (status != SQLITE_DONE) check(status, statement_.get());
  return false;
}

std::int64_t Rows::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::optional<std::string> Rows::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(statement_.get(), column);
  if (bytes == nullptr) return std::nullopt;
  return std::string(bytes, bytes + sqlite3_column_bytes(statement_.get(), column));
}

Statement::Statement(Connection& connection, std::string_view sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection.handle(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr),
        connection.handle());
  handle_.reset(prepared);
}

void Statement::bind(int index, std::int64_t value) {
  check(sqlite3_bind_int64(handle_.get(), index, value), handle_.get());
}

void Statement::bind(int index, std::string_view value) {
  check(sqlite3_bind_text64(handle_.get(), index, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
        handle_.get());
}

void Statement::bind(int index, const std::optional<std::string>& value) {
  if (value) return bind(index, *value);
  check(sqlite3_bind_null(handle_.get(), index), handle_.get());
}

bool Statement::changed_rows() const {
  return sqlite3_changes(sqlite3_db_handle(handle_.get())) > 0;
}

}  // namespace mancala::server::sqlite
