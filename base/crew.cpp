#include "base/crew.hpp"

#include <system_error>
#include <utility>

#include "base/machine.hpp"

namespace konane {
namespace {

std::atomic<int> mostThreads = coreCount();
std::atomic<int> busyThreads = 0;

}  // namespace

void Crew::setMostThreads(int count) { mostThreads = count; }

bool Crew::call(const std::function<void()>& work) {
  if (cores_ == 0) busyThreads += cores_ = 1;
  for (int busy = busyThreads; busy < mostThreads; busy = busyThreads) {
    if (!busyThreads.compare_exchange_weak(busy, busy + 1)) continue;
    ++cores_;
    try {
      helpers_.emplace_back([work] {
        try {
          work();
        } catch (const std::bad_alloc&) {
          // The thread that is helped will find the answer alone, or run out of memory itself.
        }
      });
    } catch (const std::system_error&) {
      break;
    }
  }
  return isAtWork();
}

void Crew::dismiss() {
  if (cores_ == 0) return;
  isDismissed_ = true;
  for (std::thread& helper : helpers_) helper.join();
  helpers_.clear();
  isDismissed_ = false;
  busyThreads -= std::exchange(cores_, 0);
}

}  // namespace konane
