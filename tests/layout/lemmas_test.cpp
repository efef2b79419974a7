// The paper's Lemmas 6 and 9, in the paper's coordinates.
#include "compiler/entries/given_board.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "layout/carvalho_santos/gadgets.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"

namespace konane {
namespace {

class Lemmas : public WithGames {
 protected:
  Board gadget(const char* kind, int n, std::initializer_list<Cell> without = {}) {
    SpecEntry entry;
    entry.gadget = {fmt::format("{} {}", kind, n), {}};
    for (const Cell cell : without) entry.removals.push_back({cellText(cell), {}});
    Session session;
    return givenLayout(session, entry).board();
  }
};

TEST_F(Lemmas, SixGivesTheValuesOfRubberBands) {
  for (int n = 1; n <= 8; ++n) {
    EXPECT_EQ(solved(gadget("rubber-band", n)), "0");
    int weakest = INT_MAX;
    for (int k = 0; k <= n; ++k) {
      const int punishment = n == 2 && k == 1 ? 1 : std::max(2 * (n - k), 2 * k);
      const Board opened = gadget("rubber-band", n, {{1, 2 * k + 1}});
      EXPECT_EQ(solved(opened), std::to_string(-punishment)) << "n = " << n << ", k = " << k;
      weakest = std::min(weakest, punishment);
    }
    EXPECT_EQ(rubberBandStrength(n), weakest);
  }
}

TEST_F(Lemmas, NineGivesTheValuesOfTaps) {
  for (int n = 1; n <= 6; ++n) {
    SCOPED_TRACE(n);
    EXPECT_EQ(solved(gadget("taps", n)), "0");
    // The paper says n + 1 throughout.
    EXPECT_EQ(solved(gadget("taps", n, {{1, 2}})), std::to_string(n <= 3 ? n + 1 : 2 * n - 2));
    EXPECT_EQ(solved(gadget("taps", n, {{1, 4}})), std::to_string(-n));
    EXPECT_EQ(solved(gadget("taps", n, {{1, 2}, {1, 4}})), "0");
  }
}

TEST_F(Lemmas, TheNaiveSolverConfirmsTheCorrectionToNine) {
  EXPECT_EQ(text(solveNaively(store, gadget("taps", 4, {{1, 2}}))), "6");
}

TEST_F(Lemmas, ATurningPointsStopHasBothThreatsAndItsOption) {
  for (const auto& [option, threat] : {std::pair("0", 1), {"^*", 1}, {"3", 4}, {"{1|-2}", 3}}) {
    const GameId stop = solver.solve(buildTurningPoint(store, GameGraph(store, game(option))).layout.board);
    EXPECT_EQ(std::ranges::count(store.options(stop, Player::Left), store.number(threat)), 1) << option;
    ASSERT_EQ(store.options(stop, Player::Right).size(), 1U) << option;
    const GameId corner = store.options(stop, Player::Right)[0];
    EXPECT_EQ(store.options(corner, Player::Left), GameIds{game(option)}) << option;
    EXPECT_EQ(std::ranges::count(store.options(corner, Player::Right), store.number(-threat)), 1) << option;
  }
}

}  // namespace
}  // namespace konane
