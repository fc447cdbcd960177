#include <gtest/gtest.h>

#include <cmath>

#include "features/ratings/glicko2.hpp"
#include "features/ratings/ledger.hpp"
#include "features/ratings/placings.hpp"

namespace mancala::server {
namespace {

std::vector<int> places_in(const std::vector<Placing>& placings) {
  std::vector<int> places;
  places.reserve(placings.size());
  for (const Placing& placing : placings) places.push_back(placing.place);
  return places;
}

// The paper rounds as it goes, so its last digits are a little off.
TEST(Glicko2, AgreesWithGlickmansWorkedExample) {
  const std::vector<Encounter> games = {{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = after_period({1500, 200, 0.06}, games);
  EXPECT_NEAR(after.value, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko2, IdlingWidensOnlyTheDeviationAndNeverPastANewcomers) {
  const Rating settled{1700, 50, 0.06};
  const Rating later = after_idling(settled, 1);
  EXPECT_NEAR(later.deviation, 173.7178 * std::hypot(50 / 173.7178, 0.06), 1e-9);
  EXPECT_EQ(later.value, 1700);
  EXPECT_EQ(later.volatility, 0.06);
  EXPECT_NEAR(after_idling(later, 1).deviation, after_idling(settled, 2).deviation, 1e-9);
  EXPECT_EQ(after_idling(settled, 100'000).deviation, 350);
}

TEST(Glicko2, EachWholeDayIsAnIdlePeriod) {
  using std::chrono::hours;
  const RatingRow row{{1700, 50, 0.06}, {}, Time(hours(1000))};
  EXPECT_EQ(row.at(row.played_at + hours(23)).deviation, 50);
  EXPECT_EQ(row.at(row.played_at - hours(48)).deviation, 50);
  EXPECT_EQ(row.at(row.played_at + hours(73)).deviation, after_idling(row.rating, 3).deviation);
}

TEST(Glicko2, TheWildestUpsetStillGivesARating) {
  const std::vector<Encounter> upset = {{{4000, 30}, 1}};
  const Rating after = after_period({100, 30, 0.06}, upset);
  EXPECT_GT(after.value, 100);
  EXPECT_LT(after.value, 200);
  EXPECT_TRUE(std::isfinite(after.deviation) && std::isfinite(after.volatility));
}

TEST(Placings, WinnersComeFirstThoseWhoGaveUpLastAndTheRestByScore) {
  EXPECT_EQ(places_in(placings_of({{2}, {9, 30, 5, 9, 12}}, {0, 1, 2, 3, 4}, {1})),
            (std::vector{2, 4, 0, 2, 1}));
  EXPECT_EQ(places_in(placings_of({{0, 1}, {24, 24}}, {0, 1}, {})), (std::vector{0, 0}));
}

TEST(Placings, MoreSeatsCountAsResultsBetweenPairs) {
  const std::vector<Rating> before = {{1500, 200}, {1400, 30}, {1550, 100}, {1700, 300}};
  EXPECT_NEAR(rate_game(before, {{0, 2}, {1, 3}, {2, 1}, {3, 0}})[0].value, 1464.06, 0.01);
}

TEST(Placings, TeamsMeetAtTheirMeans) {
  const std::vector<Rating> before = {{1300, 80}, {1450, 60}, {1700, 80}, {1550, 100}};
  const std::vector<Rating> after = rate_game(before, {{0, 0}, {1, 2}, {0, 0}, {1, 2}});
  const std::vector<Encounter> between_equals = {{{1500, 80}, 1}};
  const double gain = after_period({1500, 80}, between_equals).value - 1500;
  EXPECT_NEAR(after[0].value, 1300 + gain, 1e-9);
  EXPECT_NEAR(after[2].value, 1700 + gain, 1e-9);
  EXPECT_LT(after[1].value, 1450);
}

}  // namespace
}  // namespace mancala::server
