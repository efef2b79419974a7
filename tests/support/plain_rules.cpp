#include "tests/support/plain_rules.hpp"

#include <unordered_map>

namespace konane::plain {
namespace {

int rowLengthOf(const std::string& grid) {
  return static_cast<int>(std::min(grid.find('|'), grid.size())) + 1;
}

char symbolAt(const std::string& grid, int cell) {
  return cell >= 0 && cell < std::ssize(grid) ? grid[cell] : '|';
}

std::string changed(std::string text, std::initializer_list<std::pair<int, char>> changes) {
  for (const auto& [cell, symbol] : changes) text[cell] = symbol;
  return text;
}

std::vector<int> queenMoves(const std::string& grid, int from) {
  std::vector<int> cells;
  for (const int rows : {-1, 0, 1}) {
    for (const int columns : {-1, 0, 1}) {
      const int step = rows * rowLengthOf(grid) + columns;
      for (int cell = from + step; symbolAt(grid, cell) == '.'; cell += step) cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace

Positions domineering(const std::string& grid, Player player) {
  const int step = player == Player::Left ? rowLengthOf(grid) : 1;
  Positions options;
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] == '.' && symbolAt(grid, cell + step) == '.')
      options.push_back(changed(grid, {{cell, '#'}, {cell + step, '#'}}));
  }
  return options;
}

Positions clobber(const std::string& grid, Player player) {
  const auto [own, enemy] = player == Player::Left ? std::pair('x', 'o') : std::pair('o', 'x');
  Positions options;
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    for (const int step : {1, -1, rowLengthOf(grid), -rowLengthOf(grid)}) {
      if (grid[cell] == own && symbolAt(grid, cell + step) == enemy)
        options.push_back(changed(grid, {{cell, '.'}, {cell + step, own}}));
    }
  }
  return options;
}

Positions amazons(const std::string& grid, Player player) {
  const char own = player == Player::Left ? 'x' : 'o';
  Positions options;
  for (int from = 0; from < std::ssize(grid); ++from) {
    if (grid[from] != own) continue;
    for (const int to : queenMoves(grid, from)) {
      const std::string moved = changed(grid, {{from, '.'}, {to, own}});
      for (const int hit : queenMoves(moved, to)) options.push_back(changed(moved, {{hit, '#'}}));
    }
  }
  return options;
}

Positions toadsAndFrogs(const std::string& strip, Player player) {
  using Rewritings = std::array<std::pair<std::string, std::string>, 2>;
  const Rewritings rewritings = player == Player::Left ? Rewritings{{{"t.", ".t"}, {"tf.", ".ft"}}}
                                                       : Rewritings{{{".f", "f."}, {".tf", "ft."}}};
  Positions options;
  for (const auto& [before, after] : rewritings) {
    for (std::size_t at = strip.find(before); at != std::string::npos; at = strip.find(before, at + 1))
      options.push_back(std::string(strip).replace(at, before.size(), after));
  }
  return options;
}

Positions nim(const std::string& heaps, Player /*player*/) {
  Positions options;
  for (int heap = 0; heap < std::ssize(heaps); ++heap) {
    for (char left = '0'; left < heaps[heap]; ++left) options.push_back(changed(heaps, {{heap, left}}));
  }
  return options;
}

Positions hackenbush(const std::string& edges, Player player) {
  Positions options;
  for (std::size_t cut = 0; cut < edges.size(); cut += 3) {
    if (edges[cut + 2] == (player == Player::Left ? 'r' : 'l')) continue;
    const std::string rest = std::string(edges).erase(cut, 3);
    std::string grounded = "A";
    const auto isGrounded = [&](std::size_t edge) {
      return grounded.find_first_of(rest.substr(edge, 2)) != std::string::npos;
    };
    for (std::size_t round = 0; round < rest.size(); round += 3) {
      for (std::size_t edge = 0; edge < rest.size(); edge += 3)
        grounded += isGrounded(edge) ? rest.substr(edge, 2) : "";
    }
    std::string& standing = options.emplace_back();
    for (std::size_t edge = 0; edge < rest.size(); edge += 3)
      standing += isGrounded(edge) ? rest.substr(edge, 3) : "";
  }
  return options;
}

GameId valueOf(GameStore& store, const std::string& position, const Moves& moves) {
  std::unordered_map<std::string, GameId> known;
  const std::function<GameId(const std::string&)> value = [&](const std::string& text) {
    if (const auto found = known.find(text); found != known.end()) return found->second;
    Form form;
    for (const Player player : kPlayers) {
      for (const std::string& option : moves(text, player)) form[player].push_back(value(option));
    }
    return known[text] = store.make(std::move(form));
  };
  return value(position);
}

}  // namespace konane::plain
