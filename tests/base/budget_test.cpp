#include "base/budget.hpp"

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
  EXPECT_EQ(refusalOf([&] { spin(budget); }), "limit the time limit of 0.01 s was reached (see --timeout)");
}

TEST(Budget, StopsAtTheMemoryLimit) {
  Budget budget({.maxMemoryBytes = 1 << 20});
  EXPECT_EQ(refusalOf([&] { spin(budget); }),
            "limit the memory limit of 1 MB was reached (see --max-memory)");
}

TEST(Budget, ReportsProgressAndCanBeCancelled) {
  std::atomic<bool> cancel = false;
  Budget budget(
      {.cancel = &cancel, .progress = [&](const Progress& progress) { cancel = progress.steps > 0; }});
  EXPECT_EQ(refusalOf([&] { spin(budget); }), "interrupted");
}

TEST(Budget, AStepLimitEndsWithItsScope) {
  Budget budget;
  EXPECT_TRUE(contains(refusalOf([&] {
                         const Budget::StepLimit limit(budget, 100);
                         spin(budget);
                       }),
                       "too many steps"));
  EXPECT_EQ(budget.steps(), 101U);
  EXPECT_EQ(descend(budget, 5000), 5000);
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
