#pragma once

#include <span>
#include <string_view>

namespace mancala::server {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The built browser client. The build generates the definition (see embed_client.cmake).
std::span<const EmbeddedFile> client_files();

}  // namespace mancala::server
