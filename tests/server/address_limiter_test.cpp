#include "net/address_limiter.hpp"

#include <gmock/gmock.h>

#include "record/json.hpp"

namespace mancala::server {
namespace {

using boost::asio::ip::make_address;

TEST(AddressLimiter, BelievesOnlyWhatItsOwnProxiesForward) {
  const AddressLimiter limiter({}, {*Network::parse("10.0.0.0/9"), *Network::parse("fd00::1")});
  const auto client = [&](const char* peer, const char* forwarded) {
    return limiter.client_of(make_address(peer), forwarded).to_string();
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client("10.127.0.1", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(client("::ffff:10.0.0.1", "198.51.100.6, 192.0.2.1 ,fd00::1"), "192.0.2.1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, nonsense"), "10.0.0.1");
  for (const char* bad : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.0/8x"})
    EXPECT_FALSE(Network::parse(bad)) << bad;
}

TEST(AddressLimiter, CountsAnIPv6HouseholdAsOneAddressAndFreesAPlaceWithItsPass) {
  AddressLimiter limiter({.connections_an_address = 1}, {});
  {
    const auto pass = limiter.admit(make_address("2001:db8::1"));
    EXPECT_FALSE(limiter.admit(make_address("2001:db8::ffff:2")));
    EXPECT_TRUE(limiter.admit(make_address("2001:db8:0:1::1")));
  }
  EXPECT_TRUE(limiter.admit(make_address("2001:db8::ffff:2")));
}

TEST(AddressLimiter, RemembersASpentAllowanceAmongThousandsOfPassersBy) {
  AddressLimiter limiter({.rooms = Rate{.per_second = 1e-4, .burst = 1}}, {});
  limiter.charge(make_address("192.0.2.1"), Quota::Rooms);
  for (unsigned other = 1; other < 5000; ++other)
    EXPECT_FALSE(limiter.check_quota(boost::asio::ip::address_v4(other), Quota::Rooms));
  EXPECT_TRUE(limiter.check_quota(make_address("192.0.2.1"), Quota::Rooms));
}

TEST(Nesting, CountsBracketsButNotThoseInStrings) {
  EXPECT_FALSE(check_nesting(R"({"a":["[[[\"[[",1],"b":[]})", 2));
  EXPECT_TRUE(check_nesting(R"({"a":["\\",[]]})", 2));
}

}  // namespace
}  // namespace mancala::server
