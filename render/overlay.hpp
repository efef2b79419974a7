#pragma once

#include "layout/construction.hpp"
#include "render/scene.hpp"

namespace konane {

/// What is drawn on a board besides its stones. It holds cells and words, and no game values.
struct Overlay {
  struct Region {
    std::vector<Cell> cells;
    Text label;
    Player mover = Player::Left;
    int depth = 1;
    bool holdsOthers = false;
  };
  struct Route {
    Move move;
    Player mover = Player::Left;
  };
  struct Arrow {
    enum class Kind : std::uint8_t {
      Pointer,  // It is no move.
      Coming,   // It is played on the board shown, or after the arrows before it.
      Played,   // It led to the board shown.
      Threat,   // It could be played, but is not.
    };

    Move move;
    Kind kind = Kind::Pointer;
    std::optional<Player> mover;
    Text label;
  };
  struct Note {
    Cell cell;
    Text label;
  };

  std::vector<Spot> gadgetStones;
  std::vector<Region> regions;  // One that holds others comes before them.
  std::vector<Route> routes;
  std::vector<Arrow> arrows;
  std::vector<Cell> focalPoints;
  std::vector<Cell> forks;
  std::vector<Cell> stops;
  std::vector<Cell> punishedStops;
  std::vector<Cell> marks;
  std::vector<Note> notes;
  std::optional<Rect> magnified;  // An inset shows these cells.
  bool isOfCheckerboard = false;  // That construction has names of its own for its gadgets.
};

}  // namespace konane
