// This strategy keeps the board with the fewest stones among: one from the shelf, a sum that the splitter
// finds, the terms as they were typed, an assembled board, and the constructions. A term of a sum is chosen
// in the same way. None of them is trusted, since the caller verifies the result.
#include "compiler/strategy/compact/compact.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"
#include "compiler/strategy/compact/assembly.hpp"
#include "compiler/strategy/compact/constructions.hpp"
#include "compiler/strategy/compact/splitter.hpp"

namespace konane {
namespace {

// Terms that take more characters than this in all are counted in the report, and not named.
constexpr std::size_t kLongestListOfTerms = 80;
// Estimating a loose sum takes a plan of its own, so only the likeliest are looked at.
constexpr std::size_t kLooseSumsEstimated = 24;

// Work that only makes a board smaller stops while there is still time to verify the best so far.
constexpr double kShareForShrinking = 0.6;
// Assembly may end with nothing, so it leaves some of that time to the constructions.
constexpr double kShareForAssembly = 0.4;

class Compactor {
 public:
  Compactor(Workbench& bench, const Request& request)
      : store_(bench.store()),
        shelf_(bench.shelf()),
        request_(request),
        splitter_(store_, shelf_, request.needs),
        time_(store_.budget(), {.shareOfTime = kShareForShrinking}),
        timeForAssembly_(store_.budget(), {.shareOfTime = kShareForAssembly}) {}

  [[nodiscard]] bool wasCutShort() const { return time_.isSpent() || timeForAssembly_.isSpent(); }

  std::optional<Sum> smallestBoard(const GameGraph& graph) {
    const GameId game = graph.game(GameGraph::kRoot);
    const std::uint64_t most = store_.budget().mostStonesCounted();
    terms_[game];
    return smallest(graph, alone(shelf_.termOf(game), request_.needs),
                    static_cast<std::int64_t>(std::min<std::uint64_t>(most, kMaxCells)) + 1);
  }

 private:
  /// Spends no construction on a board that could not have fewer stones than `ceiling`.
  std::optional<Sum> smallest(const GameGraph& graph, std::optional<Sum> best, std::int64_t ceiling) {
    const Budget::Level level(store_.budget());
    const GameId game = graph.game(GameGraph::kRoot);
    if (game == GameId::Zero && best) return best;
    const auto toBeat = [&] { return best ? std::min(ceiling, best->stones) : ceiling; };
    const auto offer = [&](std::optional<TermBoard> part) {
      if (!part) return;
      const Term term{game, std::make_shared<const std::vector<TermBoard>>(1, *std::move(part))};
      keepSmaller(best, alone(term, {}));
    };
    time_.spendOn([&] { splitter_.improve(game, best); });
    if (const GameIds typed = termsOf(store_, request_.typed, game); !typed.empty())
      keepSmaller(best, sumOfSmallest(typed, toBeat()));
    if (store_.isInteger(game)) return best;

    const bool isCheckerboard = request_.needs.checkerboard;
    offer((isCheckerboard ? checkerboardConstruction : plainConstruction)(store_, graph, toBeat()));
    // The atlas's search has had far longer to find its boards.
    if (!alone(shelf_.termOf(game), request_.needs))
      timeForAssembly_.spendOn(
          [&] { offer(assembledBoard(store_, graph, shelf_, isCheckerboard, toBeat())); });
    GameIds loose;
    if (shelf_.termOf(game).parts->empty()) time_.spendOn([&] { loose = mostPromisingLooseSum(game); });
    if (!loose.empty()) keepSmaller(best, sumOfSmallest(loose, toBeat()));
    if (!isCheckerboard) offer(shrunkConstruction(store_, graph, toBeat(), shelf_, time_));
    return best;
  }

  std::optional<Sum> sumOfSmallest(const GameIds& games, std::int64_t ceiling) {
    std::vector<Term> terms;
    for (const GameId game : games) {
      // A term that is still being worked on has no board yet, so a sum cannot go round in circles.
      const auto [place, isNew] = terms_.try_emplace(game);
      if (isNew)
        place->second =
            smallest(GameGraph(store_, game), sumOf({shelf_.termOf(game)}, request_.needs), ceiling);
      if (!place->second) return std::nullopt;
      terms.insert(terms.end(), place->second->terms.begin(), place->second->terms.end());
    }
    return sumOf(std::move(terms), request_.needs);
  }

