#include "compiler/verify/verdict.hpp"

#include <fmt/core.h>

#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

// The verdict is settled by now; naming the stone to move is a courtesy, and must not hold it up.
constexpr std::uint64_t kStepsToFindMove = 5'000'000;

Game valueAfter(Solver& solver, Board board, Move move) {
  playMove(board, move);
  return solver.solve(board);
}

std::vector<Move> movesOf(const Board& board, Player player) {
  return legalMoves(board, player == Player::Left ? Content::Black : Content::White);
}

/// A first move with which `player` wins the board less the claim.
std::string winningMove(GameStore& store, Solver& solver, const Board& board, Game found, Game claimed,
                        Player player, Notation notation) {
  const auto text = [&](Game game) { return printGame(store, game, notation); };
  try {
    const Budget::StepLimit limit(store.budget(), kStepsToFindMove);
    for (const Move move : movesOf(board, player)) {
      const Game value = valueAfter(solver, board, move);
      if (store.atLeastAsGood(player, value, claimed))
        return fmt::format("playing {}, which leaves the board worth {}", moveText(move), text(value));
    }
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
  }
  for (const Game option : store.sortedOptions(claimed, opponent(player))) {
    if (store.atLeastAsGood(player, found, option)) {
      return fmt::format("moving the negated claim from {} to {}", text(store.negate(claimed)),
                         text(store.negate(option)));
    }
  }
  const Games options = store.sortedOptions(found, player);
  return "moving on the board to " + text(*std::ranges::find_if(options, [&](Game option) {
           return store.atLeastAsGood(player, option, claimed);
         }));
}

std::string explainDifference(GameStore& store, Solver& solver, const Board& board, Game found, Game claimed,
                              Notation notation) {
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

Verdict judgeClaim(GameStore& store, Solver& solver, const Board& board, Game claimed, Notation notation) {
  Verdict verdict;
  try {
    verdict.found = solver.solve(board);
    verdict.kind = verdict.found == claimed ? Verdict::Kind::Equal : Verdict::Kind::Differs;
    if (verdict.kind == Verdict::Kind::Differs)
      verdict.explanation = explainDifference(store, solver, board, *verdict.found, claimed, notation);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    verdict.explanation =
        std::string(verdict.found ? "the board has another value than the claimed one, and " : "") +
        error.what();
  }
  return verdict;
}

std::vector<ValuedMove> valueMoves(GameStore& store, Solver& solver, const Board& board) {
  std::vector<ValuedMove> moves;
  for (const Player player : kPlayers) {
    for (const Move move : movesOf(board, player)) {
      const Game value = valueAfter(solver, board, move);
      moves.push_back({player, move, value, store.atLeastAsGood(player, value, Game::Zero)});
    }
  }
  return moves;
}

}  // namespace konane
