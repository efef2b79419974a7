#pragma once

#include <set>

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// An atlas aims to hold every value up to this birthday. Day 3 has 1,474 values, and day 4 is too large to
/// list.
inline constexpr int kCompleteDay = 3;

/// A small position. Its board holds every cell that play can reach.
struct AtlasEntry {
  Board board;
  Sides edges = 0;              // Play would go on past these sides, so the value may depend on them.
  std::optional<Cell> arrival;  // In an ending, this is the black stone that arrives from the south.

  /// Reads the last two fields of an atlas's line: the board, a tab, and its use.
  static AtlasEntry parse(std::string_view fields);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] AtlasEntry transformed(const Frame& symmetry) const;
};

/// A board is smaller if it has fewer stones, or as many stones on fewer cells.
bool isSmaller(const Board& board, const Board& other);

struct BoardNeeds {
  bool edgeFree = false;
  bool checkerboard = false;

  bool operator==(const BoardNeeds&) const = default;
  /// Says whether a board that meets these needs also meets the others.
  [[nodiscard]] bool includes(BoardNeeds other) const {
    return (edgeFree || !other.edgeFree) && (checkerboard || !other.checkerboard);
  }
};

/// For each value, an atlas keeps the smallest entry of each kind.
struct EntryKind {
  BoardNeeds needs;
  bool isEnding = false;

  [[nodiscard]] bool admits(const AtlasEntry& entry) const;
};

inline constexpr EntryKind kEnding{{.edgeFree = true}, true};
inline constexpr std::array<EntryKind, 5> kEntryKinds{
    {{{false, false}}, {{true, false}}, {{false, true}}, {{true, true}}, kEnding}};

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
};

/// Small positions by value. It belongs to no store, and threads may share it while none changes it.
class Atlas {
 public:
  using Lines = std::set<std::string, std::less<>>;

  Atlas() = default;
  /// Takes lines that `lines` once gave, without checking them.
  Atlas(AtlasHistory searches, Lines trusted);

  AtlasHistory history;

  /// Each line is a value, a tab, and the text of an entry. Only one of G and -G has lines for its boards.
  [[nodiscard]] const Lines& lines() const { return lines_; }
  /// Lists the distinct values of those lines.
  [[nodiscard]] std::vector<std::string_view> values() const;
  /// Gives the entries on the lines of one of those values.
  [[nodiscard]] std::vector<AtlasEntry> storedUnder(std::string_view value) const;

  /// Gives every board of the game, and its ending if there is one.
  [[nodiscard]] std::vector<AtlasEntry> entriesOf(GameStore& store, GameId game) const;
  [[nodiscard]] std::optional<AtlasEntry> smallest(GameStore& store, GameId game, EntryKind kind) const;
  /// Counts the stones of that entry, or gives INT_MAX if there is none.
  [[nodiscard]] int fewestStones(GameStore& store, GameId game, EntryKind kind) const;

  /// Keeps the entry if it is the smallest of some kind, and drops those that then are not.
  void offer(GameStore& store, GameId game, AtlasEntry entry);
  /// Offers all of the other's entries, and takes over its history.
  void merge(const Atlas& other);

 private:
  void offer(std::string_view value, const AtlasEntry& entry);

  Lines lines_;
  std::size_t longestValue_ = 0;
};

/// Gives the first field of an atlas's line.
inline std::string_view valueIn(std::string_view line) { return line.substr(0, line.find('\t')); }

}  // namespace konane
