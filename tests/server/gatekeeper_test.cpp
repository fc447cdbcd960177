#include "net/gatekeeper.hpp"

#include <gmock/gmock.h>

#include "protocol/nesting.hpp"

namespace mancala::server {
namespace {

using boost::asio::ip::make_address;

TEST(Gatekeeper, BelievesOnlyWhatItsOwnProxiesForward) {
  const Gatekeeper keeper({}, {*Network::parse("10.0.0.0/9"), *Network::parse("fd00::1")});
  const auto client = [&](const char* peer, const char* forwarded) {
    return keeper.client_of(make_address(peer), forwarded).to_string();
  };
  EXPECT_EQ(client("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client("10.127.0.1", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(client("::ffff:10.0.0.1", "198.51.100.6, 192.0.2.1 ,fd00::1"), "192.0.2.1");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.1, nonsense"), "10.0.0.1");
  for (const char* bad : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.0/8x"})
    EXPECT_FALSE(Network::parse(bad)) << bad;
}

TEST(Gatekeeper, CountsAnIPv6HouseholdAsOneAddressAndFreesAPlaceWithItsPass) {
  Gatekeeper keeper({.connections_an_address = 1}, {});
  {
    const auto pass = keeper.admit(make_address("2001:db8::1"));
    EXPECT_FALSE(keeper.admit(make_address("2001:db8::ffff:2")));
    EXPECT_TRUE(keeper.admit(make_address("2001:db8:0:1::1")));
  }
  EXPECT_TRUE(keeper.admit(make_address("2001:db8::ffff:2")));
}

TEST(Gatekeeper, RemembersASpentAllowanceAmongThousandsOfPassersBy) {
  Gatekeeper keeper({.rooms = Rate{.per_second = 1e-4, .burst = 1}}, {});
  keeper.charge(make_address("192.0.2.1"), Allowance::Rooms);
  for (unsigned other = 1; other < 5000; ++other)
    EXPECT_FALSE(keeper.unless_allowed(boost::asio::ip::address_v4(other), Allowance::Rooms));
  EXPECT_TRUE(keeper.unless_allowed(make_address("192.0.2.1"), Allowance::Rooms));
}

TEST(Nesting, CountsBracketsButNotThoseInStrings) {
  EXPECT_FALSE(unless_shallow(R"({"a":["[[[\"[[",1],"b":[]})", 2));
  EXPECT_TRUE(unless_shallow(R"({"a":["\\",[]]})", 2));
}

}  // namespace
}  // namespace mancala::server
