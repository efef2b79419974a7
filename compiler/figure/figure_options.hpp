#pragma once

#include <map>

#include "base/setting.hpp"
#include "layout/board/board.hpp"
#include "render/output.hpp"
#include "render/theme.hpp"

namespace konane {

enum class View : std::uint8_t {
  Board,
  Schematic,
  Tree,
  GameTree,
  Thermograph,
  Position,
  Equation,
  WinningStrategy
};

/// A part of a board, given as a rectangle or as the path to a sub-game.
struct BoardPart {
  std::optional<Rect> cells;
  std::string path;

  [[nodiscard]] bool empty() const { return !cells && path.empty(); }
};

struct FigureOptions {
  View view = View::Board;
  std::string position;
  std::optional<Player> first;
  const Theme* theme = kThemes.data();
  Text title;
  Text caption;
  std::optional<bool> showValue;  // A page that is told not to show it is an exercise.
  std::optional<bool> coordinates;
  bool shade = false;
  CellNames cells = CellNaming::inForce();
  BoardPart crop;
  BoardPart inset;
  int quarterTurns = 0;
  Page page;
  std::optional<Length> cell;
  bool annotate = false;
  bool tints = true;
  bool stops = false;
  std::optional<int> depth;
  std::string showOption;
  std::optional<Move> showMove;
  bool strip = false;
  std::optional<int> step;  // Only this picture of the strip is drawn.
  std::vector<std::pair<Move, std::string>> arrows;
  std::vector<std::pair<Move, std::string>> threats;
  std::vector<Cell> marks;
  std::vector<std::pair<Cell, std::string>> labels;
  std::map<std::string, Text> relabel;  // The keys are paths.
  std::optional<int> columns;
  bool letters = true;
  bool sameCell = true;

  [[nodiscard]] bool showsBoard() const { return view == View::Board || view == View::Equation; }
  [[nodiscard]] bool showsManyBoards() const { return view == View::Tree || view == View::WinningStrategy; }
  [[nodiscard]] bool showsPosition() const { return view == View::Position || view == View::Equation; }
  [[nodiscard]] bool namesCells() const {
    return crop.cells || inset.cells || showMove || !arrows.empty() || !threats.empty() || !marks.empty() ||
           !labels.empty();
  }
};

/// Describes each option of a figure. This one table makes the flags, the keys under `figure`, and the
/// schema.
std::vector<Setting> figureSettings();

/// Sets the option of that name, or adds to it if it is a list. Errors are placed at `place`.
void applyFigureOption(FigureOptions& options, const std::string& name, const std::string& value,
                       const Place& place = {});

/// Applies the settings in order, on top of `options`.
inline FigureOptions optionsFrom(const std::vector<std::pair<std::string, std::string>>& settings,
                                 FigureOptions options = {}) {
  for (const auto& [name, value] : settings) applyFigureOption(options, name, value);
  return options;
}

}  // namespace konane
