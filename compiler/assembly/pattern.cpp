// These are the few patterns that are drawn, and not found.
#include "compiler/assembly/pattern.hpp"

#include "layout/tap.hpp"

namespace konane {
namespace {

/// Each neighbour gives the centre's owner a lane, and gives its own owner one if the opposite cell is empty.
Pattern star(Content centre, std::initializer_list<Cell> neighbours) {
  Pattern core{{{}, centre}};
  for (const Cell cell : neighbours) core.push_back({cell, opposite(centre)});
  return core;
}

}  // namespace

std::vector<Pattern> coresFor(Environment environment) {
  std::vector<Pattern> cores{star(Content::Black, {kEast})};
  if (environment == Environment::Ending) cores.push_back(star(Content::Black, {kWest}));
  if (environment == Environment::LaneEnd || environment == Environment::EndWithGuard) {
    // Right can capture backward here, to 0, but Left cannot run on.
    cores.push_back(coreThatRunsOn());
    cores.back().push_back({2 * kNorth, Content::White});
  }
  for (const Content centre : {Content::Black, Content::White}) {
    if (environment == Environment::Alone)
      cores.insert(cores.end(), {star(centre, {kEast, kNorth}), star(centre, {kEast, kNorth, kWest})});
  }
  return cores;
}

Pattern coreThatRunsOn() { return star(Content::Black, {kEast, kNorth}); }

bool runsOn(const Pattern& piece) {
  return std::ranges::count(piece, PlacedStone{kNorth, Content::White}) > 0 &&
         std::ranges::count(piece, 2 * kNorth, &PlacedStone::cell) == 0;
}

Pattern pluggedTap(int moves) {
  Shape shape;
  drawTap(Pen(shape, Player::Left, Gadget::Guard), kSouth, kEast, moves);
  Pattern tap;
  for (const Spot& spot : shape.spots) tap.push_back({spot.cell, spot.content});
  return tap;
}

Pattern doubleGuard(int moves) {
  Pattern guards{{{1, 0}, Content::White}, {{1, 2}, Content::White}};
  Rect{{-2 - moves, -1}, {-2, 3}}.forEach([&](Cell cell) {
    if ((cell.x + cell.y) % 2 == 0) guards.push_back({cell, Content::Black});
  });
  return guards;
}

}  // namespace konane
