#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string_view>

#include "mancala/catalogue.hpp"
#include "mancala/error.hpp"
#include "mancala/record.hpp"

namespace mancala {

inline constexpr int max_json_depth = 16;

/// Refuses JSON whose arrays and objects nest deeper than that, before anything is built from it.
std::optional<Error> check_nesting(std::string_view json, std::size_t most_levels);

/// Parses untrusted text that must be one JSON object. Fails with `bad_message`, also past
/// `max_json_depth`, because copying or printing a deep tree overflows the stack.
Expected<nlohmann::json> parse_json_object(std::string_view text);

/// Null counts as no options. Checks the form only, and fails with `bad_option`.
Expected<Options> options_from_json(const nlohmann::json& json);
nlohmann::json option_to_json(const OptionValue& value);
nlohmann::json options_to_json(const Options& options);

nlohmann::json start_to_json(const Start& start);
nlohmann::json recipe_to_json(const CarriedRecipe& recipe);
Expected<Record> record_from_json(const nlohmann::json& object);
nlohmann::json record_to_json(const Record& record);

}  // namespace mancala
