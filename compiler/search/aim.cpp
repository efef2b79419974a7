#include "compiler/search/aim.hpp"

#include "compiler/notation/parser.hpp"

namespace konane {
namespace {

// An option that is missing is harder to mend than one too many, so it counts this many times as much.
constexpr int kMissingOptionWeight = 3;

}  // namespace

std::optional<AtlasEntry> Aim::suited(const AtlasEntry& entry) const {
  if ((needs.edgeFree && entry.edges != 0) || (needs.checkerboard && !entry.board.isCheckerboard()))
    return std::nullopt;
  for (const AtlasEntry& turned : {entry.transformed(kSymmetries[0]), entry.transformed(kSymmetries[1])}) {
    if (!box || (turned.board.width() <= box->x && turned.board.height() <= box->y)) return turned;
  }
  return std::nullopt;
}

OptionPrints printsOf(GameStore& store, GameId game) {
  OptionPrints prints;
  for (const Player player : kPlayers) {
    for (const GameId option : store.options(game, player))
      prints[player].push_back(store.fingerprint(option));
  }
  return prints;
}

int distance(const OptionPrints& value, const OptionPrints& target) {
  int total = 0;
  for (const Player player : kPlayers) {
    const auto shared = std::ranges::count_if(
        value[player], [&](std::uint64_t option) { return std::ranges::count(target[player], option) > 0; });
    total += static_cast<int>(kMissingOptionWeight * (std::ssize(target[player]) - shared) +
                              (std::ssize(value[player]) - shared));
  }
  return total;
}

int Unlikeness::operator()(GameId value, GameId target) {
  const auto [place, isNew] = known_.try_emplace(pairKey(value, target));
  if (isNew) place.value() = distance(printsOf(store_, value), printsOf(store_, target));
  return place->second;
}

int Compass::distanceOf(GameId value) {
  if (const auto found = distances_.find(value); found != distances_.end()) return found->second;
  int total = 0;
  for (const Player player : kPlayers) {
    const auto had = store_.options(value, player);
    const GameIds options(had.begin(), had.end());
    total += kFineness * static_cast<int>(options.size());
    for (const GameId wanted : store_.sortedOptions(goal_, player)) {
      // The options of a young game are common, so a walk needs no help toward them.
      const bool isRare = store_.birthday(wanted) >= kCompleteDay;
      int cost = kMissingOptionWeight * kFineness + (isRare ? 2 * unlikeness_(GameId::Zero, wanted) : 0);
      for (const GameId option : options) {
        if (option == wanted) cost = -kFineness;
        if (isRare) cost = std::min(cost, 2 * unlikeness_(option, wanted));
      }
      total += cost;
    }
  }
  return distances_[value] = total;
}

std::vector<std::pair<GameId, AtlasEntry>> nearestEntries(GameStore& store, const Atlas& atlas, GameId goal,
                                                          Quest quest, std::size_t count) {
  // Reading a value is slow, so only so many times more than are wanted are measured finely.
  constexpr std::size_t kShortlist = 8;
  const std::array targets{printsOf(store, goal), printsOf(store, store.negate(goal))};
  std::vector<std::tuple<int, std::uint64_t, bool>> ranked;
  for (const auto& [fingerprint, record] : atlas.records()) {
    // A board is kept for only one of G and -G.
    for (const bool negates : {false, true}) {
      if (quest.entryIn(record) && !(negates && quest.isEnding))
        ranked.emplace_back(distance(record.options, targets[negates ? 1 : 0]), fingerprint, negates);
    }
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kShortlist * count));
  std::vector<std::pair<GameId, AtlasEntry>> nearest;
  for (const auto& [away, fingerprint, negates] : ranked) {
    const AtlasRecord& record = atlas.records().at(fingerprint);
    const GameId value = parseGame(store, {record.value, {}}).game;
    const AtlasEntry& entry = quest.entryIn(record).value();
    nearest.emplace_back(negates ? store.negate(value) : value,
                         AtlasEntry{negates ? negated(entry.board) : entry.board, entry.edges, std::nullopt});
  }
  Compass compass(store, goal);
  std::ranges::stable_sort(nearest, {}, [&](const auto& near) { return compass.distanceOf(near.first); });
  nearest.resize(std::min(nearest.size(), count));
  return nearest;
}

std::vector<AtlasEntry> startsNear(GameStore& store, const Atlas& atlas, GameId game, const Aim& aim,
                                   std::size_t count) {
  std::vector<AtlasEntry> starts;
  for (const auto& [value, entry] : nearestEntries(store, atlas, game, {aim.needs}, count)) {
    if (auto suited = aim.suited(entry)) starts.push_back(*std::move(suited));
  }
  return starts;
}

}  // namespace konane
