// The store's shared trees are compared with plain maps of cells.
#include "compiler/prover/footprint_store.hpp"

#include <gtest/gtest.h>

#include <map>

#include "base/hash.hpp"

namespace konane {
namespace {

class FootprintTrees : public testing::Test {
 protected:
  struct SeenCell {
    Content content;
    bool isChanged;
  };
  struct Known {
    FootprintId id;
    std::map<Square, SeenCell> cells;
  };

  Square anySquare() { return position.squareOf({random.below(20) * 3, random.below(8) * 5}); }
  const Known& anyKnown() { return known[random.below(known.size())]; }

  void changeACell() {
    const Square square = anySquare();
    position.put(square, static_cast<Content>(random.below(3)));
    store.put(square, position.at(square));
  }

  /// Unites one new cell with up to two earlier footprints.
  void addFootprint() {
    const Square square = anySquare();
    const bool isChanged = random.below(2) == 0;
    const Touch touch{store.tileOf(square), store.bitOf(square), isChanged ? store.bitOf(square) : 0};
    std::map<Square, SeenCell> cells{{square, {{}, isChanged}}};
    std::vector<FootprintId> parts;
    for (int count = random.below(3); count > 0; --count) {
      const Known& part = anyKnown();
      const bool isOnlySeen = random.below(4) == 0;
      parts.push_back(isOnlySeen ? store.unchanged(part.id) : part.id);
      for (const auto& [other, cell] : part.cells) cells[other].isChanged |= cell.isChanged && !isOnlySeen;
    }
    for (auto& [other, cell] : cells) cell.content = position.at(other);
    known.push_back({store.unite({&touch, 1}, parts), cells});
  }

  Random random{7};
  Position position{Board(60, 40), 64};
  FootprintStore store{position};
  std::vector<Known> known{{}};
};

TEST_F(FootprintTrees, AgreeWithPlainMaps) {
  std::map<std::pair<bool, bool>, int> outcomes;
  for (int round = 0; round < 3000; ++round) {
    changeACell();
    addFootprint();
    const Known& first = random.below(2) == 0 ? known.end()[-2] : anyKnown();
    const Known& second = anyKnown();
    bool agrees = true;
    bool areApart = true;
    bool differsInBoth = false;
    for (const auto& [square, cell] : first.cells) {
      const auto other = second.cells.find(square);
      agrees = agrees && cell.content == position.at(square);
      if (other == second.cells.end()) continue;
      areApart = areApart && !cell.isChanged && !other->second.isChanged;
      differsInBoth = differsInBoth || cell.content != position.at(square);
    }
    ASSERT_EQ(store.agrees(first.id), agrees);
    ASSERT_EQ(store.areApart(first.id, second.id), areApart);
    const auto difference = store.firstDifference(first.id, second.id);
    ASSERT_EQ(difference.has_value(), differsInBoth);
    if (difference) {
      const auto [square, content] = *difference;
      ASSERT_TRUE(first.cells.at(square).content == content && position.at(square) != content);
    }
    ++outcomes[{agrees, areApart}];
  }
  EXPECT_EQ(outcomes.size(), 4U);
}

}  // namespace
}  // namespace konane
