// One thread reads items into a queue, and the workers take them from it. The reader stays only a little
// ahead of what has been printed, so a batch of any length runs in constant memory, and a script can ask one
// line at a time.
//
// The memory limit counts the whole process, so one greedy item can make its neighbours fail. An item that
// runs out of memory is therefore set aside. All workers then stop and give their memory back, and the item
// is tried again alone. Only that answer counts, so the results do not depend on the number of threads.
#include "compiler/cli/runner.hpp"

#include <condition_variable>
#include <deque>
#include <thread>
#include <utility>

#include "base/platform/platform.hpp"
#include "base/threads.hpp"
#include "compiler/cli/console.hpp"

namespace konane {
namespace {

// A session with this many games holds about 100 MB, which is more than reusing them is worth.
constexpr std::size_t kMostGamesKept = 500'000;
// While one item is slow, the other threads may get this many items ahead of it.
constexpr std::size_t kMostItemsAhead = 1024;

struct NumberedItem {
  std::size_t index = 0;
  Item item;
};

/// The items between being read and being printed. All threads share it.
class Schedule {
 public:
  /// Reads every item, and waits whenever it is too far ahead.
  void readFrom(const ItemSource& source) {
    try {
      while (auto item = source.next()) {
        std::unique_lock lock(mutex_);
        if (read_ >= printed_ + kMostItemsAhead) roomMade_.wait(lock, [&] { return failure_ || hasRoom(); });
        if (failure_) return;
        queue_.push_back({read_++, *std::move(item)});
        changed_.notify_one();
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      readFailure_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    allRead_ = true;
    changed_.notify_all();
  }

  /// Gives nothing when the workers are to stop.
  std::optional<NumberedItem> take() {
    std::unique_lock lock(mutex_);
    const auto mustStop = [&] { return failure_ || !setAside_.empty(); };
    changed_.wait(lock, [&] { return mustStop() || allRead_ || !queue_.empty(); });
    if (mustStop() || queue_.empty()) return std::nullopt;
    NumberedItem next = std::move(queue_.front());
    queue_.pop_front();
    return next;
  }

  /// Prints the report as soon as all earlier ones are in.
  void deliver(std::size_t index, Report report) {
    const std::lock_guard lock(mutex_);
    status_ = std::max(status_, report.status);
    waiting_.emplace(index, std::move(report));
    for (; !failure_ && waiting_.contains(printed_); waiting_.erase(printed_++)) {
      repeats_.apply(waiting_[printed_]);
      waiting_[printed_].print();
    }
    if (hasRoom()) roomMade_.notify_one();
  }

  void setAside(NumberedItem item) {
    const std::lock_guard lock(mutex_);
    setAside_.push_back(std::move(item));
    changed_.notify_all();
  }

  std::vector<NumberedItem> takeSetAside() {
    const std::lock_guard lock(mutex_);
    return std::exchange(setAside_, {});
  }

  /// Stops everything, because of an error that belongs to no item.
  void abandon() {
    const std::lock_guard lock(mutex_);
    failure_ = true;
    changed_.notify_all();
    roomMade_.notify_all();
  }

  /// Throws if the input could not be read to its end.
  Status finish() {
    const std::lock_guard lock(mutex_);
    if (readFailure_) std::rethrow_exception(readFailure_);
    return status_;
  }

 private:
  /// The reader is woken only when half of the room is free, since waking it for each item would be slow.
  [[nodiscard]] bool hasRoom() const { return read_ < printed_ + kMostItemsAhead / 2; }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable roomMade_;
  std::deque<NumberedItem> queue_;
  std::vector<NumberedItem> setAside_;
  std::map<std::size_t, Report> waiting_;
  RepeatFilter repeats_;
  std::size_t read_ = 0;
  std::size_t printed_ = 0;
  Status status_ = Status::Ok;

  bool allRead_ = false;
  bool failure_ = false;
  std::exception_ptr readFailure_;
};

class Runner {
 public:
  Runner(const Options& options, const ItemWork& work, Schedule& schedule)
      : options_(options),
        work_(work),
        schedule_(schedule),
        limits_(limitsOf(options)),
        resources_(options.resources()) {}

  void run(std::size_t items) {
    const int threads = static_cast<int>(std::clamp<std::size_t>(items, 1, resources_.threads()));
    while (true) {
      runOnDeepStacks(threads, [&](int /*thread*/) { workInCompany(items == 1); });
      const std::vector<NumberedItem> greedy = schedule_.takeSetAside();
      if (greedy.empty()) return;
      for (const NumberedItem& next : greedy) {
        platform::releaseFreedMemory();
        runOnDeepStacks(1, [&](int /*thread*/) {
          Session session(limits_, resources_);
          schedule_.deliver(next.index, attempt(session, next));
        });
      }
      platform::releaseFreedMemory();
    }
  }

  [[nodiscard]] bool leftAtlasUnread() const { return !resources_.hasReadAtlas(); }

 private:
  static Limits limitsOf(const Options& options) {
    Limits limits = options.limits;
    if (!options.showsOwnProgress) limits.progress = progressDisplay();
    return limits;
  }

  Report attempt(Session& session, const NumberedItem& next) {
    Report report;
    if (!options_.batch) report.entry = next.item.entry.place;
    try {
      session.asOneCall([&] {
        const CellNaming naming(options_.cellNames.value_or(CellNames::Numbers));
        work_(session, next.item, next.index, report);
      });
    } catch (const Error& error) {
      report.addError(error, options_);
    }
    report.notes.insert(report.notes.begin(), session.notes().begin(), session.notes().end());
    return report;
  }

  void workInCompany(bool hasOneItem) try {
    Session session(limits_, resources_);
    while (auto next = schedule_.take()) {
      Report report = attempt(session, *next);
      if (report.ranOutOfMemory && !hasOneItem) return schedule_.setAside(*std::move(next));
      const bool isFull = report.status == Status::LimitReached || session.gamesHeld() > kMostGamesKept;
      schedule_.deliver(next->index, std::move(report));
      if (!isFull) continue;
      session = Session(limits_, resources_);
      platform::releaseFreedMemory();
    }
  } catch (...) {
    schedule_.abandon();
    throw;
  }

  const Options& options_;
  const ItemWork& work_;
  Schedule& schedule_;
  Limits limits_;
  Resources resources_;
};

}  // namespace

Status runItems(ItemSource source, const Options& options, const ItemWork& work) {
  const std::size_t count = source.count.value_or(SIZE_MAX);
  // Memory that one item has freed would otherwise count against the limit of every later one.
  if (count > 1) platform::keepLittleFreedMemory();
  const auto schedule = std::make_shared<Schedule>();
  // After a failure the reader may be waiting for input that never comes, so nothing waits for it.
  std::thread([schedule, source = std::move(source)] { schedule->readFrom(source); }).detach();
  Runner runner(options, work, *schedule);
  runner.run(count);
  const Status status = schedule->finish();
  if (!options.atlasFile.empty() && runner.leftAtlasUnread() && status == Status::Ok)
    printNote("--atlas has no effect: no game was laid out by a strategy that uses an atlas");
  return status;
}

}  // namespace konane
