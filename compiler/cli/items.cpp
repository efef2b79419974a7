#include "compiler/cli/items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "compiler/cli/console.hpp"

namespace konane {
namespace {

constexpr const char* kStdinName = "stdin";

std::string nameInErrors(const std::string& path) { return path == "-" ? kStdinName : path; }

std::string bytesOf(const std::string& path) {
  return path == "-" ? readBytes(std::cin, kStdinName) : readFileBytes(path);
}

/// Gives 1 for `pad`, 2 for `remove`, 3 for `place` and 4 for `play`, for each change that the entry makes.
std::vector<int> stagesOf(const SpecEntry& entry) {
  std::vector<int> stages;
  int stage = 0;
  for (const bool changes :
       {entry.pad.has_value(), !entry.removals.empty(), !entry.placements.empty(), !entry.moves.empty()}) {
    if (++stage; changes) stages.push_back(stage);
  }
  return stages;
}

/// Gives the spec's entries, with the flags' definitions and symbols.
std::vector<SpecEntry> entriesOf(const SourceText& spec, const SpecEntry& flags) {
  std::vector<SpecEntry> entries = parseSpec(spec.text, spec.place.file, vocabulary());
  const auto addFlags = [&](SpecEntry& entry) {
    if (flags.symbols) entry.symbols = flags.symbols;
    for (const auto& definition : flags.definitions) {
      if (!entry.definitions.insert(definition).second)
        entry.notes.push_back("--define " + definition.first + " has no effect on " + entry.name +
                              ", which defines that name itself");
    }
  };
  for (SpecEntry& entry : entries) {
    addFlags(entry);
    std::ranges::for_each(entry.panels, addFlags);
  }
  return entries;
}

SpecEntry onlyBoardOf(const SourceText& spec, const SpecEntry& flags) {
  std::vector<SpecEntry> boards;
  for (const SpecEntry& entry : entriesOf(spec, flags)) {
    std::ranges::copy_if(entry.parts(), std::back_inserter(boards),
                         [](const SpecEntry& part) { return part.board || part.gadget; });
  }
  if (boards.size() != 1)
    refuse("this spec has " + counted(boards.size(), "board") +
               ", and one is needed; 'compile' and 'verify' take any spec",
           {spec.place.file});
  SpecEntry& entry = boards.front();
  const std::vector<int> own = stagesOf(entry);
  const std::vector<int> added = stagesOf(flags);
  if (!own.empty() && !added.empty() && (added.front() < own.back() || added.front() == 1))
    refuse(
        "changes are made in the order pad, remove, place, play, so these flags cannot follow the spec's own",
        entry.place);
  if (flags.pad) entry.pad = flags.pad;
  for (const auto changes : {&SpecEntry::removals, &SpecEntry::placements, &SpecEntry::moves})
    std::ranges::copy(flags.*changes, std::back_inserter(entry.*changes));
  if (entry.claim)
    entry.notes.emplace_back(
        "the spec's 'claim' is not checked here; 'konane verify' with the spec alone checks it");
  entry.claim = flags.claim;
  if (entry.game)
    entry.notes.emplace_back(
        "the spec's 'game' is not checked here; 'konane verify' with the spec alone checks it");
  entry.game = flags.game;
  return std::move(entry);
}

/// Reads a batch. Blank lines at its end are dropped, so a blank line is held back until another follows it.
class BatchReader {
 public:
  BatchReader(const Options& options, std::optional<SourceText> SpecEntry::*field)
      : flags_(options.entry),
        field_(field),
        name_(nameInErrors(options.batch.value())),
        lines_(*options.batch) {}

  std::optional<Item> next() {
    while (!held_) {
      const std::optional<std::string> bytes = lines_.next();
      if (!bytes) return std::nullopt;
      Item item = itemFor(++linesRead_, *bytes);
      if (item.error || !trim((item.entry.*field_)->text).empty()) held_ = std::move(item);
    }
    return ++linesGiven_ < linesRead_ ? itemFor(linesGiven_, "") : std::exchange(held_, std::nullopt);
  }

 private:
  [[nodiscard]] Item itemFor(int line, const std::string& bytes) const {
    Item item{flags_, std::nullopt};
    item.entry.name = std::to_string(line);
    item.entry.place = {name_, line, 1, {}};
    try {
      item.entry.*field_ = SourceText{normalizeText(bytes), item.entry.place};
    } catch (const Error& error) {
      item.error = placedWithin(error, item.entry.place);
    }
    return item;
  }

