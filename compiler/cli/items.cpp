#include "compiler/cli/items.hpp"

#include <algorithm>
#include <iostream>

#include "base/files.hpp"
#include "base/text.hpp"

namespace konane {
namespace {

constexpr const char* kStdinName = "stdin";

std::string nameInErrors(const std::string& path) { return path == "-" ? kStdinName : path; }

std::string bytesOf(const std::string& path) {
  return path == "-" ? readBytes(std::cin, kStdinName) : readFileBytes(path);
}

}  // namespace

Item itemFromFlags(const Options& options, std::string name) {
  Item item{options.entry, std::nullopt};
  item.entry.name = std::move(name);
  return item;
}

SourceText readInput(const std::string& path) {
  return {decodeFile(bytesOf(path), nameInErrors(path)), {nameInErrors(path), 1, 1, {}}};
}

void addSpecItems(const std::string& path, const Options& options, std::vector<Item>& items) {
  const SpecEntry flags = itemFromFlags(options, path).entry;
  const bool changesBoard =
      flags.pad || !flags.removals.empty() || !flags.placements.empty() || !flags.moves.empty();
  if (changesBoard)
    refuse("--pad, --remove, --place and --play change a board file; in a spec, use the keys of those names");
  try {
    for (SpecEntry& entry : parseSpec(readInput(path).text, nameInErrors(path), vocabulary())) {
      entry.definitions.insert(flags.definitions.begin(), flags.definitions.end());
      items.push_back({std::move(entry), std::nullopt});
    }
  } catch (const Error& error) {
    items.push_back({flags, error});
  }
}

Item boardItem(const Operands& operands, const Options& options) {
  if (operands.size() > 1) refuse("give one board; for several, use --batch or a spec");
  if (options.entry.board) return itemFromFlags(options, "board");
  Item item = itemFromFlags(
      options, operands[0] == "-" ? "board" : std::filesystem::path(operands[0]).stem().string());
  item.entry.board = readInput(operands[0]);
  return item;
}

std::vector<Item> batchItems(const Options& options, std::optional<SourceText> SpecEntry::*field) {
  const std::string& path = options.batch.value();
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
    items.push_back(itemFromFlags(options, std::to_string(number)));
    items.back().entry.place = {nameInErrors(path), number, 1, {}};
    items.back().entry.*field = SourceText{std::string(lines[number - 1]), items.back().entry.place};
  }
  return items;
}

void requireOneSource(std::initializer_list<bool> given, const std::string& ways) {
  if (std::ranges::count(given, true) != 1) refuse("give exactly one of " + ways);
}

}  // namespace konane
