#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"

namespace mancala::server {

inline bool is_postgres_url(std::string_view place) {
  return place.starts_with("postgres://") || place.starts_with("postgresql://");
}

/// `place` is a `postgres://` URL or a data folder.
inline std::unique_ptr<Store> open_store(const std::string& place, Access access = Access::Sole) {
  return is_postgres_url(place) ? open_postgres_store(place) : open_sqlite_store(place, access);
}

}  // namespace mancala::server
