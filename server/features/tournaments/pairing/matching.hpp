#pragma once

#include <functional>
#include <vector>

namespace mancala::server::tournament {

/// Wide enough for several criteria, each outweighing all of the next.
__extension__ using Cost = __int128;

/// Each one's partner in the perfect matching that costs least. `count` is even, and `cost(a, b)` has a < b.
std::vector<int> cheapest_matching(int count, const std::function<Cost(int, int)>& cost);

}  // namespace mancala::server::tournament
