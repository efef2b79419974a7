#include "compiler/strategy/compact/shelf.hpp"

#include <fmt/format.h>

#include "compiler/atlas/ending.hpp"
#include "compiler/strategy/compact/board_families.hpp"

namespace konane {
namespace {

// Only this many values and their negatives are tried as a term, since each costs a subtraction.
constexpr std::size_t kSummands = 250;
// An ending's whole tree is played out to find its cells, which is slow for an older game.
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

Term Shelf::termOf(GameId game) {
  if (const auto found = parts_.find(game); found != parts_.end()) return {game, found->second};
  std::vector<TermBoard> parts;
  for (AtlasEntry& entry : atlas_.entriesOf(store_, game)) {
    if (!entry.arrival) parts.emplace_back(std::move(entry), TermBoard::Origin::Atlas, "from the atlas");
  }
  if (game == GameId::Zero && parts.empty())
    parts.emplace_back(AtlasEntry{Board(1, 1)}, TermBoard::Origin::Family, "the empty board");
  for (auto& [series, entry] : familyMembersFor(store_, game))
    parts.emplace_back(std::move(entry), TermBoard::Origin::Family,
                       fmt::format("from the family {}", series->name));
  return {game, parts_[game] = std::make_shared<const std::vector<TermBoard>>(std::move(parts))};
}

const Shelf::Endings& Shelf::endingsOf(GameId game) {
  if (const auto found = endings_.find(game); found != endings_.end()) return found->second;
  if (store_.birthday(game) > kOldestEnding) return endings_[game];
  Endings endings;
  const auto take = [&](const std::optional<AtlasEntry>& ending) {
    if (auto shape = ending ? shapeOf(*ending, store_.budget()) : nullptr)
      endings.push_back(std::move(shape));
  };
  for (const AtlasEntry& entry : atlas_.entriesOf(store_, game)) {
    if (entry.arrival) take(entry);
  }
  const Term term = termOf(game);
  for (const TermBoard& part : *term.parts) {
    if (part.entry.edges == 0) take(asEnding(part.entry.board, store_.budget()));
  }
  std::ranges::stable_sort(endings, {}, [](const auto& shape) { return shape->stones; });
  return endings_[game] = std::move(endings);
}

const std::vector<Shelf::Summand>& Shelf::summands() {
  if (!summands_.empty()) return summands_;
  std::vector<Summand> summands;
  for (const GameId game : atlas_.simplestValues(store_, kSummands)) {
    const auto sum = sumOf({termOf(game)}, {});
    if (!sum) continue;
    summands.push_back({game, sum->stones});
    if (store_.negate(game) != game) summands.push_back({store_.negate(game), sum->stones});
  }
  return summands_ = std::move(summands);
}

}  // namespace konane
