#pragma once

#include <map>
#include <set>

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// The search wants every value up to this birthday, both as a board and as an ending.
inline constexpr int kCompleteDay = 3;

/// A small position. Its board holds every cell that play can reach.
struct AtlasEntry {
  Board board;
  Sides edges = 0;              // Play would go on past these sides, so the value may depend on them.
  std::optional<Cell> arrival;  // In an ending, this is the black stone that arrives from the south.

  [[nodiscard]] AtlasEntry transformed(const Frame& symmetry) const;
};

/// A board is smaller if it has fewer stones, or as many stones on fewer cells.
bool isSmaller(const Board& board, const Board& other);

struct BoardNeeds {
  bool edgeFree = false;
  bool checkerboard = false;
};

/// The smallest known positions of one value.
struct AtlasRecord {
  std::string value;
  std::int64_t birthday = 0;
  PerPlayer<std::vector<std::uint64_t>> options;    // These fingerprints guide the search.
  std::array<std::optional<AtlasEntry>, 4> boards;  // There is one for each choice of needs.
  std::optional<AtlasEntry> ending;

  [[nodiscard]] const std::optional<AtlasEntry>& board(BoardNeeds needs) const {
    return boards[(needs.edgeFree ? 1 : 0) + (needs.checkerboard ? 2 : 0)];
  }
};

/// Says that every board without blocked cells has been solved, if it has at most so many stones and neither
/// of its sides is longer than `side`.
struct ExhaustiveSearch {
  int stones = 0;
  int side = 0;
  bool keptAll = true;  // The search behind an atlas of format 1 kept only the values up to `kCompleteDay`.

  [[nodiscard]] bool covers(const ExhaustiveSearch& other) const {
    return other.stones <= stones && other.side <= side && (keptAll || !other.keptAll);
  }
  auto operator<=>(const ExhaustiveSearch&) const = default;
};

/// How far the searches have gone.
struct AtlasHistory {
  std::set<ExhaustiveSearch> exhausted;  // None of these covers another.
  std::uint64_t seed = 1;
  int rounds = 0;

  [[nodiscard]] bool covers(const ExhaustiveSearch& search) const;
  void add(const ExhaustiveSearch& search);
  /// Gives the most stones that any exhaustive search has tried, or 0.
  [[nodiscard]] int exhaustedStones() const { return exhausted.empty() ? 0 : exhausted.rbegin()->stones; }
};

/// Small positions by value. It belongs to no store: values are keyed by fingerprint. A board is kept for
/// only one of G and -G.
class Atlas {
 public:
  AtlasHistory history;

  [[nodiscard]] const std::map<std::uint64_t, AtlasRecord>& records() const { return records_; }

  [[nodiscard]] std::optional<AtlasEntry> findBoard(GameStore& store, GameId game, BoardNeeds needs) const;
  [[nodiscard]] const AtlasEntry* findEnding(const GameStore& store, GameId game) const;
  /// Counts the stones of the board that `findBoard` would give, or gives INT_MAX if there is none.
  [[nodiscard]] int stonesFor(GameStore& store, GameId game, BoardNeeds needs) const;

  /// Stores the entry for each choice of needs under which it is the smallest so far.
  void offer(GameStore& store, GameId game, AtlasEntry entry);
  /// Takes the other's boards where they are smaller, and its history.
  void merge(const Atlas& other);
  /// Drops values born after `day`, except the `count` that are shortest in text and stones, those with as
  /// few stones as an exhaustive search, and those that `earlier` has.
  void trim(int day, std::size_t count, const Atlas& earlier);

 private:
  [[nodiscard]] const AtlasEntry* stored(GameStore& store, GameId game, BoardNeeds needs) const;

  std::map<std::uint64_t, AtlasRecord> records_;
};

}  // namespace konane
