#pragma once

#include <functional>

#include "compiler/figure/figure_options.hpp"
#include "render/board_picture.hpp"
#include "render/panels.hpp"

// The size of a cell is chosen last, for a whole figure, since it depends on all that stands around the
// boards.
namespace konane {

/// An article's text is this wide, and a default figure fits it.
inline constexpr double kTextWidth = 345 * kTexPoint;

struct Scale {
  double cell = 0;
  double width = 0;  // Lettering should keep within this.
};

/// A picture that can be drawn with cells of any size.
struct Sketch {
  std::function<Scene(Scale, Remarks&)> draw;
  Point cells;              // So many cells of the chosen size lie across it and down it. A diagram has none.
  double tallest = 0;       // This many lie down its tallest board.
  bool hasOwnCell = false;  // The user has fixed the size of some of its cells.
  Lines caption;
  bool isReadFromTop = false;  // Among panels it starts at the top of its row, under its caption.
};

/// Makes a sketch of a picture that has no cells.
Sketch diagramSketch(Scene scene, Remarks remarks = {});

/// Fixes the size of the sketch's cells.
Sketch withCell(Sketch sketch, double cell);

/// Sets the sketches in rows, each with its caption, as the options say.
Sketch gridOf(std::vector<Sketch> sketches, const FigureOptions& options);

/// Gives the sketch of this number, from 1, with its caption. Whichever is chosen has the same scale and the
/// same size.
Sketch oneOf(std::vector<Sketch> sketches, int number, const Theme& theme);

/// Draws the sketch with the largest cells that suit the page. Without a size, that is an article's.
Scene fitted(const Sketch& sketch, const Page& page, std::vector<std::string>& notices);

}  // namespace konane
