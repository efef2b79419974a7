#pragma once

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// A board or a game stands in some relation to a game.
struct Statement {
  const Board* board = nullptr;
  GameId left{};  // This is the left side if there is no board.
  Relation relation = Relation::Equal;
  GameId right{};
  bool edgeFree = false;  // A proof of the statement should cover every padding too, if it can.
};

/// A first move that wins the board less the right side. It is made on the board, or else in the negated
/// right side.
struct WinningMove {
  Player player = Player::Left;
  std::optional<Move> onBoard;
  std::size_t option = 0;  // Off the board, this is an index into the sorted options of the other player.
};

/// A proof of a statement, or else of a relation that contradicts it. It counts for nothing until it is
/// checked.
struct Certificate {
  bool holds = false;
  Relation proved = Relation::Equal;
  std::optional<WinningMove>
      winningMove;  // There is one if a player wins the board less the game by moving first.
  std::string text;
  bool isEdgeFree = false;  // The statement says that it holds however the board is padded.
};

/// Decides the statement, given enough time and memory. Each player's half may take `steps` steps, and the
/// halves run at once if `inParallel` is set. The text is the same either way.
Certificate prove(GameStore& store, const Statement& statement, std::uint64_t steps, bool inParallel);

}  // namespace konane
