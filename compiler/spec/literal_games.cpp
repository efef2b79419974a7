// YAML would read `game: {0|1}` as a map and `game: *2` as an alias, yet that is how people write games. So
// before YAML sees a spec, each unquoted game is put in single quotes. The text keeps its lines, so places in
// errors stay true.
#include "compiler/spec/literal_games.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <set>
#include <span>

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
  if (column == kNone || std::string_view("{[#&").find(line[column]) != kNone) return std::nullopt;
  const std::size_t colon = line.find(':', column);
  if (colon == kNone || (colon + 1 < line.size() && line[colon + 1] != ' ' && line[colon + 1] != '\t'))
    return std::nullopt;
  std::string_view key = trim(line.substr(column, colon - column));
  if (key.size() > 2 && (key[0] == '"' || key[0] == '\'')) key = key.substr(1, key.size() - 2);
  return KeyLine{column, key, colon + 1};
}

/// Recognizes the header of a block: `|` or `>`, then perhaps an indentation and a sign, in either order.
bool isBlockHeader(std::string_view value) {
  if (value[0] != '|' && value[0] != '>') return false;
  const auto countAmong = [&](std::string_view signs) {
    return std::ranges::count_if(value, [&](char sign) { return signs.find(sign) != kNone; });
  };
  const auto digits = countAmong("123456789");
  const auto signs = countAmong("+-");
  return digits <= 1 && signs <= 1 && std::ssize(value) == 1 + digits + signs;
}

/// Leaves out an anchor and a tag, which may stand before any value.
std::string_view withoutProperties(std::string_view value) {
  while (value.starts_with('&') || value.starts_with("!!"))
    value = trim(value.substr(std::min(value.find(' '), value.size())));
  return value;
}

/// Counts the brackets that the line opens, less those that it closes.
int flowDepth(std::string_view line) {
  int depth = 0;
  char quote = 0;
  char before = ' ';
  for (const char sign : line) {
    if (quote != 0) {
      if (sign == quote && !(quote == '"' && before == '\\')) quote = 0;
    } else if (sign == '#' && before == ' ') {
      break;
    } else if ((sign == '"' || sign == '\'') && std::string_view(" {[,:'").find(before) != kNone) {
      quote = sign;
    } else {
      depth += sign == '{' || sign == '[' ? 1 : sign == '}' || sign == ']' ? -1 : 0;
    }
    before = sign;
  }
  return depth;
}

class Quoter {
 public:
  Quoter(const std::string& text, const std::string& file)
      : original_(split(text, '\n')), lines_(original_.begin(), original_.end()), file_(file) {}

  std::string run() {
    findAnchors();
    std::size_t defineColumn = kNone;
    for (std::size_t index = 0; index < original_.size();) {
      const std::string_view line = original_[index];

      const auto key = isBlank(line) ? std::nullopt : readKey(line);
      if (!key) {
        index = endOfFlow(index);
        continue;
      }
      if (line.substr(0, key->column).find('\t') != kNone) {
        refuse("YAML does not allow tabs for indenting; use spaces",
               {file_, static_cast<int>(index) + 1, 1, std::string(line)});
      }
      if (defineColumn != kNone && key->column <= defineColumn) defineColumn = kNone;
      const bool isGame = key->key == "game" || key->key == "claim" || defineColumn != kNone;
      const bool hasValue = !withoutProperties(withoutComment(line.substr(key->valueStart))).empty();
      if (!isGame && !hasValue && key->key == "define") defineColumn = key->column;
      const std::size_t end = isGame || hasValue ? endOfValue(index, key->column) : index + 1;
      if (isGame) quote(index, key->valueStart, end);
      index = end;
    }
    return join(lines_, "\n");
  }

 private:
  /// Text in flow style, such as JSON, has quotes of its own, so it is passed over until its brackets close.
  [[nodiscard]] std::size_t endOfFlow(std::size_t index) const {
    const std::size_t first = original_[index].find_first_not_of(" -");
    if (first == kNone || original_[index].substr(first).find_first_of("{[&") != 0) return index + 1;
    int depth = 0;
    do {
      depth += flowDepth(original_[index++]);
    } while (depth > 0 && index < original_.size());
    return index;
  }

  /// Says whether to leave the value to YAML: it is quoted, a block, an alias, or a list on a line of its
  /// own.
  [[nodiscard]] bool isYamlSyntax(std::string_view value, bool onOwnLine, bool hasMoreLines) const {
    // With nothing under it, `|2` is the game in which only Right can move.
    if (isBlockHeader(value)) return hasMoreLines || value.find_first_of("123456789") == kNone;
    return value[0] == '\'' || value[0] == '"' || (onOwnLine && value.starts_with("- ")) ||
           (value[0] == '*' && anchors_.contains(value.substr(1)));
  }

  /// An anchor whose name starts with a digit is left out, so that `*2` stays a nimber.
  void findAnchors() {
    for (const std::string_view line : original_) {
      for (const std::string_view word : split(withoutComment(line), ' ')) {
        if (word.size() > 1 && word[0] == '&' && word.find_first_of("0123456789") != 1)
          anchors_.insert(word.substr(1));
      }
    }
  }

  /// A value runs on through the lines that are indented further than its key.
  [[nodiscard]] std::size_t endOfValue(std::size_t index, std::size_t keyColumn) const {
    std::size_t end = index + 1;
    while (end < original_.size() && (isBlank(original_[end]) || indentOf(original_[end]) > keyColumn)) ++end;
    return end;
  }

  void quote(std::size_t keyLine, std::size_t valueStart, std::size_t end) {
    std::size_t last = kNone;
    for (std::size_t index = keyLine; index < end; ++index) {
      std::string_view piece = withoutComment(original_[index].substr(index == keyLine ? valueStart : 0));
      if (last == kNone) piece = withoutProperties(piece);
      if (piece.empty()) continue;
      const auto rest = std::span(original_).subspan(index + 1, end - index - 1);
      if (last == kNone && isYamlSyntax(piece, index != keyLine, !std::ranges::all_of(rest, isBlank))) return;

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
  std::set<std::string_view> anchors_;
};

}  // namespace

std::string quoteLiteralGames(const std::string& text, const std::string& file) {
  return Quoter(text, file).run();
}

}  // namespace konane
