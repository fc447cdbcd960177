#include "util/token_bucket.hpp"

#include <gtest/gtest.h>

namespace mancala::server {
namespace {

TEST(TokenBucket, AllowsABurstThenItsRateAndSavesUpNoMore) {
  TokenBucket::TimePoint now;
  TokenBucket bucket;
  const auto take_all = [&] {
    int taken = 0;
    while (bucket.try_take(Rate{.per_second = 2, .burst = 5}, now)) ++taken;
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
