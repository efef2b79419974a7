#include "compiler/strategy/compact/sources.hpp"

#include <fmt/format.h>

#include "base/tasks.hpp"
#include "base/text.hpp"
#include "compiler/assembly/assembler.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/search/guided_search.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/checkerboard.hpp"
#include "compiler/strategy/compact/pruning.hpp"
#include "compiler/strategy/crossbar.hpp"
#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

// Each of the two seeds of assembly gets about three seconds, and pruning about two. Seldom do both run to
// the end, since a game that is too large for the one is mostly too large for the other.
constexpr std::uint64_t kAssemblySteps = 8'000'000;
constexpr std::uint64_t kPruningSteps = 8'000'000;
// The sizes that two seeds find differ by about a tenth, and one often succeeds where the other fails. Most
// machines have a core for each.
constexpr int kAssemblySeeds = 2;
// The largest boards that assembly finds have about 100 stones, of which their options' boards have about
// half.
constexpr std::int64_t kMostStonesOfOptions = 55;
// Pruning takes away up to half of a board.
constexpr double kMostGainByPruning = 2;
// Each stone takes a test of its own, so on a larger board the steps run out before much is gained.
constexpr std::size_t kMostStonesPruned = 1000;
// Assembly may fail by chance. It is repeated only if the board to beat has so many times the stones of the
// options' boards, since lanes and guards about double those. What four attempts have missed is seldom found
// by a fifth.
constexpr std::int64_t kGainWorthAttempts = 3;
constexpr int kMostAttempts = 4;
// The solver takes over a second for a board that is predicted to need more steps.
constexpr double kStepsOfQuickSolve = 10'000'000;
// Looking for an ending at each position of a larger graph takes seconds, and saves next to nothing.
constexpr std::size_t kLargestGraphWithEndings = 5000;

constexpr const char* kPaperWithEndings = "the construction with small endings";

std::optional<TermBoard> termBoardOf(std::optional<Construction> layout, GameIds games, std::string method) {
  if (!layout) return std::nullopt;
  return TermBoard(*std::move(layout), std::move(games), std::move(method));
}

KnownBoards* endingsFor(const GameGraph& graph, KnownBoards& known) {
  return graph.size() <= kLargestGraphWithEndings ? &known : nullptr;
}

/// The prediction of the stones is a little low, so a plan that it rules out would have been too large.
std::optional<Construction> laidOutWithin(const Plan& plan, double stones, Budget& budget) {
  return plan.predictStones()[0] < stones ? std::optional(layOut(plan, budget)) : std::nullopt;
}

/// Counts the stones of the options' smallest known boards, and none for lanes or guards.
std::int64_t fewestStonesAssembled(const GameGraph& graph, KnownBoards& known) {
  std::vector<std::int64_t> stones(graph.size());
  for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
    stones[vertex] = 2;
    for (const Player player : kPlayers) {
      // The stone that arrives in an option is not one of its own.
      for (const GameGraph::Vertex option : graph.options(vertex, player))
        stones[vertex] += std::max<std::int64_t>(stones[option] - 1, 0);
    }
    if (const auto board = alone(known.termOf(graph.game(vertex)), {})) stones[vertex] = board->stones;
  }
  return stones[GameGraph::kRoot];
}

/// On a checkerboard a stone in the middle of a lane can always be captured backward, to 0. So an option that
/// is no worse than 0 for its player needs the end of a lane. A whole board has two lanes for each player,
/// and a piece has one.
bool hasEnoughLanes(GameStore& store, const GameGraph& graph) {
  for (GameGraph::Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Player player : kPlayers) {
      const auto needsEnd = [&](GameGraph::Vertex option) {
        return store.atLeastAsGood(player, graph.game(option), GameId::Zero);
      };
      if (std::ranges::count_if(graph.options(vertex, player), needsEnd) >
          (vertex == GameGraph::kRoot ? 2 : 1))
        return false;
    }
  }
  return true;
}

/// Gives the smaller of the seeds' boards, and takes the longer one's work from `stepsLeft`. Each has a store
/// of its own, since what a store remembers would change the count of steps.
std::optional<Assembled> assembleWithSeeds(GameStore& store, const Atlas& atlas,
                                           const AssemblyRequest& request, std::uint64_t& stepsLeft) {
  const PortableGame goal(store, request.goal);
  std::array<std::optional<Assembled>, kAssemblySeeds> found;
  std::array<std::vector<PortableGame>, kAssemblySeeds> games;
  std::array<std::uint64_t, kAssemblySeeds> steps{};
  runTasks(store.budget(), kAssemblySeeds, [&](int seed, Budget& budget) {
    GameStore own(budget);
    AssemblyRequest ownRequest = request;
    ownRequest.goal = goal.into(own);
    ownRequest.seed = seed;
    Allowance(budget, {stepsLeft}).spendOn([&] { found[seed] = assemble(own, atlas, ownRequest); });
    for (const GameId game : found[seed] ? found[seed]->games : GameIds())
      games[seed].emplace_back(own, game);
    steps[seed] = budget.steps();
  });
  stepsLeft -= std::min(stepsLeft, std::ranges::max(steps));
  auto* best = std::ranges::min_element(
      found, {}, [](const auto& one) { return one ? one->layout.stones.size() : SIZE_MAX; });
  if (*best)
    std::ranges::transform(games[best - found.data()], (*best)->games.begin(),
                           [&](const PortableGame& game) { return game.into(store); });
  return std::move(*best);
}

}  // namespace

