#pragma once

#include <cstddef>

#include "store/store.hpp"

namespace mancala::server {

/// Copies all of a store, as of one moment, into an empty one, which gets all of it or none. Returns how
/// many rooms there were.
std::size_t copy_store(Store& source, Store& target);

}  // namespace mancala::server
