// Left covers two empty cells of a column, and Right two of a row.
#include "base/errors.hpp"
#include "compiler/rulesets/grid_rules.hpp"
#include "compiler/rulesets/rulesets.hpp"

namespace konane {
namespace {

template <typename Bits>
struct Domineering : GridRules<Bits, 1, false> {
  using GridRules<Bits, 1, false>::GridRules;
  using Position = std::array<Bits, 1>;
  static constexpr bool kTurningSwapsPlayers = true;

  [[nodiscard]] Position start(const Board& grid) const {
    return {this->cellsOf(grid, [](Content content) { return content == Content::Empty; })};
  }

  void forEachOption(const Position& position, Player player, auto visit) const {
    const Bits empty = position[0];
    const int step = player == Player::Left ? this->stride() : 1;
    this->forEachCell(empty & this->shifted(empty, -step),
                      [&](Bits cell) { visit({empty ^ cell ^ cell << step}); });
  }

  /// Swapping rows and columns swaps the players.
  void forEachImage(const Position& part, auto visit) const { this->forEachTurn(part, visit); }
};

Board emptyGrid(std::int64_t rows, std::int64_t columns) {
  if (rows < 0 || columns < 0) refuse("a grid cannot have a negative number of rows or columns");
  requireSmallGrid(rows, columns);
  return Board(static_cast<int>(columns), static_cast<int>(rows));
}

}  // namespace

RulesetPosition readDomineering(const PositionText& written) {
  const Board grid = written.numbers.empty() ? readGrid(written.text, {kEmptyCell, U"", U"", U"#■"})
                                             : emptyGrid(written.numbers[0], written.numbers[1]);
  return {[grid](GameStore& store) { return valueOfGrid<Domineering>(store, grid, Content::Blocked); },
          [grid] { return gridDiagram(grid, Diagram::Look::Stone); }};
}

}  // namespace konane
