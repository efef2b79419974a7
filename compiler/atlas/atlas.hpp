#pragma once

#include <map>

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// Sides of a board, one bit for each of `kDirections`.
using Sides = std::uint8_t;

/// A small position. Its board holds every cell that play can reach.
struct AtlasEntry {
  Board board;
  Sides edges = 0;              // where the value depends on the board ending
  std::optional<Cell> arrival;  // of an ending: the black stone that completes it, coming from the south

  [[nodiscard]] AtlasEntry transformed(const Frame& symmetry) const;
};

/// Fewer stones, then fewer cells.
bool isSmaller(const Board& board, const Board& other);

struct BoardNeeds {
  bool edgeFree = false;
  bool checkerboard = false;
};

/// The smallest known positions of one value.
struct AtlasRecord {
  std::string value;
  std::int64_t birthday = 0;
  PerPlayer<std::vector<std::uint64_t>> options;    // fingerprints, which guide the search
  std::array<std::optional<AtlasEntry>, 4> boards;  // one for each choice of needs
  std::optional<AtlasEntry> ending;

  [[nodiscard]] const std::optional<AtlasEntry>& board(BoardNeeds needs) const {
    return boards[(needs.edgeFree ? 1 : 0) + (needs.checkerboard ? 2 : 0)];
  }
};

/// How far the search has gone.
struct AtlasHistory {
  int exhaustedStones = 0;  // every board with at most this many stones …
  int exhaustedSide = 0;    // … and sides of at most this has been solved
  std::uint64_t seed = 1;
  int rounds = 0;
};

/// Small positions by value. It belongs to no store: values are keyed by fingerprint. A board is kept for
/// only one of G and -G.
class Atlas {
 public:
  AtlasHistory history;

  [[nodiscard]] const std::map<std::uint64_t, AtlasRecord>& records() const { return records_; }

  [[nodiscard]] std::optional<AtlasEntry> findBoard(GameStore& store, Game game, BoardNeeds needs) const;
  [[nodiscard]] const AtlasEntry* findEnding(const GameStore& store, Game game) const;
  /// The stones of what `findBoard` would give, or INT_MAX.
  [[nodiscard]] int stonesFor(GameStore& store, Game game, BoardNeeds needs) const;

  /// Keeps the entry wherever it is the smallest yet.
  void offer(GameStore& store, Game game, AtlasEntry entry);
  void merge(const Atlas& other);
  /// Of the values born after `day`, keeps the `count` that are shortest in text and stones.
  void trim(int day, std::size_t count);

 private:
  [[nodiscard]] const AtlasEntry* stored(GameStore& store, Game game, BoardNeeds needs) const;

  std::map<std::uint64_t, AtlasRecord> records_;
};

}  // namespace konane
