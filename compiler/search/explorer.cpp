// The explorer plays out the whole game tree of a small position, with no pruning. Besides the value it
// records every cell that a stone can reach, and every side off which a stone could have jumped. If no stone
// could ever jump off a side, then adding cells there adds no move, so the value does not depend on that
// edge.
#include "compiler/search/explorer.hpp"

namespace konane {
namespace {

// A table that fits the processor's cache is faster than one that remembers more.
constexpr std::size_t kFewestRemembered = 2048;

std::uint64_t lowHalf(WideBits bits) { return static_cast<std::uint64_t>(bits); }
std::uint64_t highHalf(WideBits bits) { return static_cast<std::uint64_t>(bits >> 64); }

}  // namespace

Content contentOf(SmallPosition position, WideBits cell) {
  return (position.own & cell) != 0     ? Content::Black
         : (position.enemy & cell) != 0 ? Content::White
                                        : Content::Empty;
}

Explorer::Memory& Explorer::memoryOf(SmallPosition position) {
  const std::uint64_t hash =
      combineHash(mixBits(lowHalf(position.own) + highHalf(position.own) * 0xd6e8feb86659fd93),
                  lowHalf(position.enemy) + highHalf(position.enemy) * 0xa0761d6478bd642f);
  return known_[hash & (known_.size() - 1)];
}

Explorer::Explorer(GameStore& store, int width, int height)
    : store_(store),
      window_{{0, 0}, {width - 1, height - 1}},
      grid_(width, height, ~WideBits{0}),
      known_(kFewestRemembered) {
  window_.forEach([&](Cell cell) {
    if ((cell.x + cell.y) % 2 == 0) dark_ |= bitOf(cell);
    for (int side = 0; side < 4; ++side) {
      if (window_.contains(cell + kDirections[side])) inner_[side] |= bitOf(cell);
      if (!window_.contains(cell + kDirections[side]) && window_.contains(cell - kDirections[side]))
        rims_[side] |= bitOf(cell);
    }
  });
}

bool Explorer::hasMoves(SmallPosition position) const {
  for (int direction = 0; direction < 4; ++direction) {
    if ((grid_.jumpers(position.own, position, direction) |
         grid_.jumpers(position.enemy, position.swapped(), direction)) != 0)
      return true;
  }
  return false;
}

bool Explorer::isCheckerboard(SmallPosition position) const {
  const WideBits dark = (position.own | position.enemy) & dark_;
  return dark == position.own || dark == position.enemy;
}

WideBits Explorer::neighbours(WideBits cells) const {
  WideBits near = 0;
  for (int side = 0; side < 4; ++side) {
    // In a window of one row, a shift up or down could be wider than the word, so it is skipped.
    if (inner_[side] != 0)
      near |= BitGrid<WideBits>::shifted(cells & inner_[side],
                                         kDirections[side].x + kDirections[side].y * window_.width());
  }
  return near;
}

void Explorer::put(SmallPosition& position, Cell cell, Content content) const {
  if (!window_.contains(cell)) return;
  const WideBits bit = bitOf(cell);
  position.own = (position.own & ~bit) | (content == Content::Black ? bit : 0);
  position.enemy = (position.enemy & ~bit) | (content == Content::White ? bit : 0);
}

Sides Explorer::edgesTouched(SmallPosition position) const {
  Sides sides = 0;
  for (int side = 0; side < 4; ++side) {
    if (rims_[side] == 0) continue;
    const int outward = kDirections[side].x + kDirections[side].y * window_.width();
    const auto leaps = [&](WideBits movers, WideBits victims) {
      return BitGrid<WideBits>::shifted(movers, outward) & victims;
    };
    if (((leaps(position.own, position.enemy) | leaps(position.enemy, position.own)) & rims_[side]) != 0)
      sides |= 1U << side;
  }
  return sides;
}

std::optional<Exploration> Explorer::explore(SmallPosition position, int maxPositions) {
  visits_ = 0;
  allowance_ = maxPositions;
  return visit(position);
}

std::optional<Exploration> Explorer::visit(SmallPosition position) {
  // Half of all positions have no two unlike stones side by side, and are not worth remembering.
  if ((neighbours(position.own) & position.enemy) == 0) return Exploration{position};
  if (const Memory& memory = memoryOf(position); memory.position == position) return memory.exploration;
  if (--allowance_ < 0) return std::nullopt;
  store_.budget().tick();
  if (++visits_ > known_.size()) {
    store_.budget().require(2 * known_.size() * sizeof(Memory));
    // A position's slot gains one bit of its hash, so filling both halves with the old table keeps every
    // entry.
    known_.resize(2 * known_.size());
    std::copy_n(known_.begin(), known_.size() / 2, known_.begin() + std::ssize(known_) / 2);
  }
  Exploration whole{position, GameId::Zero, edgesTouched(position)};
  Form form;
  const auto add = [&](Player player, SmallPosition next) {
    const auto part = allowance_ < 0 ? std::nullopt : visit(next);
    if (!part) return;
    whole.visited.own |= part->visited.own;
    whole.visited.enemy |= part->visited.enemy;
    whole.edges |= part->edges;
    if (std::ranges::find(form[player], part->value) == form[player].end())
      form[player].push_back(part->value);
  };
  grid_.forEachMove(position, [&](SmallPosition next) { add(Player::Left, next); });
  grid_.forEachMove(position.swapped(), [&](SmallPosition next) { add(Player::Right, next.swapped()); });
  if (allowance_ < 0) return std::nullopt;
  if (!form.left.empty() || !form.right.empty()) whole.value = store_.make(std::move(form));
  memoryOf(position) = {position, whole};
  return whole;
}

std::vector<Cell> Explorer::cellsOf(WideBits bits) const {
  std::vector<Cell> cells;
  for (; bits != 0; bits &= bits - 1) {
    const int index =
        lowHalf(bits) != 0 ? std::countr_zero(lowHalf(bits)) : 64 + std::countr_zero(highHalf(bits));
    cells.push_back({index % window_.width(), index / window_.width()});
  }
  return cells;
}

std::vector<ReachedCell> Explorer::reachedCells(SmallPosition position,
                                                const Exploration& exploration) const {
  std::vector<ReachedCell> reached;
  for (const Cell cell : cellsOf(exploration.reach()))
    reached.push_back({cell, contentOf(position, bitOf(cell)), (exploration.visited.own & bitOf(cell)) != 0});
  return reached;
}

Board Explorer::boardOf(SmallPosition position) const {
  Board board(window_.width(), window_.height());
  for (const Cell cell : cellsOf(position.own | position.enemy))
    board.set(cell, contentOf(position, bitOf(cell)));
  return board;
}

AtlasEntry Explorer::entryOf(SmallPosition position, const Exploration& exploration) const {
  Rect box;
  for (const Cell cell : cellsOf(exploration.reach())) box.include(cell);
  if (box.empty()) box.include(Cell{});
  const AtlasEntry entry{cropped(boardOf(position), box), exploration.edges, std::nullopt};
  return box.height() > box.width() ? entry.transformed(kSymmetries[1]) : entry;
}

std::optional<SmallPosition> Explorer::place(const AtlasEntry& entry) const {
  const Cell room = window_.high - boundsOf(entry.board).high;
  if (room.x < 0 || room.y < 0) return std::nullopt;
  const auto shift = [&](int spare, int highSide, int lowSide) {
    if ((entry.edges >> lowSide & 1) != 0) return 0;
    return (entry.edges >> highSide & 1) != 0 ? spare : spare / 2;
  };
  const Cell corner{shift(room.x, 0, 2), shift(room.y, 1, 3)};
  SmallPosition position;
  boundsOf(entry.board).forEach([&](Cell cell) {
    if (entry.board.at(cell) == Content::Black) position.own |= bitOf(corner + cell);
    if (entry.board.at(cell) == Content::White) position.enemy |= bitOf(corner + cell);
  });
  return position;
}

}  // namespace konane
