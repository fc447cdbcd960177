#pragma once

#include <string>
#include <string_view>

namespace mancala::server {

/// A rules page as HTML to go under an `<h2>`, without its title. Operators write these pages, so HTML in
/// one stays text, and a link that would run a script leads nowhere.
std::string html_from_markdown(std::string_view markdown);

}  // namespace mancala::server
