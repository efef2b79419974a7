#include "compiler/search/hunt.hpp"

#include "compiler/search/collector.hpp"

namespace konane {

Hunt::Hunt(GameStore& store, Atlas atlas, const Aim& aim, std::uint64_t seed)
    : store_(store), atlas_(std::move(atlas)), aim_(aim), seed_(seed) {
  if (aim.box &&
      (std::min(aim.box->x, aim.box->y) < 1 || std::int64_t{aim.box->x} * aim.box->y > Explorer::kMostCells))
    refuse("a guided search takes a box of 1 to 128 cells");
  // A board that meets more needs is larger, but may be the one that fits the box.
  for (const BoardNeeds needs :
       {aim.needs, {true, aim.needs.checkerboard}, {aim.needs.edgeFree, true}, {true, true}}) {
    if (const auto known = atlas_.findBoard(store, aim.goal, needs)) keepIfBetter(best_, *known, aim);
  }
}

std::optional<Error> Hunt::runRound(int effort) {
  const AimedRound round = runAimedRound(atlas_, store_, aim_, seed_, effort);
  for (const AtlasEntry& found : round.boards) keepIfBetter(best_, found, aim_);
  return round.limit;
}

std::optional<GameId> Hunt::nearest() {
  constexpr std::size_t kCompared = 20;
  const auto entries = nearestEntries(store_, atlas_, aim_.goal, {aim_.needs}, kCompared);
  return entries.empty() ? std::nullopt : std::optional(entries[0].first);
}

}  // namespace konane
