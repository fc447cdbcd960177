#pragma once

#include <string>
#include <string_view>

#include "mancala/catalogue.hpp"

/// Between the designer's options and a game's file.
namespace mancala {

struct DesignFile {
  std::string name;
  std::string text;
};

/// Fails with `bad_option` unless the design can be played.
Expected<DesignFile> write_design(const Options& options);

/// The options that differ from the designer's defaults. Fails with `bad_recipe`, naming the line.
Expected<Options> read_design(std::string_view bytes);

}  // namespace mancala
