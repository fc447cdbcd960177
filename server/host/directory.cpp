#include "host/directory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

namespace mancala::server {

void Directory::put(const std::string& code, Section section, std::size_t spectators, std::string row) {
  const std::lock_guard lock(mutex_);
  erase_locked(code);
  const Rank rank{section, -static_cast<std::ptrdiff_t>(spectators), code};
  ranks_.emplace(code, rank);
  rows_.emplace(rank, std::move(row));
}

void Directory::erase(const std::string& code) {
  const std::lock_guard lock(mutex_);
  erase_locked(code);
}

void Directory::erase_locked(const std::string& code) {
  if (const auto node = ranks_.extract(code)) rows_.erase(node.mapped());
}

Directory::Rows Directory::top_of(const Rows& rows) {
  constexpr int most_rows = 24;
  Rows top;
  for (const Section section : {Section::Open, Section::Playing}) {
    auto row = rows.lower_bound({section, std::numeric_limits<std::ptrdiff_t>::min()});
    for (int taken = 0; taken < most_rows && row != rows.end() && row->first.section == section; ++taken)
      top.insert(*row++);
  }
  return top;
}

std::string Directory::own_rooms() const {
  nlohmann::json list = nlohmann::json::array();
  const std::lock_guard lock(mutex_);
  for (const auto& [rank, row] : top_of(rows_))
    list.push_back({rank.section, rank.fewer_spectators, rank.code, row});
  return list.dump();
}

void Directory::set_peers_rooms(const std::vector<std::string>& lists) {
  Rows rows;
  for (const std::string& list : lists) {
    if (list.empty()) continue;
    for (const auto& row : nlohmann::json::parse(list))
      rows.emplace(Rank{row.at(0), row.at(1), row.at(2)}, row.at(3));
  }
  const std::lock_guard lock(mutex_);
  peers_rows_ = top_of(rows);
}

std::string Directory::document() const {
  std::unique_lock lock(mutex_);
  Rows rows = top_of(rows_);
  for (const auto& row : peers_rows_) {
    if (!ranks_.contains(row.first.code)) rows.insert(row);
  }
  lock.unlock();

  std::vector<std::string> open;
  std::vector<std::string> playing;
  for (auto& [rank, row] : top_of(rows))
    (rank.section == Section::Open ? open : playing).push_back(std::move(row));
  return fmt::format(R"({{"open":[{}],"playing":[{}]}})", fmt::join(open, ","), fmt::join(playing, ","));
}

}  // namespace mancala::server
