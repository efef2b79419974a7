#pragma once

#include <bitset>
#include <boost/container/static_vector.hpp>

#include "compiler/assembly/pattern.hpp"
#include "compiler/game/game_store.hpp"

namespace konane {

/// Where a first move ends, and what it leaves.
struct Stop {
  Player player = Player::Left;
  Cell cell;
  Cell step;  // This is the direction of the move.
  GameId value{};

  [[nodiscard]] Cell next() const { return cell + 2 * step; }
};

/// Holds a pattern that is changed many times, and values it again after each change.
class PatternEvaluator {
 public:
  PatternEvaluator(GameStore& store, Environment environment, bool checkerboard);

  [[nodiscard]] Content at(Cell cell) const {
    return isInside(cell) ? cells_[squareOf(cell)] : Content::Blocked;
  }
  [[nodiscard]] int stoneCount() const { return stones_; }
  /// Lists the stones row by row, from the bottom left.
  [[nodiscard]] Pattern pattern() const;
  /// Counts the positions played so far. Unlike a budget's steps, this does not depend on the store.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// Changes one cell other than the centre, if the environment lets it.
  bool put(Cell cell, Content content);
  [[nodiscard]] std::size_t changes() const { return changes_.size(); }
  /// Takes back the last changes, until so many are left.
  void undo(std::size_t left = 0);
  /// Makes the changes lasting.
  void keep();
  /// Replaces all stones for good, with a pattern that is known to suit the environment.
  void load(const Pattern& pattern);

  /// A jump is stray if the centre has no part in it, or if it is legal before the centre's stone arrives.
  /// This blocks those that the changes have made, with up to so many stones. If it cannot, it adds none.
  bool blockStrayJumps(int mostStones);
  /// Values the stops, lane by lane and outward, or only the one on that cell. Gives null if the tree is
  /// large, or if play leaves the room that the environment gives it.
  const std::vector<Stop>* stops(std::optional<Cell> only = std::nullopt);
  /// Plays out all of a pattern whose stops have been valued before. Gives the cells that it needs, and its
  /// stops.
  std::pair<Rect, std::vector<Stop>> playOutWhole();
  /// Picks a cell on which there is a stone, or on which one may land.
  Cell randomActiveCell(Random& random) const;

 private:
  // The grid is wide enough for 150 stones, and its margin spares two jumps a check of the bounds.
  static constexpr int kSide = 128;
  static constexpr int kMargin = 4;
  // A `Region` of this side takes four machine words.
  static constexpr int kTile = 16;
  static constexpr std::array kSteps{1, kSide, -1, -kSide};
  // These sizes of arrays are several times what a usual position needs. One that has more is given up.
  static constexpr std::size_t kMostJumps = 24;
  static constexpr std::size_t kMostOptions = 96;

  using Square = int;
  using Cells = std::array<Content, std::size_t{kSide} * kSide>;
  using Squares = std::bitset<std::size_t{kSide} * kSide>;
  /// A set of cells, in which those that lie whole tiles apart are not told apart.
  using Region = std::bitset<std::size_t{kTile} * kTile>;

  struct Jump {
    Square from;
    int step;

    bool operator==(const Jump&) const = default;
    [[nodiscard]] Square over() const { return from + step; }
    [[nodiscard]] Square to() const { return from + 2 * step; }
  };
  using Jumps = boost::container::static_vector<Jump, kMostJumps>;

  /// The value of a position, and the cells on which it depends.
  struct CachedValue {
    std::uint64_t key = 0;
    GameId value{};
    Square landing = 0;
    Region read;
  };
  struct Change {
    Square square;
    Content before;
  };

  static bool isInside(Cell cell) {
    return std::max(std::abs(cell.x), std::abs(cell.y)) < kSide / 2 - kMargin;
  }
  static constexpr Square squareOf(Cell cell) { return (cell.y + kSide / 2) * kSide + cell.x + kSide / 2; }
  static Cell cellOf(Square square) { return {square % kSide - kSide / 2, square / kSide - kSide / 2}; }
  static std::size_t bitOf(Square square) { return square / kSide % kTile * kTile + square % kTile; }
  static std::uint64_t keyOf(Square square, Content content) {
    return combineHash(square, static_cast<int>(content));
  }
  static bool isLegal(const Cells& cells, Jump jump) {
    // Only black (1) and white (2) have the product 2.
    return static_cast<int>(cells[jump.from]) * static_cast<int>(cells[jump.over()]) == 2 &&
           cells[jump.to()] == Content::Empty;
  }

  void set(Square square, Content content);
  void change(Square square, Content content);
  [[nodiscard]] std::optional<Cell> strayLanding() const;

  const std::vector<Stop>* valueStops(std::optional<Cell> only, int mostPositions);
  /// Calls `visit(last jump, live jumps, key)` on each stop of each move.
  template <typename Visit>
  void forEachStop(const Jumps& live, std::uint64_t key, Visit visit);
  void updateJumps(Jumps& live, Jump played);
  /// `key` tells how the position differs from the pattern. The cells that decide its value join `read`.
  GameId valueOf(const Jumps& live, std::uint64_t key, Square landing, Region& read);
  void playOut(const Jumps& live, std::uint64_t key, CachedValue& cached);

  GameStore& store_;
  Environment environment_;
  bool checkerboard_;
  Squares closedToStones_, closedToPlay_;
  std::array<Region, std::size_t{kTile} * kTile>
      inLineWith_;  // These are the cells that share a jump with each.

  Cells cells_{};
  Cells waiting_{};  // These have the stones of the environment's lane, and none on the centre.
  int stones_ = 0;
  std::uint64_t patternKey_ = 0;
  std::vector<Square> kept_;  // This is sorted.
  std::vector<Change> changes_;

  std::vector<CachedValue> keptCache_;   // These hold for the pattern that was last kept.
  std::vector<CachedValue> trialCache_;  // Each of these holds for one changed pattern.
  std::vector<std::size_t> usedSlots_;
  tsl::robin_map<std::uint64_t, GameId> forms_;
  Region changed_;
  int positionsLeft_ = 0;  // Play is given up once this is negative.
  std::uint64_t work_ = 0;
  Rect reach_;
  std::vector<Stop> stops_;
};

}  // namespace konane
