#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "net/addresses.hpp"
#include "net/limits.hpp"

namespace mancala::server {

struct ServerSettings {
  std::string version;
  std::string host;  ///< An IP address, or `localhost`.
  std::uint16_t port = 0;
  std::filesystem::path data_folder;
  std::size_t threads = 1;  ///< For rooms. HTTP is served on the calling thread.
  std::optional<std::string> public_url;
  Limits limits;
};

/// Serves until SIGINT or SIGTERM, and calls `on_ready` once connections are taken. If it cannot
/// start, it throws with a message for the operator.
void run_server(const ServerSettings& settings, const std::function<void(const Addresses&)>& on_ready);

}  // namespace mancala::server
