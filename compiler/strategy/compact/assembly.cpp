#include "compiler/strategy/compact/assembly.hpp"

#include "compiler/assembly/assembler.hpp"
#include "compiler/game/portable_game.hpp"

namespace konane {
namespace {

// A larger assembly seldom succeeds, and takes seconds to fail.
constexpr std::int64_t kMostStonesEstimated = 150;
// An attempt may fail by chance. It is repeated if the board to beat is so many times the estimate.
constexpr std::int64_t kGainWorthMoreAttempts = 3;
constexpr std::uint64_t kMostAttempts = 4;

/// Counts the stones of the options' smallest known boards, and none for lanes or guards.
std::int64_t fewestStonesAssembled(const GameGraph& graph, Shelf& shelf) {
  std::vector<std::int64_t> stones(graph.size());
  for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
    stones[vertex] = 2;
    for (const Player player : kPlayers) {
      // The stone that arrives in an option is not one of its own.
      for (const GameGraph::Vertex option : graph.options(vertex, player))
        stones[vertex] += std::max<std::int64_t>(stones[option] - 1, 0);
    }
    if (const auto known = alone(shelf.termOf(graph.game(vertex)), {})) stones[vertex] = known->stones;
  }
  return stones[GameGraph::kRoot];
}

}  // namespace

std::optional<TermBoard> assembledBoard(GameStore& store, const GameGraph& graph, Shelf& shelf,
                                        bool checkerboard, std::int64_t toBeat) {
  const GameId game = graph.game(GameGraph::kRoot);
  if (!mayBeAssembled(store, game)) return std::nullopt;
  const std::int64_t fewest = fewestStonesAssembled(graph, shelf);
  if (fewest >= std::min(toBeat, kMostStonesEstimated)) return std::nullopt;
  const std::uint64_t attempts = toBeat > kGainWorthMoreAttempts * fewest ? kMostAttempts : 1;
  for (std::uint64_t seed = 0; seed < attempts; ++seed) {
    // The search meets very many values, which the caller's store would keep for good.
    GameStore own(store.budget());
    const Commission commission{copied(store, game, own), Environment::Alone, checkerboard,
                                static_cast<int>(std::min<std::int64_t>(toBeat, INT_MAX)), seed};
    std::optional<Assembled> found = assemble(own, stockOf(shelf.atlas(), own), commission);
    if (!found) continue;
    TermBoard board({found->layout.board}, TermBoard::Origin::Construction,
                    "assembled from boards of its options");
    board.layout = std::move(found->layout);
    for (const GameId position : found->games) board.games.push_back(copied(own, position, store));
    return board;
  }
  return std::nullopt;
}

}  // namespace konane