std::vector<BoardSource> constructionSources(KnownBoards& known) {
  GameStore& store = known.store();
  const auto paper = [&store](const GameGraph& graph, std::int64_t toBeat) -> std::optional<TermBoard> {
    const Plan plan = planGame(store, graph);
    if (plan.predictSolverSteps() > kStepsOfQuickSolve) return std::nullopt;
    return termBoardOf(laidOutWithin(plan, toBeat, store.budget()), graph.games(), "the construction");
  };
  const auto crossbar = [&store](const GameGraph& graph, std::int64_t toBeat) {
    return termBoardOf(crossbarWithin(store, graph, toBeat), graph.games(), "the crossbar");
  };
  const auto crossbarWithEndings = [&store, &known](const GameGraph& graph, std::int64_t toBeat) {
    return termBoardOf(endingsFor(graph, known) ? crossbarWithin(store, graph, toBeat, &known) : std::nullopt,
                       graph.games(), "the crossbar with small endings");
  };
  const auto paperWithEndings = [&store, &known](const GameGraph& graph, std::int64_t toBeat) {
    return termBoardOf(
        laidOutWithin(planGame(store, graph, endingsFor(graph, known)), toBeat, store.budget()),
        graph.games(), kPaperWithEndings);
  };
  return {paper, crossbar, crossbarWithEndings, paperWithEndings};
}

BoardSource checkerboardSource(KnownBoards& known) {
  return [&known](const GameGraph& graph, std::int64_t toBeat) {
    const std::int64_t most = std::min<std::int64_t>(toBeat, kMaxCells);
    return termBoardOf(checkerboardWithin(known.store(), graph, most), graph.games(),
                       "the construction on the checkerboard");
  };
}

BoardSource assemblySource(KnownBoards& known, bool checkerboard) {
  const auto stepsLeft = std::make_shared<std::uint64_t>(kAssemblySteps);
  return [&known, checkerboard, stepsLeft](const GameGraph& graph,
                                           std::int64_t toBeat) -> std::optional<TermBoard> {
    GameStore& store = known.store();
    const GameId game = graph.game(GameGraph::kRoot);
    // The atlas's search has had far longer to find its boards.
    if (alone(known.termOf(game), {.checkerboard = checkerboard}) || !mayBeAssembled(store, game))
      return std::nullopt;
    if (checkerboard && !hasEnoughLanes(store, graph)) return std::nullopt;
    const std::int64_t fewest = fewestStonesAssembled(graph, known);
    if (fewest >= std::min(toBeat, kMostStonesOfOptions)) return std::nullopt;
    const AssemblyRequest request{game,
                                  Environment::Alone,
                                  checkerboard,
                                  static_cast<int>(std::min<std::int64_t>(toBeat, INT_MAX)),
                                  0,
                                  toBeat > kGainWorthAttempts * fewest ? kMostAttempts : 1};
    std::optional<Assembled> found = assembleWithSeeds(store, known.atlas(), request, *stepsLeft);
    if (!found) return std::nullopt;
    return termBoardOf(std::move(found->layout), std::move(found->games),
                       "assembled from boards of its options");
  };
}

BoardSource pruningSource(KnownBoards& known) {
  GameStore& store = known.store();
  const auto stepsLeft = std::make_shared<std::uint64_t>(kPruningSteps);
  return [&known, &store, stepsLeft](const GameGraph& graph,
                                     std::int64_t toBeat) -> std::optional<TermBoard> {
    if (*stepsLeft == 0 || endingsFor(graph, known) == nullptr) return std::nullopt;
    // No pruning removes the free moves by which one player leads, so only the other stones can shrink.
    const GameId game = graph.game(GameGraph::kRoot);
    const double lead = 2 * std::max({0.0, store.stop(game, Player::Right).approximate(),
                                      -store.stop(game, Player::Left).approximate()});
    Plan plan = planGame(store, graph, &known);
    std::optional<Construction> paper =
        laidOutWithin(plan, lead + kMostGainByPruning * (static_cast<double>(toBeat) - lead), store.budget());
    ValueTester tester(store.budget(), *stepsLeft);
    if (!paper || paper->stones.size() > kMostStonesPruned || !tester.start(paper->board))
      return std::nullopt;
    const std::size_t stonesAtFirst = paper->stones.size();
    weaken(plan, *paper, tester);
    Construction pruned = withTrueAnnotations(prune(*paper, tester), store, graph.games(), tester);
    const std::size_t saved = stonesAtFirst - pruned.board.stoneCount();
    const std::string gain =
        saved > 0 ? fmt::format(", less {} that it can do without", counted(saved, "stone")) : "";
    return termBoardOf(std::move(pruned), graph.games(), kPaperWithEndings + gain);
  };
}

BoardSource guidedSearchSource(KnownBoards& known, BoardNeeds needs, bool& hasSearched) {
  const auto searches = std::make_shared<std::map<GameId, ValueSearch>>();
  return [&known, needs, &hasSearched, searches](const GameGraph& graph,
                                                 std::int64_t toBeat) -> std::optional<TermBoard> {
    GameStore& store = known.store();
    const GameId game = graph.game(GameGraph::kRoot);
    // The search holds far smaller boards than assembly does, so it could not reach such a game either.
    if (!mayBeAssembled(store, game)) return std::nullopt;
    const auto hasTriedAll = [&](const ExhaustiveSearch& search) { return search.stones + 1 >= toBeat; };
    if (std::ranges::any_of(known.atlas().history.exhausted, hasTriedAll)) return std::nullopt;
    hasSearched = true;
    ValueSearch& search =
        searches->try_emplace(game, store, known.atlas(), Target{game, needs}, GuidedSearch().seed)
            .first->second;
    if (const std::optional<Error> limit = search.runRound()) throw Error(*limit);
    if (!search.best()) return std::nullopt;
    return TermBoard(*search.best(), TermBoard::Origin::Search, "found by the guided search");
  };
}

}  // namespace konane
