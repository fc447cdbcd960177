#pragma once

#include <string>
#include <string_view>

#include "util/fair_queue.hpp"

namespace mancala::server {

/// Fails with `bad_password`.
std::optional<Error> check_new_password(std::string_view password, std::string_view username);

/// Argon2id, on one thread of low priority, so that a crowd signing in takes 64 MiB and only a core that
/// moves leave idle. Addresses take turns. Safe on any thread.
class Passwords {
 public:
  Passwords();

  void hash(const std::string& asker, std::string password, Reply<std::string> reply);
  void verify(const std::string& asker, std::string password, std::string hash, const Reply<bool>& reply);

 private:
  FairQueue queue_{100};
};

}  // namespace mancala::server
