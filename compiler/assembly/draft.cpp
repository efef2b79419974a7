#include "compiler/assembly/draft.hpp"

#include <tuple>

namespace konane {
namespace {

// A pattern has up to four lanes, and cutting them all would be a fresh start.
constexpr int kMostCuts = 3;

std::vector<Cell> anchorsOf(const Pattern& pattern, const Draft& parent, Cell stop) {
  std::vector<Cell> anchors;
  auto old = parent.pattern.begin();
  for (const auto& [cell, colour] : pattern) {
    while (old != parent.pattern.end() && std::tie(old->cell.y, old->cell.x) < std::tie(cell.y, cell.x))
      ++old;
    const bool isOld = old != parent.pattern.end() && old->cell == cell;
    const bool leadsToStop = Rect::spanning({}, stop).contains(cell);
    anchors.push_back(isOld ? parent.anchors[old - parent.pattern.begin()] : leadsToStop ? cell : stop);
  }
  return anchors;
}

/// From a piece in the middle of a lane, the mover can run on. So a later stop that is as good as the piece's
/// option spoils it, and needs the guard in its place. Says whether every spoiled piece can be mended so.
bool findFaults(Draft& draft, StopRater& rater) {
  PerPlayer<OptionSet> spoiled;
  PerPlayer<OptionSet> mendable;
  OptionSet spoiledOnLane = 0;
  for (Cell next; const Stop& stop : draft.stops) {
    if (stop.cell != std::exchange(next, stop.next())) spoiledOnLane = 0;
    const auto [matched, isTooGood] = rater.rate(stop);
    if (!isTooGood) draft.missing[stop.player] &= ~matched;
    const auto latest = std::ranges::find(draft.placed, stop.cell, &Draft::PlacedOption::stop);
    if (isTooGood && latest != draft.placed.end() && (matched & latest->option) != 0) {
      spoiledOnLane |= latest->option;
      spoiled[stop.player] |= latest->option;
    } else if (isTooGood || (matched & spoiledOnLane) != 0) {
      draft.unguarded.push_back(stop);
      mendable[stop.player] |= matched & spoiledOnLane;
    }
  }
  for (const Player player : kPlayers) draft.missing[player] &= ~mendable[player];
  return spoiled == mendable;
}

}  // namespace

std::optional<Draft> draftOf(PatternEvaluator& evaluator, StopRater& rater, const Draft& parent,
                             Draft::PlacedOption latest) {
  const std::vector<Stop>* stops = evaluator.blockStrayJumps(kMostBlockers) ? evaluator.stops() : nullptr;
  if (stops == nullptr) return std::nullopt;
  Draft draft{evaluator.pattern(),
              {},
              parent.placed,
              *stops,
              {rater.allOptions(Player::Left), rater.allOptions(Player::Right)},
              {}};
  draft.anchors = anchorsOf(draft.pattern, parent, latest.stop);
  if (latest.option != 0) draft.placed.push_back(latest);
  return findFaults(draft, rater) ? std::optional(std::move(draft)) : std::nullopt;
}

std::optional<Draft> withLanesCut(PatternEvaluator& evaluator, StopRater& rater, Draft draft,
                                  Random& random) {
  evaluator.load(draft.pattern);
  for (int cuts = 1 + random.below(kMostCuts); cuts > 0; --cuts) {
    const Cell lane = kDirections[random.below(kDirections.size())];
    const auto along = [&](Cell cell) { return cell.x * lane.x + cell.y * lane.y; };
    const int from =
        random.below(2) == 0 ? 1 : std::max(1, along(draft.anchors[random.below(draft.anchors.size())]));
    std::erase_if(draft.placed,
                  [&](const Draft::PlacedOption& latest) { return along(latest.stop) >= from; });
    for (std::size_t index = 0; index < draft.pattern.size(); ++index) {
      if (along(draft.anchors[index]) >= from) evaluator.put(draft.pattern[index].cell, Content::Empty);
    }
  }
  return draftOf(evaluator, rater, draft);
}

}  // namespace konane
