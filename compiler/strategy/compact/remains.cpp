#include "compiler/strategy/compact/remains.hpp"

namespace konane {

Construction trueRemains(Construction layout, GameStore& store, const GameIds& games, Trials& trials) {
  const std::vector<Subgame> all = std::exchange(layout.subgames, {});
  // A sub-game that is dropped leaves its stones to the nearest one above it.
  std::vector<int> heirs(all.size());
  std::vector<std::optional<std::vector<Move>>> ways(all.size());
  ways[0].emplace();
  layout.subgames = {all[0]};
  for (std::size_t index = 1; index < all.size(); ++index) {
    Subgame subgame = all[index];
    heirs[index] = heirs[subgame.parent];
    std::optional<std::vector<Move>> way = ways[subgame.parent];
    if (!way) continue;
    Board board = after(layout.board, *way);
    const bool isReached = std::ranges::all_of(subgame.exchange, [&](Move move) {
      if (!isLegal(board, move)) return false;
      board.play(way->emplace_back(move));
      return true;
    });
    if (!isReached || !trials.isWorth(board, store, games[static_cast<std::size_t>(subgame.node)])) continue;
    ways[index] = std::move(way);
    subgame.parent = std::exchange(heirs[index], static_cast<int>(layout.subgames.size()));
    layout.subgames.push_back(std::move(subgame));
  }
  for (Spot& stone : layout.stones) stone.subgame = stone.subgame == kNoSubgame ? 0 : heirs[stone.subgame];
  return layout;
}

}  // namespace konane
