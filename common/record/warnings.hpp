#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace mancala::notation {

/// Keeps the first few and counts the rest, so that an answer is never much longer than its file.
class Warnings {
 public:
  void add(std::string warning) {
    if (kept_.size() < most_kept) return kept_.push_back(std::move(warning));
    ++others_;
  }

  void add(const Warnings& more) {
    for (const std::string& warning : more.kept_) add(warning);
    others_ += more.others_;
  }

  std::vector<std::string> list() const {
    std::vector<std::string> all = kept_;
    if (others_ > 0) all.push_back("Further warnings of this kind: " + std::to_string(others_) + ".");
    return all;
  }

 private:
  static constexpr std::size_t most_kept = 5;
  std::vector<std::string> kept_;
  std::size_t others_ = 0;
};

}  // namespace mancala::notation
