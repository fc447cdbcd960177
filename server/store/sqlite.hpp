#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// Ownership and exceptions for the little of SQLite that we use. Failures throw `StoreError`.
namespace mancala::server::sqlite {

class Connection {
 public:
  /// Creates the file if it is missing. Until `claim`, closing writes nothing to it.
  explicit Connection(const std::filesystem::path& file);

  /// Takes the file for ours: a write-ahead log, synced at each commit.
  void claim();
  void execute(const std::string& sql);
  /// The first value that a query gives.
  std::int64_t number(std::string_view sql);
  std::int64_t last_inserted_id() const;
  /// Ends the open transaction, if there is one.
  void roll_back() noexcept;
  sqlite3* handle() const { return handle_.get(); }

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// One run of a statement, which is free for the next when this is destroyed.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  bool next();
  std::int64_t number(int column) const;
  std::optional<std::string> text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Statement {
 public:
  Statement(Connection& connection, std::string_view sql);

  template <class... Values>
  Rows query(const Values&... values) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return Rows(handle_.get());
  }

  /// Returns whether any row changed.
  template <class... Values>
  bool execute(const Values&... values) {
    query(values...).next();
    return changed_rows();
  }

 private:
  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view value);
  void bind(int index, const std::string& value) { bind(index, std::string_view(value)); }
  void bind(int index, const std::optional<std::string>& value);
  bool changed_rows() const;

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace mancala::server::sqlite
