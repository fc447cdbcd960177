#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <optional>
#include <string>

#include "protocol/documents.hpp"

namespace mancala::server {

/// The ways to a listening server, each as `http://HOST:PORT`.
struct Addresses {
  std::string bound;
  std::string on_this_machine;
  std::optional<std::string> for_friends;
  Reach reach = Reach::Local;
};

/// Asks the system for its interfaces, and sends no packet.
Addresses find_addresses(const boost::asio::ip::tcp::endpoint& bound,
                         const std::optional<std::string>& public_url);

}  // namespace mancala::server
