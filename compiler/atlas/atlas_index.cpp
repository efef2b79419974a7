// Reading every value of the atlas takes a good part of a second, and one game needs few of them. A value is
// always printed the same way, so its lines can be found by its text.
#include "compiler/atlas/atlas_index.hpp"

#include "base/text.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {

AtlasIndex::AtlasIndex(std::string_view text) : text_(text), lines_(split(text, '\n')) {
  std::size_t index = 1;
  while (readHistoryLine(lines_.at(index), kAtlasFormat, history_)) ++index;
  firstLines_.reserve(lines_.size());
  for (; index < lines_.size(); ++index) {
    firstLines_.try_emplace(valueIn(lines_[index]), index);
    longestValue_ = std::max(longestValue_, valueIn(lines_[index]).size());
  }
}

std::vector<std::string_view> AtlasIndex::linesOf(GameStore& store, GameId game) const {
  const std::optional<std::string> value = shortTextOf(store, game, longestValue_);
  const auto first = value ? firstLines_.find(*value) : firstLines_.end();
  std::vector<std::string_view> lines;
  if (first == firstLines_.end()) return lines;
  for (std::size_t index = first->second; index < lines_.size() && valueIn(lines_[index]) == value; ++index)
    lines.push_back(lines_[index]);
  return lines;
}

std::vector<AtlasEntry> AtlasIndex::entriesOf(GameStore& store, GameId game) const {
  std::vector<AtlasEntry> entries;
  for (const std::string_view line : linesOf(store, game)) entries.push_back(entryIn(line));
  if (store.negate(game) == game) return entries;
  for (const std::string_view line : linesOf(store, store.negate(game))) {
    if (const AtlasEntry entry = entryIn(line); !entry.arrival)
      entries.push_back({negated(entry.board), entry.edges, std::nullopt});
  }
  return entries;
}

GameIds AtlasIndex::simplestValues(GameStore& store, std::size_t count) const {
  std::vector<std::pair<std::size_t, std::string_view>> ranked;
  for (const std::string_view line : lines_) {
    if (!line.ends_with("\t-")) continue;
    const std::string_view value = valueIn(line);
    const auto stones = std::ranges::count_if(line.substr(value.size()),
                                              [](char cell) { return cell == 'x' || cell == 'o'; });
    if (stones > 0) ranked.emplace_back(value.size() + stones, value);
  }
  std::ranges::sort(ranked);
  GameIds values;
  for (std::size_t index = 0; index < ranked.size() && values.size() < count; ++index) {
    const GameId game = parseGame(store, {std::string(ranked[index].second), {}}).game;
    if (std::ranges::count(values, game) == 0) values.push_back(game);
  }
  return values;
}

}  // namespace konane
