#include "search/perft.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace mancala {
namespace {

using PerftTable = std::vector<std::uint64_t>;

PerftTable perft_table(const Record& record, int deepest) {
  PerftTable counts;
  for (int depth = 1; depth <= deepest; ++depth) counts.push_back(*perft(record, depth));
  return counts;
}

TEST(Perft, KalahMatchesOpenSpiel) {
  EXPECT_EQ(perft_table({"kalah"}, 9), (PerftTable{6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490}));
}

TEST(Perft, KalahWithEmptyCaptureMatchesIrving) {
  EXPECT_EQ(perft_table({"kalah", {{"empty-capture", true}}}, 9),
            (PerftTable{6, 35, 185, 942, 4685, 23169, 113959, 559885, 2743126}));
}

TEST(Perft, OwareMatchesAalina) {
  EXPECT_EQ(perft_table({"oware"}, 9), (PerftTable{6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872}));
}

TEST(Perft, RefusesANegativeDepth) {
  EXPECT_EQ(perft({"kalah"}, -1).error().code, "bad_option");
}

TEST(DeepPerft, KalahMatchesOpenSpiel) {
  EXPECT_EQ(perft_table({"kalah"}, 11),
            (PerftTable{6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490, 13519607, 65870758}));
}

TEST(DeepPerft, KalahWithEmptyCaptureMatchesIrving) {
  EXPECT_EQ(perft_table({"kalah", {{"empty-capture", true}}}, 11),
            (PerftTable{6, 35, 185, 942, 4685, 23169, 113959, 559885, 2743126, 13394138, 65110546}));
}

TEST(DeepPerft, OwareMatchesAalina) {
  EXPECT_EQ(perft_table({"oware"}, 11),
            (PerftTable{6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964, 91558687}));
}

}  // namespace
}  // namespace mancala
