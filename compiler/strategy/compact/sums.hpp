#pragma once

#include <memory>

#include "compiler/atlas/atlas.hpp"
#include "layout/construction.hpp"

namespace konane {

/// One board of a game, and where it comes from.
struct TermBoard {
  enum class Origin : std::uint8_t { Atlas, Family, Search };

  TermBoard(AtlasEntry board, Origin from, std::string words);
  /// Takes a board that was laid out or assembled, with the game of each `PlanNode`.
  TermBoard(Construction annotated, GameIds positions, std::string words);

  AtlasEntry entry;
  Origin origin;
  std::string method;
  std::int64_t stones;
  bool isCheckerboard;
  // A construction has its annotations, and the game of each `PlanNode` that they name.
  std::optional<Construction> layout;
  GameIds games;
};

/// A game, with the boards that could stand for it.
struct Term {
  Term(GameId value, std::shared_ptr<const std::vector<TermBoard>> all)
      : game(value), boards(std::move(all)) {}
  Term(GameId value, const TermBoard& only)
      : Term(value, std::make_shared<const std::vector<TermBoard>>(1, only)) {}

  GameId game;
  std::shared_ptr<const std::vector<TermBoard>> boards;
};

/// Terms, and the board that is chosen for each. The terms keep those boards alive.
struct Sum {
  std::vector<Term> terms;
  std::vector<const TermBoard*> chosen;
  std::int64_t stones = 0;
};

/// Chooses the boards with the fewest stones that can be set apart. Gives nothing if a term has none.
std::optional<Sum> sumOf(std::vector<Term> terms, BoardNeeds needs);
/// Chooses the smallest board for a term that stands alone, and so may need any edges.
std::optional<Sum> alone(const Term& term, BoardNeeds needs);

/// Replaces `best` if the other sum has fewer stones.
void keepSmaller(std::optional<Sum>& best, std::optional<Sum> other);

struct SumBoard {
  Construction layout;  // Of a sum, this has the gadgets of its terms, but no options.
  AtlasEntry
      atEdges;  // This is the same board without the terms that need no edge, which is quicker to solve.
};

/// Sets boards that `sumOf` has chosen apart on one board, so that their values add.
SumBoard setApart(const std::vector<const TermBoard*>& parts, bool checkerboard);

}  // namespace konane
