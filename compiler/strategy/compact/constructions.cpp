#include "compiler/strategy/compact/constructions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/checkerboard.hpp"
#include "compiler/strategy/compact/pruning.hpp"
#include "compiler/strategy/compact/remains.hpp"
#include "compiler/strategy/compact/weakening.hpp"
#include "compiler/strategy/crossbar.hpp"
#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

// Pruning the paper's construction gets about two seconds of search steps. A crossbar has less to lose.
constexpr std::uint64_t kPruningSteps = 8'000'000;
constexpr std::uint64_t kPruningStepsOfCrossbar = 3'000'000;
// Pruning is slow, so it is not tried on a board that it would have to shrink by more than these factors.
constexpr double kMostGainByPruning = 3;
constexpr double kMostGainOfCrossbar = 1.6;
// The estimate of a construction's stones is within this factor of the truth.
constexpr double kEstimateSlack = 2;
// Looking for an ending at each position of a larger graph takes seconds, and saves next to nothing.
constexpr std::size_t kLargestGraphWithEndings = 5000;

/// Keeps the board with the fewest stones.
class Contest {
 public:
  Contest(GameStore& store, const GameGraph& graph, std::int64_t toBeat)
      : store_(store), graph_(graph), toBeat_(toBeat) {}

  [[nodiscard]] double toBeat() const { return static_cast<double>(toBeat_); }
  std::optional<TermBoard> takeWinner() { return std::move(winner_); }

  void enter(Construction layout, std::string method) {
    if (layout.board.stoneCount() >= toBeat_) return;
    toBeat_ = layout.board.stoneCount();
    winner_.emplace(AtlasEntry{layout.board}, TermBoard::Origin::Construction, std::move(method));
    winner_->layout = std::move(layout);
    winner_->games = graph_.games();
  }

  void enterPruned(const Construction& layout, std::string method, std::size_t laidOut, Trials& trials) {
    Construction pruned = prune(layout, trials);
    if (pruned.board.stoneCount() >= toBeat_) return;
    if (const std::size_t saved = laidOut - pruned.board.stoneCount(); saved > 0)
      method += fmt::format(", less {} that it can do without", counted(saved, "stone"));
    enter(trueRemains(std::move(pruned), store_, graph_.games(), trials), std::move(method));
  }

 private:
  GameStore& store_;
  const GameGraph& graph_;
  std::int64_t toBeat_;
  std::optional<TermBoard> winner_;
};

/// A construction that is too large to lay out, or whose numbers overflow, merely loses.
template <typename Work>
void unlessTooLarge(Work work) {
  try {
    work();
  } catch (const Error& error) {
    const auto limit = error.limit();
    if (limit != LimitKind::Stones && limit != LimitKind::Size && limit != LimitKind::Number) throw;
  }
}

}  // namespace

std::optional<TermBoard> plainConstruction(GameStore& store, const GameGraph& graph, std::int64_t toBeat) {
  Contest contest(store, graph, toBeat);
  unlessTooLarge([&] {
    if (const auto crossbar = crossbarWithin(store, graph, contest.toBeat()))
      contest.enter(*crossbar, "the crossbar");
  });
  unlessTooLarge([&] {
    if (const Plan plan = planGame(store, graph); plan.predictStones()[0] < kEstimateSlack * contest.toBeat())
      contest.enter(layOut(plan, store.budget()), "the construction");
  });
  return contest.takeWinner();
}

std::optional<TermBoard> checkerboardConstruction(GameStore& store, const GameGraph& graph,
                                                  std::int64_t toBeat) {
  Contest contest(store, graph, toBeat);
  unlessTooLarge([&] {
    if (auto layout = checkerboardWithin(store, graph, std::min(toBeat, kMostStonesOnCheckerboard)))
      contest.enter(*std::move(layout), "the construction on the checkerboard");
  });
  return contest.takeWinner();
}

std::optional<TermBoard> shrunkConstruction(GameStore& store, const GameGraph& graph, std::int64_t toBeat,
                                            Shelf& shelf, Allowance& time) {
  if (graph.size() > kLargestGraphWithEndings) return std::nullopt;
  Contest contest(store, graph, toBeat);
  const auto attempt = [&](const auto& work) { time.spendOn([&] { unlessTooLarge(work); }); };
  // No pruning removes the free moves by which one player leads, so only the other stones count toward a
  // gain.
  const GameId game = graph.game(GameGraph::kRoot);
  const double lead = 2 * std::max({0.0, store.stop(game, Player::Right).approximate(),
                                    -store.stop(game, Player::Left).approximate()});
  const auto worthPruning = [&](double gain) {
    return std::max(contest.toBeat(), lead + gain * (contest.toBeat() - lead));
  };
  const std::string crossbarMethod = "the crossbar with small endings";
  std::optional<Construction> crossbar;
  attempt([&] { crossbar = crossbarWithin(store, graph, worthPruning(kMostGainOfCrossbar), &shelf); });
  if (crossbar) contest.enter(*crossbar, crossbarMethod);

  Plan plan;
  std::optional<Construction> paper;
  attempt([&] {
    plan = planGame(store, graph, &shelf);
    if (plan.predictStones()[0] < worthPruning(kMostGainByPruning)) paper = layOut(plan, store.budget());
  });
  if (paper) {
    constexpr const char* kMethod = "the construction with small endings";
    const std::size_t laidOut = paper->stones.size();
    Trials trials(time, kPruningSteps);
    if (trials.start(paper->board)) {
      unlessTooLarge([&] { weaken(plan, *paper, trials); });
      contest.enterPruned(*paper, kMethod, laidOut, trials);
    } else {
      contest.enter(*paper, kMethod);
    }
  }

  if (crossbar && crossbar->board.stoneCount() < worthPruning(kMostGainOfCrossbar)) {
    Trials trials(time, kPruningStepsOfCrossbar);
    if (trials.start(crossbar->board))
      contest.enterPruned(*crossbar, crossbarMethod, crossbar->stones.size(), trials);
  }
  return contest.takeWinner();
}

double estimatedStones(GameStore& store, GameId game, Shelf& shelf) {
  double stones = std::numeric_limits<double>::infinity();
  unlessTooLarge([&] { stones = planGame(store, GameGraph(store, game), &shelf).predictStones()[0]; });
  return stones;
}

}  // namespace konane
