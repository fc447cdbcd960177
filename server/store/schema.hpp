#pragma once

#include <filesystem>

#include "store/sqlite.hpp"

namespace mancala::server {

/// Opens a data file, new or old, and brings its format up to date. Throws `StoreError` and leaves
/// the file untouched if it is damaged, another program's or a newer release's.
sqlite::Connection open_data_file(const std::filesystem::path& file);

}  // namespace mancala::server
