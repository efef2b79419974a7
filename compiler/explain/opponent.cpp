// The moves are first ranked by a short search, in which it is good to have more jumps than the other player.
// Then they are decided exactly, the best first, until one wins. If time runs out, the best of those that are
// not known to lose is a guess. In a lost position the same ranking gives the move that resists best.
#include "compiler/explain/opponent.hpp"

#include "base/growing_turns.hpp"
#include "compiler/explain/appraiser.hpp"
#include "compiler/solver/dense_search.hpp"

namespace konane {
namespace {

constexpr std::uint64_t kLookaheadSteps = 150'000;
// This is about a tenth of a second, which decides most moves of an endgame.
constexpr std::uint64_t kFirstStepsOfMove = 300'000;
constexpr int kDeepestLookahead = 12;
constexpr int kWon = 1'000'000;

class Lookahead {
 public:
  Lookahead(const Board& board, Budget& budget) : position_(board), budget_(budget) {}

  /// Rates the board for the player who is to move.
  int rate(Player player, int depth) {
    return rate(position_.allJumps(), colourOf(player), depth, -2 * kWon, 2 * kWon);
  }

 private:
  int rate(const LiveJumps& live, Content colour, int depth, int least, int most) {
    budget_.tick(1 + live.size() / 8);
    const auto isOwn = [&](Jump jump) { return position_.mover(jump) == colour; };
    const int own = static_cast<int>(std::ranges::count_if(live, isOwn));
    if (own == 0) return -kWon - depth;
    if (depth == 0) return 2 * own - static_cast<int>(live.size());
    for (const Jump first : live) {
      if (least >= most || !isOwn(first)) continue;
      position_.forEachStop(first, live, [&](Jump /*last*/, int /*jumps*/, const LiveJumps& next) {
        if (least < most) least = std::max(least, -rate(next, opposite(colour), depth - 1, -most, -least));
      });
    }
    return least;
  }

  Position position_;
  Budget& budget_;
};

/// Sorts the moves by the deepest search that the steps allow.
void rankMoves(Budget& budget, const Board& board, Player player, std::vector<Move>& moves) {
  Allowance(budget, {kLookaheadSteps}).spendOn([&] {
    for (int depth = 0; depth <= kDeepestLookahead; ++depth) {
      std::vector<std::pair<int, Move>> rated;
      for (const Move move : moves) {
        budget.tick(boundsOf(board).area() / 64);
        rated.emplace_back(Lookahead(after(board, move), budget).rate(opponent(player), depth), move);
      }
      std::ranges::stable_sort(rated, {}, &std::pair<int, Move>::first);
      std::ranges::transform(rated, moves.begin(), &std::pair<int, Move>::second);
    }
  });
}

/// Drops the moves that lose, and says whether the first that is left wins. The moves take turns, so that a
/// hard one does not keep an easy win from being found.
bool decideByPlay(Budget& budget, Solver& solver, const Board& board, Player player,
                  std::vector<Move>& open) {
  bool wins = false;
  inGrowingTurns(kFirstStepsOfMove, [&](std::uint64_t steps) {
    for (auto move = open.begin(); move != open.end();) {
      const auto loses = within(budget, {steps, Allowance::Role::RoughTurn}, [&] {
        return solver.winsMovingFirst(after(board, *move), opponent(player));
      });
      if (loses == false) {
        open = {*move};
        return wins = true;
      }
      move = loses ? open.erase(move) : move + 1;
    }
    return open.empty();
  });
  return wins;
}

/// Does the same on a board that may be beyond the solver. A move that seems to win comes first even if the
/// time runs out while that is being proved.
bool decideByValue(GameStore& store, Solver& solver, const Board& board, Player player,
                   std::vector<Move>& open) {
  Appraiser appraiser(store, solver);
  const auto isNoLoss = [&](GameId value) { return store.atLeastAsGood(player, value, GameId::Zero); };
  if (store.atLeastAsGood(player, GameId::Zero, appraiser.appraise(board).value) &&
      store.atLeastAsGood(player, GameId::Zero, appraiser.valueOf(board)))
    return false;
  for (auto move = open.begin(); move != open.end(); ++move) {
    const Board next = after(board, *move);
    const Appraisal worth = appraiser.appraise(next);
    if (!isNoLoss(worth.value)) continue;
    std::rotate(open.begin(), move, move + 1);
    const Relation wanted = player == Player::Left ? Relation::AtLeast : Relation::AtMost;
    if (worth.isSolved || appraiser.confirms(next, wanted, GameId::Zero)) return true;
  }
  return decideByPlay(store.budget(), solver, board, player, open);
}

}  // namespace

Choice chooseMove(GameStore& store, Solver& solver, const Board& board, Player player) {
  std::vector<Move> ranked = board.moves(player);
  if (ranked.empty()) return {std::nullopt, false};
  std::vector<Move> open = ranked;
  try {
    rankMoves(store.budget(), board, player, ranked);
    open = ranked;
    const bool wins = boundsOf(board).area() <= kMaxDenseCells
                          ? decideByPlay(store.budget(), solver, board, player, open)
                          : decideByValue(store, solver, board, player, open);
    return {wins ? open[0] : ranked[0], wins};
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit) throw;
    return {open.empty() ? ranked[0] : open[0], std::nullopt};
  }
}

}  // namespace konane
