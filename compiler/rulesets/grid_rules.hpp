#pragma once

#include <fmt/format.h>

#include <bit>

#include "compiler/rulesets/grid_text.hpp"
#include "compiler/rulesets/valuer.hpp"

namespace konane {

/// What the rulesets on a grid share. A position is some sets of cells, a bit for each. The first set has the
/// cells that are in play, and holds the others. A column that is never in play keeps steps from wrapping.
template <typename Bits, std::size_t kSets, bool kTouchesAtCorners>
class GridRules {
 public:
  using Position = std::array<Bits, kSets>;
  static constexpr bool kHasCorners = kTouchesAtCorners;
  /// Rules in which rows and columns belong to different players say so under this name.
  static constexpr bool kTurningSwapsPlayers = false;

  explicit GridRules(int width) : stride_(width + 1) {}

  template <typename Visit>
  void forEachPart(const Position& position, Visit visit) const {
    for (Bits rest = position[0]; rest != 0;) {
      Bits region = rest & -rest;
      for (Bits before = 0; before != region;) {
        before = region;
        const Bits wider = region | region << 1 | region >> 1;
        const Bits taller = kTouchesAtCorners ? wider : region;
        region = rest & (wider | shifted(taller, stride_) | shifted(taller, -stride_));
      }
      rest ^= region;
      // No ruleset here has a move in a single cell.
      if ((region & (region - 1)) != 0) visit(cornered(position, region));
    }
  }

  /// Gives the cells for whose content `test` holds.
  template <typename Test>
  [[nodiscard]] Bits cellsOf(const Board& grid, Test test) const {
    Bits cells = 0;
    boundsOf(grid).forEach([&](Cell cell) { cells |= test(grid.at(cell)) ? bitOf(cell) : 0; });
    return cells;
  }

 protected:
  static constexpr int kBits = 8 * sizeof(Bits);

  /// A step up is a shift by this much.
  [[nodiscard]] int stride() const { return stride_; }
  static Bits shifted(Bits bits, int by) {
    return std::abs(by) >= kBits ? 0 : by >= 0 ? bits << by : bits >> -by;
  }

  template <typename Visit>
  static void forEachCell(Bits cells, Visit visit) {
    for (; cells != 0; cells &= cells - 1) visit(cells & -cells);
  }

  /// Visits the part's turns and reflections that fit, each with whether it swaps rows and columns.
  template <typename Visit>
  void forEachTurn(const Position& part, Visit visit) const {
    std::array<std::pair<Cell, Bits>, kBits> cells;
    int count = 0;
    Cell last;
    forEachCell(part[0], [&](Bits bit) {
      const Cell cell{lowestOf(bit) % stride_, lowestOf(bit) / stride_};
      cells[count++] = {cell, bit};
      last = {std::max(last.x, cell.x), cell.y};
    });
    const bool fitsAcross = last.y + 1 < stride_ && (last.x + 1) * stride_ <= kBits;
    for (int turn = 0; turn < (fitsAcross ? 8 : 4); ++turn) {
      Position image{};
      for (const auto& [cell, bit] : std::span(cells).first(count)) {
        const Cell flipped{(turn & 1) != 0 ? last.x - cell.x : cell.x,
                           (turn & 2) != 0 ? last.y - cell.y : cell.y};
        const Bits moved = bitOf(turn < 4 ? flipped : Cell{flipped.y, flipped.x});
        for (std::size_t set = 0; set < kSets; ++set) image[set] |= (part[set] & bit) != 0 ? moved : 0;
      }
      visit(image, turn >= 4);
    }
  }

 private:
  [[nodiscard]] Bits bitOf(Cell cell) const { return Bits{1} << (cell.y * stride_ + cell.x); }

  static int lowestOf(Bits bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 || kBits == 64 ? std::countr_zero(low)
                                   : 64 + std::countr_zero(static_cast<std::uint64_t>(shifted(bits, -64)));
  }

  /// Keeps one region, and moves it to the bottom left.
  [[nodiscard]] Position cornered(Position position, Bits region) const {
    const int below = lowestOf(region) / stride_ * stride_;
    Bits columns = 0;
    for (Bits rows = region >> below; rows != 0; rows = shifted(rows, -stride_)) columns |= rows;
    for (Bits& set : position) set = (set & region) >> (below + lowestOf(columns));
    return position;
  }

  int stride_;
};

/// Adds up the regions between the walls. The rules need a member `start(grid)`, which gives the position.
template <template <typename> typename Rules>
GameId valueOfGrid(GameStore& store, const Board& grid, Content wall) {
  const auto valueBy = [&]<typename Kind>(const Kind& rules, const Board& region) {
    return Valuer<Kind>(store, rules).valueOf(rules.start(region));
  };
  // A region that is too tall for the bits may fit on its side.
  const auto bitsOf = [](const Board& region) { return (region.width() + 1) * region.height(); };
  const auto turned = [](const Board& region) { return transformed(region, kSymmetries[1]); };
  using Narrow = Rules<std::uint64_t>;
  const std::vector<Board> regions = regionsOf(grid, wall, Narrow::kHasCorners);
  for (const Board& region : regions) {
    if (std::min(bitsOf(region), bitsOf(turned(region))) <= 128) continue;
    throw Error(
        LimitKind::Size,
        fmt::format("a region of {} x {} is too large: shorter side x (longer side + 1) is at most 128",
                    region.height(), region.width()));
  }
  GameId total = GameId::Zero;
  for (const Board& written : regions) {
    const bool isTurned = bitsOf(written) > 128;
    const Board region = isTurned ? turned(written) : written;
    const GameId value = bitsOf(region) <= 64 ? valueBy(Narrow(region.width()), region)
                                              : valueBy(Rules<__uint128_t>(region.width()), region);
    total = store.add(total, isTurned && Narrow::kTurningSwapsPlayers ? store.negate(value) : value);
  }
  return total;
}

}  // namespace konane
