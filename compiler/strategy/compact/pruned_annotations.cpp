#include "compiler/strategy/compact/pruning.hpp"

namespace konane {
namespace {

/// Plays the exchange, and says whether that leaves the option. Where lines have been taken out, another
/// stone may have the part of the one that was drawn, so each move is found by its stop.
bool reaches(Board board, Subgame& subgame, GameStore& store, GameId option, ValueTester& tester) {
  for (std::size_t index = 0; Move & planned : subgame.exchange) {
    const std::vector<Move> moves = board.moves(subgame.playerOf(index++));
    const auto found = std::ranges::find_if(
        moves, [&](Move move) { return move.to == planned.to && stepOf(move) == stepOf(planned); });
    if (found == moves.end()) return false;
    board.play(planned = *found);
  }
  return tester.isWorth(board, store, option);
}

/// Pruning often removes the whole way to an integer, since a stop on the lane has that value already.
std::optional<Move> stopWorth(const Board& board, const Subgame& subgame, GameStore& store, GameId option,
                              ValueTester& tester) {
  if (!store.isInteger(option)) return std::nullopt;
  const Move run = subgame.exchange.front();
  for (const Move move : board.moves(subgame.mover)) {
    const Cell offset = move.from - run.from;
    if (std::abs(offset.x) + std::abs(offset.y) <= 1 && tester.isWorth(after(board, move), store, option))
      return move;
  }
  return std::nullopt;
}

}  // namespace

Construction withTrueAnnotations(Construction layout, GameStore& store, const GameIds& games,
                                 ValueTester& tester) {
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
    const Board board = after(layout.board, *way);
    const GameId option = games[static_cast<std::size_t>(subgame.node)];
    subgame.parent = heirs[index];
    if (reaches(board, subgame, store, option, tester)) {
      way->insert(way->end(), subgame.exchange.begin(), subgame.exchange.end());
      ways[index] = std::move(way);
      heirs[index] = static_cast<int>(layout.subgames.size());
      layout.subgames.push_back(std::move(subgame));
    } else if (const auto stop = stopWorth(board, subgame, store, option, tester)) {
      layout.subgames.push_back(
          {subgame.parent, subgame.node, subgame.mover, stop->to, {stop->to, stop->to}, {*stop}});
    }
  }
  for (Spot& stone : layout.stones) stone.subgame = stone.subgame == kNoSubgame ? 0 : heirs[stone.subgame];
  return layout;
}

}  // namespace konane
