// YAML would read `game: {0|1}` as a map and `game: *2` as an alias, yet that is how people write games. So
// before YAML sees a spec, each unquoted game is put in single quotes. The text keeps its lines, so places in
// errors stay true.
#include "compiler/spec/literal_games.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"

namespace konane {
namespace {

constexpr std::size_t kNone = std::string::npos;

struct KeyLine {
  std::size_t column = 0;
  std::string_view key;
  std::size_t valueStart = 0;
};

std::size_t indentOf(std::string_view line) { return line.find_first_not_of(" \t"); }

bool isBlank(std::string_view line) { return trim(line).empty() || trim(line).starts_with('#'); }

std::string_view withoutComment(std::string_view text) {
  return trim(text).starts_with('#') ? "" : trim(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
}

std::optional<KeyLine> readKey(std::string_view line) {
  std::size_t column = indentOf(line);
  while (column != kNone && line.substr(column).starts_with("- "))
    column = line.find_first_not_of(' ', column + 1);
  if (column == kNone || std::string_view("{[#").find(line[column]) != kNone) return std::nullopt;
  const std::size_t colon = line.find(':', column);
  if (colon == kNone || (colon + 1 < line.size() && line[colon + 1] != ' ' && line[colon + 1] != '\t'))
    return std::nullopt;
  std::string_view key = trim(line.substr(column, colon - column));
  if (key.size() > 2 && (key[0] == '"' || key[0] == '\'')) key = key.substr(1, key.size() - 2);
  return KeyLine{column, key, colon + 1};
}

/// Says whether to leave the value to YAML: it is quoted, a block or an anchor, or it is a list on a line of
/// its own.
bool isYamlSyntax(std::string_view value, bool onOwnLine) {
  const bool block = (value[0] == '|' || value[0] == '>') &&
                     (value.size() == 1 || value.substr(1) == "-" || value.substr(1) == "+");
  return block || value[0] == '\'' || value[0] == '"' || value[0] == '&' ||
         (onOwnLine && value.starts_with("- "));
}

class Quoter {
 public:
  Quoter(const std::string& text, const std::string& file)
      : original_(split(text, '\n')), lines_(original_.begin(), original_.end()), file_(file) {}

  std::string run() {
    std::size_t defineColumn = kNone;
    for (std::size_t index = 0; index < original_.size();) {
      const std::string_view line = original_[index];
      // A spec in flow style, such as JSON, has quotes of its own.
      if (line.starts_with('{')) break;
      const auto key = isBlank(line) ? std::nullopt : readKey(line);
      if (!key) {
        ++index;
        continue;
      }
      if (line.substr(0, key->column).find('\t') != kNone) {
        refuse("YAML does not allow tabs for indenting; use spaces",
               {file_, static_cast<int>(index) + 1, 1, std::string(line)});
      }
      if (defineColumn != kNone && key->column <= defineColumn) defineColumn = kNone;
      const bool isGame = key->key == "game" || defineColumn != kNone;
      const bool hasValue = !withoutComment(line.substr(key->valueStart)).empty();
      if (!isGame && !hasValue && key->key == "define") defineColumn = key->column;
      const std::size_t end = isGame || hasValue ? endOfValue(index, key->column) : index + 1;
      if (isGame) quote(index, key->valueStart, end);
      index = end;
    }
    return join(lines_, "\n");
  }

 private:
  /// A value runs on through the lines that are indented further than its key.
  [[nodiscard]] std::size_t endOfValue(std::size_t index, std::size_t keyColumn) const {
    std::size_t end = index + 1;
    while (end < original_.size() && (isBlank(original_[end]) || indentOf(original_[end]) > keyColumn)) ++end;
    return end;
  }

  void quote(std::size_t keyLine, std::size_t valueStart, std::size_t end) {
    std::size_t last = kNone;
    for (std::size_t index = keyLine; index < end; ++index) {
      const std::string_view piece =
          withoutComment(original_[index].substr(index == keyLine ? valueStart : 0));
      if (piece.empty()) continue;
      if (last == kNone && isYamlSyntax(piece, index != keyLine)) return;

      lines_[index] = std::string(original_[index].substr(0, piece.data() - original_[index].data())) +
                      (last == kNone ? "'" : "") + boost::replace_all_copy(std::string(piece), "'", "''");
      for (std::size_t between = last + 1; last != kNone && between < index; ++between)
        lines_[between].clear();
      last = index;
    }
    if (last != kNone) lines_[last] += '\'';
  }

  std::vector<std::string_view> original_;
  std::vector<std::string> lines_;
  const std::string& file_;
};

}  // namespace

std::string quoteLiteralGames(const std::string& text, const std::string& file) {
  return Quoter(text, file).run();
}

}  // namespace konane
