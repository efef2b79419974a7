// A letter with a range is bound by a definition, which the readers of games, boards and cells all consult.
#include "compiler/spec/ranges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "base/counts.hpp"
#include "base/errors.hpp"

namespace konane {
namespace {

// More entries than this would take gigabytes before the first was verified.
constexpr std::size_t kMostInstances = 10'000;

bool usesLetter(const SpecEntry& entry, char letter) {
  const auto uses = [&](const SourceText& source) { return mentions(source.text, letter); };
  const auto someUse = [&](const auto& all, auto textOf) { return std::ranges::any_of(all, uses, textOf); };
  const auto isFreeIn = [&](const auto& named) {
    return named.second.parameters.find(letter) == std::string::npos && uses(named.second.board);
  };
  for (const auto* source : {&entry.game, &entry.claim, &entry.board, &entry.gadget, &entry.pad}) {
    if (*source && uses(**source)) return true;
  }
  return std::ranges::any_of(entry.removals, uses) || std::ranges::any_of(entry.placements, uses) ||
         std::ranges::any_of(entry.moves, uses) ||
         someUse(entry.definitions, &Definitions::value_type::second) ||
         someUse(entry.ranges, &Range::values) || std::ranges::any_of(entry.gadgets, isFreeIn);
}

/// Puts the value for `{n}` in titles and captions. LaTeX keeps the braces, which may hold a subscript.
void fillCaptions(SpecEntry& entry, const std::string& letter, std::int64_t value) {
  for (auto& [key, text] : entry.figure) {
    if (passesToPanels(key)) continue;
    boost::replace_all(text.text, "{" + letter + "}",
                       key.ends_with("-latex") ? fmt::format("{{{}}}", value) : std::to_string(value));
  }
}

void addInstances(SpecEntry entry, std::vector<SpecEntry>& instances, std::size_t& tried) {
  if (entry.ranges.empty()) return instances.push_back(std::move(entry));
  const auto [name, values] = entry.ranges.front();
  entry.ranges.erase(entry.ranges.begin());
  const Letters bound = lettersIn(entry.definitions);
  if (!canNameCount(name) || entry.definitions.contains(name) || bound.contains(name[0]))
    refuse(fmt::format("'{}' cannot have a range: choose one letter that is not x, o, v, a defined name or "
                       "that of another range",
                       name),
           values.place);
  if (!usesLetter(entry, name[0]))
    refuse(fmt::format(
               "'{}' has a range, but the entry '{}' does not use it in a game, a board, a size or a cell",
               name, entry.name),
           values.place);
  const CountRange range = interpret(values, [&](const std::string& text) { return rangeIn(text, bound); });
  for (std::int64_t value = range.first; value <= range.last; value += range.step) {
    if (++tried > kMostInstances)
      refuse(fmt::format("the ranges have more than {} values together", kMostInstances), values.place);
    SpecEntry instance = entry;
    instance.name += fmt::format("-{}{}", name, value);
    instance.definitions = withLetters(std::move(instance.definitions), {{name[0], value}});
    fillCaptions(instance, name, value);
    addInstances(std::move(instance), instances, tried);
  }
}

}  // namespace

std::vector<SpecEntry> instancesOf(SpecEntry entry) {
  if (entry.ranges.empty()) return {std::move(entry)};
  const Place place = entry.ranges.back().values.place;
  std::vector<SpecEntry> instances;
  std::size_t tried = 0;
  addInstances(std::move(entry), instances, tried);
  if (instances.empty()) refuse("the range is empty; put its least value first", place);
  return instances;
}

}  // namespace konane
