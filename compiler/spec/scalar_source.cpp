#include "compiler/spec/scalar_source.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace konane {
namespace {

constexpr std::string_view kBlanks = " \t\n";
// PyYAML wraps a long scalar at the first space after this column.
constexpr std::size_t kWrapColumn = 78;

std::size_t endOfLine(std::string_view source, std::size_t offset) {
  return std::min(source.find('\n', offset), source.size());
}

/// Says whether the text after a backslash is an escape that programs write, and not the start of a LaTeX
/// command.
bool isHonestEscape(std::string_view text, std::string_view key) {
  const bool isBoard = key == "board";
  // PyYAML writes a no-break space as \_, and LaTeX an underscore.
  if (text.starts_with('_')) return !key.ends_with("-latex");
  constexpr std::string_view kCommands =
      " ne neq neg not notin nu nabla nleq ngeq nless ngtr nmid nparallel newline noindent nearrow nwarrow ";
  if (text.starts_with('t')) return isBoard;
  if (!text.starts_with('n')) return text.find_first_of("\\\"/uUx \n") == 0;
  const std::string word(text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
  return isBoard || kCommands.find(" " + word + " ") == std::string::npos;
}

/// yaml-cpp lets a quote run on to the end of the file, and turns \frac into a form feed.
std::size_t endOfQuoted(std::string_view source, std::size_t start, std::string_view key) {
  const char quote = source[start];
  for (std::size_t at = start + 1; at < source.size(); ++at) {
    if (quote == '"' && source[at] == '\\') {
      if (!isHonestEscape(source.substr(++at), key)) refuse(kBackslashAdvice);
    } else if (source[at] == quote) {
      if (quote == '"' || !source.substr(at + 1).starts_with(quote)) return at + 1;
      ++at;
    }
  }
  refuse("this quote is never closed");
}

/// A single line break becomes a space, and a doubled one stays. PyYAML doubles those that it means, and adds
/// single ones only to wrap a long line.
bool foldsLines(std::string_view source, std::size_t start, std::size_t end, std::string_view value) {
  const bool marksRows = value.find_first_of("\n|") != std::string::npos;
  for (std::size_t at = source.find('\n', start); at < end;
       at = source.find('\n', source.find_first_not_of(kBlanks, at))) {
    const std::size_t next = source.find_first_not_of(kBlanks, at);
    const bool isKept = source.find('\n', at + 1) < next || (source[start] == '"' && source[at - 1] == '\\');
    const bool isWrap = marksRows && at - (source.rfind('\n', at - 1) + 1) > kWrapColumn;
    if (!isKept && !isWrap) return true;
  }
  return false;
}

/// A literal block has one line in the source for each line of its value that is not blank.
std::size_t endOfBlock(std::string_view source, std::size_t start, std::string_view value) {
  std::size_t end = endOfLine(source, start);
  for (const std::string_view line : split(value, '\n')) {
    if (!trim(line).empty()) end = endOfLine(source, source.find_first_not_of(kBlanks, end));
  }
  return end;
}

}  // namespace

ScalarSource examineScalar(std::string_view source, std::size_t offset, std::string_view value,
                           std::string_view key) {
  ScalarSource scalar{std::min(offset, source.size())};
  std::size_t& start = scalar.start;
  while (start < source.size() && (source[start] == '&' || source[start] == '!'))
    start = std::min(source.find_first_not_of(kBlanks, source.find_first_of(kBlanks, start)), source.size());
  const std::string_view written = source.substr(start);
  scalar.isQuoted = written.starts_with('\'') || written.starts_with('"');
  scalar.isBlock = written.starts_with('|') || written.starts_with('>');
  if (scalar.isQuoted) {
    scalar.end = endOfQuoted(source, start, key);
    scalar.folded = foldsLines(source, start, scalar.end, value);
  } else if (scalar.isBlock) {
    scalar.end = endOfBlock(source, start, value);
    scalar.folded = written.starts_with('>') && trim(value).find(' ') != std::string::npos;
  } else {
    scalar.end = start;
    scalar.folded = !written.starts_with(value) && value.find(' ') != std::string::npos;
  }
  return scalar;
}

}  // namespace konane
