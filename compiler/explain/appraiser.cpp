#include "compiler/explain/appraiser.hpp"

#include "compiler/verify/proof_text.hpp"

namespace konane {
namespace {

// The solver needs less than this on nearly every board of Carvalho and Santos.
constexpr std::uint64_t kSolverSteps = 30'000;
constexpr std::uint64_t kSolverStepsPerStone = 100;

}  // namespace

Appraisal Appraiser::appraise(const Board& board) {
  hasStarted_ = true;
  if (!prover_) {
    const int stones = board.stoneCount();
    const std::uint64_t steps =
        stones < kSmallBoard ? Allowance::kEndless : kSolverSteps + kSolverStepsPerStone * stones;
    if (const auto solved = withinSteps(store_.budget(), steps, [&] { return solve(board); })) return *solved;
    prover_.emplace(store_, board);
  }
  const std::optional<GameId> guess = prover_->guess(board);
  return guess ? Appraisal{*guess, false} : solve(board);
}

bool Appraiser::confirms(const Board& board, Relation relation, GameId game) {
  const auto isProvedFor = [&](Player player) {
    const Statement statement{
        &board, {}, player == Player::Left ? Relation::AtLeast : Relation::AtMost, game};
    ProofText proof(store_, statement);
    Steps steps;
    prover_.value().prove(board, player, game, proof.names(),
                          [&](std::string_view line) { steps.add(line); });
    if (!steps.conclusion()) return false;
    proof.append(std::move(steps));
    return proof.proves(store_, statement);
  };
  return (relation == Relation::AtMost || isProvedFor(Player::Left)) &&
         (relation == Relation::AtLeast || isProvedFor(Player::Right));
}

GameId Appraiser::valueOf(const Board& board) {
  const auto [value, isSolved] = appraise(board);
  return isSolved || confirms(board, Relation::Equal, value) ? value : solver_.solve(board);
}

}  // namespace konane
