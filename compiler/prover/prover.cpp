#include "compiler/prover/prover.hpp"

#include "base/growing_turns.hpp"
#include "compiler/prover/proof_writer.hpp"
#include "compiler/prover/strategy_search.hpp"

namespace konane {
namespace {

// The position takes one byte a cell, and up to twice that with its rows rounded up to a power of 2.
constexpr int kBytesPerCell = 3;

void writeForBoard(GameStore& store, const Board& board, GameId target, Player player, ProofWriter& writer) {
  store.budget().require(kBytesPerCell * boundsOf(board).area());
  const int stones = board.stoneCount();
  Stage stage(board);
  const Position& position = stage.position();
  Advisor advisor(store, stage.position(), stones);
  advisor.addLandmarks(target);
  advisor.survey(board, position.allJumps());
  StrategySearch second(store, stage, advisor, player);
  StrategySearch first(store, stage, advisor, opponent(player));
  const LiveJumps live = position.allJumps();
  Trust trust = Trust::Advice;
  inGrowingTurns(advisor.allowedSteps(), [&](std::uint64_t steps) {
    if (steps > advisor.allowedSteps()) advisor.allow(steps);
    second.restart(trust);
    first.restart(trust);
    const bool isWorthTrying = trust == Trust::Nobody || second.isAdvisedToWin(live, target);
    if (const auto lemma = isWorthTrying ? second.winMovingSecond(live, target) : std::nullopt) {
      writer.startStrategy(player);
      writer.concludeSecond(second.lemmas(), position, *lemma, target);
      return true;
    }
    if (const auto answer = first.winMovingFirst(live, target)) {
      writer.startStrategy(opponent(player));
      writer.concludeFirst(first.lemmas(), position, *answer);
      return true;
    }
    if (!advisor.takeMoreCare()) trust = Trust::Nobody;
    return false;
  });
}

}  // namespace

std::optional<GameId> guessValue(GameStore& store, const Board& board) {
  store.budget().require(kBytesPerCell * boundsOf(board).area());
  // Most of the games that are met on the way are of no further use.
  GameStore own(store.budget());
  Position position(board);
  Advisor advisor(own, position, board.stoneCount());
  const LiveJumps live = position.allJumps();
  advisor.survey(board, live);
  const Advisor::Opinion* opinion = advisor.opinionOf(live, 0);
  return opinion == nullptr ? std::nullopt : std::optional(copied(own, opinion->value, store));
}

void writeStrategy(Budget& budget, const Difference& difference, Player player, const StepSink& sink) {
  GameStore store(budget);
  const GameId left = difference.left.into(store);
  const GameId right = difference.right.into(store);
  ProofWriter writer(store, {left, right}, difference.names, player, sink);
  if (difference.board != nullptr) return writeForBoard(store, *difference.board, right, player, writer);
  const bool winsSecond = store.atLeastAsGood(player, left, right);
  writer.startStrategy(winsSecond ? player : opponent(player));
  writer.conclude(left, right, !winsSecond);
}

}  // namespace konane
