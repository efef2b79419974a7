// A list in JSON or Python is also a list in YAML, so yaml-cpp reads it. Its rows become lines, and a row
// that is a list of cells becomes a line of them between bars.
#include <yaml-cpp/yaml.h>

#include "base/text.hpp"
#include "layout/board/board_lines.hpp"

namespace konane {
namespace {

[[noreturn]] void refuseAt(const YAML::Mark& mark, const std::string& message) {
  refuse(message, {"", mark.line + 1, mark.column + 1, ""});
}

std::string textOf(const YAML::Node& node) {
  if (node.IsNull()) return "";
  if (!node.IsScalar())
    refuseAt(node.Mark(), "a board is a list of rows, and a row is a string or a list of cells");
  return node.Scalar() == "None" ? "" : node.Scalar();
}

std::string lineOf(const YAML::Node& row) {
  if (!row.IsSequence()) return textOf(row);
  std::vector<std::string> cells;
  for (const YAML::Node& cell : row) cells.push_back(textOf(cell));
  return "|" + join(cells, "|") + "|";
}

/// YAML would take a bare `#` for a comment, `*` for an alias, and would drop what follows the list.
void requirePlainList(std::string_view list) {
  char quote = 0;
  int depth = 0;
  bool ended = false;
  for (const char sign : list) {
    if (quote != 0) {
      if (sign == quote) quote = 0;
    } else if (ended && !isSpace(sign)) {
      refuse("there is more text after the list of rows");
    } else if (sign == '#' || sign == '*' || sign == '&') {
      refuse(std::string("in a list of rows, put '") + sign + "' in quotes");
    } else {
      if (sign == '"' || sign == '\'') quote = sign;
      depth += sign == '[' ? 1 : sign == ']' ? -1 : 0;
      ended = ended || (sign == ']' && depth == 0);
    }
  }
}

}  // namespace

std::string linesOfList(std::string_view list) try {
  requirePlainList(list);
  std::vector<std::string> lines;
  for (const YAML::Node& row : YAML::Load(std::string(list))) {
    lines.push_back(lineOf(row));
    if (lines.back().empty()) refuseAt(row.Mark(), "this row has no cells");
  }
  return join(lines, "\n");
} catch (const YAML::Exception& error) {
  refuseAt(error.mark, "this is not a list of rows as JSON or Python writes it: " + error.msg);
}

}  // namespace konane
