// A stone moves onto an enemy stone beside it, and removes that. Left has the black stones.
#include "compiler/rulesets/grid_rules.hpp"
#include "compiler/rulesets/rulesets.hpp"

namespace konane {
namespace {

template <typename Bits>
struct Clobber : GridRules<Bits, 2, false> {
  using GridRules<Bits, 2, false>::GridRules;
  using Position = std::array<Bits, 2>;  // These are all the stones, and the black ones.

  [[nodiscard]] Position start(const Board& grid) const {
    return {this->cellsOf(grid, isStone),
            this->cellsOf(grid, [](Content content) { return content == Content::Black; })};
  }

  void forEachOption(const Position& position, Player player, auto visit) const {
    const Bits stones = position[0];
    const Bits black = position[1];
    const Bits own = player == Player::Left ? black : stones ^ black;
    for (const int step : {1, -1, this->stride(), -this->stride()}) {
      this->forEachCell(this->shifted(own, step) & (stones ^ own), [&](Bits to) {
        const Bits from = this->shifted(to, -step);
        visit({stones ^ from, (black & ~from) ^ to});
      });
    }
  }

  void forEachImage(const Position& part, auto visit) const {
    this->forEachTurn(part, [&](const Position& image, bool /*isTransposed*/) {
      visit(image, false);
      visit({image[0], image[0] ^ image[1]}, true);
    });
  }
};

}  // namespace

RulesetPosition readClobber(const PositionText& written) {
  const Board grid = readGrid(written.text, {kEmptyCell, kBlackPiece, kWhitePiece, U""});
  return {[grid](GameStore& store) { return valueOfGrid<Clobber>(store, grid, Content::Empty); },
          [grid] { return gridDiagram(grid, Diagram::Look::Stone); }};
}

}  // namespace konane
