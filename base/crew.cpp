#include "base/crew.hpp"

#include <system_error>
#include <utility>

namespace konane {

bool Crew::call(const std::function<void()>& work) {
  if (taken_ == 0) cores_.busy += taken_ = 1;
  for (int busy = cores_.busy; busy < cores_.count; busy = cores_.busy) {
    if (!cores_.busy.compare_exchange_weak(busy, busy + 1)) continue;
    ++taken_;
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
  if (taken_ == 0) return;
  isDismissed_ = true;
  for (std::thread& helper : helpers_) helper.join();
  helpers_.clear();
  isDismissed_ = false;
  cores_.busy -= std::exchange(taken_, 0);
}

}  // namespace konane
