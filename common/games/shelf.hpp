#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "games/definition.hpp"
#include "games/files/game_folder.hpp"

namespace mancala {

/// The definitions of some games. A copy shares them, and can be added to apart.
class Shelf {
 public:
  static const Shelf& built_in();

  /// Adds the `wanted` games of the folder, and any of its others that they extend. Returns a line for
  /// each file that has a mistake, which starts with the file and line. Those games are left out.
  std::vector<std::string> add(const files::GameFolder& folder, const std::set<std::string>& wanted);

  /// Null if there is none.
  const Definition* find(std::string_view id) const;
  /// The game that the file extends. Throws a `files::Mistake`.
  const Definition& parent_for(const files::GameFile& file) const;
  /// The best known first, then by region and name.
  const std::vector<const GameInfo*>& games() const { return games_; }

 private:
  class Loader;

  void sort();

  std::map<std::string, std::shared_ptr<const Definition>, std::less<>> by_id_;
  std::vector<const GameInfo*> games_;
};

}  // namespace mancala
