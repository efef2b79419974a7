#include "compiler/figure/figure_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

Length readLength(const std::string& value) {
  // Outside this range of points, a picture would be empty, or its coordinates would overflow in Cairo.
  constexpr double kShortest = 0.1 * kTexPoint;
  constexpr double kLongest = 1e6;
  constexpr std::array<std::pair<std::string_view, double>, 6> kUnits{
      {{"cm", 72 / 2.54}, {"mm", 7.2 / 2.54}, {"in", 72}, {"pt", kTexPoint}, {"bp", 1}, {"px", 1}}};
  for (const auto& [unit, points] : kUnits) {
    const auto number =
        value.ends_with(unit) ? toNumber(trim(value.substr(0, value.size() - 2))) : std::nullopt;
    if (number && *number * points >= kShortest && *number * points <= kLongest)
      return {*number * points, unit == "px"};
  }
  refuseValue(value, "a length with its unit (cm, mm, in, pt, bp or px), such as 12cm");
}

/// These two read the sides of `SUBJECT=LABEL`.
std::string subjectOf(const std::string& value) { return value.substr(0, value.find('=')); }

std::string labelOf(const std::string& value, bool isOptional = false) {
  const std::size_t sign = value.find('=');
  if (sign == std::string::npos && !isOptional) refuseValue(value, "'=' and the text of the label");
  return sign == std::string::npos ? "" : value.substr(sign + 1);
}

BoardPart readPart(const std::string& value) {
  if (value.find(':') != std::string::npos) return {std::nullopt, value};
  const auto corners = split(value, '-');
  if (corners.size() != 2)
    refuseValue(value, "two corners, X,Y-X,Y, or the path to a sub-game, such as L:^*/R:0");
  return {Rect::spanning(parseCell(corners[0]), parseCell(corners[1])), {}};
}

using Options = FigureOptions;
using Value = const SettingValue&;

struct Row {
  Setting setting;
  void (*apply)(Options&, Value);
};

