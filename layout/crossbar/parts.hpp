#pragma once

#include <optional>

#include "layout/tap.hpp"

// These draw the stones of each part. In the pen's frame u runs the way that the pen's mover runs along a
// row, and v runs north.
namespace konane::crossbar {

/// Draws the partner and the switch of a focal point on (0, 0), at which the pen's mover arrives.
void drawSwitch(const Pen& pen, int swing, bool hasColumn);
std::int64_t switchStones(std::int64_t swing, bool hasColumn);

/// Each of these draws a tap of so many moves, whose plug is the lane's stone on (0, 0).
void drawWindowOpening(const Pen& pen, int depth);
void drawWindowRepayment(const Pen& pen, int depth);
std::int64_t windowStones(std::int64_t depth);

/// A position that needs no row: an integer, a game with one integer option for each player, or an integer
/// plus a small board that is ready made. It is counted from the balance, in free moves for the player who
/// arrives.
struct Ending {
  std::int64_t own = 0;                  // This is the integer, or that player's option.
  std::optional<std::int64_t> other;     // This is the opponent's option.
  std::shared_ptr<const Shape> ready{};  // Left arrives in it. `suitsColumn` must allow it.

  [[nodiscard]] std::int64_t stones() const;
  /// The ending reaches this far toward -u, +u and +v.
  [[nodiscard]] std::int64_t inward() const;
  [[nodiscard]] std::int64_t outward() const;
  [[nodiscard]] std::int64_t upward() const;
};

/// Says whether a ready-made ending leaves room for the tap that its column may need.
bool suitsColumn(const Shape& ready);

/// Draws an ending whose focal point is (0, 0).
void drawEnding(const Pen& pen, const Ending& ending);

}  // namespace konane::crossbar
