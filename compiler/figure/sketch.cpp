#include "compiler/figure/sketch.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/errors.hpp"

namespace konane {
namespace {

// These are in points. A board leaves room on an article's page for its caption.
constexpr double kTallestBoard = 480;
constexpr double kUsualCell = 16;
constexpr double kLargeEnough = 7;
constexpr double kAxes = 14;
// In less room than this, a figure is scaled with its lettering instead of being squeezed.
constexpr double kLeastRoom = 40;

/// Gives the room within the margins. A size in pixels says nothing of the size in print.
Point roomOn(const Page& page) {
  const auto inner = [](const std::optional<Length>& length) {
    return length && !length->inPixels ? std::max(length->amount - 2 * kPageMargin, kLeastRoom) : HUGE_VAL;
  };
  const Point room{inner(page.width), inner(page.height)};
  return std::isinf(room.x) && std::isinf(room.y) ? Point{kTextWidth - 2 * kPageMargin, HUGE_VAL} : room;
}

double cellFor(Point cells, Point room) { return std::min(room.x / cells.x, room.y / cells.y); }

/// Counts the cells across and down a grid.
Point cellsOf(const std::vector<Sketch>& sketches, int columns) {
  std::vector<double> widths(columns);
  std::vector<double> heights((sketches.size() + columns - 1) / columns);
  for (std::size_t index = 0; index < sketches.size(); ++index) {
    widths[index % columns] = std::max(widths[index % columns], sketches[index].cells.x);
    heights[index / columns] = std::max(heights[index / columns], sketches[index].cells.y);
  }
  return {std::reduce(widths.begin(), widths.end()), std::reduce(heights.begin(), heights.end())};
}

/// Takes as many columns as leave the cells large enough, or else as leave them largest on one page.
int columnsFor(const std::vector<Sketch>& sketches, Point room) {
  constexpr int kMostColumns = 4;
  int best = 1;
  double bestCell = 0;
  for (int columns = std::min<int>(kMostColumns, sketches.size()); columns > 0; --columns) {
    const Point left{room.x - columns * (kAxes + kPanelGap), std::isinf(room.y) ? kTallestBoard : room.y};
    const double cell = std::min(kLargeEnough, cellFor(cellsOf(sketches, columns), left));
    if (cell <= bestCell) continue;
    best = columns;
    bestCell = cell;
  }
  return best;
}

/// Scales the cells of each sketch against the others', so that each fills its column.
void fillColumns(std::vector<Sketch>& sketches, double share) {
  for (Sketch& sketch : sketches) {
    if (sketch.cells.x == 0) continue;
    const double ratio = std::min(1.0, cellFor(sketch.cells, {share, kTallestBoard}) / kUsualCell);
    sketch.draw = [draw = sketch.draw, ratio](Scale scale, Remarks& remarks) {
      return draw({ratio * scale.cell, scale.width}, remarks);
    };
    sketch.cells = ratio * sketch.cells;
    sketch.tallest *= ratio;
  }
}

/// Sets each picture under its caption, and starts those of a row on one line.
Scene hungFromTop(std::vector<Scene> pictures, const std::vector<Lines>& captions, int columns, double width,
                  const Theme& theme) {
  std::vector<double> heights(pictures.size() / columns + 1);
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    Scene& picture = pictures[index];
    for (Lines lines = captions[index]; !lines.empty(); lines.pop_back())
      picture = withTitle(std::move(picture), lines.back(), width / columns, theme);
    heights[index / columns] = std::max(heights[index / columns], picture.bounds().height());
  }
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    const Point top = pictures[index].bounds().low;
    pictures[index].makeRoom({top, top + Point{0, heights[index / columns]}});
  }
  return arrangePanels(pictures, std::vector<Lines>(pictures.size()), columns, width, theme);
}

}  // namespace

Sketch diagramSketch(Scene scene, Remarks remarks) {
  return {[scene = std::move(scene), own = std::move(remarks)](Scale /*scale*/, Remarks& all) {
    all.legend.insert(own.legend.begin(), own.legend.end());
    all.notices.insert(all.notices.end(), own.notices.begin(), own.notices.end());
    return scene;
  }};
}

Sketch withCell(Sketch sketch, double cell) {
  const auto draw = [inner = std::move(sketch.draw), cell](Scale scale, Remarks& remarks) {
    return inner({cell, scale.width}, remarks);
  };
  return {draw, {}, 0, true, std::move(sketch.caption), sketch.isReadFromTop};
}

