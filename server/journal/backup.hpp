#pragma once

#include <string>

#include "journal/verify.hpp"

// Work on whole stores, of any format, each named by a `postgres://` URL or a data folder. None of it writes
// to its source.
namespace mancala::server {

enum class SourceInUse {
  Allowed,
  Refused,  ///< Moves made during the copy would be left behind.
};

/// Copies a store, as of one moment, into an empty one, which gets all of it or none. Damage is copied as it
/// is, and reported.
StoreReport copy_store(const std::string& source, const std::string& target, SourceInUse in_use);

StoreReport verify_store(const std::string& place);

}  // namespace mancala::server
