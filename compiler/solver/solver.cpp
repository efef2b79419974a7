// The solver has two searches, and both are exact, so the choice between them affects only speed. On a board
// that either might suit, they take turns of growing length, and each keeps what it has found.
#include "compiler/solver/solver.hpp"

#include "base/errors.hpp"
#include "base/growing_turns.hpp"
#include "compiler/solver/dense_search.hpp"

namespace konane {
namespace {

// A board of one word that is at least this full does not fall into clusters soon enough for the sparse
// search.
constexpr double kCrowded = 0.4;
constexpr std::int64_t kCellsOfOneWord = 64;
// Nearly every constructed board of this size takes the sparse search fewer steps.
constexpr std::uint64_t kFirstSteps = 20'000;
// The search by play is the faster on boards from real games, so its turns are this many times as long.
constexpr std::uint64_t kNodesPerStep = 8;
// Proofs kept for a batch may take one part in this many of the memory, so that they cannot fail its later
// boards.
constexpr int kProofShareOfMemory = 32;

}  // namespace

template <typename FromValue, typename ByPlay>
auto Solver::inTurns(const Board& board, FromValue fromValue, ByPlay byPlay) {
  const std::int64_t cells = boundsOf(board).area();
  if (cells > kMaxDenseCells) return fromValue(solveWithReach(board).value);
  bool suitsSparse = cells > kCellsOfOneWord || board.stoneCount() < kCrowded * static_cast<double>(cells);
  std::unique_ptr<DenseSearch> dense;
  std::optional<decltype(fromValue(GameId()))> answer;
  try {
    inGrowingTurns(kFirstSteps, [&](std::uint64_t steps) {
      try {
        const auto sparse = [&] { return fromValue(solveWithReach(board).value); };
        if (suitsSparse) answer = withinSteps(store_.budget(), steps, sparse);
      } catch (const Error& error) {
        // The search by play overwrites its table once memory is full, so it can go on alone.
        if (error.limit() != LimitKind::Memory) throw;
        suitsSparse = false;
      }
      if (answer) return true;
      if (!dense) dense = DenseSearch::of(store_, board);
      const Allowance::Terms turn{suitsSparse ? kNodesPerStep * steps : Allowance::kEndless,
                                  Allowance::Role::RoughTurn};
      answer = within(store_.budget(), turn, [&] { return byPlay(*dense); });
      return answer.has_value();
    });
    return answer.value();
  } catch (const Error& error) {
    const bool isSpent = error.limit() == LimitKind::Time || error.limit() == LimitKind::Memory;
    if (!isSpent || !dense || dense->findings().empty()) throw;
    throw restated(error, std::string(error.what()) + "; it is known that " + dense->findings(),
                   error.place());
  }
}

GameId Solver::solve(const Board& board) {
  return inTurns(
      board, [](GameId value) { return value; }, [](DenseSearch& dense) { return dense.value(); });
}

bool Solver::winsMovingFirst(const Board& board, Player player) {
  return inTurns(
      board, [&](GameId value) { return !store_.atLeastAsGood(player, GameId::Zero, value); },
      [&](DenseSearch& dense) { return dense.winsMovingFirst(player); });
}

Order Solver::outcome(const Board& board) {
  const auto byPlay = [](DenseSearch& dense) {
    const bool left = dense.winsMovingFirst(Player::Left);
    const bool right = dense.winsMovingFirst(Player::Right);
    return left ? (right ? Order::Confused : Order::Greater) : (right ? Order::Less : Order::Equal);
  };
  return inTurns(
      board, [&](GameId value) { return store_.compare(value, GameId::Zero); }, byPlay);
}

SparseResult Solver::solveWithReach(const Board& board) {
  if (proofs_.bytesInserted() > store_.budget().limits().maxMemoryBytes / kProofShareOfMemory) proofs_ = {};
  try {
    return searchSparse(store_, proofs_, board);
  } catch (const Error&) {
    if (!store_.budget().affords(0)) proofs_ = {};
    throw;
  }
}

}  // namespace konane
