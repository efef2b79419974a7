#include "compiler/search/guided_search.hpp"

#include "base/errors.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/notation/parser.hpp"

namespace konane {
namespace {

// This is as many as a task starts from, for the goal or for one option.
constexpr std::size_t kSimilarValues = 60;

}  // namespace

ValueSearch::ValueSearch(GameStore& store, Atlas atlas, const Target& target, std::uint64_t seed)
    : store_(store.budget()),
      atlas_(std::move(atlas)),
      target_{copied(store, target.goal, store_), target.needs, target.box},
      seed_(seed) {
  const Cell box = target.box.value_or(Cell{1, 1});
  if (std::min(box.x, box.y) < 1 || std::int64_t{box.x} * box.y > Explorer::kMostCells)
    refuse("a guided search takes a box of 1 to 128 cells");
  // A board that is not the smallest may be the one that fits the box.
  for (const AtlasEntry& known : atlas_.entriesOf(store_, target_.goal)) target_.keepIfBetter(best_, known);
}

GameIds ValueSearch::knownValues() {
  GameIds values;
  for (const std::string_view text : atlas_.values()) {
    if (!parsed_.contains(text)) {
      const auto isRightKind = [&](const AtlasEntry& entry) {
        return EntryKind{target_.needs}.admits(entry);
      };
      if (std::ranges::none_of(atlas_.storedUnder(text), isRightKind)) continue;
      parsed_.emplace(text, parseGame(store_, {std::string(text)}).game);
    }
    values.push_back(parsed_.find(text)->second);
    if (const GameId negative = store_.negate(values.back()); negative != values.back())
      values.push_back(negative);
  }
  return values;
}

std::optional<Error> ValueSearch::runRound(const RoundPlan& plan) {
  GameIds similar;
  std::optional<Error> limit = limitReachedBy([&] {
    const GameIds known = knownValues();
    GameIds wanted{target_.goal};
    for (const Player player : kPlayers)
      std::ranges::copy(store_.sortedOptions(target_.goal, player), std::back_inserter(wanted));
    for (const GameId game : wanted) {
      for (const GameId value : DistanceToGoal(store_, game).nearest(known, kSimilarValues)) {
        if (std::ranges::count(similar, value) == 0) similar.push_back(value);
      }
    }
  });
  if (limit) return limit;
  const RoundResult round = konane::runRound(plan, atlas_, store_, seed_, target_, similar);
  for (const Collector::Finds& finds : round.finds) {
    atlas_.merge(finds.entries);
    if (finds.best) target_.keepIfBetter(best_, *finds.best);
  }
  // A round that was cut short counts too, so that a run with the same time limit does not merely repeat it.
  ++atlas_.history.rounds;
  return round.limit;
}

std::optional<GameId> ValueSearch::nearest(GameStore& store) {
  const GameIds values = DistanceToGoal(store_, target_.goal).nearest(knownValues(), 1);
  return values.empty() ? std::nullopt : std::optional(copied(store_, values[0], store));
}

}  // namespace konane
