#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "store/store.hpp"

namespace mancala::server {

inline constexpr std::string_view data_file_name = "mancala.db";

enum class Access {
  Sole,     ///< It keeps the folder to itself for as long as it lives, and creates it if need be.
  Reading,  ///< Beside a running server, perhaps. The folder must hold a store.
};

/// The embedded store. Throws a `StoreError` that tells the operator which file or folder is at fault,
/// and why.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder, Access access = Access::Sole);

}  // namespace mancala::server
