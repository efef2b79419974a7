#pragma once

#include <span>

#include "base/budget.hpp"
#include "layout/crossbar/states.hpp"

namespace konane::crossbar {

/// A stretch of a lane along which the opponent has `depth` more free moves.
struct Window {
  std::int64_t depth = 0;
  StateId before = 0;  // The window opens after this state's column, or after the row's own focal point.
  StateId first = 0;   // These are the first and last of the columns that need it.
  StateId last = 0;
  std::int64_t opening = 0;  // These are the x of its two plugs.
  std::int64_t repayment = 0;
};

/// Where one state stands.
struct Place {
  std::int64_t x = 0;  // This is the focal point.
  std::int64_t y = 0;
  std::size_t firstParent = SIZE_MAX;  // These are numbers of rows.
  std::size_t lastParent = 0;
  PerPlayer<StateId> lastOption;  // Each lane ends one stop past this state's column.
  PerPlayer<std::vector<Window>> windows;
};

/// The coordinates of a crossbar. They are found without drawing a stone, so many can be compared.
struct Grid {
  std::vector<StateId> rows;  // These are the states that are no endings, from the top down.
  std::vector<Place> places;
  double stones = 0;

  /// Gives the y of the highest row that the state's column crosses.
  [[nodiscard]] std::int64_t topOf(StateId state) const { return places[rows[places[state].firstParent]].y; }
};

/// Sets the rows and columns as close as they may stand. Gives nothing as soon as the board would clearly
/// have more than `mostStones`.
std::optional<Grid> arrange(const Plan& plan, std::span<const State> states, std::vector<StateId> rows,
                            double mostStones, Budget& budget);

}  // namespace konane::crossbar
