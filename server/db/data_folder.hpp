#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include "db/connection.hpp"
#include "db/migrations.hpp"

// The embedded store. Each function throws a `StoreError` that tells the operator which file or folder is at
// fault, and why.
namespace mancala::server::db {

inline constexpr std::string_view data_file_name = "mancala.db";

/// Keeps the folder to itself for as long as it lives. It makes a store if there is none, and upgrades an old
/// one. A file that is damaged, another program's or a newer release's is refused, and left as it is.
std::unique_ptr<Database> open_data_folder(const std::filesystem::path& folder,
                                           const RebuildProjections& rebuild);

/// To a store that is there already, for brief writes beside a running server or not.
std::unique_ptr<Connection> connect_to_data_folder(const std::filesystem::path& folder);

/// Shows `read` the store as of one moment, beside a running server or not, and writes nothing.
void read_data_folder(const std::filesystem::path& folder, const std::function<void(Connection&)>& read);

/// Has `fill` make a store in an empty database, which then takes the folder's place for it. Until then the
/// folder is marked as unfinished, so that nobody serves from it by mistake.
void write_data_folder(const std::filesystem::path& folder, const std::function<void(Connection&)>& fill);

}  // namespace mancala::server::db
