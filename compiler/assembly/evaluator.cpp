// This file changes the pattern. evaluator_play.cpp values it.
#include "compiler/assembly/evaluator.hpp"

#include "compiler/atlas/ending.hpp"

namespace konane {
namespace {

// A pattern has some hundreds of positions, and a larger table would leave the processor's cache.
constexpr std::size_t kCacheSlots = 8192;
// A guard with the shortest run and punishment reaches so many cells to the side of its lane.
constexpr int kReachOfGuard = 5;

bool isOnLane(Cell cell, Environment environment) {
  return cell.x == 0 &&
         (cell.y < 0 ? environment != Environment::Alone : cell.y > 0 && environment == Environment::MidLane);
}

bool isClosedToStones(Cell cell, Environment environment) {
  return isOnLane(cell, environment) ||
         (environment == Environment::Ending && isInTheWayOfLane(cell, true)) ||
         (environment == Environment::EndWithGuard && cell.y <= -2 && std::abs(cell.x) <= kReachOfGuard);
}

}  // namespace

PatternEvaluator::PatternEvaluator(GameStore& store, Environment environment, bool checkerboard)
    : store_(store),
      environment_(environment),
      checkerboard_(checkerboard),
      keptCache_(kCacheSlots),
      trialCache_(kCacheSlots) {
  for (Square square = 0; square < kSide * kSide; ++square) {
    const Cell cell = cellOf(square);
    closedToStones_[square] = cell == Cell{} || isClosedToStones(cell, environment);
    closedToPlay_[square] =
        !isInside(cell) || (environment == Environment::Ending && isInTheWayOfLane(cell, false));
    if (isOnLane(cell, environment) && cell.y % 2 != 0) waiting_[square] = Content::White;
  }
  Rect{{}, {kTile - 1, kTile - 1}}.forEach([&](Cell cell) {
    for (const Cell step : kDirections) {
      for (const int far : {0, 1, 2})
        inLineWith_[bitOf(squareOf(cell))].set(bitOf(squareOf(cell + far * step)));
    }
  });
}

Pattern PatternEvaluator::pattern() const {
  std::vector<Square> squares = kept_;
  for (const Change& change : changes_)
    squares.insert(std::ranges::lower_bound(squares, change.square), change.square);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  Pattern stones;
  for (const Square square : squares) {
    if (isStone(cells_[square])) stones.push_back({cellOf(square), cells_[square]});
  }
  return stones;
}

void PatternEvaluator::set(Square square, Content content) {
  stones_ += static_cast<int>(isStone(content)) - static_cast<int>(isStone(cells_[square]));
  patternKey_ ^= mixBits(keyOf(square, cells_[square])) ^ mixBits(keyOf(square, content));
  cells_[square] = content;
  if (square != squareOf({})) waiting_[square] = content;
}

void PatternEvaluator::change(Square square, Content content) {
  if (cells_[square] == content) return;
  changes_.push_back({square, cells_[square]});
  set(square, content);
}

bool PatternEvaluator::put(Cell cell, Content content) {
  if (at(cell) == content) return true;
  if (!isInside(cell) || closedToStones_[squareOf(cell)]) return false;
  if (checkerboard_ && content == ((cell.x + cell.y) % 2 == 0 ? opposite(at({})) : at({}))) return false;
  change(squareOf(cell), content);
  return true;
}

void PatternEvaluator::undo(std::size_t left) {
  for (; changes_.size() > left; changes_.pop_back()) set(changes_.back().square, changes_.back().before);
}

void PatternEvaluator::keep() {
  Region changed;
  for (const auto [square, before] : changes_) {
    changed.set(bitOf(square));
    std::erase(kept_, square);
    if (isStone(cells_[square])) kept_.insert(std::ranges::lower_bound(kept_, square), square);
  }
  changes_.clear();
  std::erase_if(usedSlots_, [&](std::size_t slot) {
    if ((keptCache_[slot].read & changed).any()) keptCache_[slot].key = 0;
    return keptCache_[slot].key == 0;
  });
}

void PatternEvaluator::load(const Pattern& pattern) {
  undo();
  for (const Square square : kept_) {
    if (std::ranges::find(pattern, cellOf(square), &PlacedStone::cell) == pattern.end())
      change(square, Content::Empty);
  }
  for (const PlacedStone& stone : pattern) change(squareOf(stone.cell), stone.colour);
  keep();
}

std::optional<Cell> PatternEvaluator::strayLanding() const {
  constexpr Square kCentre = squareOf({});
  for (const Change& change : changes_) {
    for (const int step : kSteps) {
      for (const int back : {0, 1, 2}) {
        const Jump jump{change.square - back * step, step};
        if ((jump.from != kCentre && jump.over() != kCentre && isLegal(cells_, jump)) ||
            (environment_ != Environment::Alone && isLegal(waiting_, jump)))
          return cellOf(jump.to());
      }
    }
  }
  return std::nullopt;
}

bool PatternEvaluator::blockStrayJumps(int mostStones) {
  const std::optional<Cell> landing = strayLanding();
  if (!landing) return true;
  const std::size_t before = changes();
  for (int more = 0; more < mostStones && at(*landing) == Content::Empty; ++more) {
    for (const Content colour : {Content::Black, Content::White}) {
      if (put(*landing, colour) && blockStrayJumps(more)) return true;
      undo(before);
    }
  }
  return false;
}

Cell PatternEvaluator::randomActiveCell(Random& random) const {
  if (usedSlots_.empty() || random.below(2) == 0) return cellOf(kept_[random.below(kept_.size())]);
  return cellOf(keptCache_[usedSlots_[random.below(usedSlots_.size())]].landing);
}

}  // namespace konane
