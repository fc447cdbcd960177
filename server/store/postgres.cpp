#include "store/postgres.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <array>
#include <utility>

#include "store/store.hpp"

namespace mancala::server::postgres {
namespace {

std::string first_line(std::string_view text) {
  return std::string(text.substr(0, text.find('\n')));
}

}  // namespace

Rows::Rows(pg_result* result) : result_(result, PQclear) {}

int Rows::size() const {
  return PQntuples(result_.get());
}

std::optional<std::string> Rows::text(int row, int column) const {
  if (PQgetisnull(result_.get(), row, column) != 0) return std::nullopt;
  return PQgetvalue(result_.get(), row, column);
}

std::vector<std::string> Rows::first_column() const {
  std::vector<std::string> values(size());
  for (int row = 0; row < size(); ++row) values[row] = text(row, 0).value();
  return values;
}

void Rows::check() const {
  const ExecStatusType status = PQresultStatus(result_.get());
  if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK)
    throw StoreError(first_line(PQresultErrorMessage(result_.get())));
}

Connection::Connection(std::string url) : url_(std::move(url)), handle_(nullptr, PQfinish) {}

void Connection::connect() {
  // Between statements there is nothing to read, unless the database has said goodbye meanwhile.
  if (handle_) {
    pollfd link{PQsocket(handle_.get()), POLLIN, 0};
    if (poll(&link, 1, 0) == 0 || PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) return;
  }

  // libpq's own complaint about a URL would quote it, password and all.
  PQconninfoOption* parsed = PQconninfoParse(url_.c_str(), nullptr);
  if (parsed == nullptr) fail("its address is not a well-formed postgres:// URL");
  PQconninfoFree(parsed);

  // What the URL says overrides what comes before it.
  const std::array<const char*, 5> keys = {"connect_timeout", "application_name", "dbname", "client_encoding",
                                           nullptr};
  const std::array<const char*, 5> values = {"2", "mancala", url_.c_str(), "UTF8", nullptr};
  handle_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK || PQsetnonblocking(handle_.get(), 1) != 0)
    fail(PQerrorMessage(handle_.get()));
  await_rows(PQsendQuery(handle_.get(), R"(
      SET search_path = mancala;
      SET client_min_messages = error;
      SET default_transaction_isolation = 'read committed';
      SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')"));
}

void Connection::execute(const std::string& sql) {
  connect();
  await_rows(PQsendQuery(handle_.get(), sql.c_str()));
}

Rows Connection::run(const char* sql, const std::vector<std::string>& values) {
  connect();
  std::vector<const char*> texts;
  texts.reserve(values.size());
  for (const std::string& value : values) texts.push_back(value.c_str());
  return await_rows(PQsendQueryParams(handle_.get(), sql, static_cast<int>(texts.size()), nullptr,
                                      texts.data(), nullptr, nullptr, 0));
}

Rows Connection::await_rows(int sent) {
  pg_conn* link = handle_.get();
  if (sent == 0) fail(PQerrorMessage(link));
  const auto patience_ms = static_cast<int>(std::chrono::milliseconds(patience_).count());
  for (Rows last(nullptr);;) {
    for (int unsent = PQflush(link); unsent != 0 || PQisBusy(link) != 0; unsent = PQflush(link)) {
      pollfd ready{PQsocket(link), static_cast<short>(unsent > 0 ? POLLIN | POLLOUT : POLLIN), 0};
      if (unsent >= 0 && poll(&ready, 1, patience_ms) == 0) fail("it does not answer");
      if (unsent < 0 || PQconsumeInput(link) == 0) fail(PQerrorMessage(link));
    }
    pg_result* result = PQgetResult(link);
    if (result == nullptr) return last;
    last = Rows(result);
    try {
      last.check();
    } catch (const StoreError& error) {
      fail(error.what());
    }
  }
}

/// Hanging up also rolls back any transaction that is open.
void Connection::fail(std::string_view cause) {
  const std::string message = "PostgreSQL: " + first_line(cause);
  handle_.reset();
  throw StoreError(message);
}

}  // namespace mancala::server::postgres
