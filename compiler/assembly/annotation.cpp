#include "compiler/assembly/annotation.hpp"

#include "layout/shape.hpp"

namespace konane {
namespace {

int distanceBetween(Cell cell, Cell other) { return std::abs(cell.x - other.x) + std::abs(cell.y - other.y); }

/// A stone that shrinking has added serves the same stop as the nearest one that is on no lane.
Cell anchorOf(Cell cell, const Draft& draft) {
  const auto rank = [&](const PlacedStone& old) {
    const bool isOnLane = old.cell != cell && old.cell == draft.anchors[&old - draft.pattern.data()];
    return std::pair(isOnLane, distanceBetween(old.cell, cell));
  };
  return draft.anchors[std::ranges::min_element(draft.pattern, {}, rank) - draft.pattern.begin()];
}

}  // namespace

Assembled annotated(PatternEvaluator& evaluator, const StopRater& rater, const Draft& draft) {
  const auto [room, stops] = evaluator.playOutWhole();
  const Player central = ownerOf(evaluator.at({}));
  Shape shape;
  shape.subgames.push_back({kNoSubgame, PlanNode{}, central, {}, room, {}});
  GameIds games{rater.goal()};
  for (const Player player : kPlayers) {
    for (const GameId option : rater.options(player)) {
      // An option that is reached only through a reversible move has no stop of its own.
      const auto stop = std::ranges::find_if(
          stops, [&](const Stop& one) { return one.player == player && one.value == option; });
      if (stop == stops.end()) continue;
      const Move run{player == central ? Cell{} : Cell{} - stop->step, stop->cell};
      shape.subgames.push_back(
          {0, static_cast<PlanNode>(games.size()), player, run.to, {run.to, run.to}, {run}});
      games.push_back(option);
    }
  }
  for (const PlacedStone& stone : evaluator.pattern()) {
    Spot spot{stone.cell, stone.colour, Gadget::Guard, 0};
    const auto owner = std::ranges::find(shape.subgames, anchorOf(stone.cell, draft), &Subgame::focalPoint);
    if (distanceBetween(stone.cell, {}) <= 1) {
      spot.gadget = Gadget::FocalPoint;
    } else if (std::ranges::any_of(stops,
                                   [&](const Stop& stop) { return stop.cell - stop.step == stone.cell; })) {
      spot.gadget = Gadget::Lane;
    } else if (owner != shape.subgames.begin() && owner != shape.subgames.end()) {
      spot.gadget = Gadget::Ending;
      spot.subgame = static_cast<int>(owner - shape.subgames.begin());
      owner->region.include(stone.cell);
    }
    shape.add(spot);
  }
  shape.bounds = room;
  return {shape.turnedWide().finish(), std::move(games)};
}

}  // namespace konane
