#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "store/store.hpp"

namespace mancala::server {

/// A lease that has not been renewed for so long may be ended by any other server.
inline constexpr std::chrono::milliseconds lease_term{4000};

/// A store that servers share. Throws a `StoreError` that says why the database cannot be used, and that
/// never quotes the URL.
std::unique_ptr<Store> open_postgres_store(const std::string& url,
                                           std::chrono::milliseconds term = lease_term);

}  // namespace mancala::server
