// Left's scaffold is the highest right wall among her options, less the tax t; Right's is the mirror image.
// The walls follow the scaffolds until they meet. Walls have slope 0 or ±1, so every corner is dyadic.
#include "compiler/game/thermograph.hpp"

#include <algorithm>
#include <map>

namespace konane {
namespace {

std::vector<Dyadic> cornerTemperatures(const Wall& a, const Wall& b) {
  std::vector<Dyadic> temperatures;
  for (const Wall* wall : {&a, &b}) {
    for (const Wall::Corner& corner : wall->corners) temperatures.push_back(corner.temperature);
  }
  std::ranges::sort(temperatures);
  temperatures.erase(std::unique(temperatures.begin(), temperatures.end()), temperatures.end());
  return temperatures;
}

/// Takes the better of two walls for `player` at each temperature. Their slopes differ by at most 1.
Wall envelope(const Wall& a, const Wall& b, Player player) {
  Wall best;
  const auto addCorner = [&](Dyadic temperature) {
    const Dyadic first = a.at(temperature);
    const Dyadic second = b.at(temperature);
    best.corners.push_back({temperature, (first > second) == (player == Player::Left) ? first : second});
  };
  Dyadic lastGap;
  for (const Dyadic temperature : cornerTemperatures(a, b)) {
    const Dyadic gap = a.at(temperature) - b.at(temperature);
    if ((lastGap < 0 && gap > 0) || (lastGap > 0 && gap < 0)) addCorner(temperature - std::max(gap, -gap));
    addCorner(temperature);
    lastGap = gap;
  }
  return best;
}

/// Finds the least temperature at which the taxed envelopes meet.
Dyadic meetingTemperature(const PerPlayer<Wall>& untaxed) {
  const auto gapAt = [&](Dyadic t) { return (untaxed.left.at(t) - t) - (untaxed.right.at(t) + t); };
  Dyadic before;
  for (const Dyadic temperature : cornerTemperatures(untaxed.left, untaxed.right)) {
    if (gapAt(before) <= 0) return before;
    if (gapAt(temperature) <= 0) {
      const bool oneSlopes = gapAt(before) - gapAt(temperature) == temperature - before;
      return before + (oneSlopes ? gapAt(before) : gapAt(before).half());
    }
    before = temperature;
  }
  return before + gapAt(before).half();
}

/// Adds a corner, in place of the last one if the wall runs straight through that.
void extend(Wall& wall, const Wall::Corner& corner) {
  std::vector<Wall::Corner>& corners = wall.corners;
  if (corners.size() > 1 &&
      (corners.end()[-2].value == corners.back().value) == (corners.back().value == corner.value)) {
    corners.pop_back();
  }
  corners.push_back(corner);
}

const Thermograph& compute(GameStore& store, GameId game, std::map<GameId, Thermograph>& known) {
  if (const auto found = known.find(game); found != known.end()) return found->second;
  const Budget::Level level(store.budget());
  Thermograph result;
  if (const NumberUpStar* value = store.numberUpStar(game)) {
    result.mean = value->number;
    if (value->isNumber()) result.temperature = Dyadic::fraction(-1, value->number.exponent());
    result.walls.left.corners = result.walls.right.corners = {{0, value->number}};
    return known[game] = result;
  }
  PerPlayer<Wall> untaxed;
  for (const Player player : kPlayers) {
    for (const GameId option : store.options(game, player)) {
      const Wall& wall = compute(store, option, known).walls[opponent(player)];
      untaxed[player] = untaxed[player].corners.empty() ? wall : envelope(untaxed[player], wall, player);
    }
  }
  result.temperature = meetingTemperature(untaxed);
  result.mean = untaxed.left.at(result.temperature) - result.temperature;
  for (const Player player : kPlayers) {
    for (const auto& [temperature, value] : untaxed[player].corners) {
      if (temperature >= result.temperature) break;
      extend(result.walls[player],
             {temperature, value + (player == Player::Left ? -temperature : temperature)});
    }
    extend(result.walls[player], {result.temperature, result.mean});
  }
  return known[game] = result;
}

}  // namespace

Dyadic Wall::at(Dyadic temperature) const {
  const auto above =
      std::ranges::find_if(corners, [&](const Corner& c) { return c.temperature > temperature; });
  const Corner& below = *(above - 1);
  if (above == corners.end() || above->value == below.value) return below.value;
  const Dyadic rise = temperature - below.temperature;
  return above->value > below.value ? below.value + rise : below.value - rise;
}

const Thermograph& Thermographs::of(GameId game) { return compute(store_, game, known_); }

}  // namespace konane
