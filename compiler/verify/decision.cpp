// The solver is given the stones alone, and its value is compared with the claim only afterwards. The prover
// is told the claim, so its word counts only through the checker.
//
// Neither is always the faster. The solver has the first turn, which is long enough for most boards. Then the
// two take turns of growing length, which are counted in steps and not in seconds. The solver keeps what it
// has proved from one turn to the next.
#include "compiler/verify/decision.hpp"

#include "base/errors.hpp"
#include "base/growing_turns.hpp"
#include "compiler/prover/advisor.hpp"

namespace konane {
namespace {

// Within this, the solver finishes nearly every board on which it is the faster witness. Its work for each
// stone grows with the game's integers, until the prover's is less.
constexpr std::uint64_t kFirstSteps = 50'000;
constexpr std::uint64_t kFirstStepsPerStone = 150;
constexpr std::uint64_t kFirstStepsPerStoneAndMove = 10;
constexpr std::int64_t kMostMovesCounted = 60;
// The prover starts afresh each time, so its first turn is long enough for the boards that it is meant for.
constexpr std::uint64_t kProverStepsPerStone = 15'000;

constexpr std::uint64_t kEndless = Allowance::kEndless;

std::uint64_t firstTurnOfSolver(const GameStore& store, GameId claimed, int stones) {
  std::int64_t moves = 0;
  for (const Player player : kPlayers)
    moves += std::abs(std::clamp(store.stop(claimed, player).floor(), -kMostMovesCounted, kMostMovesCounted));
  return kFirstSteps +
         (kFirstStepsPerStone + kFirstStepsPerStoneAndMove * std::min(moves, kMostMovesCounted)) * stones;
}

/// Gives what the turn has found. At a limit on anything but time the other witness may still answer, so that
/// limit is only recorded.
template <typename Turn>
auto unlessAtLimit(std::optional<Error>& limit, Turn turn) -> decltype(turn()) try {
  return limit ? std::nullopt : turn();
} catch (const Error& error) {
  if (error.kind() != ErrorKind::Limit || error.limit() == LimitKind::Time) throw;
  limit = error;
  return std::nullopt;
}

Decision weighed(GameStore& store, const Statement& statement, std::optional<GameId> solved,
                 std::optional<Proof> proof) {
  if (!proof) return {holds(statement.relation, store.compare(solved.value(), statement.right)), solved};
  ensure(!solved || holds(proof->proved.relation, store.compare(*solved, statement.right)),
         "the solver and the checker agree");
  return {proof->holds, solved, std::move(proof)};
}

bool endsWithin(Budget& budget, std::uint64_t steps, const std::function<void()>& search) {
  return Allowance(budget, {steps, Allowance::Role::RoughTurn}).spendOn(search);
}

/// Gives the solver's search its first turn, which on a small board has no end.
bool endsInFirstTurn(GameStore& store, const Board& board, GameId expected,
                     const std::function<void()>& search) {
  const int stones = board.stoneCount();
  return endsWithin(store.budget(),
                    stones < kSmallBoard ? kEndless : firstTurnOfSolver(store, expected, stones), search);
}

/// Lets the prover and the solver's search take turns. Gives the proof of the statement or of its contrary,
/// unless the search ends first.
std::optional<Proof> proofBeforeSearchEnds(GameStore& store, const Statement& statement,
                                           const std::function<void()>& search) {
  std::optional<Error> proversLimit;
  std::optional<Proof> proof;
  inGrowingTurns(kProverStepsPerStone * statement.board->stoneCount(), [&](std::uint64_t steps) {
    proof = unlessAtLimit(proversLimit, [&] { return checkedProof(store, statement, steps); });
    return proof || endsWithin(store.budget(), proversLimit ? kEndless : steps, search);
  });
  return proof;
}

}  // namespace

std::optional<Decision> decide(GameStore& store, Solver& solver, const Statement& statement,
                               const Procedure& procedure) {
  const auto prove = [&](std::uint64_t steps) {
    return steps == 0 ? std::nullopt : checkedProof(store, statement, steps, procedure.prover);
  };
  const int stones = statement.board == nullptr ? 0 : statement.board->stoneCount();
  if (statement.board == nullptr || (procedure.isBeyondSolver && stones >= kSmallBoard)) {
    std::optional<Proof> proof = prove(procedure.steps);
    if (!proof) return std::nullopt;
    return weighed(store, statement, std::nullopt, std::move(proof));
  }

  std::optional<Error> solversLimit;
  const auto solve = [&](std::uint64_t steps) {
    return unlessAtLimit(solversLimit, [&] {
      return within(store.budget(), {steps}, [&] { return solver.solve(*statement.board); });
    });
  };
  if (procedure.wantsProof) {
    // The proof has to be found anyway, so the solver is worth hearing only if it is quick.
    const std::optional<GameId> solved = solve(kFirstSteps);
    return weighed(store, statement, solved, prove(kEndless));
  }

  std::optional<Error> proversLimit;
  std::optional<Decision> decision;
  std::uint64_t stepsLeft = procedure.steps;
  // Gives the witness a turn. One that ends at a limit leaves its steps to the other.
  const auto take = [&](std::uint64_t steps, const std::optional<Error>& limit, auto witness) {
    steps = std::min(steps, stepsLeft);
    auto answer = witness(steps);
    if (!limit && stepsLeft != kEndless) stepsLeft -= steps;
    return answer;
  };
  const auto proveUnlessAtLimit = [&](std::uint64_t steps) {
    return unlessAtLimit(proversLimit, [&] { return prove(steps); });
  };
  // A prediction is mostly within a factor of two.
  const std::uint64_t firstSolverSteps = std::max(firstTurnOfSolver(store, statement.right, stones),
                                                  static_cast<std::uint64_t>(2 * procedure.solverSteps));
  const std::uint64_t firstSteps = kProverStepsPerStone * (stones + 1);
  inGrowingTurns(firstSteps, [&](std::uint64_t steps) {
    if (solversLimit && proversLimit) throw Error(*solversLimit);
    // The prover is the slower on a small board.
    const std::uint64_t solverSteps = stones < kSmallBoard || proversLimit ? kEndless
                                      : steps == firstSteps                ? firstSolverSteps
                                                                           : steps;
    if (const auto solved = take(solverSteps, solversLimit, solve)) {
      decision = weighed(store, statement, solved, std::nullopt);
    } else if (auto proof = take(solversLimit ? kEndless : steps, proversLimit, proveUnlessAtLimit)) {
      decision = weighed(store, statement, std::nullopt, std::move(proof));
    }
    return decision || stepsLeft == 0;
  });
  return decision;
}

std::pair<GameId, Witness> verifiedValue(GameStore& store, Solver& solver, const Board& board) {
  std::optional<GameId> solved;
  const auto search = [&] { solved = solver.solve(board); };
  if (!endsInFirstTurn(store, board, GameId::Zero, search)) {
    std::optional<Error> limit;
    const std::optional<GameId> guess = unlessAtLimit(limit, [&] { return guessValue(store, board); });
    if (guess && !endsInFirstTurn(store, board, *guess, search)) {
      const std::optional<Proof> proof =
          proofBeforeSearchEnds(store, {&board, {}, Relation::Equal, *guess}, search);
      if (proof && proof->holds) return {*guess, Witness::Checker};
    }
  }
  return {solved ? *solved : solver.solve(board), Witness::Solver};
}

bool isVerifiedWin(GameStore& store, Solver& solver, const Board& board, Player player) {
  bool wins = false;
  const auto search = [&] { wins = solver.winsMovingFirst(board, player); };
  if (endsInFirstTurn(store, board, GameId::Zero, search)) return wins;
  const Relation relation = player == Player::Left ? Relation::GreaterOrConfused : Relation::LessOrConfused;
  const std::optional<Proof> proof =
      proofBeforeSearchEnds(store, {&board, {}, relation, GameId::Zero}, search);
  return proof ? proof->holds : wins;
}

Order verifiedOutcome(GameStore& store, Solver& solver, const Board& board) {
  if (board.stoneCount() < kSmallBoard) return solver.outcome(board);
  const bool leftWins = isVerifiedWin(store, solver, board, Player::Left);
  const bool rightWins = isVerifiedWin(store, solver, board, Player::Right);
  return leftWins ? (rightWins ? Order::Confused : Order::Greater) : (rightWins ? Order::Less : Order::Equal);
}

}  // namespace konane
