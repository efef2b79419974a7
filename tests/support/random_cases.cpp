#include "tests/support/random_cases.hpp"

#include "compiler/game/families.hpp"

namespace konane {
namespace {

Content randomColour(Random& random) { return random.below(2) == 0 ? Content::Black : Content::White; }

}  // namespace

GameIds randomGames(GameStore& store, int day, std::size_t count, std::uint64_t seed) {
  const GameIds older = gamesBornBy(store, 2);
  const GameIds parents = day == 4 ? gamesBornBy(store, 3) : randomGames(store, day - 1, 200, seed + 1);
  Random random(seed);
  GameIds games;
  while (games.size() < count) {
    Form form;
    for (const Player player : kPlayers) {
      for (int options = 1 + random.below(2); options > 0; --options) {
        const GameIds& pool = random.below(4) == 0 ? older : parents;
        form[player].push_back(pool[random.below(pool.size())]);
      }
    }
    const GameId game = store.make(form);
    const bool collapsed = store.birthday(game) != day || store.numberUpStar(game) != nullptr;
    if (!collapsed && std::ranges::count(games, game) == 0) games.push_back(game);
  }
  return games;
}

GameIds randomWideGames(GameStore& store, std::size_t count, std::uint64_t seed) {
  const GameIds options = gamesBornBy(store, 3);
  Random random(seed);
  GameIds games;
  while (games.size() < count) {
    Form form;
    for (const Player player : kPlayers) {
      for (int more = 2 + random.below(2); more > 0; --more)
        form[player].push_back(options[random.below(options.size())]);
    }
    const GameId game = store.make(form);
    const auto isWide = [&](Player player) {
      return store.options(game, player).size() >= 2 && store.options(game, player).size() <= 3;
    };
    if (store.birthday(game) == 4 && std::ranges::all_of(kPlayers, isWide) &&
        std::ranges::count(games, game) == 0)
      games.push_back(game);
  }
  return games;
}

Board randomBoard(Random& random, int width, int height, int stones, int blocked) {
  Board board(width, height);
  for (int placed = 0; placed < std::min(stones + blocked, width * height);) {
    const Cell cell{random.below(width), random.below(height)};
    if (board.at(cell) != Content::Empty) continue;
    board.set(cell, placed++ < blocked ? Content::Blocked : randomColour(random));
  }
  return board;
}

Board randomClusters(Random& random) {
  Board board(13, 10);
  Cell centre{2 + random.below(3), 2 + random.below(3)};
  for (int clumps = 2 + random.below(3); clumps > 0; --clumps) {
    Cell cell = centre;
    Content colour = randomColour(random);
    for (int stones = 2 + random.below(4); stones > 0; --stones) {
      if (boundsOf(board).contains(cell)) board.set(cell, colour);
      cell = cell + (1 + random.below(4) / 3) * kDirections[random.below(4)];
      if (random.below(4) != 0) colour = opposite(colour);
    }
    centre = centre + Cell{random.below(5), random.below(5) - 1};
  }
  return board;
}

Board opening(int width, int height) {
  Board board(width, height);
  boundsOf(board).forEach(
      [&](Cell cell) { board.set(cell, (cell.x + cell.y) % 2 == 0 ? Content::Black : Content::White); });
  for (const int x : {width / 2 - 1, width / 2}) board.set({x, (height - 1) / 2}, Content::Empty);
  return board;
}

Board randomEndgame(Random& random, int width, int height, int stones) {
  while (true) {
    Board board = opening(width, height);
    for (Player player = Player::Left; board.stoneCount() > stones; player = opponent(player)) {
      const std::vector<Move> moves = board.moves(player);
      if (moves.empty()) break;
      board.play(moves[random.below(moves.size())]);
    }
    if (board.stoneCount() == stones) return board;
  }
}

Board hopelessOpening() { return opening(18, 18); }

BuiltBoard built(Workbench& bench, GameId game, Strategy strategy, BoardNeeds needs) {
  return rowOf(strategy).build(bench, GameGraph(bench.store(), game), {needs});
}

}  // namespace konane
