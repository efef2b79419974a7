#include "compiler/figure/figure_options.hpp"

#include <fmt/core.h>

#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

[[noreturn]] void refuse(const std::string& value, std::string_view wanted) {
  throw Error(ErrorKind::BadInput, fmt::format("expected {}, but found '{}'", wanted, value));
}

int readChoice(const std::string& value, std::string_view choices) {
  const auto names = split(choices, '|');
  const auto found = std::ranges::find(names, lowercase(value));
  if (found == names.end()) refuse(value, "one of " + join({names.begin(), names.end()}, ", "));
  return static_cast<int>(found - names.begin());
}

int readCount(const std::string& value, int least, int most) {
  const auto count = toInteger(value);
  if (!count || *count < least || *count > most)
    refuse(value, fmt::format("a whole number from {} to {}", least, most));
  return static_cast<int>(*count);
}

Length readLength(const std::string& value) {
  constexpr std::array<std::pair<std::string_view, double>, 5> kUnits{
      {{"cm", 72 / 2.54}, {"mm", 7.2 / 2.54}, {"in", 72}, {"pt", 1}, {"px", 1}}};
  for (const auto& [unit, points] : kUnits) {
    const auto number =
        value.ends_with(unit) ? toNumber(trim(value.substr(0, value.size() - 2))) : std::nullopt;
    if (number && *number * points >= 0.1 && *number * points <= 1e6) return {*number * points, unit == "px"};
  }
  refuse(value, "a length with its unit (cm, mm, in, pt or px), such as 12cm");
}

/// "WHAT=TEXT".
std::pair<std::string, std::string> readLabelled(const std::string& value, bool textIsOptional) {
  const std::size_t sign = value.find('=');
  if (sign == std::string::npos && !textIsOptional) refuse(value, "'=' and the text of the label");
  return {value.substr(0, sign), sign == std::string::npos ? "" : value.substr(sign + 1)};
}

void setCrop(FigureOptions& options, const std::string& value) {
  const bool isPath = value.find(':') != std::string::npos;
  options.cropPath = isPath ? value : "";
  options.cropCells.reset();
  if (isPath) return;
  const auto corners = split(value, '-');
  if (corners.size() != 2) refuse(value, "two corners, X,Y-X,Y, or the path to a sub-game, such as L:^*/R:0");
  options.cropCells = Rect::spanning(parseCell(corners[0]), parseCell(corners[1]));
}

constexpr std::string_view kViews = "board|schematic|tree|game-tree|thermograph";
constexpr std::string_view kThemeNames = "paper|color|dark";
constexpr std::string_view kTurns = "0|90|180|270";

using Kind = FigureOption::Kind;
using Options = FigureOptions;
using Value = const std::string&;

