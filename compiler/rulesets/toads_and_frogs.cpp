// Left's toads go right, and Right's frogs go left. Each steps into an empty cell, or jumps one of the other
// kind into the empty cell beyond.
#include "base/text.hpp"
#include "compiler/rulesets/grid_text.hpp"
#include "compiler/rulesets/rulesets.hpp"
#include "compiler/rulesets/valuer.hpp"

namespace konane {
namespace {

struct ToadsAndFrogs {
  using Position = std::string;  // A toad is x, and a frog o.

  static void forEachOption(const Position& strip, Player player, auto visit) {
    const int way = signOf(player);
    const char own = player == Player::Left ? 'x' : 'o';
    const auto at = [&](std::ptrdiff_t cell) {
      return cell >= 0 && cell < std::ssize(strip) ? strip[cell] : own;
    };
    for (std::ptrdiff_t from = 0; from < std::ssize(strip); ++from) {
      if (strip[from] != own || at(from + way) == own) continue;
      const std::ptrdiff_t to = from + (at(from + way) == '.' ? way : 2 * way);
      if (at(to) != '.') continue;
      Position next = strip;
      std::swap(next[from], next[to]);
      visit(next);
    }
  }

  /// Two toads that face two frogs never move, and nothing gets past them. Nor do those that have arrived.
  static void forEachPart(std::string_view strip, auto visit) {
    while (!strip.empty()) {
      const std::size_t jam = strip.find("xxoo");
      std::string_view part = strip.substr(0, jam);
      strip = jam == std::string::npos ? "" : strip.substr(jam + 4);
      part.remove_prefix(std::min(part.size(), part.find_first_not_of('o')));
      visit(Position(part.substr(0, part.find_last_not_of('x') + 1)));
    }
  }

  static void forEachImage(const Position& part, auto visit) {
    Position mirrored(part.rbegin(), part.rend());
    for (char& cell : mirrored) cell = cell == '.' ? cell : cell == 'x' ? 'o' : 'x';
    visit(mirrored, true);
  }
};

}  // namespace

RulesetPosition readToadsAndFrogs(const PositionText& written) {
  const Board strips = readGrid(written.text, {kEmptyCell, U"t", U"f", U""});
  const auto value = [text = strips.text()](GameStore& store) {
    Valuer valuer(store, ToadsAndFrogs());
    GameId total = GameId::Zero;
    for (const std::string_view strip : split(text, '\n'))
      total = store.add(total, valuer.valueOf(std::string(strip)));
    return total;
  };
  return {value, [strips] { return gridDiagram(strips, Diagram::Look::Traveller); }};
}

}  // namespace konane
