#pragma once

#include <map>
#include <span>

#include "compiler/rules/moves.hpp"
#include "konane/error.hpp"
#include "render/output.hpp"
#include "render/theme.hpp"

namespace konane {

enum class View : std::uint8_t { Board, Schematic, Tree, GameTree, Thermograph };

struct FigureOptions {
  View view = View::Board;
  const Theme* theme = kThemes.data();
  Text title;
  Text caption;
  bool showValue = false;
  std::optional<bool> coordinates;
  std::optional<Rect> cropCells;
  std::string cropPath;
  int quarterTurns = 0;
  Page page;
  std::optional<Length> cell;
  bool annotate = false;
  std::optional<int> depth;
  std::string showOption;
  bool strip = false;
  std::vector<std::pair<Move, std::string>> arrows;
  std::vector<Cell> marks;
  std::vector<std::pair<Cell, std::string>> labels;
  std::map<std::string, Text> relabel;  // by path
  std::optional<int> columns;
  bool letters = true;

  [[nodiscard]] bool namesCells() const {
    return cropCells || !arrows.empty() || !marks.empty() || !labels.empty();
  }
};

/// One option of a figure. This table makes the flags, the keys under `figure`, and the schema.
struct FigureOption {
  enum class Kind : std::uint8_t { Switch, Value, List };

  std::string_view name;
  Kind kind;
  std::string_view argument;  // a placeholder, or the choices apart by '|'
  std::string_view help;
  void (*apply)(FigureOptions&, const std::string&);
};

std::span<const FigureOption> figureOptionTable();

/// Sets the option of that name, or adds to it if it is a list. Errors are placed at `place`.
void applyFigureOption(FigureOptions& options, const std::string& name, const std::string& value,
                       const Place& place);

}  // namespace konane