  /// Gives nothing unless a sum looks smaller than the game as a whole.
  GameIds mostPromisingLooseSum(GameId game) {
    std::vector<GameIds> sums = splitter_.looseSums(game);
    if (sums.empty() || store_.numberUpStar(game) != nullptr) return sums.empty() ? GameIds() : sums[0];
    sums.resize(std::min(sums.size(), kLooseSumsEstimated));
    GameIds best;
    double fewest = estimatedStones(store_, game, shelf_);
    for (const GameIds& sum : sums) {
      double stones = 0;
      for (const GameId term : sum) stones += estimatedStones(store_, term, shelf_);
      if (stones < std::exchange(fewest, std::min(fewest, stones))) best = sum;
    }
    return best;
  }

  GameStore& store_;
  Shelf& shelf_;
  const Request& request_;
  Splitter splitter_;
  Allowance time_;
  Allowance timeForAssembly_;
  std::map<GameId, std::optional<Sum>> terms_;
};

std::string methodOf(GameStore& store, const Sum& sum) {
  if (sum.terms.size() == 1) return sum.chosen[0]->method;
  std::vector<std::string> values;
  std::size_t length = 0;
  for (const Term& term : sum.terms) {
    const std::optional<std::string> value = shortTextOf(store, term.game, kLongestListOfTerms);
    length += value ? values.emplace_back(*value).size() : kLongestListOfTerms + 1;
    if (length > kLongestListOfTerms) return "a sum of " + counted(sum.terms.size(), "term");
  }
  const std::string last = values.back();
  values.pop_back();
  return fmt::format("a sum of {} and {}", join(values, ", "), last);
}

/// Play may reach an edge without the value depending on it. A long row is slow to solve once it is off its
/// edge, and its edge is then taken to matter. The store is fresh, so that earlier work cannot change the
/// count of steps.
Sides edgesThatMatter(Budget& budget, const AtlasEntry& entry) {
  constexpr std::uint64_t kMostSteps = 200'000;
  if (entry.edges == 0) return 0;
  GameStore store(budget);
  Solver solver(store);
  return withinSteps(budget, kMostSteps, [&] { return sidesThatMatter(solver, entry.board, entry.edges); })
      .value_or(entry.edges);
}

/// Gives the side of the largest box in which an exhaustive search has met the value on no board with fewer
/// stones, since the atlas would have kept that.
std::optional<int> sideWhereMinimal(GameStore& store, Shelf& shelf, GameId game, std::int64_t stones) {
  const Term term = shelf.termOf(game);
  if (std::ranges::count(*term.parts, TermBoard::Origin::Atlas, &TermBoard::origin) == 0 ||
      std::ranges::any_of(*term.parts, [&](const TermBoard& part) { return part.stones < stones; }))
    return std::nullopt;
  std::optional<int> side;
  for (const ExhaustiveSearch& search : shelf.atlas().history().exhausted) {
    if (stones <= search.stones + 1 && (search.keptAll || store.birthday(game) <= kCompleteDay))
      side = std::max(side.value_or(0), search.side);
  }
  return side;
}

}  // namespace

BuiltBoard buildCompact(Workbench& bench, const GameGraph& graph, const Request& request) {
  GameStore& store = bench.store();
  Compactor compactor(bench, request);
  const std::optional<Sum> sum = compactor.smallestBoard(graph);
  if (!sum && request.needs.checkerboard && !store.isInteger(graph.game(GameGraph::kRoot))) {
    if (compactor.wasCutShort()) store.budget().refuseTime();
    throw Error(
        LimitKind::NoKnownBoard,
        fmt::format("no small checkerboard of this value is known, and the construction would take more than "
                    "{}, which is too many to prove; without 'checkerboard' there is always a board",
                    counted(kMostStonesOnCheckerboard, "stone")));
  }
  if (!sum) refuseFarTooManyStones(store.budget());
  requireFewStones(static_cast<std::uint64_t>(sum->stones), store.budget());

  SumBoard whole = setApart(sum->chosen, request.needs.checkerboard);
  const Sides edges = edgesThatMatter(store.budget(), whole.atEdges);
  const GameIds games =
      sum->chosen.size() == 1 ? sum->chosen[0]->games : GameIds{graph.game(GameGraph::kRoot)};
  BuiltBoard built{std::move(whole.layout), games, methodOf(store, *sum), edges};
  const auto side = sideWhereMinimal(store, bench.shelf(), graph.game(GameGraph::kRoot), sum->stones);
  built.minimal = side.has_value();
  if (side && sum->stones > 0) {
    built.method += fmt::format(
        "; minimal: without blocked cells, no board within {0} x {0} has this value with {1} or fewer", *side,
        counted(sum->stones - 1, "stone"));
  }
  if (compactor.wasCutShort()) built.method += "; the best so far, since the time limit was near";
  return built;
}

}  // namespace konane
