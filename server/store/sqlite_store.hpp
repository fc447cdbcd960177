#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "store/store.hpp"

namespace mancala::server {

inline constexpr std::string_view data_file_name = "mancala.db";

/// The embedded store, which keeps the folder to itself for as long as it lives. Throws a
/// `StoreError` that tells the operator which file or folder is at fault, and why.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace mancala::server
