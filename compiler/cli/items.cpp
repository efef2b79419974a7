#include "compiler/cli/items.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <iostream>

#include "layout/base/files.hpp"
#include "layout/base/text.hpp"
#include "layout/base/threads.hpp"

namespace konane {
namespace {

constexpr const char* kStdinName = "stdin";

std::vector<Written> unplaced(const std::vector<std::string>& texts) {
  std::vector<Written> written;
  written.reserve(texts.size());
  for (const std::string& text : texts) written.push_back({text, {}});
  return written;
}

std::string nameOf(const std::string& path) { return path == "-" ? kStdinName : path; }

std::string bytesOf(const std::string& path) {
  return path == "-" ? readBytes(std::cin, kStdinName) : readFileBytes(path);
}

/// Prints reports as soon as all earlier ones are in.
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

SpecEntry entryFromFlags(const Arguments& arguments, std::string name) {
  SpecEntry entry;
  entry.name = std::move(name);
  for (const std::string& definition : arguments.definitions) {
    const std::size_t sign = definition.find('=');
    if (sign == std::string::npos)
      throw Error(ErrorKind::BadInput, fmt::format("--define takes NAME=GAME, not '{}'", definition));
    const std::string defined(trim(definition.substr(0, sign)));
    entry.definitions[defined] = {definition.substr(sign + 1), {"--define " + defined, 1, 1, {}}};
  }
  if (arguments.game) entry.game = {*arguments.game, {}};
  if (arguments.pad) entry.pad = {*arguments.pad, {}};
  entry.removals = unplaced(arguments.removals);
  entry.placements = unplaced(arguments.placements);
  entry.moves = unplaced(arguments.moves);
  return entry;
}

Written readInput(const std::string& path) {
  return {decodeFile(bytesOf(path), nameOf(path)), {nameOf(path), 1, 1, {}}};
}

void addSpecItems(const std::string& path, const Arguments& arguments, std::vector<Item>& items) {
  const SpecEntry flags = entryFromFlags(arguments, path);
  const bool changesBoard =
      flags.pad || !flags.removals.empty() || !flags.placements.empty() || !flags.moves.empty();
  if (changesBoard)
    throw Error(
        ErrorKind::BadInput,
        "--pad, --remove, --place and --play change a board file; in a spec, use the keys of those names");
  try {
    for (SpecEntry& entry : parseSpec(readInput(path).text, nameOf(path))) {
      entry.definitions.insert(flags.definitions.begin(), flags.definitions.end());
      items.push_back({std::move(entry), std::nullopt});
    }
  } catch (const Error& error) {
    items.push_back({flags, error});
  }
}

Item boardItem(const Arguments& arguments) {
  if (arguments.operands.size() > 1)
    throw Error(ErrorKind::BadInput, "give one board; for several, use --batch or a spec");
  const bool fromFile = !arguments.rows && arguments.operands[0] != "-";
  Item item{entryFromFlags(arguments,
                           fromFile ? std::filesystem::path(arguments.operands[0]).stem().string() : "board"),
            std::nullopt};
  item.entry.board = arguments.rows ? Written{*arguments.rows, {}} : readInput(arguments.operands[0]);
  return item;
}

std::vector<Item> batchItems(const Arguments& arguments, std::optional<Written> SpecEntry::*field) {
  const std::string& path = arguments.batch.value();
  std::string text = bytesOf(path);
  try {
    text = normalizeText(text);
  } catch (const Error&) {
    // Only the lines with bad bytes fail, each when its turn comes.
  }
  std::vector<std::string_view> lines = split(text, '\n');
  while (!lines.empty() && trim(lines.back()).empty()) lines.pop_back();
  std::vector<Item> items;
  items.reserve(lines.size());
  for (int number = 1; number <= std::ssize(lines); ++number) {
    items.push_back({entryFromFlags(arguments, std::to_string(number)), std::nullopt});
    items.back().entry.place = {nameOf(path), number, 1, {}};
    items.back().entry.*field = Written{std::string(lines[number - 1]), items.back().entry.place};
  }
  return items;
}

void requireOneSource(std::initializer_list<bool> given, const std::string& ways) {
  if (std::ranges::count(given, true) != 1) throw Error(ErrorKind::BadInput, "give exactly one of " + ways);
}

Status runItems(std::size_t count, const Arguments& arguments, const ItemWork& work) {
  constexpr std::size_t kGamesKept = 500'000;
  Limits limits = arguments.limits;
  limits.progress = progressDisplay();
  const auto atlas = std::make_shared<LazyAtlas>(arguments.atlasFile);
  std::atomic<std::size_t> next = 0;
  OrderedPrinter printer;
  runOnDeepStacks(static_cast<int>(std::min<std::size_t>(arguments.threads, count)), [&](int /*thread*/) {
    std::unique_ptr<Workspace> workspace;
    for (std::size_t index = next++; index < count; index = next++) {
      if (!workspace) workspace = std::make_unique<Workspace>(limits, atlas);
      workspace->budget().restartClock();
      Report report;
      try {
        work(*workspace, index, report);
      } catch (const Error& error) {
        report.addError(error, arguments);
      } catch (const std::bad_alloc&) {
        workspace.reset();
        report.addError(Error(ErrorKind::Limit, "the machine has run out of memory"), arguments);
      }
      // What a hopeless item has filled memory with must not fail the next.
      const bool isFull = report.status == Status::LimitReached || workspace->store().size() > kGamesKept;
      printer.deliver(index, std::move(report));
      if (isFull) {
        workspace.reset();
        malloc_trim(0);
      }
    }
  });
  return printer.status();
}

}  // namespace konane
