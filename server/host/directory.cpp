#include "host/directory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <string_view>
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

std::string Directory::document() const {
  const std::lock_guard lock(mutex_);
  const auto top_of = [&](Section section) {
    constexpr std::size_t most_rows = 24;
    std::vector<std::string_view> top;
    auto row = rows_.lower_bound({section, std::numeric_limits<std::ptrdiff_t>::min()});
    for (; row != rows_.end() && row->first.section == section && top.size() < most_rows; ++row)
      top.push_back(row->second);
    return top;
  };
  return fmt::format(R"({{"open":[{}],"playing":[{}]}})", fmt::join(top_of(Section::Open), ","),
                     fmt::join(top_of(Section::Playing), ","));
}

}  // namespace mancala::server
