#include "compiler/atlas/ending.hpp"
#include "compiler/solver/edges.hpp"
#include "compiler/strategy/compact/board_families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

class Families : public WithGames {
 protected:
  static std::int64_t nth(const BoardFamily& family, int index) {
    return family.first + index * family.stride;
  }
};

TEST_F(Families, TheNaiveSolverConfirmsTheFirstMembers) {
  for (const BoardFamily& family : boardFamilies()) {
    for (int index = 0; index < 4; ++index) {
      const std::int64_t n = nth(family, index);
      EXPECT_EQ(text(solveNaively(store, family.member(n).board)), text(family.series->value(store, n)))
          << family.pattern;
    }
  }
}

TEST_F(Families, MembersFarBeyondThoseThatWereSearchedHaveTheirValues) {
  for (const BoardFamily& family : boardFamilies()) {
    for (const int index : {11, 16, 21}) {
      const std::int64_t n = nth(family, index / family.stride);
      const GameId value = family.series->value(store, n);
      const Board board = family.member(n).board;
      EXPECT_EQ(solved(board), text(value)) << family.pattern;
      for (const GameId sought : {value, store.negate(value)}) {
        const auto isThisMember = [&](const FamilyMember& member) {
          return member.entry.board == (sought == value ? board : negated(board));
        };
        EXPECT_TRUE(std::ranges::any_of(familyMembersFor(store, sought), isThisMember)) << text(sought);
      }
    }
  }
}

TEST_F(Families, AMemberHoldsAllItsPlayAndNeedsTheEdgesThatItNames) {
  for (const BoardFamily& family : boardFamilies()) {
    for (int index = 0; index * family.stride < 5; ++index) {
      const AtlasEntry member = family.member(nth(family, index));
      Margins margins{};
      for (int side = 0; side < 4; ++side) margins[side] = (member.edges >> side & 1) != 0 ? 0 : 2;
      const auto reach = reachedCells(withMargins(member.board, margins), budget).value();
      const auto isInside = [&](const ReachedCell& reached) {
        return boundsOf(member.board).contains(reached.cell - Cell{margins[2], margins[3]});
      };
      EXPECT_TRUE(std::ranges::all_of(reach, isInside)) << boardLine(member.board);
      EXPECT_EQ(sidesThatMatter(solver, member.board, member.edges), member.edges) << boardLine(member.board);
    }
  }
}

TEST_F(Families, TheirSpecShowsOneMemberOfEach) {
  const std::string spec = readSourceFile("specs/families.yaml");
  for (const BoardFamily& family : boardFamilies()) {
    const std::int64_t n = nth(family, family.stride == 1 ? 4 - family.first : 1);
    EXPECT_TRUE(contains(spec, fmt::format("{{board: '{}', game: '{}'", boardLine(family.member(n).board),
                                           text(family.series->value(store, n)))));
  }
}

}  // namespace
}  // namespace konane