constexpr auto kTable = std::to_array<FigureOption>({
    {"view", Kind::Value, kViews, "What to draw: tree is of the board, game-tree of its value",
     [](Options& o, Value v) { o.view = static_cast<View>(readChoice(v, kViews)); }},
    {"theme", Kind::Value, kThemeNames, "Colours", [](Options& o, Value v) { o.theme = &kThemes.at(readChoice(v, kThemeNames)); }},
    {"title", Kind::Value, "TEXT", "A line above the figure, printed as typed", [](Options& o, Value v) { o.title.plain = v; }},
    {"title-latex", Kind::Value, "LATEX", "The title in TikZ output", [](Options& o, Value v) { o.title.latex = v; }},
    {"caption", Kind::Value, "TEXT", "A line below the figure, printed as typed", [](Options& o, Value v) { o.caption.plain = v; }},
    {"caption-latex", Kind::Value, "LATEX", "The caption in TikZ output", [](Options& o, Value v) { o.caption.latex = v; }},
    {"show-value", Kind::Switch, "", "Put the value in the caption", [](Options& o, Value v) { o.showValue = readSwitch(v); }},
    {"coordinates", Kind::Switch, "", "Number the rows and columns (on, except in a schematic)", [](Options& o, Value v) { o.coordinates = readSwitch(v); }},
    {"crop", Kind::Value, "X,Y-X,Y or PATH", "Show one rectangle, or one sub-game", setCrop},
    {"rotate", Kind::Value, kTurns, "Degrees clockwise", [](Options& o, Value v) { o.quarterTurns = readChoice(v, kTurns); }},
    {"width", Kind::Value, "LENGTH", "In cm, mm, in, pt or px", [](Options& o, Value v) { o.page.width = readLength(v); }},
    {"height", Kind::Value, "LENGTH", "With a width too, the figure fits within both", [](Options& o, Value v) { o.page.height = readLength(v); }},
    {"cell", Kind::Value, "LENGTH", "The side of one cell", [](Options& o, Value v) { o.cell = readLength(v); }},
    {"dpi", Kind::Value, "N", "Pixels an inch (200, or more if cells would be under 6 pixels)", [](Options& o, Value v) { o.page.dpi = readCount(v, 10, 100'000); }},
    {"standalone", Kind::Switch, "", "Write TikZ as a whole document", [](Options& o, Value v) { o.page.standalone = readSwitch(v); }},
    {"annotate", Kind::Switch, "", "Tint the gadgets, and box and label the options", [](Options& o, Value v) { o.annotate = readSwitch(v); }},
    {"depth", Kind::Value, "N", "Levels of options to box (1), or of a tree to draw (all)", [](Options& o, Value v) { o.depth = readCount(v, 0, 1000); }},
    {"show-option", Kind::Value, "PATH", "Number the moves that lead to a sub-game, such as L:^*/R:0", [](Options& o, Value v) { o.showOption = v; }},
    {"strip", Kind::Switch, "", "Show those moves as one picture each", [](Options& o, Value v) { o.strip = readSwitch(v); }},
    {"arrows", Kind::List, "X,Y-X,Y[=TEXT]", "An arrow of your own",
     [](Options& o, Value v) { o.arrows.emplace_back(parseMove(readLabelled(v, true).first), readLabelled(v, true).second); }},
    {"marks", Kind::List, "X,Y", "A square around a cell", [](Options& o, Value v) { o.marks.push_back(parseCell(v)); }},
    {"labels", Kind::List, "X,Y=TEXT", "Words beside a cell",
     [](Options& o, Value v) { o.labels.emplace_back(parseCell(readLabelled(v, false).first), readLabelled(v, false).second); }},
    {"relabel", Kind::List, "PATH=TEXT", "Words in place of a sub-game's value", [](Options& o, Value v) { o.relabel[readLabelled(v, false).first].plain = readLabelled(v, false).second; }},
    {"relabel-latex", Kind::List, "PATH=LATEX", "The same in TikZ output", [](Options& o, Value v) { o.relabel[readLabelled(v, false).first].latex = readLabelled(v, false).second; }},
    {"columns", Kind::Value, "N", "Panels in a row", [](Options& o, Value v) { o.columns = readCount(v, 1, 1000); }},
    {"letters", Kind::Switch, "", "Letter the panels (a), (b) (on)", [](Options& o, Value v) { o.letters = readSwitch(v); }},
});

}  // namespace

std::span<const FigureOption> figureOptionTable() { return kTable; }

void applyFigureOption(FigureOptions& options, const std::string& name, const std::string& value,
                       const Place& place) {
  const auto* option = std::ranges::find(kTable, name, &FigureOption::name);
  if (option == kTable.end()) {
    std::vector<std::string> names;
    names.reserve(kTable.size());
    for (const FigureOption& known : kTable) names.emplace_back(known.name);
    throw Error(ErrorKind::BadInput,
                fmt::format("unknown figure option '{}'{}", name, suggestion(name, names)), place);
  }
  try {
    decodeUtf8(value);
    option->apply(options, value);
  } catch (const Error& error) {
    throw Error(error.kind(), fmt::format("{}: {}", name, error.what()), place);
  }
}

}  // namespace konane
