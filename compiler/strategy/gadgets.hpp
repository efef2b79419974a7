#pragma once

#include <span>

#include "compiler/strategy/built_board.hpp"
#include "layout/shape.hpp"

namespace konane {

/// One part of a construction, which can be laid out alone. Left is the player whose lane it serves.
struct GadgetRow {
  std::string_view name;
  std::string_view arguments;
  std::string_view help;
  /// A gadget takes either counts, each at least 1, or a game.
  Shape (*ofCounts)(std::span<const int> counts) = nullptr;
  BuiltBoard (*ofGame)(GameStore& store, GameId game) = nullptr;
  std::size_t mostCounts = 1;
};

std::span<const GadgetRow> gadgetTable();

/// Makes a board of a gadget's shape, whose first cell is (0, 0).
BuiltBoard loneGadget(Shape shape);

}  // namespace konane
