#include "db/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "db/dialect_schemas.hpp"
#include "db/migrations.hpp"
#include "db/sqlite.hpp"

namespace mancala::server::db {
namespace {

struct TableLayout {
  std::string name;
  std::vector<std::string> columns;
  bool starts_empty = true;
};

bool has_rows(Connection& store, const std::string& table) {
  return !store.query(fmt::format("SELECT 1 FROM {} LIMIT 1", table)).empty();
}

/// As SQLite has them, which leaves out PostgreSQL's leases: they mean nothing in a copy.
std::vector<TableLayout> tables_of_format(int format) {
  const auto model = sqlite_in_memory();
  migrate(*model, {}, format);
  std::vector<TableLayout> tables;
  for (const Row& named :
       model->query("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")) {
    TableLayout& table =
        tables.emplace_back(TableLayout{named.text(0), {}, !has_rows(*model, named.text(0))});
    for (const Row& column : model->query("SELECT name FROM pragma_table_info($1)", table.name))
      table.columns.push_back(column.text(0));
  }
  return tables;
}

void copy_table(Connection& source, Connection& target, const TableLayout& table, std::string_view views) {
  std::vector<std::string> places(table.columns.size());
  for (std::size_t column = 0; column < places.size(); ++column)
    places[column] = fmt::format("${}", column + 1);
  const std::string columns = fmt::to_string(fmt::join(table.columns, ", "));
  const std::string insert =
      fmt::format("INSERT INTO {} ({}) VALUES ({})", table.name, columns, fmt::join(places, ", "));

  target.run_script("DELETE FROM " + table.name);
  std::vector<Parameter> values(places.size());
  source.scan(fmt::format("{} SELECT {} FROM {}", views, columns, table.name), [&](const Row& row) {
    std::ranges::transform(row.values, values.begin(), [](const Value& value) {
      return std::visit([](const auto& content) { return Parameter(content); }, value);
    });
    target.send(insert, values);
  });

  if (target.dialect() != Dialect::PostgreSQL || std::ranges::count(table.columns, "id") == 0) return;
  // It never goes back, since a server's id is its fence.
  const auto sequence =
      target.query("SELECT pg_get_serial_sequence($1, 'id')", table.name).at(0).text_or_null(0);
  if (sequence)
    target.run_script(fmt::format("SELECT setval('{0}', greatest(max(id), nextval('{0}'))) FROM {1}",
                                  *sequence, table.name));
}

}  // namespace

void check_is_empty(Connection& store) {
  for (const TableLayout& table : tables_of_format(stored_format(store))) {
    if (table.starts_empty && has_rows(store, table.name))
      throw StoreError(fmt::format("The target already has {} in it. Give an empty one.", table.name));
  }
}

void copy_tables(Connection& source, Connection& target) {
  const int format = stored_format(source);
  const bool needs_views = format == 1 && source.dialect() == Dialect::PostgreSQL;
  for (const TableLayout& table : tables_of_format(format)) {
    try {
      copy_table(source, target, table, needs_views ? postgres_format_1_as_sqlites() : "");
    } catch (const StoreError& error) {
      throw StoreError(fmt::format("Cannot copy the table {}: {}.", table.name, error.what()));
    }
  }
}

}  // namespace mancala::server::db
