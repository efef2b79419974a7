#include "compiler/cli/runner.hpp"

#include <malloc.h>

#include <mutex>

#include "base/threads.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {
namespace {

// A session with this many games holds about 100 MB, which is more than reusing them is worth.
constexpr std::size_t kMostGamesKept = 500'000;

/// Prints each report as soon as all earlier ones are in.
class OrderedPrinter {
 public:
  void deliver(std::size_t index, Report report) {
    const std::lock_guard lock(mutex_);
    status_ = std::max(status_, report.status);
    waiting_.emplace(index, std::move(report));
    for (; waiting_.contains(next_); waiting_.erase(next_++)) waiting_[next_].print();
  }
  [[nodiscard]] Status status() const { return status_; }

 private:
  std::mutex mutex_;
  std::map<std::size_t, Report> waiting_;
  std::size_t next_ = 0;
  Status status_ = Status::Ok;
};

}  // namespace

Status runItems(std::size_t count, const Options& options, const ItemWork& work) {
  Limits limits = options.limits;
  limits.progress = progressDisplay();
  const SessionFactory factory(limits, options.atlasFile);
  std::atomic<std::size_t> next = 0;
  OrderedPrinter printer;
  const auto threads = std::min<std::size_t>(options.threads.value_or(coreCount()), count);
  runOnDeepStacks(static_cast<int>(threads), [&](int /*thread*/) {
    Session session = factory.open();
    for (std::size_t index = next++; index < count; index = next++) {
      Report report;
      try {
        asOneCall(session, [&] { work(session, index, report); });
      } catch (const Error& error) {
        report.addError(error, options);
      }
      report.notes.insert(report.notes.begin(), session.notes().begin(), session.notes().end());
      // What a hopeless item has filled memory with must not fail the next.
      if (report.status == Status::LimitReached || gamesHeldBy(session) > kMostGamesKept) {
        session = factory.open();
        malloc_trim(0);
      }
      printer.deliver(index, std::move(report));
    }
  });
  return printer.status();
}

}  // namespace konane
