// Neither witness is always the faster. The exact solver has the first turn, which is long enough for most
// boards. Then the two take turns of growing length. Turns are counted in steps and not in seconds, so the
// same claim always has the same witness. The solver keeps what it has proved from one turn to the next.
#include "compiler/verify/witnesses.hpp"

#include <sstream>

#include "base/errors.hpp"
#include "compiler/checker/check.hpp"
#include "compiler/game/relations.hpp"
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

constexpr std::uint64_t kGrowth = 4;
constexpr std::uint64_t kNoLimit = UINT64_MAX;

std::uint64_t firstTurnOfSolver(const GameStore& store, GameId claimed, int stones) {
  std::int64_t moves = 0;
  for (const Player player : kPlayers)
    moves += std::abs(std::clamp(store.stop(claimed, player).floor(), -kMostMovesCounted, kMostMovesCounted));
  return kFirstSteps +
         (kFirstStepsPerStone + kFirstStepsPerStoneAndMove * std::min(moves, kMostMovesCounted)) * stones;
}

/// One witness, who may have met a limit that no longer turn would lift.
class Speaker {
 public:
  /// Gives nothing if the work stops at a limit, unless that is the deadline.
  template <typename Work>
  auto takeTurn(Work work) -> std::optional<decltype(work())> {
    try {
      return work();
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit || error.limit() == LimitKind::Time) throw;
      if (error.limit() != LimitKind::Steps) limit = error;
      return std::nullopt;
    }
  }

  std::optional<Error> limit;
};

/// The same steps prove a claim for every padding, unless they meet the edge. The checker finds out.
bool tryAsEdgeFree(Budget& budget, Certificate& certificate) {
  std::string text = certificate.text;
  text.insert(text.find('\n', text.find("\nboard ") + 1), "\nedge-free");
  certificate.isEdgeFree = isAccepted(budget, text);
  if (certificate.isEdgeFree) certificate.text = std::move(text);
  return certificate.isEdgeFree;
}

Certificate checkedProof(GameStore& store, const Statement& statement, std::uint64_t steps, bool inParallel) {
  Certificate certificate = prove(store, statement, steps, inParallel);
  ensure((statement.edgeFree && certificate.holds && tryAsEdgeFree(store.budget(), certificate)) ||
             isAccepted(store.budget(), certificate.text),
         "the checker accepts what the prover writes");
  const auto agrees = [&](Order order) {
    return !holds(certificate.proved, order) || holds(statement.relation, order) == certificate.holds;
  };
  ensure(std::ranges::all_of(kOrders, agrees), "the relation that is proved decides the claim");
  return certificate;
}

}  // namespace

bool isAccepted(Budget& budget, const std::string& text) {
  std::istringstream proof(text);
  std::ostringstream report;
  return konane_check::check(proof, report, [&] { budget.tick(); }) == 0;
}

Testimony hearWitnesses(GameStore& store, Solver& solver, const Statement& statement, Hearing hearing) {
  const auto [wantsProof, inParallel, isBeyondSolver] = hearing;
  if (statement.board == nullptr) return {std::nullopt, checkedProof(store, statement, kNoLimit, false)};
  const int stones = statement.board->stoneCount();
  if (isBeyondSolver && stones >= kSmallBoard)
    return {std::nullopt, checkedProof(store, statement, kNoLimit, inParallel)};
  std::uint64_t solverSteps = firstTurnOfSolver(store, statement.right, stones);
  Speaker solving;
  const auto solve = [&](std::uint64_t steps) {
    return solving.takeTurn([&] {
      const Budget::StepLimit limit(store.budget(), steps);
      return solver.solve(*statement.board);
    });
  };
  // The proof has to be found anyway, so the solver is worth hearing only if it is quick.
  if (wantsProof) return {solve(kFirstSteps), checkedProof(store, statement, kNoLimit, inParallel)};
  Speaker proving;
  // The prover is the slower on a small board.
  const bool suitsSolver = stones < kSmallBoard;
  for (std::uint64_t proverSteps = kProverStepsPerStone * (stones + 1);;
       proverSteps *= kGrowth, solverSteps = proverSteps) {
    if (!solving.limit) {
      if (const auto value = solve(suitsSolver || proving.limit ? kNoLimit : solverSteps))
        return {value, std::nullopt};
    }
    if (!proving.limit) {
      auto certificate = proving.takeTurn([&] {
        return checkedProof(store, statement, solving.limit ? kNoLimit : proverSteps, hearing.inParallel);
      });
      if (certificate) return {std::nullopt, std::move(certificate)};
    }
    if (solving.limit && proving.limit) throw Error(*solving.limit);
  }
}

}  // namespace konane
