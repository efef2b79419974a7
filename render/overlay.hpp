#pragma once

#include "base/budget.hpp"
#include "layout/construction.hpp"
#include "render/board_view.hpp"
#include "render/theme.hpp"

namespace konane {

/// What is drawn on a board besides its stones. It holds cells and words, and no game values.
struct Overlay {
  struct Region {
    Rect cells;
    Text label;
    Player mover = Player::Left;
    int depth = 1;
  };
  struct Arrow {
    Move move;
    std::optional<Player> mover;  // An arrow of the author's own has none.
    Text label;
  };
  struct Note {
    Cell cell;
    Text label;
  };

  std::vector<Spot> gadgetStones;
  std::vector<Region> regions;
  std::vector<Arrow> routes;  // These are drawn under the stones.
  std::vector<Arrow> arrows;  // These are drawn over them.
  std::vector<Cell> focalPoints;
  std::vector<Cell> stops;
  std::vector<Cell> marks;
  std::vector<Note> notes;
};

/// Draws an overlay in layers, between which the caller draws the board.
class OverlayPainter {
 public:
  OverlayPainter(Scene& scene, const Overlay& overlay, const BoardView& view, const Theme& theme,
                 Budget& budget)
      : scene_(scene), overlay_(overlay), view_(view), theme_(theme), budget_(budget) {}

  void drawTints();
  void drawUnderStones();
  void drawOverStones();
  /// Keeps clear of `obstacles`, and returns how many labels found no room.
  int drawLabels(const std::vector<Box>& obstacles);

 private:
  [[nodiscard]] Ink inkOf(std::optional<Player> mover) const;
  /// Gives the part of an arrow that lies within the window.
  [[nodiscard]] std::optional<std::pair<Point, Point>> visiblePart(Move move) const;
  [[nodiscard]] Box frameOf(const Overlay::Region& region) const;
  [[nodiscard]] std::vector<Point> visibleCentres(const std::vector<Cell>& cells) const;
  [[nodiscard]] double ringRadius() const { return std::max(0.62 * view_.cell(), 2.4); }
  [[nodiscard]] double lineWidth() const { return std::clamp(0.11 * view_.cell(), 0.7, 1.5); }

  Scene& scene_;
  const Overlay& overlay_;
  const BoardView& view_;
  const Theme& theme_;
  Budget& budget_;
};

}  // namespace konane
