// The atlas keeps, for each value, the smallest board known under each combination of needs. Swapping the
// colours of a board negates its value, so one board serves both G and -G. A fingerprint could in principle
// collide and hand out a board of another value; that is why every compiled board is verified before it is
// used.
#include "compiler/atlas/atlas.hpp"

#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

// A value with a short name is worth keeping, however large its board.
constexpr int kMostStonesWeighed = 16;

/// Chooses whether G or -G holds the boards of both. The choice is the same in every store.
GameId representative(GameStore& store, GameId game) {
  const GameId negative = store.negate(game);
  return store.fingerprint(negative) < store.fingerprint(game) ? negative : game;
}

void keepSmaller(std::optional<AtlasEntry>& slot, const AtlasEntry& entry) {
  const bool asSmall = !slot || !isSmaller(slot->board, entry.board);
  if (!slot || isSmaller(entry.board, slot->board) || (asSmall && entry.edges == 0 && slot->edges != 0))
    slot = entry;
}

void keepWhereSmaller(AtlasRecord& record, const AtlasEntry& entry) {
  if (entry.arrival) return keepSmaller(record.ending, entry);
  for (std::size_t slot = 0; slot < record.boards.size(); ++slot) {
    if (((slot & 1) == 0 || entry.edges == 0) && ((slot & 2) == 0 || entry.board.isCheckerboard())) {
      keepSmaller(record.boards[slot], entry);
    }
  }
}

}  // namespace

bool AtlasHistory::covers(const ExhaustiveSearch& search) const {
  return std::ranges::any_of(exhausted, [&](const ExhaustiveSearch& done) { return done.covers(search); });
}

void AtlasHistory::add(const ExhaustiveSearch& search) {
  if (search.side == 0 || covers(search)) return;
  std::erase_if(exhausted, [&](const ExhaustiveSearch& done) { return search.covers(done); });
  exhausted.insert(search);
}

AtlasEntry AtlasEntry::transformed(const Frame& symmetry) const {
  AtlasEntry image{konane::transformed(board, symmetry), 0, std::nullopt};
  for (int side = 0; side < 4; ++side) {
    const auto turned = std::ranges::find(kDirections, symmetry(kDirections[side])) - kDirections.begin();
    if ((edges >> side & 1) != 0) image.edges |= 1U << turned;
  }
  return image;
}

bool isSmaller(const Board& board, const Board& other) {
  return std::pair(board.stoneCount(), boundsOf(board).area()) <
         std::pair(other.stoneCount(), boundsOf(other).area());
}

const AtlasEntry* Atlas::stored(GameStore& store, GameId game, BoardNeeds needs) const {
  const auto found = records_.find(store.fingerprint(representative(store, game)));
  return found != records_.end() && found->second.board(needs) ? &*found->second.board(needs) : nullptr;
}

std::optional<AtlasEntry> Atlas::findBoard(GameStore& store, GameId game, BoardNeeds needs) const {
  const AtlasEntry* entry = stored(store, game, needs);
  if (entry == nullptr) return std::nullopt;
  return representative(store, game) == game ? *entry
                                             : AtlasEntry{negated(entry->board), entry->edges, std::nullopt};
}

int Atlas::stonesFor(GameStore& store, GameId game, BoardNeeds needs) const {
  const AtlasEntry* entry = stored(store, game, needs);
  return entry == nullptr ? INT_MAX : entry->board.stoneCount();
}

const AtlasEntry* Atlas::findEnding(const GameStore& store, GameId game) const {
  const auto found = records_.find(store.fingerprint(game));
  return found != records_.end() && found->second.ending ? &*found->second.ending : nullptr;
}

void Atlas::offer(GameStore& store, GameId game, AtlasEntry entry) {
  if (!entry.arrival && representative(store, game) != game) {
    game = store.negate(game);
    entry.board = negated(entry.board);
  }
  AtlasRecord& record = records_[store.fingerprint(game)];
  if (record.value.empty()) {
    record.value = printGame(store, game);
    record.birthday = store.birthday(game);
    for (const Player player : kPlayers) {
      for (const GameId option : store.options(game, player))
        record.options[player].push_back(store.fingerprint(option));
    }
  }
  keepWhereSmaller(record, entry);
}

void Atlas::merge(const Atlas& other) {
  for (const ExhaustiveSearch& search : other.history.exhausted) history.add(search);
  history.rounds = std::max(history.rounds, other.history.rounds);
  for (const auto& [fingerprint, theirs] : other.records_) {
    AtlasRecord& ours = records_.try_emplace(fingerprint, theirs).first->second;
    for (const auto& entry : theirs.boards) {
      if (entry) keepWhereSmaller(ours, *entry);
    }
    if (theirs.ending) keepWhereSmaller(ours, *theirs.ending);
  }
}

void Atlas::trim(int day, std::size_t count, const Atlas& earlier) {
  std::vector<std::pair<std::size_t, std::uint64_t>> late;
  for (const auto& [fingerprint, record] : records_) {
    if (record.birthday <= day) continue;
    // People ask for values that are short to write, so those are the ones to keep.
    const AtlasEntry& smallest = record.boards[0] ? *record.boards[0] : *record.ending;
    if (const int stones = smallest.board.stoneCount(); stones > history.exhaustedStones())
      late.emplace_back(record.value.size() + std::min(stones, kMostStonesWeighed), fingerprint);
  }
  std::ranges::sort(late);
  for (std::size_t index = count; index < late.size(); ++index) {
    if (!earlier.records_.contains(late[index].second)) records_.erase(late[index].second);
  }
}

}  // namespace konane
