#include <regex>

#include "base/text.hpp"
#include "compiler/api/internal/calls.hpp"
#include "tests/support/command_test.hpp"
#include "tests/support/xml.hpp"

namespace konane {
namespace {

class Diagnoses : public WithGames {
 protected:
  /// Gives the sub-game at the end of a path, and plays the moves that lead there as far as they are legal.
  int followed(const LayoutParts& data, const std::string& path, Board& board, bool& isReached) {
    const std::vector<Subgame>& subgames = data.construction->subgames;
    const std::vector<int> firsts = firstVisits(subgames);
    static const std::regex step("([LR]):(.*?)(?=/[LR]:|$)");
    int here = 0;
    for (std::sregex_iterator next(path.begin(), path.end(), step), end; next != end; ++next) {
      const auto found = std::ranges::find_if(subgames, [&](const Subgame& subgame) {
        return subgame.parent == firsts[here] && playerLetter(subgame.mover) == (*next)[1].str() &&
               data.games[static_cast<std::size_t>(subgame.node)].text() == (*next)[2];
      });
      here = static_cast<int>(found - subgames.begin());
      for (const Move move : subgames.at(here).exchange) {
        isReached = isReached && isLegal(board, move);
        if (isReached) board.play(move);
      }
    }
    return here;
  }

  /// Deletes single stones from boards of seeded games. If `isUntagged`, the annotations lose the stone too.
  void deleteStones(Strategy strategy, int games, bool isUntagged) {
    for (const GameId id : randomGames(store, 4, games, 25)) {
      const Game claimed = session.parse(text(id));
      const LayoutParts whole = partsOf(session.layOut(claimed, {strategy}));
      for (int round = 0; round < 4; ++round) {
        Construction layout = *whole.construction;
        const auto chosen = layout.stones.begin() + random.below(layout.stones.size());
        const Cell cell = chosen->cell;
        layout.board.set(cell, Content::Empty);
        if (isUntagged) layout.stones.erase(chosen);
        LayoutParts data = whole;
        data.construction = std::make_shared<const Construction>(layout);
        judge(data, claimed, cell, isUntagged);
      }
    }
  }

  void judge(const LayoutParts& data, const Game& claimed, Cell cell, bool isUntagged) {
    const Layout layout = layoutOf(data);
    if (session.verify(layout.board(), claimed).holds()) return;
    ++damaged;
    const Diagnosis diagnosis = session.diagnose(layout, claimed);
    EXPECT_EQ(diagnosis.cells, isUntagged ? std::vector<Cell>() : std::vector{cell});
    if (diagnosis.path.empty()) return;
    ++withOption;
    Board board = layout.board();
    bool isReached = true;
    const Subgame& option = data.construction->subgames[followed(data, diagnosis.path, board, isReached)];
    const std::string& finding = diagnosis.findings.at(0);
    EXPECT_EQ(isReached, finding.find("cannot be reached") == std::string::npos) << finding;
    EXPECT_FALSE(isReached &&
                 session.verify(board, data.games[static_cast<std::size_t>(option.node)]).holds())
        << finding;
    if (const std::size_t at = finding.find("it is worth ");
        at != std::string::npos && finding.find("long form") == std::string::npos) {
      EXPECT_TRUE(session.verify(board, session.parse(finding.substr(at + 12))).holds()) << finding;
    }
    const auto passes = [&](Move move) { return Rect::spanning(move.from, move.to).grown(1).contains(cell); };
    if (option.region.contains(cell) || std::ranges::any_of(option.exchange, passes)) ++located;
  }

  void expectLocated(int tenths = 9) const {
    std::cout << damaged << " boards changed their value, " << withOption << " reports named an option, and "
              << located << " of those held the stone\n";
    EXPECT_GT(withOption, damaged / 3);
    EXPECT_GE(10 * located, tenths * withOption);
  }

  Session session;
  Random random{25};
  int damaged = 0;
  int withOption = 0;
  int located = 0;
};
using SlowDiagnoses = Diagnoses;
using SweepDiagnoses = Diagnoses;

TEST_F(Diagnoses, NameThePartThatLostAStone) {
  deleteStones(Strategy::CarvalhoSantos, 4, false);
  expectLocated();
}

TEST_F(SweepDiagnoses, NameThePartOnManyBoards) {
  deleteStones(Strategy::CarvalhoSantos, 30, false);
  deleteStones(Strategy::Crossbar, 10, false);
  expectLocated();
}

// An option can be spoilt by a gadget beside its lane, and values alone cannot tell that from its own fault.
TEST_F(SlowDiagnoses, FindThePartByValuesAlone) {
  deleteStones(Strategy::CarvalhoSantos, 15, true);
  expectLocated(7);
}

}  // namespace
}  // namespace konane
