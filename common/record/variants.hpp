#pragma once

#include <string_view>
#include <vector>

#include "mancala/record.hpp"

namespace mancala::notation {

Record oware_opening();
Record togyz_opening();
Record bestemshe_opening();

/// The opening of each game that goes by this name, in any letter case and with or without accents.
std::vector<Record> games_named(std::string_view name);

}  // namespace mancala::notation
