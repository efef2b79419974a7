#pragma once

#include <functional>

#include "compiler/game/written_game.hpp"
#include "compiler/strategy/built_board.hpp"
#include "compiler/strategy/compact/known_boards.hpp"

namespace konane {

struct BoardRequest {
  GameId game{};
  std::optional<Strategy> strategy;
  BoardNeeds needs;
  int effort = 0;  // `compact` searches for so many rounds more.
  TypedSums typed;
};

/// Tries to verify a board within so many steps, and says whether it has come to a verdict, for or against.
/// Throws at a limit.
using Verifier = std::function<bool(const BuiltBoard&, std::uint64_t steps)>;

struct ChosenBoard {
  BuiltBoard board;
  /// This limit has kept every board from a verdict. Without one, the verifier's last verdict is on `board`.
  std::optional<Error> limit;
};

/// Chooses the game's board. The choice depends on the request and the atlas alone, unless a limit is
/// reached. Without a verifier it is the board that would have been tried first.
ChosenBoard chooseBoard(KnownBoards& known, const BoardRequest& request, const Verifier& verify = {});

}  // namespace konane
