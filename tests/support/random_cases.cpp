#include "tests/support/random_cases.hpp"

#include <fmt/format.h>

#include "compiler/atlas/atlas_file.hpp"
#include "compiler/game/families.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

Content randomColour(Random& random) { return random.below(2) == 0 ? Content::Black : Content::White; }

/// Adds two to four switches, threats or tinies, and an infinitesimal.
std::string randomHotSum(Random& random) {
  const int scale = std::array{10, 60, 400}[random.below(3)];
  std::string sum = std::array{"0", "*", "*2", "*3", "^", "vv*"}[random.below(6)];
  for (int terms = 2 + random.below(3); terms > 0; --terms) {
    const int high = 1 + random.below(scale);
    const int middle = high - 1 - random.below(scale);
    const int low = middle - 1 - random.below(scale);
    const std::array forms{fmt::format("{{{}|{}}}", high, middle),
                           fmt::format("{{{}|{{{}|{}}}}}", high, middle, low),
                           fmt::format("{{{{{}|{}}}|{}}}", high, middle, low), fmt::format("Tiny({})", high)};
    sum += "+" + forms[random.below(forms.size())];
  }
  return sum;
}

/// Draws each cell from the symbols, in which a common one is repeated.
std::string randomPosition(Random& random, const char* ruleset, int rows, int columns,
                           std::string_view symbols) {
  std::string cells;
  for (int index = 0; index < rows * columns; ++index) {
    if (index > 0 && index % columns == 0) cells += '|';
    cells += symbols[random.below(symbols.size())];
  }
  return fmt::format("{}(\"{}\")", ruleset, cells);
}

}  // namespace

std::vector<NamedGames> mixedGames(std::uint64_t seed) {
  Random random(seed);
  std::vector<NamedGames> kinds;
  const auto add = [&](const char* name, int count, const std::function<std::string(int)>& draw) {
    kinds.push_back({fmt::format("{} {}", count, name)});
    for (int index = 0; index < count; ++index) kinds.back().games.push_back(draw(index));
  };
  add("hot sums", 40, [&](int /*index*/) { return randomHotSum(random); });
  add("nimbers from `*9` to `*63`", 10,
      [&](int /*index*/) { return fmt::format("*{}", 9 + random.below(55)); });
  add("positions of six rulesets", 90, [&](int index) -> std::string {
    switch (index % 6) {
      case 0: return randomPosition(random, "Domineering", 4, 6, "......#");
      case 1: return randomPosition(random, "Clobber", 3, 4, "xoxo.");
      case 2: return randomPosition(random, "Amazons", 2, 5, "xo#....");
      case 3: return randomPosition(random, "ToadsAndFrogs", 1, 12, "tf.");
      case 4: return randomPosition(random, "Hackenbush", 1, 12, "llrre");
      default: return fmt::format("Nim({}, {})", random.below(24), 1 + index % 13);
    }
  });
  Budget budget;
  GameStore store(budget);
  for (const auto& [name, games] :
       {std::pair("games of day 4", randomGames(store, 4, 20, seed)),
        {"of day 4 with two or three options a side", randomWideGames(store, 20, seed)},
        {"games of day 5", randomGames(store, 5, 20, seed)}})
    add(name, 20, [&store, &all = games](int index) { return printGame(store, all[index]); });
  return kinds;
}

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

const Atlas& builtInAtlas() {
  static const Atlas atlas = readAtlas("");
  return atlas;
}

BuiltBoard built(KnownBoards& known, GameId game, Strategy strategy, BoardNeeds needs) {
  return chooseBoard(known, {game, strategy, needs}).board;
}

}  // namespace konane
