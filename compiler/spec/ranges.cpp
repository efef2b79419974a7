// In a game, a letter with a range is bound by a definition, and the parser reads it. In a size, a range or a
// cell, which hold only whole numbers, it is replaced in the text.
#include "compiler/spec/ranges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "base/text.hpp"

namespace konane {
namespace {

// More entries than this would take gigabytes before the first was verified.
constexpr std::size_t kMostInstances = 10'000;
// A range cannot use these letters, which already mean a black stone, a white stone and the game down.
constexpr std::string_view kTakenLetters = "xov";

bool isDigit(char character) { return character >= '0' && character <= '9'; }
bool isLetter(char character) { return std::isalpha(static_cast<unsigned char>(character)) != 0; }

std::int64_t wholeNumber(std::string_view text, const Place& place) {
  const auto number = toInteger(trim(text));
  if (!number || *number < 0 || *number > kLargestLetter)
    refuse(fmt::format("'{}' is not a whole number from 0 to {}", trim(text), kLargestLetter), place);
  return *number;
}

/// Puts the value for the letter, where that is no part of a name. `2n` is a product. Says whether it was
/// there.
bool substitute(SourceText& source, char letter, std::int64_t value) {
  const std::string text = " " + source.text + " ";
  std::string result;
  bool wasThere = false;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    std::size_t start = at;
    while (text[at] == letter && isDigit(text[start - 1])) --start;
    const char before = text[start - 1];
    const char next = text[at + 1];
    if (text[at] != letter || (isLetter(before) && before != 'v') || before == '\\' ||
        (isLetter(next) && next != 'v') || isDigit(next)) {
      result += text[at];
      continue;
    }

    result.resize(result.size() - (at - start));
    result +=
        std::to_string(value * (start < at ? wholeNumber(text.substr(start, at - start), source.place) : 1));
    wasThere = true;
  }
  source.text = result;
  return wasThere;
}

/// Works out sums and differences of whole numbers, in a text that is not a game.
std::string addedUp(std::string text) {
  static const std::regex bracketed(R"(\( ?(\d{1,10}) ?\))");
  static const std::regex innerSum(R"(\( ?(-?\d{1,10}) ?([-+]) ?(\d{1,10}))");
  static const std::regex sum(R"((-?\d{1,10}) ?([-+]) ?(\d{1,10}))");
  const auto total = [](const std::smatch& found) {
    return std::to_string(std::stoll(found[1]) + (found[2] == "+" ? 1 : -1) * std::stoll(found[3]));
  };
  for (std::smatch found;;) {
    std::string value;
    if (std::regex_search(text, found, bracketed)) {
      value = found[1];
    } else if (std::regex_search(text, found, innerSum)) {
      value = "(" + total(found);
    } else if (std::regex_search(text, found, sum)) {
      value = total(found);
    } else {
      return text;
    }
    text = found.prefix().str() + value + found.suffix().str();
  }
}

void addUp(SourceText& source) { source.text = addedUp(source.text); }

/// In `X,Y-X,Y`, the text between the commas may hold several dashes. The one that parts the cells is the one
/// that makes a jump along a row or a column.
std::string moveAddedUp(const std::smatch& parts, const Place& place) {
  const std::string middle = parts[2];
  std::set<std::string> readings;
  std::set<std::string> jumps;
  for (std::size_t dash = middle.find('-'); dash != std::string::npos; dash = middle.find('-', dash + 1)) {
    const std::array texts{addedUp(parts[1]), addedUp(middle.substr(0, dash)),
                           addedUp(middle.substr(dash + 1)), addedUp(parts[3])};
    std::array<std::int64_t, 4> numbers{};
    std::ranges::transform(texts, numbers.begin(),
                           [](const auto& text) { return toInteger(text).value_or(-1); });
    if (std::ranges::min(numbers) < 0) continue;
    const auto [fromX, fromY, toX, toY] = numbers;
    const std::string move = fmt::format("{},{}-{},{}", fromX, fromY, toX, toY);
    readings.insert(move);
    if ((fromX == toX) != (fromY == toY) && (toX - fromX + toY - fromY) % 2 == 0) jumps.insert(move);
  }
  const std::set<std::string>& best = jumps.empty() ? readings : jumps;
  if (best.empty()) refuse(fmt::format("'{}' is not a move between two cells", parts.str()), place);
  if (best.size() > 1)
    refuse(fmt::format("'{}' is ambiguous: it may be {}; put a difference in brackets, as in n,2-(n-2),2",
                       parts.str(), join({best.begin(), best.end()}, " or ")),
           place);
  return *best.begin();
}

void addUpMoves(SourceText& source) {
  static const std::regex spacedSign(R"( ?([-+]) ?)");
  static const std::regex move(R"(([-+()\d]{1,60}), ?([+()\d]{1,60}-[-+()\d]{1,60}), ?([-+()\d]{1,60}))");
  std::string rest = std::regex_replace(source.text, spacedSign, "$1");
  source.text.clear();
  for (std::smatch found; std::regex_search(rest, found, move); rest = found.suffix())
    source.text += found.prefix().str() + moveAddedUp(found, source.place);
  source.text += rest;
}

bool hasSize(const SourceText& gadget) { return gadget.text.find("-point") == std::string::npos; }

/// Gives the letter its value throughout the entry, and says whether the entry uses it.
bool bindLetter(SpecEntry& entry, char letter, std::int64_t value) {
  bool wasUsed = false;
  const auto put = [&](SourceText& text) { wasUsed = substitute(text, letter, value) || wasUsed; };
  const auto lookIn = [&](SourceText game) { put(game); };
  if (entry.game) lookIn(*entry.game);
  if (entry.claim) lookIn(*entry.claim);
  if (entry.gadget) hasSize(*entry.gadget) ? put(*entry.gadget) : lookIn(*entry.gadget);
  if (entry.pad) put(*entry.pad);
  for (std::vector<SourceText>* texts : {&entry.removals, &entry.placements, &entry.moves})
    std::ranges::for_each(*texts, put);
  for (const auto& definition : entry.definitions) lookIn(definition.second);
  for (Range& range : entry.ranges) put(range.values);
  entry.definitions[std::string(kLetterPrefix) + letter] = {std::to_string(value)};
  return wasUsed;
}

std::pair<std::int64_t, std::int64_t> endsOf(SourceText values) {
  static const std::regex dots(R"(,?\s*(\.\.\.?|…)\s*,?)");
  const std::string written = values.text;
  addUp(values);
  std::smatch found;
  if (!std::regex_search(values.text, found, dots))
    refuse(fmt::format("'{}' is not a range; write it as in 1..30", written), values.place);
  return {wholeNumber(found.prefix().str(), values.place), wholeNumber(found.suffix().str(), values.place)};
}

void addInstances(SpecEntry entry, std::vector<SpecEntry>& instances, std::size_t& tried) {
  if (entry.ranges.empty()) {
    if (entry.gadget && hasSize(*entry.gadget)) addUp(*entry.gadget);
    if (entry.pad) addUp(*entry.pad);
    for (std::vector<SourceText>* cells : {&entry.removals, &entry.placements})
      std::ranges::for_each(*cells, addUp);
    std::ranges::for_each(entry.moves, addUpMoves);
    instances.push_back(std::move(entry));
    return;
  }
  const auto [name, values] = entry.ranges.front();
  entry.ranges.erase(entry.ranges.begin());
  if (name.size() != 1 || !isLetter(name[0]) || kTakenLetters.find(name[0]) != std::string::npos ||
      entry.definitions.contains(name) || entry.definitions.contains(std::string(kLetterPrefix) + name))
    refuse(fmt::format("'{}' cannot have a range: choose one letter that is not x, o, v, a defined name or "
                       "that of another range",
                       name),
           values.place);
  const auto [first, last] = endsOf(values);
  for (std::int64_t value = first; value <= last; ++value) {
    if (++tried > kMostInstances)
      refuse(fmt::format("the ranges have more than {} values together", kMostInstances), values.place);
    SpecEntry instance = entry;
    instance.name += fmt::format("-{}{}", name, value);
    if (!bindLetter(instance, name[0], value))
      refuse(fmt::format("'{}' has a range, but the entry '{}' does not use it", name, entry.name),
             values.place);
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
