#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <mutex>
#include <string>
#include <unordered_map>

namespace mancala::server {

/// The public rooms that have someone in them, most watched first. Safe on any thread.
class Directory {
 public:
  enum class Section { Open, Playing };

  void put(const std::string& code, Section section, std::size_t spectators, std::string row);
  void erase(const std::string& code);

  /// The body of `GET /api/live`.
  std::string document() const;

 private:
  struct Rank {
    Section section;
    std::ptrdiff_t fewer_spectators;
    std::string code;

    auto operator<=>(const Rank&) const = default;
  };

  void erase_locked(const std::string& code);

  mutable std::mutex mutex_;
  std::map<Rank, std::string> rows_;
  std::unordered_map<std::string, Rank> ranks_;
};

}  // namespace mancala::server
