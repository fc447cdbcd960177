#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "features/site/fixed_document.hpp"

namespace mancala::server {

/// The catalogue in one language, cut up so that a page fetches no more of it than it shows.
struct TranslatedCatalogue {
  FixedDocument index;     ///< Every game as a list shows it, with all its names.
  FixedDocument front;     ///< The start of that list. Its size does not grow with the catalogue.
  FixedDocument designer;  ///< The game that people design, with its options and presets.
  FixedDocuments games;    ///< By id.
};

/// `games` is the list in `catalogue_json()`. A phrase with no translation stays in English.
TranslatedCatalogue translate_catalogue(const nlohmann::json& games, std::string_view language);

}  // namespace mancala::server
