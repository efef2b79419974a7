// The solver is given the stones alone, and its value is compared with the claim only afterwards. The prover
// is told the claim, so its word counts only through the checker. If a claim fails and some player wins the
// difference by moving first, the explanation names such a move.
#include "compiler/verify/verdict.hpp"

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "compiler/game/relations.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"
#include "compiler/verify/move_stories.hpp"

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
  if (order == Order::Equal) return "the board is worth exactly " + printGame(store, found, notation);
  const char* relation = order == Order::Confused ? "confused with"
                         : order == Order::Less   ? "less than"
                                                  : "greater than";
  return fmt::format("the board is worth {}, which is {} the claimed {}; in their difference, {} wins by {}",
                     printGame(store, found, notation), relation, printGame(store, claimed, notation),
                     playerName(winner), winningMove(store, solver, board, found, claimed, winner, notation));
}

/// Says what a proof shows in place of the claim.
std::string explainRefutation(GameStore& store, const Claim& claim, const Certificate& certificate,
                              Notation notation) {
  const auto text = [&](GameId game) { return printGame(store, game, notation); };
  std::string shown =
      fmt::format("a checked proof shows that {} {} {}", claim.board != nullptr ? "board" : text(claim.left),
                  relationSign(certificate.proved), text(claim.game));
  if (!certificate.winningMove) return shown;
  const auto& [winner, move, option] = *certificate.winningMove;
  return fmt::format(
      "{}; in their difference, {} wins by {}", shown, playerName(winner),
      move ? "playing " + move->text()
           : fmt::format("moving the negated claim from {} to {}", text(store.negate(claim.game)),
                         text(store.negate(store.sortedOptions(claim.game, opponent(winner)).at(option)))));
}

std::vector<MoveStory> quickStories(GameStore& store, Solver& solver, const Board& board, Notation notation) {
  // Each move is solved on a copy of the board, and copying is not counted in steps.
  constexpr std::int64_t kMostCells = 40'000;
  if (boundsOf(board).area() > kMostCells) return {};
  try {
    const Budget::StepLimit limit(store.budget(), kStepsToFindMove);
    Appraiser appraiser(store, solver);
    return explainMoves(store, appraiser, board, appraiser.valueOf(board), notation);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    return {};
  }
}

/// Gives whether the comparison holds, and records who says so.
bool weigh(GameStore& store, const Claim& claim, const Testimony& testimony, Judgement& verdict) {
  const auto& [value, certificate] = testimony;
  verdict.found = value;
  verdict.witness = !certificate ? Witness::Solver : value ? Witness::Both : Witness::Checker;
  if (!certificate) return holds(claim.relation, store.compare(value.value(), claim.game));
  ensure(!value || holds(certificate->proved, store.compare(*value, claim.game)),
         "the solver and the checker agree");
  if (claim.board != nullptr && certificate->proved == Relation::Equal) verdict.found = claim.game;
  return certificate->holds;
}

/// Names a stone that is off its colour's squares, given those of the first stone.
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
      cellText(first.value()), cellText(stray.value()));
}

std::string explainEdge(GameStore& store, Solver& solver, const Board& board, const Margins& margins,
                        Notation notation) {
  std::vector<std::string> added;
  for (std::size_t side = 0; side < margins.size(); ++side) {
    if (margins[side] > 0)
      added.push_back(fmt::format("{} on the {}", counted(margins[side], "empty cell"), kSideNames[side]));
  }
  return fmt::format("the board is not edge-free: with {}, it is worth {}", join(added, " and "),
                     printGame(store, solver.solveWithReach(withMargins(board, margins)).value, notation));
}

}  // namespace

Judgement judgeClaim(GameStore& store, Solver& solver, const Claim& claim, const Procedure& procedure) {
  const Notation notation = procedure.notation;
  const Board* const board = claim.board;
  Judgement verdict;
  if (board != nullptr && claim.checkerboard && !board->isCheckerboard())
    verdict = {false, std::nullopt, explainColours(*board)};
  try {
    Testimony testimony = hearWitnesses(
        store, solver, {board, claim.left, claim.relation, claim.game, claim.edgeFree}, procedure.hearing);
    const bool isTrue = weigh(store, claim, testimony, verdict);
    if (procedure.hearing.wantsProof) verdict.proof = std::move(testimony.certificate.value().text);
    if (!isTrue) {
      verdict.holds = false;
      verdict.explanation = claim.relation == Relation::Equal
                                ? "the board has another value than the claimed one"
                                : "the comparison is false";
      if (testimony.value) {
        verdict.explanation =
            explainDifference(store, solver, *board, *testimony.value, claim.game, notation);

      } else {
        verdict.explanation = explainRefutation(store, claim, testimony.certificate.value(), notation);
      }
      if (board != nullptr) verdict.moves = quickStories(store, solver, *board, notation);
    }
    if (verdict.holds == false) return verdict;
    std::optional<Margins> margins;
    const bool isProvedEdgeFree =
        claim.relation == Relation::Equal && testimony.certificate && testimony.certificate->isEdgeFree;
    if (board != nullptr && claim.edgeFree && !isProvedEdgeFree)
      margins = marginsThatChangeValue(solver, *board, verdict.found ? *verdict.found : solver.solve(*board));
    verdict.holds = !margins;
    if (!margins) return verdict;
    verdict.explanation = "the board is not edge-free";
    verdict.explanation = explainEdge(store, solver, *board, *margins, notation);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    if (!verdict.holds.has_value()) verdict.limit = error.limit();
    verdict.explanation += (verdict.explanation.empty() ? "" : ", and ") + std::string(error.what());
  }
  return verdict;
}

}  // namespace konane
