#pragma once

#include "compiler/game/written_game.hpp"
#include "compiler/prover/simplifier.hpp"

namespace konane {

/// A claim in the handles of one store: a board, or else the game on the left, stands in a relation to a
/// game.
struct Statement {
  const Board* board = nullptr;
  GameId left{};
  Relation relation = Relation::Equal;
  GameId right{};
  bool edgeFree = false;  // It does so however the board is padded.
  /// A proof is about these. Without them, it is about the canonical forms.
  std::optional<WrittenGame> writtenLeft{};
  std::optional<WrittenGame> writtenRight{};
};

/// The two games of a claim, as a proof states them.
struct StatementOfGames {
  StatedGames games;
  std::string lines;  // These are the definitions, with their comments.
  /// The lines have only the values of these parts. That they have those values is konane's word.
  std::vector<std::string> unchecked;

  [[nodiscard]] std::string textOf(StatedTerm term) const;
};

/// Spells the games out as they were written. It simplifies nothing, and takes a value only from a part that
/// has nothing else.
StatementOfGames stateGames(GameStore& store, const WrittenGame& left, const WrittenGame& right);

}  // namespace konane
