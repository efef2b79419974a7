#include "compiler/explain/failures.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "compiler/explain/move_stories.hpp"
#include "compiler/game/relations.hpp"

#include "compiler/explain/brevity.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

/// Describes a first move with which `player` wins the board less the claim.
std::string winningMove(GameStore& store, Solver& solver, const Board& board, GameId found, GameId claimed,
                        Player player, Notation notation) {
  const auto text = [&](GameId game) { return briefText(store, game, notation); };
  const auto onBoard = ifQuick(store.budget(), [&] {
    for (const Move move : board.moves(player)) {
      const GameId value = solver.solve(after(board, move));
      if (store.atLeastAsGood(player, value, claimed))
        return fmt::format("playing {}, which leaves the board worth {}", moveName(move), text(value));
    }
    return std::string();
  });
  if (onBoard && !onBoard->empty()) return *onBoard;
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
  if (order == Order::Equal) return "the board is worth exactly " + briefText(store, found, notation);
  const char* relation = order == Order::Confused ? "confused with"
                         : order == Order::Less   ? "less than"
                                                  : "greater than";
  return fmt::format("the board is worth {}, which is {} the claimed {}; in their difference, {} wins by {}",
                     briefText(store, found, notation), relation,
                     shortText(store, claimed, notation).value_or("value"), playerName(winner),
                     winningMove(store, solver, board, found, claimed, winner, notation));
}

/// Says what a proof shows in place of the claim.
std::string explainRefutation(GameStore& store, const Proof& proof, Notation notation) {
  const auto text = [&](GameId game) { return briefText(store, game, notation); };
  const Statement& proved = proof.proved;
  std::string shown = fmt::format("a checked proof shows that {} {} {}",
                                  proved.board != nullptr ? "board" : text(proved.left),
                                  relationSign(proved.relation), text(proved.right));
  if (!proof.winningMove) return shown;
  const auto& [winner, move, option] = *proof.winningMove;
  return fmt::format(
      "{}; in their difference, {} wins by {}", shown, playerName(winner),
      move ? "playing " + moveName(*move)
           : fmt::format("moving the negated claim from {} to {}", text(store.negate(proved.right)),
                         text(store.negate(store.sortedOptions(proved.right, opponent(winner)).at(option)))));
}

}  // namespace

std::string explainFalsehood(GameStore& store, Solver& solver, const Statement& statement,
                             const Decision& decision, Notation notation) {
  return decision.solved
             ? explainDifference(store, solver, *statement.board, *decision.solved, statement.right, notation)
             : explainRefutation(store, decision.proof.value(), notation);
}

std::vector<MoveStory> quickStories(GameStore& store, Solver& solver, const Board& board, GameId claimed,
                                    Notation notation) {
  // Each move is solved on a copy of the board, and copying is not counted in steps.
  constexpr std::int64_t kMostCells = 40'000;
  if (boundsOf(board).area() > kMostCells) return {};
  Appraiser appraiser(store, solver);
  const auto tell = [&] {
    return explainMoves(store, appraiser, board, claimed, movesOfBoth(board), notation, Standard::Claim);
  };
  return ifQuick(store.budget(), tell).value_or(std::vector<MoveStory>());
}

std::string explainColours(const Board& board) {
  std::optional<Cell> first;
  std::optional<Cell> stray;
  boundsOf(board).forEach([&](Cell cell) {
    if (stray || !isStone(board.at(cell))) return;
    if (!first) first = cell;
    if (((cell.x + cell.y + first->x + first->y) % 2 == 0) != (board.at(cell) == board.at(*first)))
      stray = cell;
  });
  return fmt::format(
      "the board is not a checkerboard: the stones on {} and {} cannot both stand on their own colour's "
      "squares",
      cellName(first.value()), cellName(stray.value()));
}

std::string explainEdge(GameStore& store, Solver& solver, const Board& board, const Margins& margins,
                        Notation notation) {
  std::vector<std::string> added;
  for (std::size_t side = 0; side < margins.size(); ++side) {
    if (margins[side] > 0)
      added.push_back(fmt::format("{} on the {}", counted(margins[side], "empty cell"), kSideNames[side]));
  }
  return fmt::format("the board is not edge-free: with {}, it is worth {}", join(added, " and "),
                     briefText(store, solver.solveWithReach(withMargins(board, margins)).value, notation));
}

}  // namespace konane
