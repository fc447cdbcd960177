// A game's TOML file, as the designer opens it.

#include "fuzz.hpp"
#include "games/designs.hpp"

namespace mancala::fuzz {

void try_input(std::string_view input) {
  const auto design = read_design(input);
  if (!design) return check_refusal(design.error());
  const auto file = write_design(*design);
  require(static_cast<bool>(file), "a design that was read can be written");
  const auto again = read_design(file->text);
  require(again && *again == *design, "and reads back the same");
}

}  // namespace mancala::fuzz
