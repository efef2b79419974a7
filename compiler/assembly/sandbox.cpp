// This file changes the sandbox's pattern. sandbox_play.cpp values it.
#include "compiler/assembly/sandbox.hpp"

#include "compiler/atlas/ending.hpp"

namespace konane {
namespace {

constexpr std::size_t kMemories = 8192;
// A guard reaches so far to either side of its lane.
constexpr int kReachOfGuard = 5;

bool isOnLane(Cell cell, Environment environment) {
  return cell.x == 0 &&
         (cell.y < 0 ? environment != Environment::Alone : cell.y > 0 && environment == Environment::Station);
}

bool isClosedToStones(Cell cell, Environment environment) {
  return isOnLane(cell, environment) ||
         (environment == Environment::Ending && isInTheWayOfLane(cell, true)) ||
         (environment == Environment::RoomyEnd && cell.y <= -2 && std::abs(cell.x) <= kReachOfGuard);
}

}  // namespace

Sandbox::Sandbox(GameStore& store, Environment environment, bool checkerboard)
    : store_(store),
      environment_(environment),
      checkerboard_(checkerboard),
      lasting_(kMemories),
      passing_(kMemories) {
  for (Square square = 0; square < kSide * kSide; ++square) {
    const Cell cell = cellOf(square);
    closedToStones_[square] = cell == Cell{} || isClosedToStones(cell, environment);
    closedToPlay_[square] =
        !isInside(cell) || (environment == Environment::Ending && isInTheWayOfLane(cell, false));
    if (isOnLane(cell, environment) && cell.y % 2 != 0) waiting_[square] = Content::White;
  }
  Rect{{}, {kTile - 1, kTile - 1}}.forEach([&](Cell cell) {
    for (const Cell step : kDirections) {
      for (const int far : {0, 1, 2}) sights_[bitOf(squareOf(cell))].set(bitOf(squareOf(cell + far * step)));
    }
  });
}

Pattern Sandbox::pattern() const {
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

void Sandbox::set(Square square, Content content) {
  stones_ += static_cast<int>(isStone(content)) - static_cast<int>(isStone(cells_[square]));
  patternKey_ ^= mixBits(keyOf(square, cells_[square])) ^ mixBits(keyOf(square, content));
  cells_[square] = content;
  if (square != squareOf({})) waiting_[square] = content;
}

void Sandbox::change(Square square, Content content) {
  if (cells_[square] == content) return;
  changes_.push_back({square, cells_[square]});
  set(square, content);
}

bool Sandbox::put(Cell cell, Content content) {
  if (at(cell) == content) return true;
  if (!isInside(cell) || closedToStones_[squareOf(cell)]) return false;
  if (checkerboard_ && content == ((cell.x + cell.y) % 2 == 0 ? opposite(at({})) : at({}))) return false;
  change(squareOf(cell), content);
  return true;
}

void Sandbox::takeBack(std::size_t left) {
  for (; changes_.size() > left; changes_.pop_back()) set(changes_.back().square, changes_.back().before);
}

void Sandbox::keep() {
  Region changed;
  for (const auto [square, before] : changes_) {
    changed.set(bitOf(square));
    std::erase(kept_, square);
    if (isStone(cells_[square])) kept_.insert(std::ranges::lower_bound(kept_, square), square);
  }
  changes_.clear();
  std::erase_if(lastingSlots_, [&](std::size_t slot) {
    if ((lasting_[slot].read & changed).any()) lasting_[slot].key = 0;
    return lasting_[slot].key == 0;
  });
}

void Sandbox::load(const Pattern& pattern) {
  takeBack();
  for (const Square square : kept_) {
    if (std::ranges::find(pattern, cellOf(square), &PlacedStone::cell) == pattern.end())
      change(square, Content::Empty);
  }
  for (const PlacedStone& stone : pattern) change(squareOf(stone.cell), stone.colour);
  keep();
}

std::optional<Cell> Sandbox::strayLanding() const {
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

bool Sandbox::blockStrayJumps(int mostStones) {
  const std::optional<Cell> landing = strayLanding();
  if (!landing) return true;
  const std::size_t before = changes();
  for (int more = 0; more < mostStones && at(*landing) == Content::Empty; ++more) {
    for (const Content colour : {Content::Black, Content::White}) {
      if (put(*landing, colour) && blockStrayJumps(more)) return true;
      takeBack(before);
    }
  }
  return false;
}

Cell Sandbox::busyCell(Random& random) const {
  if (lastingSlots_.empty() || random.below(2) == 0) return cellOf(kept_[random.below(kept_.size())]);
  return cellOf(lasting_[lastingSlots_[random.below(lastingSlots_.size())]].landing);
}

}  // namespace konane
