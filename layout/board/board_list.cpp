// A list in JSON or Python is also a list in YAML, so yaml-cpp reads it. Its rows become lines, and a row
// that is a list of cells becomes a line of them between bars.
#include <yaml-cpp/yaml.h>

#include "base/text.hpp"
#include "layout/board/board_lines.hpp"

namespace konane {
namespace {

constexpr const char* kListOfRows = "a board is a list of rows, and a row is a string or a list of cells";
constexpr const char* kLeftOut =
    "numpy has printed '...' for a part of this array; print its tolist() instead";

[[noreturn]] void refuseAt(const YAML::Mark& mark, const std::string& message) {
  refuse(message, {"", mark.line + 1, mark.column + 1, ""});
}

std::string textOf(const YAML::Node& node) {
  if (node.IsNull()) return "";
  if (!node.IsScalar()) refuseAt(node.Mark(), kListOfRows);
  return node.Scalar() == "None" ? "" : node.Scalar();
}

std::string lineOf(const YAML::Node& row) {
  if (!row.IsSequence()) return textOf(row);
  std::vector<std::string> cells;
  for (const YAML::Node& cell : row) {
    std::string& text = cells.emplace_back(textOf(cell));
    if (text == "...") refuse(kLeftOut);
    // An array of floats prints 1 as "1." or "1.0".
    const std::size_t point = text.find_last_not_of('0');
    if (point != std::string::npos && text[point] == '.' && toInteger(text.substr(0, point)))
      text.resize(point);
  }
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
      if (depth > 2) refuse(kListOfRows);
      ended = ended || (sign == ']' && depth == 0);
    }
  }
}

/// Gives the list within numpy's `array([…], dtype=…)`, or else the text itself.
std::string_view withoutCall(std::string_view text) {
  const std::size_t open = text.find('[');
  const std::size_t close = text.rfind(']');
  const bool isCall = close != std::string::npos && open < close &&
                      trim(text.substr(0, open)).ends_with("array(") && trim(text).ends_with(')');
  return isCall ? text.substr(open, close + 1 - open) : text;
}

/// numpy prints a list of lists, or of strings, with blanks in place of commas.
std::string withCommas(std::string_view list) {
  std::string text(list);
  const std::size_t inner = list.find_first_not_of(" \n", list.find('[') + 1);
  if (inner == std::string::npos || list.substr(inner).find_first_of("['") != 0) return text;
  char quote = 0;
  for (std::size_t at = inner; at + 1 < list.size(); ++at) {
    const char sign = list[at];
    if (quote == 0 && sign == ',') return std::string(list);
    if (sign == '"' || sign == '\'') quote = quote == 0 ? sign : quote == sign ? '\0' : quote;
    const std::size_t next = list.find_first_not_of(" \n", at + 1);
    if (quote != 0 || sign == '[' || next == at + 1) continue;
    if (next != std::string::npos && list[next] != ']') text[at + 1] = ',';
    at = std::min(next, list.size()) - 1;
  }
  return text;
}

}  // namespace

bool isList(std::string_view text) { return trim(withoutCall(text)).starts_with('['); }

std::string linesOfList(std::string_view text) try {
  const std::string list = withCommas(withoutCall(text));
  requirePlainList(list);
  std::vector<std::string> lines;
  const YAML::Node rows = YAML::Load(list);
  for (const YAML::Node& row : rows) {
    if (rows[0].IsSequence() && row.IsScalar() && row.Scalar() == "...") refuse(kLeftOut);
    lines.push_back(lineOf(row));
    if (lines.back().empty()) refuseAt(row.Mark(), "this row has no cells");
  }
  return join(lines, "\n");
} catch (const YAML::Exception& error) {
  refuseAt(error.mark, "this is not a list of rows as JSON or Python writes it: " + error.msg);
}

}  // namespace konane
