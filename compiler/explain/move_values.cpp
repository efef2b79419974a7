#include "compiler/explain/move_values.hpp"

#include "base/errors.hpp"
#include "base/growing_turns.hpp"
#include "compiler/verify/decision.hpp"

namespace konane {
namespace {

/// Works on the valuations in rounds of growing length, until each is finished or has met a limit.
void shareTimeFairly(Budget& budget, std::vector<Valuation>& valuations,
                     const std::function<void(Valuation&)>& work) {
  // The first round takes about a tenth of a second for each piece.
  constexpr std::uint64_t kFirstSteps = 500'000;
  std::vector<Valuation*> open;
  for (Valuation& valuation : valuations) {
    if (!valuation.limit) open.push_back(&valuation);
  }
  inGrowingTurns(kFirstSteps, [&](std::uint64_t steps) {
    const bool canStarveOthers = open.size() > 1 && budget.limits().timeoutSeconds > 0;
    std::erase_if(open, [&](Valuation* valuation) {
      Allowance turn(budget, {canStarveOthers ? steps : Allowance::kEndless, Allowance::Role::RoughTurn});
      valuation->limit = limitReachedBy([&] { turn.spendOn([&] { work(*valuation); }); });
      return !turn.isSpent();
    });
    return open.empty();
  });
}

}  // namespace

std::vector<Valuation> valueMoves(GameStore& store, Solver& solver, const Board& board, bool withValues) {
  std::vector<Valuation> valuations(1);
  for (const Player player : kPlayers) {
    for (const Move move : board.moves(player)) valuations.push_back({player, move});
  }
  const auto findWinner = [&](Valuation& some) {
    if (!some.move) some.outcome = verifiedOutcome(store, solver, board);
    if (some.move) some.wins = !isVerifiedWin(store, solver, after(board, *some.move), opponent(some.player));
  };
  const auto findValue = [&](Valuation& some) {
    const GameId value =
        some.value.emplace(verifiedValue(store, solver, some.move ? after(board, *some.move) : board).first);
    if (!some.move) some.outcome = store.compare(value, GameId::Zero);
    if (some.move) some.wins = store.atLeastAsGood(some.player, value, GameId::Zero);
  };

  Budget& budget = store.budget();
  // Who wins is far quicker to find than a value, so it goes first if time may run out.
  if (!withValues || budget.limits().timeoutSeconds > 0) {
    Allowance(budget, {.shareOfTime = withValues ? 0.5 : 1}).spendOn([&] {
      shareTimeFairly(budget, valuations, findWinner);
    });
  }
  if (withValues) shareTimeFairly(budget, valuations, findValue);
  return valuations;
}

}  // namespace konane
