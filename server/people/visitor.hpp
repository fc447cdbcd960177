#pragma once

#include <optional>
#include <string>

#include "db/connection.hpp"
#include "mancala/error.hpp"
#include "protocol/introduction.hpp"

namespace mancala::server {

struct Credentials {
  std::string token;  ///< Anything but a live one makes a new guest.
  std::string address;
  std::string name;  ///< That a guest would like to go by.
};

/// Whoever has sent a token, as the store knows them.
struct Visitor : Introduction {
  std::string session;                  ///< The key of their token.
  std::optional<std::string> username;  ///< Even if it is hidden.
  bool is_operator = false;
  bool session_seems_idle = false;  ///< Its last use should be noted again.
  std::optional<Error> ban;
};

/// A guest is given a name that cannot pass for an account's, and none while they may not speak.
Visitor look_up_visitor(db::Connection& store, const Credentials& credentials);

}  // namespace mancala::server