  SpecEntry flags_;
  std::optional<SourceText> SpecEntry::*field_;
  std::string name_;
  LineReader lines_;
  std::optional<Item> held_;
  int linesRead_ = 0;
  int linesGiven_ = 0;
};

}  // namespace

ItemSource sourceOf(std::vector<Item> items) {
  const std::size_t count = items.size();
  return {[items = std::move(items), next = std::size_t{0}]() mutable {
            return next < items.size() ? std::optional(std::move(items[next++])) : std::nullopt;
          },
          count};
}

ItemSource batchSource(const Options& options, std::optional<SourceText> SpecEntry::*field) {
  return {[reader = std::make_shared<BatchReader>(options, field)] { return reader->next(); }, std::nullopt};
}

Item itemFromFlags(const Options& options, std::string name) {
  Item item{options.entry, std::nullopt};
  item.entry.name = std::move(name);
  return item;
}

SourceText readInput(const std::string& path) {
  return {decodeFile(bytesOf(path), nameInErrors(path)), {nameInErrors(path), 1, 1, {}}};
}

void addSpecItems(const std::string& path, const Options& options, std::vector<Item>& items) {
  if (changesBoard(options.entry))
    refuse("--pad, --remove, --place and --play change a board file; in a spec, use the keys of those names");
  try {
    for (SpecEntry& entry : entriesOf(readInput(path), options.entry))
      items.push_back({std::move(entry), std::nullopt});
  } catch (const Error& error) {
    items.push_back({itemFromFlags(options, path).entry, error});
  }
}

std::vector<Item> withPanelsApart(std::vector<Item> entries) {
  std::vector<Item> items;
  for (Item& item : entries) {
    for (const SpecEntry& panel : item.entry.panels) items.push_back({panel, std::nullopt});
    if (item.entry.panels.empty()) items.push_back(std::move(item));
  }
  return items;
}

Item itemNamed(const std::vector<Item>& items, const std::string& name) {
  std::vector<SpecEntry> entries;
  std::ranges::transform(items, std::back_inserter(entries), &Item::checkedEntry);
  std::vector<std::string> names;
  for (auto& [distinctName, entry] : byDistinctNames(entries)) {
    if (distinctName == name) return {std::move(entry), std::nullopt};
    names.push_back(distinctName);
  }
  refuse(fmt::format("the spec has no entry named '{}'{}", name, suggestion(name, names)));
}

Item boardItem(const Operands& operands, const Options& options) {
  if (operands.size() > 1) refuse("give one board; for several, use --batch or a spec");
  if (options.entry.board) return itemFromFlags(options, "board");
  const std::string& path = operands[0];
  SourceText text = readInput(path);
  // No board has a word in it, so standard input can be told by its text.
  const auto hasWord = [&](const char* word) { return text.text.find(word) != std::string::npos; };
  if (isSpecFile(path) || (path == "-" && (hasWord("board") || hasWord("gadget"))))
    return {onlyBoardOf(text, options.entry), std::nullopt};
  Item item = itemFromFlags(options, path == "-" ? "board" : std::filesystem::path(path).stem().string());
  item.entry.board = std::move(text);
  return item;
}

void noteIdleFlags(const std::vector<Item>& items, const Options& options) {
  std::vector<SpecEntry> entries;
  for (const Item& item : items) {
    if (item.error) return;
    entries.push_back(item.entry);
  }
  const Overrides& overrides = options.overrides;
  for (const auto& [name, wasGiven] :
       {std::pair("strategy", overrides.strategy.has_value()),
        std::pair("effort", overrides.effort && !overrides.strategy),
        std::pair("edge-free", overrides.edgeFree), std::pair("checkerboard", overrides.checkerboard),
        std::pair("symbols", options.entry.symbols.has_value())}) {
    if (const auto reason = wasGiven ? whyKeyIsIdle(name, entries) : std::nullopt)
      printNote(fmt::format("--{} has no effect: {}", name, *reason));
  }
  const auto claims = [](const SpecEntry& entry) {
    return std::ranges::any_of(entry.parts(), [](const SpecEntry& part) { return part.game || part.claim; });
  };
  if (!overrides.verify && std::ranges::none_of(entries, claims))
    printNote("--no-verify has no effect: no game is claimed");
  const auto hasOutputs = [](const SpecEntry& entry) { return !entry.outputs.empty(); };
  if (options.outDir && (!options.outputs.empty() || std::ranges::none_of(entries, hasOutputs)))
    printNote("--out-dir has no effect: it is the folder for a spec's 'outputs', and none are written");
}

void requireOneSource(std::initializer_list<bool> given, const std::string& ways) {
  if (std::ranges::count(given, true) != 1) refuse("give exactly one of " + ways);
}

}  // namespace konane
