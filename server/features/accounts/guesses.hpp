#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "mancala/error.hpp"
#include "util/token_bucket.hpp"

namespace mancala::server {

/// One try at an account's password or recovery code.
struct Attempt {
  std::string account;  ///< Its id, or the name typed if there is no such account.
  std::string address;
  std::string known_device;  ///< The key of a session that the account has had, if the caller showed one.
  /// The account has signed in from this address, or the secret is too long to guess.
  bool is_trusted = false;
};

/// Counts wrong guesses. A stranger uses up only counts that the owner can do without: a known device has its
/// own, and a known address is spared the name's. Safe on any thread.
class Guesses {
 public:
  explicit Guesses(const Limits& limits) : limits_(limits) {}

  /// Counts it as wrong at once, so that many cannot be on their way together. Gives it as it was counted.
  Expected<Attempt> begin(Attempt attempt, TokenBucket::TimePoint now);
  /// What `begin` gave was right, or was never looked at.
  void forgive(const Attempt& attempt, TokenBucket::TimePoint now);

 private:
  struct Count {
    std::string key;
    const std::optional<Rate>* rate;
  };

  std::vector<Count> counts_of(const Attempt& attempt) const;
  bool try_count(const Attempt& attempt, TokenBucket::TimePoint now);

  const Limits& limits_;
  std::mutex mutex_;
  std::unordered_map<std::string, TokenBucket> buckets_;
  std::size_t tidy_at_ = 0;
};

}  // namespace mancala::server
