// The smallest board of a game is a known one, or a source's, or a sum of the smallest boards of its terms.
// The terms are those that the user typed, and those that the splitter finds. Nothing here is trusted, since
// the chooser has the result verified.
#include "compiler/strategy/compact/compactor.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/crossbar.hpp"

namespace konane {
namespace {

// A list of terms that would not fit on one line of the report is only counted.
constexpr std::size_t kLongestListOfTerms = 80;
// Estimating a sum takes a plan for each term. The splitter lists the likeliest sums first.
constexpr std::size_t kSumsEstimated = 24;
// This is some hundredths of a second, and enough for every board of the atlas.
constexpr std::uint64_t kStepsForEdges = 200'000;
// The other boards of the atlas have under half as many stones.
constexpr std::int64_t kStonesOfLongRuns = 200;

/// Estimates the stones of the paper's construction with small endings, before it is pruned.
double estimatedStones(KnownBoards& known, GameId game) {
  double stones = std::numeric_limits<double>::infinity();
  GameStore& store = known.store();
  sizeErrorOf([&] { stones = planGame(store, GameGraph(store, game), &known).predictStones()[0]; });
  return stones;
}

/// A sum with a crossbar needs the prover, whose estimates go wrong on the long runs of the atlas's largest
/// boards, those of *8. So beside a crossbar such a term is a crossbar too.
std::vector<Term> provable(GameStore& store, std::vector<Term> terms) {
  const auto isCrossbar = [](const Term& term) {
    const std::optional<Construction>& layout = term.boards->front().layout;
    return layout && layout->kind == Construction::Kind::Crossbar;
  };
  if (std::ranges::none_of(terms, isCrossbar)) return terms;
  for (Term& term : terms) {
    const TermBoard& board = term.boards->front();
    if (board.origin != TermBoard::Origin::Atlas || board.stones < kStonesOfLongRuns) continue;
    const GameGraph graph(store, term.game);
    if (auto crossbar = crossbarWithin(store, graph, kMaxCells))
      term = {term.game, TermBoard(*std::move(crossbar), graph.games(), "the crossbar")};
  }
  return terms;
}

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
  if (entry.edges == 0) return 0;
  GameStore store(budget);
  Solver solver(store);
  return withinSteps(budget, kStepsForEdges,
                     [&] { return sidesThatMatter(solver, entry.board, entry.edges); })
      .value_or(entry.edges);
}

/// Gives the side of the largest box in which an exhaustive search has met the value on no board with fewer
/// stones, since the atlas would have kept that.
std::optional<int> sideWhereMinimal(GameStore& store, KnownBoards& known, GameId game, std::int64_t stones) {
  const Term term = known.termOf(game);
  if (std::ranges::count(*term.boards, TermBoard::Origin::Atlas, &TermBoard::origin) == 0 ||
      std::ranges::any_of(*term.boards, [&](const TermBoard& part) { return part.stones < stones; }))
    return std::nullopt;
  std::optional<int> side;
  for (const ExhaustiveSearch& search : known.atlas().history.exhausted) {
    if (stones <= search.stones + 1 && (search.keptAll || store.birthday(game) <= kCompleteDay))
      side = std::max(side.value_or(0), search.side);
  }
  return side;
}

}  // namespace

Compactor::Compactor(KnownBoards& known, const GameGraph& graph, BoardNeeds needs, const TypedSums& typed)
    : known_(known),
      store_(known.store()),
      game_(graph.game(GameGraph::kRoot)),
      needs_(needs),
      typed_(typed),
      ceiling_(
          static_cast<std::int64_t>(std::min<std::uint64_t>(store_.budget().mostStonesCounted(), kMaxCells)) +
          1) {}

std::optional<BuiltBoard> Compactor::improveBy(const BoardSource& source) {
  asked_.clear();
  const std::optional<Sum>& best = improved(game_, ceiling_, source);
  if (!best || best->stones >= ceiling_) return std::nullopt;
  ceiling_ = best->stones;
  return boardOf(*best);
}

Compactor::Progress Compactor::startOn(GameId game) {
  const Term known = known_.termOf(game);
  Progress progress{game == game_ ? alone(known, needs_) : sumOf({known}, needs_)};
  if (game == GameId::Zero) return progress;
  progress.best = smallestKnownSum(known_, game, needs_, progress.best);
  progress.sums = {termsOf(store_, typed_, game)};
  if (known.boards->empty() && !store_.isInteger(game)) progress.sums.push_back(mostPromisingSum(game));
  std::erase(progress.sums, GameIds());
  return progress;
}

const std::optional<Sum>& Compactor::improved(GameId game, std::int64_t ceiling, const BoardSource& source) {
  const Budget::Level level(store_.budget());
  if (!progress_.contains(game)) progress_.emplace(game, startOn(game));
  std::optional<Sum>& best = progress_.at(game).best;
  // Two games may each be a term of the other, so a game that is being worked on keeps the board that it has.
  if (!asked_.insert(game).second) return best;
  const auto toBeat = [&] { return best ? std::min(ceiling, best->stones) : ceiling; };
  for (const GameIds& games : progress_.at(game).sums) {
    std::vector<Term> terms;
    const auto addTerms = [&](GameId term) {
      const std::optional<Sum>& sum = improved(term, toBeat(), source);
      if (sum) terms.insert(terms.end(), sum->terms.begin(), sum->terms.end());
      return sum.has_value();
    };
    if (std::ranges::all_of(games, addTerms))
      keepSmaller(best, sumOf(provable(store_, std::move(terms)), needs_));
  }
  if (store_.isInteger(game)) return best;
  sizeErrorOf([&] {
    if (std::optional<TermBoard> board = source(GameGraph(store_, game), toBeat()))
      keepSmaller(best, alone({game, *std::move(board)}, {}));
  });
  return best;
}

/// Gives nothing unless a sum looks smaller than the game as a whole.
GameIds Compactor::mostPromisingSum(GameId game) {
  std::vector<GameIds> sums = simplerSums(known_, game, needs_);
  if (sums.empty() || store_.numberUpStar(game) != nullptr) return sums.empty() ? GameIds() : sums[0];
  sums.resize(std::min(sums.size(), kSumsEstimated));
  GameIds best;
  double fewest = estimatedStones(known_, game);
  for (const GameIds& sum : sums) {
    double stones = 0;
    for (const GameId term : sum) stones += estimatedStones(known_, term);
    if (stones < std::exchange(fewest, std::min(fewest, stones))) best = sum;
  }
  return best;
}

BuiltBoard Compactor::boardOf(const Sum& sum) {
  SumBoard whole = setApart(sum.chosen, needs_.checkerboard);
  BuiltBoard built{std::move(whole.layout), sum.chosen.size() == 1 ? sum.chosen[0]->games : GameIds{game_},
                   Strategy::Compact, methodOf(store_, sum), edgesThatMatter(store_.budget(), whole.atEdges)};
  const std::optional<int> side = sideWhereMinimal(store_, known_, game_, sum.stones);
  built.minimal = side.has_value();
  if (side && sum.stones > 0) {
    built.method += fmt::format(
        "; minimal: without blocked cells, no board within {0} x {0} has this value with {1} or fewer", *side,
        counted(sum.stones - 1, "stone"));
  }
  return built;
}

}  // namespace konane
