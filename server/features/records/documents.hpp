#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "mancala/score_sheet.hpp"

// The answers about whole records. Each replays its games, so none is for a network thread.
namespace mancala::server {

/// Every game in a file, each as a record or an error. `encoding` is as `read_games` takes it.
Expected<std::string> import_document(std::string_view file, const MustStop& must_stop,
                                      std::string_view encoding = {});

/// A JSON record's game as a file in that notation.
Expected<std::string> export_document(std::string_view record, Notation notation, const MustStop& must_stop);

/// A JSON record's list of moves, and a page of its positions, starting after `from` moves.
Expected<std::string> replay_document(std::string_view record, std::size_t from, const MustStop& must_stop);

std::string_view media_type(Notation notation);

}  // namespace mancala::server
