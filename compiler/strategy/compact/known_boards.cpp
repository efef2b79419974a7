#include "compiler/strategy/compact/known_boards.hpp"

#include <fmt/format.h>

#include "compiler/atlas/ending.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/strategy/compact/board_families.hpp"

namespace konane {
namespace {

// Each summand costs a subtraction from the game. So many take some tens of milliseconds for a game of day 5.
constexpr std::size_t kSummands = 500;
// An ending's whole tree is played out to find its cells, which is slow for a family's longer members.
constexpr std::int64_t kOldestEnding = 64;

/// Gives the ending without the stone that arrives, and with every cell that play reaches. One that fits only
/// a bare lane is of no use to the constructions.
std::shared_ptr<const Shape> shapeOf(const AtlasEntry& ending, Budget& budget) {
  const auto reach = reachedCells(ending.board, budget);
  if (!reach || !ending.arrival || !leavesRoomForBand(*reach, {Cell{} - *ending.arrival})) return nullptr;
  auto shape = std::make_shared<Shape>();
  for (const ReachedCell& reached : *reach) {
    const Cell cell = reached.cell - *ending.arrival;
    shape->add({cell, cell == Cell{} ? Content::Empty : reached.content, Gadget::Ending, kNoSubgame});
  }
  return shape;
}

}  // namespace

Term KnownBoards::termOf(GameId game) {
  if (const auto found = boards_.find(game); found != boards_.end()) return {game, found->second};
  std::vector<TermBoard> parts;
  for (AtlasEntry& entry : atlas().entriesOf(store_, game)) {
    if (!entry.arrival) parts.emplace_back(std::move(entry), TermBoard::Origin::Atlas, "from the atlas");
  }
  if (game == GameId::Zero && parts.empty())
    parts.emplace_back(AtlasEntry{Board(1, 1)}, TermBoard::Origin::Family, "the empty board");
  for (auto& [series, entry] : familyMembersFor(store_, game))
    parts.emplace_back(std::move(entry), TermBoard::Origin::Family,
                       fmt::format("from the family {}", series->name));
  return {game, boards_[game] = std::make_shared<const std::vector<TermBoard>>(std::move(parts))};
}

const KnownBoards::Endings& KnownBoards::endingsOf(GameId game) {
  if (const auto found = endings_.find(game); found != endings_.end()) return found->second;
  if (store_.birthday(game) > kOldestEnding) return endings_[game];
  Endings endings;
  const auto take = [&](const std::optional<AtlasEntry>& ending) {
    if (auto shape = ending ? shapeOf(*ending, store_.budget()) : nullptr)
      endings.push_back(std::move(shape));
  };
  for (const AtlasEntry& entry : atlas().entriesOf(store_, game)) {
    if (entry.arrival) take(entry);
  }
  const Term term = termOf(game);
  for (const TermBoard& part : *term.boards) {
    if (part.entry.edges == 0) take(asEnding(part.entry.board, store_.budget()));
  }
  std::ranges::stable_sort(endings, {}, [](const auto& shape) { return shape->stones; });
  return endings_[game] = std::move(endings);
}

const std::vector<KnownBoards::Summand>& KnownBoards::summands() {
  if (!summands_.empty()) return summands_;
  std::vector<std::pair<std::size_t, std::string_view>> ranked;
  for (const std::string_view line : atlas().lines()) {
    const std::string_view value = valueIn(line);
    const auto stones = std::ranges::count_if(line.substr(value.size()),
                                              [](char cell) { return cell == 'x' || cell == 'o'; });
    if (line.ends_with("\t-") && stones > 0) ranked.emplace_back(value.size() + stones, value);
  }
  std::ranges::sort(ranked);
  std::vector<Summand> summands;
  for (const auto& [rank, value] : ranked) {
    if (summands.size() >= kSummands) break;
    const GameId game = parseGame(store_, {std::string(value)}).game;
    const auto sum = sumOf({termOf(game)}, {});
    if (!sum || std::ranges::count(summands, game, &Summand::game) > 0) continue;
    summands.push_back({game, sum->stones});
    if (store_.negate(game) != game) summands.push_back({store_.negate(game), sum->stones});
  }
  return summands_ = std::move(summands);
}

}  // namespace konane
