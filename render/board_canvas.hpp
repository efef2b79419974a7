#pragma once

#include "base/budget.hpp"
#include "render/board_view.hpp"
#include "render/label_placer.hpp"
#include "render/legend.hpp"
#include "render/overlay.hpp"

namespace konane {

/// What the layers of one board's picture share. Each layer reserves the room that labels must leave to it,
/// asks for its own labels, and enters its signs in the legend.
struct BoardCanvas {
  struct Caption {
    Text text;
    double size = 0;
    Ink ink{};
    std::vector<Point> anchors;  // The label names any of these points, and the first for choice.
    std::optional<Paint> frame{};
  };

  const Board& board;
  const Overlay& overlay;
  const BoardView& view;
  const Theme& theme;
  Budget& budget;
  Legend& legend;
  Scene scene{};
  LabelPlacer placer{view.box()};
  std::vector<Caption> captions{};

  [[nodiscard]] bool shows(Cell cell) const { return view.window().contains(cell); }
  [[nodiscard]] bool showsStone(Cell cell) const { return shows(cell) && isStone(board.at(cell)); }
  /// Gives an ink that can be seen on the cell's stone.
  [[nodiscard]] Ink inkOn(Cell cell, Ink onWhite) const {
    return board.at(cell) == Content::Black ? theme.whiteStone
           : theme.page == theme.whiteStone ? onWhite
                                            : theme.blackStone;
  }
};

// These are the layers, from the bottom up. The grid comes after the washes, and the stones after the routes.
void drawWashes(BoardCanvas& canvas);
void drawTints(BoardCanvas& canvas);
/// Arcs would be lost in hatching.
void clearWayForJumps(BoardCanvas& canvas);
void drawOutlines(BoardCanvas& canvas);
void drawRoutes(BoardCanvas& canvas);
void drawPointers(BoardCanvas& canvas);
void drawJumps(BoardCanvas& canvas);
void drawMarkers(BoardCanvas& canvas);
/// Returns how many labels found no room.
int drawLabels(BoardCanvas& canvas);

/// Gives the parts of a straight line that keep clear of the stones, and of the boxes.
std::vector<Line> clearOfStones(const Board& board, const BoardView& view, Point from, Point to,
                                const std::vector<Box>& boxes = {});

}  // namespace konane
