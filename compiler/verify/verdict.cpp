// The solver is given the stones alone, and its value is compared with the claim only afterwards. If they
// differ, then some player wins their difference by moving first, and the explanation names such a move.
#include "compiler/verify/verdict.hpp"

#include <fmt/core.h>

#include "compiler/notation/printer.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

// The verdict is settled by now; naming the stone to move is a courtesy, and must not hold it up.
constexpr std::uint64_t kStepsToFindMove = 5'000'000;

GameId valueAfter(Solver& solver, Board board, Move move) {
  board.play(move);
  return solver.solve(board);
}

/// Describes a first move with which `player` wins the board less the claim.
std::string winningMove(GameStore& store, Solver& solver, const Board& board, GameId found, GameId claimed,
                        Player player, Notation notation) {
  const auto text = [&](GameId game) { return printGame(store, game, notation); };
  try {
    const Budget::StepLimit limit(store.budget(), kStepsToFindMove);
    for (const Move move : board.moves(player)) {
      const GameId value = valueAfter(solver, board, move);
      if (store.atLeastAsGood(player, value, claimed))
        return fmt::format("playing {}, which leaves the board worth {}", move.text(), text(value));
    }
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
  }
  for (const GameId option : store.sortedOptions(claimed, opponent(player))) {
    if (store.atLeastAsGood(player, found, option)) {
      return fmt::format("moving the negated claim from {} to {}", text(store.negate(claimed)),
                         text(store.negate(option)));
    }
  }
  const GameIds options = store.sortedOptions(found, player);
  return "moving on the board to " + text(*std::ranges::find_if(options, [&](GameId option) {
           return store.atLeastAsGood(player, option, claimed);
         }));
}

std::string explainDifference(GameStore& store, Solver& solver, const Board& board, GameId found,
                              GameId claimed, Notation notation) {
  const Order order = store.compare(found, claimed);
  const Player winner = order == Order::Less ? Player::Right : Player::Left;
  const char* relation = order == Order::Confused ? "confused with"
                         : order == Order::Less   ? "less than"
                                                  : "greater than";
  return fmt::format("the board is worth {}, which is {} the claimed {}; in their difference, {} wins by {}",
                     printGame(store, found, notation), relation, printGame(store, claimed, notation),
                     playerName(winner), winningMove(store, solver, board, found, claimed, winner, notation));
}

}  // namespace

Judgement judgeClaim(GameStore& store, Solver& solver, const Board& board, GameId claimed,
                     Notation notation) {
  Judgement verdict;
  try {
    verdict.found = solver.solve(board);
    verdict.holds = verdict.found == claimed;
    if (!*verdict.holds)
      verdict.explanation = explainDifference(store, solver, board, *verdict.found, claimed, notation);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    if (!verdict.found) verdict.limit = error.limit();
    verdict.explanation =
        std::string(verdict.found ? "the board has another value than the claimed one, and " : "") +
        error.what();
  }
  return verdict;
}

}  // namespace konane
