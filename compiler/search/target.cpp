#include "compiler/search/target.hpp"

namespace konane {
namespace {

// One change of a board often removes an option, and seldom adds a given one.
constexpr int kWeightOfMissingOption = 3;
// With so many draws among 1,474 values, each of the last few that are missing is soon met.
constexpr int kMostDraws = 400;

}  // namespace

std::optional<AtlasEntry> Target::fitted(const AtlasEntry& entry) const {
  if (!EntryKind{needs}.admits(entry)) return std::nullopt;
  for (const AtlasEntry& turned : {entry, entry.transformed(kSymmetries[1])}) {
    if (!box || (turned.board.width() <= box->x && turned.board.height() <= box->y)) return turned;
  }
  return std::nullopt;
}

void Target::keepIfBetter(std::optional<AtlasEntry>& best, const AtlasEntry& entry) const {
  std::optional<AtlasEntry> turned = fitted(entry);
  if (turned && (!best || isSmaller(turned->board, best->board))) best = std::move(turned);
}

int differenceInOptions(GameStore& store, GameId value, GameId wanted) {
  std::ptrdiff_t total = 0;
  for (const Player player : kPlayers) {
    const GameIds& had = store.options(value, player);
    const GameIds& needed = store.options(wanted, player);
    const auto shared =
        std::ranges::count_if(had, [&](GameId option) { return std::ranges::count(needed, option) > 0; });
    total += kWeightOfMissingOption * (std::ssize(needed) - shared) + std::ssize(had) - shared;
  }
  return static_cast<int>(total);
}

DistanceToGoal::DistanceToGoal(GameStore& store, GameId goal)
    : store_(store), wanted_{store.options(goal, Player::Left), store.options(goal, Player::Right)} {}

int DistanceToGoal::of(GameId value) {
  if (const auto found = known_.find(value); found != known_.end()) return found->second;
  int total = 0;
  for (const Player player : kPlayers) {
    const GameIds& options = store_.options(value, player);
    total += kOneOption * static_cast<int>(options.size());
    for (const GameId wanted : wanted_[player]) {
      // The options of a young game are common, so a search needs no help toward them.
      const bool isRare = store_.birthday(wanted) >= kCompleteDay;
      const auto gapTo = [&](GameId option) {
        return kOneOption / 2 * differenceInOptions(store_, option, wanted);
      };
      int cost = kWeightOfMissingOption * kOneOption + (isRare ? gapTo(GameId::Zero) : 0);
      for (const GameId option : options) {
        if (option == wanted) cost = -kOneOption;
        if (isRare) cost = std::min(cost, gapTo(option));
      }
      total += cost;
    }
  }
  return known_[value] = total;
}

GameIds DistanceToGoal::nearest(GameIds values, std::size_t count) {
  // Fingerprints break ties in the same way in every store.
  const auto rank = [&](GameId value) { return std::pair(of(value), store_.fingerprint(value)); };
  count = std::min(count, values.size());
  std::ranges::partial_sort(values, values.begin() + static_cast<std::ptrdiff_t>(count), {}, rank);
  values.resize(count);
  return values;
}

GameId valueWithLargeEntry(GameStore& store, const Atlas& atlas, const GameIds& young, EntryKind kind,
                           Random& random) {
  GameId worst{};
  // The number of draws varies, so that one hopeless value does not get all the work.
  for (int most = -1, draws = 1 + random.below(1 + random.below(kMostDraws)); draws > 0; --draws) {
    const GameId value = young[random.below(young.size())];
    const int stones = atlas.fewestStones(store, value, kind);
    if (stones > std::exchange(most, std::max(most, stones))) worst = value;
  }
  return worst;
}

}  // namespace konane