Sketch gridOf(std::vector<Sketch> sketches, const FigureOptions& options) {
  const Point room = roomOn(options.page);
  const int columns =
      std::min<int>(sketches.size(), options.columns ? *options.columns : columnsFor(sketches, room));
  if (!options.sameCell) fillColumns(sketches, std::max(room.x / columns - kAxes - kPanelGap, kLeastRoom));
  Sketch grid{{}, cellsOf(sketches, columns)};
  std::vector<Lines> captions;
  for (const Sketch& sketch : sketches) {
    grid.tallest = std::max(grid.tallest, sketch.tallest);
    grid.hasOwnCell = grid.hasOwnCell || sketch.hasOwnCell;
    captions.push_back(options.letters ? lettered(captions.size(), sketch.caption) : sketch.caption);
  }
  grid.draw = [sketches = std::move(sketches), captions, columns, theme = options.theme](Scale scale,
                                                                                         Remarks& remarks) {
    std::vector<Scene> pictures;
    pictures.reserve(sketches.size());
    for (const Sketch& sketch : sketches)
      pictures.push_back(sketch.draw(
          {scale.cell, std::max((scale.width + kPanelGap) / columns - kPanelGap, kLeastRoom)}, remarks));
    if (std::ranges::all_of(sketches, &Sketch::isReadFromTop))
      return hungFromTop(std::move(pictures), captions, columns, scale.width, *theme);
    return arrangePanels(pictures, captions, columns, scale.width, *theme);
  };
  return grid;
}

Sketch oneOf(std::vector<Sketch> sketches, int number, const Theme& theme) {
  if (number > std::ssize(sketches))
    refuse(fmt::format("there is no step {}, since the strip has {}", number, sketches.size()));
  Sketch one{{}, sketches[0].cells, sketches[0].tallest};
  one.draw = [sketches = std::move(sketches), number, &theme](Scale scale, Remarks& remarks) {
    std::vector<Scene> scenes;
    scenes.reserve(sketches.size());
    Box pictures;
    for (const Sketch& sketch : sketches)
      pictures.include(scenes.emplace_back(sketch.draw(scale, remarks)).bounds());
    Point size;
    for (std::size_t index = 0; index < scenes.size(); ++index) {
      scenes[index].makeRoom(pictures);
      scenes[index] = arrangePanels({scenes[index]}, {sketches[index].caption}, 1, scale.width, theme);
      size = {std::max(size.x, scenes[index].bounds().width()),
              std::max(size.y, scenes[index].bounds().height())};
    }
    Scene& chosen = scenes[number - 1];
    const Point corner{chosen.bounds().centre().x - size.x / 2, chosen.bounds().low.y};
    chosen.makeRoom({corner, corner + size});
    return std::move(chosen);
  };
  return one;
}

Scene fitted(const Sketch& sketch, const Page& page, std::vector<std::string>& notices) {
  constexpr int kMostTries = 6;
  constexpr double kLeastReadableScale = 0.6;
  const bool isSized = page.width || page.height;
  const Point room = roomOn(page);
  const bool fillsRoom = (page.width && !page.width->inPixels) || (page.height && !page.height->inPixels);
  const double width = std::isinf(room.x) ? kTextWidth : room.x;
  double cell = cellFor(sketch.cells, room - Point{kAxes, kAxes});
  // Rows of boards keep to one page, unless their cells would be small.
  const double onePage = std::max(kTallestBoard / sketch.cells.y, kLargeEnough);
  if (!fillsRoom) cell = std::min({cell, kUsualCell, onePage, kTallestBoard / sketch.tallest});

  // Labels and captions take room too, and how much is known only once they are placed.
  Remarks remarks;
  Scene scene = sketch.draw({cell, width}, remarks);
  for (int tries = 1; tries < kMostTries && sketch.cells.x > 0; ++tries) {
    const Point excess = scene.bounds().size() - room;
    const double cut = std::max(excess.x / sketch.cells.x, excess.y / sketch.cells.y);
    if (cut <= 0) break;
    const double smaller = std::max(0.998 * (cell - cut), cell / 2);
    Remarks others;
    Scene other = sketch.draw({smaller, width}, others);
    // Where something else sets the size, smaller cells would gain nothing.
    const Point gain = scene.bounds().size() - other.bounds().size();
    if (excess.x > 0 ? gain.x < 0.01 : gain.y < 0.01) break;
    cell = smaller;
    scene = std::move(other);
    remarks = std::move(others);
  }
  for (const std::string& notice : remarks.notices) {
    if (std::ranges::count(notices, notice) == 0) notices.push_back(notice);
  }
  const double shrinking = room.x / scene.bounds().width();
  if (isSized || sketch.hasOwnCell || shrinking >= 1) return scene;
  scene.scale(shrinking);
  if (shrinking < kLeastReadableScale) {
    notices.push_back(fmt::format(
        "the figure is scaled to {:.0f}% to fit an article's text; give a 'width', or a lower 'depth'",
        100 * shrinking));
  }
  return scene;
}

}  // namespace konane
