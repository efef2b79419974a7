#include <gtest/gtest.h>

#include "base/threads.hpp"

int main(int count, char** words) {
  testing::InitGoogleTest(&count, words);
  int status = 0;
  konane::runOnDeepStacks(1, [&](int /*thread*/) { status = RUN_ALL_TESTS(); });
  return status;
}
