#include "base/allowance.hpp"

#include "base/threads.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

void spin(Budget& budget) {
  while (true) budget.tick();
}

int descend(Budget& budget, int levels) {
  const Budget::Level level(budget);
  return levels == 0 ? 0 : descend(budget, levels - 1) + 1;
}

TEST(Budget, StopsAtTheDeadline) {
  Budget budget({.timeoutSeconds = 0.01});
  EXPECT_EQ(refusalOf([&] { spin(budget); }), "limit the time limit of 0.01 s was reached");
}

TEST(Budget, StopsAtTheMemoryLimit) {
  Budget budget({.maxMemoryBytes = 1 << 20});
  EXPECT_EQ(refusalOf([&] { spin(budget); }), "limit the memory limit of 1 MB was reached");
}

TEST(Budget, ReportsProgressAndCanBeCancelled) {
  std::atomic<bool> cancel = false;
  Budget budget(
      {.cancel = &cancel, .progress = [&](const Progress& progress) { cancel = progress.steps > 0; }});
  EXPECT_EQ(refusalOf([&] { spin(budget); }), "interrupted");
}

TEST(Allowance, EndsItsWorkAtTheSameStepAndLeavesTheBudgetFree) {
  Budget budget;
  Allowance turn(budget, {100});
  EXPECT_TRUE(turn.spendOn([&] { descend(budget, 59); }));
  EXPECT_FALSE(turn.spendOn([&] { spin(budget); }));
  EXPECT_EQ(budget.steps(), 101U);
  EXPECT_EQ(descend(budget, 5000), 5000);
}

TEST(Allowance, IsNotTakenForAnInnerOneOrForAnError) {
  Budget budget;
  bool innerWentOn = false;
  EXPECT_FALSE(Allowance(budget, {100}).spendOn([&] {
    refusalOf([&] { withinSteps(budget, 1000, [&] { return descend(budget, 500); }); });
    innerWentOn = true;
  }));
  EXPECT_FALSE(innerWentOn);
  const auto outlastsInner = [&] { return !withinSteps(budget, 100, [&] { return descend(budget, 500); }); };
  EXPECT_EQ(withinSteps(budget, 1000, outlastsInner), true);
}

TEST(Allowance, PassesTheUsersLimitsOn) {
  Budget budget({.timeoutSeconds = 0.2, .maxSteps = 100});
  const auto inLongTurn = [&] { return withinSteps(budget, 1000, [&] { return descend(budget, 500); }); };
  EXPECT_EQ(refusalOf([&] { underStepLimit(budget, inLongTurn); }),
            "limit the canonical form takes too many steps to find");
  EXPECT_FALSE(Allowance(budget, {.shareOfTime = 0.001}).spendOn([&] { spin(budget); }));
  EXPECT_EQ(refusalOf([&] { Allowance(budget, {}).spendOn([&] { spin(budget); }); }),
            "limit the time limit of 0.2 s was reached");
}

TEST(Allowance, AWaiverLiftsOnlyTheUsersLimitOnSteps) {
  Budget budget({.maxSteps = 100});
  const auto waived = [&] {
    Allowance(budget, {.role = Allowance::Role::Waiver}).spendOn([&] { descend(budget, 5000); });
    return descend(budget, 50);
  };
  EXPECT_EQ(underStepLimit(budget, waived), 50);
  EXPECT_EQ(withinSteps(budget, 1000, waived), std::nullopt);
}

#ifndef __SANITIZE_THREAD__  // which cannot follow so many calls
TEST(Budget, DepthEndsInAnErrorAndNotAnOverflow) {
  Budget budget;
  EXPECT_EQ(refusalOf([&] { descend(budget, INT_MAX); }), "limit the game is more than 250000 moves deep");
}
#endif

TEST(Threads, PassOnAnError) {
  const auto failInSecond = [](int thread) {
    if (thread == 1) throw Error(ErrorKind::BadInput, "from the second");
  };
  EXPECT_EQ(refusalOf([&] { runOnDeepStacks(3, failInSecond); }), "from the second");
}

}  // namespace
}  // namespace konane
