// An amazon moves as a queen does, and then shoots in the same way. The cell that she hits is blocked for
// good. Left has the black amazons.
#include "compiler/rulesets/grid_rules.hpp"
#include "compiler/rulesets/rulesets.hpp"

namespace konane {
namespace {

template <typename Bits>
struct Amazons : GridRules<Bits, 3, true> {
  using GridRules<Bits, 3, true>::GridRules;
  using Position =
      std::array<Bits, 3>;  // These are the cells that are not blocked, and each player's amazons.

  [[nodiscard]] Position start(const Board& grid) const {
    const auto holding = [&](Content wanted) {
      return this->cellsOf(grid, [&](Content content) { return content == wanted; });
    };
    const Bits black = holding(Content::Black);
    const Bits white = holding(Content::White);
    return {holding(Content::Empty) | black | white, black, white};
  }

  void forEachOption(const Position& position, Player player, auto visit) const {
    const std::size_t own = player == Player::Left ? 1 : 2;
    const Bits empty = position[0] ^ position[1] ^ position[2];
    this->forEachCell(position[own], [&](Bits from) {
      this->forEachCell(seenFrom(from, empty), [&](Bits to) {
        this->forEachCell(seenFrom(to, empty ^ from ^ to), [&](Bits hit) {
          Position next = position;
          next[0] ^= hit;
          next[own] ^= from ^ to;
          visit(next);
        });
      });
    });
  }

  void forEachImage(const Position& part, auto visit) const {
    this->forEachTurn(part, [&](const Position& image, bool /*isTransposed*/) {
      visit(image, false);
      visit({image[0], image[2], image[1]}, true);
    });
  }

 private:
  [[nodiscard]] Bits seenFrom(Bits queen, Bits empty) const {
    Bits seen = 0;
    for (const int way : {1, this->stride() - 1, this->stride(), this->stride() + 1}) {
      for (const int step : {way, -way}) {
        for (Bits cell = this->shifted(queen, step); (cell & empty) != 0; cell = this->shifted(cell, step))
          seen |= cell;
      }
    }
    return seen;
  }
};

}  // namespace

RulesetPosition readAmazons(const PositionText& written) {
  const Board grid = readGrid(written.text, {kEmptyCell, kBlackPiece, kWhitePiece, U"#"});
  return {[grid](GameStore& store) { return valueOfGrid<Amazons>(store, grid, Content::Blocked); },
          [grid] { return gridDiagram(grid, Diagram::Look::Queen); }};
}

}  // namespace konane