// clang-format off
constexpr auto kTable = std::to_array<Row>({
    {{"view", Setting::Kind::Choice, "board|schematic|tree|game-tree|thermograph|position|equation|winning-strategy",
      "What to draw: tree is of the board, game-tree of its value, and equation is a position beside the board"},
     [](Options& o, Value v) { o.view = static_cast<View>(v.number); }},
    {{"position", Setting::Kind::Text, "GAME", "What the views position and equation draw (the game as it was written)"},
     [](Options& o, Value v) { o.position = v.text; }},
    {{"first", Setting::Kind::Choice, "left|right|black|white|l|r", "Who starts in a winning strategy (Left, unless only Right wins by starting)"},
     [](Options& o, Value v) { o.first = v.number % 2 == 0 ? Player::Left : Player::Right; }},
    {{"theme", Setting::Kind::Choice, "paper|color|dark", "Colours"},
     [](Options& o, Value v) { o.theme = &kThemes.at(v.number); }},
    {{"title", Setting::Kind::Text, "TEXT", "A line above the figure, printed as typed"},
     [](Options& o, Value v) { o.title.plain = v.text; }},
    {{"title-latex", Setting::Kind::Text, "LATEX", "The title in TikZ output"},
     [](Options& o, Value v) { o.title.latex = v.text; }},
    {{"caption", Setting::Kind::Text, "TEXT", "A line below the figure, printed as typed"},
     [](Options& o, Value v) { o.caption.plain = v.text; }},
    {{"caption-latex", Setting::Kind::Text, "LATEX", "The caption in TikZ output"},
     [](Options& o, Value v) { o.caption.latex = v.text; }},
    {{"show-value", Setting::Kind::Switch, "", "Put the value in the caption"},
     [](Options& o, Value v) { o.showValue = v.isOn(); }},
    {{"coordinates", Setting::Kind::Switch, "", "Number the rows and columns (on, except in a tree or an equation)"},
     [](Options& o, Value v) { o.coordinates = v.isOn(); }},
    {{"shade", Setting::Kind::Switch, "", "Shade the squares as on a checkerboard"},
     [](Options& o, Value v) { o.shade = v.isOn(); }},
    {{"cells", Setting::Kind::Choice, "xy|a1", "Name cells as 0,0 or as a1"},
     [](Options& o, Value v) { o.cells = static_cast<CellNames>(v.number); }},
    {{"crop", Setting::Kind::Text, "X,Y-X,Y or PATH", "Show one rectangle, or one sub-game"},
     [](Options& o, Value v) { o.crop = readPart(v.text); }},
    {{"inset", Setting::Kind::Text, "X,Y-X,Y or PATH", "Magnify one rectangle, or one sub-game, under the board"},
     [](Options& o, Value v) { o.inset = readPart(v.text); }},
    {{"rotate", Setting::Kind::Choice, "0|90|180|270", "Degrees clockwise"},
     [](Options& o, Value v) { o.quarterTurns = v.number; }},
    {{"width", Setting::Kind::Length, "LENGTH", "In cm, mm, in, pt (TeX's, 1/72.27 in), bp (1/72 in) or px"},
     [](Options& o, Value v) { o.page.width = readLength(v.text); }},
    {{"height", Setting::Kind::Length, "LENGTH", "With a width too, the figure fits within both"},
     [](Options& o, Value v) { o.page.height = readLength(v.text); }},
    {{"cell", Setting::Kind::Length, "LENGTH", "The side of one cell"},
     [](Options& o, Value v) { o.cell = readLength(v.text); }},
    {{"dpi", Setting::Kind::Count, "N", "Pixels an inch (200, or more if cells would be under 6 pixels)", 10, 100'000},
     [](Options& o, Value v) { o.page.dpi = v.number; }},
    {{"standalone", Setting::Kind::Switch, "", "Write TikZ as a whole document"},
     [](Options& o, Value v) { o.page.standalone = v.isOn(); }},
    {{"annotate", Setting::Kind::Switch, "", "Tint the gadgets, and outline and label the options"},
     [](Options& o, Value v) { o.annotate = v.isOn(); }},
    {{"tints", Setting::Kind::Switch, "", "On an annotated board, tint the gadgets (on)"},
     [](Options& o, Value v) { o.tints = v.isOn(); }},
    {{"stops", Setting::Kind::Switch, "", "On an annotated board, also mark the stops that are punished"},
     [](Options& o, Value v) { o.stops = v.isOn(); }},
    {{"depth", Setting::Kind::Count, "N", "Levels of options to show (1), of a tree (all), or of a winning strategy (as fits a page)", 0, 1000},
     [](Options& o, Value v) { o.depth = v.number; }},
    {{"show-option", Setting::Kind::Text, "PATH", "Number the moves that lead to a sub-game, such as L:^*/R:0"},
     [](Options& o, Value v) { o.showOption = v.text; }},
    {{"strip", Setting::Kind::Switch, "", "Show those moves as one picture each"},
     [](Options& o, Value v) { o.strip = v.isOn(); }},
    {{"step", Setting::Kind::Count, "N", "Draw only this picture of the strip; {step} in a file's name writes each", 1, 1'000'000},
     [](Options& o, Value v) { o.step = v.number; o.strip = true; }},
    {{"show-move", Setting::Kind::Text, "X,Y-X,Y", "Draw a move, its refutation or exchange, and what that leaves"},
     [](Options& o, Value v) { o.showMove = parseMove(v.text); }},
    {{"arrows", Setting::Kind::List, "X,Y-X,Y[=TEXT]", "An arrow of your own; a legal move is drawn as jumps"},
     [](Options& o, Value v) { o.arrows.emplace_back(parseMove(subjectOf(v.text)), labelOf(v.text, true)); }},
    {{"threats", Setting::Kind::List, "X,Y-X,Y[=TEXT]", "A move that is only threatened, drawn dashed"},
     [](Options& o, Value v) { o.threats.emplace_back(parseMove(subjectOf(v.text)), labelOf(v.text, true)); }},
    {{"marks", Setting::Kind::List, "X,Y", "A square around a cell"},
     [](Options& o, Value v) { o.marks.push_back(parseCell(v.text)); }},
    {{"labels", Setting::Kind::List, "X,Y=TEXT", "Words beside a cell"},
     [](Options& o, Value v) { o.labels.emplace_back(parseCell(subjectOf(v.text)), labelOf(v.text)); }},
    {{"relabel", Setting::Kind::List, "PATH=TEXT", "Words in place of a sub-game's value"},
     [](Options& o, Value v) { o.relabel[subjectOf(v.text)].plain = labelOf(v.text); }},
    {{"relabel-latex", Setting::Kind::List, "PATH=LATEX", "The same in TikZ output"},
     [](Options& o, Value v) { o.relabel[subjectOf(v.text)].latex = labelOf(v.text); }},
    {{"columns", Setting::Kind::Count, "N", "Panels in a row", 1, 1000},
     [](Options& o, Value v) { o.columns = v.number; }},
    {{"letters", Setting::Kind::Switch, "", "Letter the panels (a), (b) (on)"},
     [](Options& o, Value v) { o.letters = v.isOn(); }},
    {{"same-cell", Setting::Kind::Switch, "", "Give the cells of all panels one size (on)"},
     [](Options& o, Value v) { o.sameCell = v.isOn(); }},
});
// clang-format on

}  // namespace

std::vector<Setting> figureSettings() {
  std::vector<Setting> settings;
  settings.reserve(kTable.size());
  for (const Row& row : kTable) settings.push_back(row.setting);
  return settings;
}

void applyFigureOption(FigureOptions& options, const std::string& name, const std::string& value,
                       const Place& place) {
  const auto* row = std::ranges::find(kTable, name, [](const Row& known) { return known.setting.name; });
  if (row == kTable.end()) {
    std::vector<std::string> names;
    names.reserve(kTable.size());
    for (const Row& known : kTable) names.emplace_back(known.setting.name);
    refuse(fmt::format("unknown figure option '{}'{}", name, suggestion(name, names)), place);
  }
  try {
    row->apply(options, row->setting.read(value));
  } catch (const Error& error) {
    throw restated(error, fmt::format("{}: {}", name, error.what()), place);
  }
}

}  // namespace konane
