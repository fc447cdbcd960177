#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

struct pg_conn;
struct pg_result;

// Ownership, deadlines and exceptions for the little of libpq that we use. Failures throw `StoreError`.
namespace mancala::server::postgres {

class Rows {
 public:
  explicit Rows(pg_result* result);

  int size() const;
  std::optional<std::string> text(int row, int column) const;
  std::int64_t number(int row, int column) const { return std::stoll(text(row, column).value()); }
  bool flag(int row, int column) const { return text(row, column) == "t"; }
  std::vector<std::string> first_column() const;
  /// Throws if the statement failed.
  void check() const;

 private:
  std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
};

/// Connects when it is first used, and again after any failure.
class Connection {
 public:
  explicit Connection(std::string url);

  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    return run(sql, {as_text(values)...});
  }
  /// For several statements, without values.
  void execute(const std::string& sql);
  /// Which rolls back any transaction that is open.
  void hang_up() { handle_.reset(); }
  /// A database that has not answered by then counts as away.
  void set_patience(std::chrono::seconds patience) { patience_ = patience; }

 private:
  template <class Value>
  static std::string as_text(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      return std::to_string(value);
    } else {
      return std::string(value);
    }
  }

  Rows run(const char* sql, const std::vector<std::string>& values);
  void connect();
  Rows await_rows(int sent);
  [[noreturn]] void fail(std::string_view cause);

  std::string url_;
  std::chrono::seconds patience_{5};
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

}  // namespace mancala::server::postgres
