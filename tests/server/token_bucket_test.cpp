#include <gtest/gtest.h>

#include "net/token_bucket.hpp"

namespace mancala::server {
namespace {

TEST(TokenBucket, AllowsABurstThenItsRateAndSavesUpNoMore) {
  TokenBucket::TimePoint now;
  TokenBucket bucket({.per_second = 2, .burst = 5}, now);
  const auto take_all = [&] {
    int taken = 0;
    while (bucket.try_take(now)) ++taken;
    return taken;
  };

  EXPECT_EQ(take_all(), 5);
  now += std::chrono::seconds(1);
  EXPECT_EQ(take_all(), 2);
  now += std::chrono::hours(1);
  EXPECT_EQ(take_all(), 5);
}

}  // namespace
}  // namespace mancala::server
