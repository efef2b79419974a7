// Programs print boards with frames and labels. Each is taken away only where it cannot be mistaken for
// cells: a frame has a corner or a line-drawing sign, labels of columns run a, b, c or 1, 2, 3, and labels of
// rows are consecutive numbers on every line.
#include "layout/board/board_lines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace konane {
namespace {

bool isDigit(char32_t character) { return character >= U'0' && character <= U'9'; }
bool isLineDrawing(char32_t character) { return character >= U'─' && character <= U'╿'; }

/// Recognizes `+---+`, `┌───┐`, Markdown's `|---|:-:|`, and a Markdown fence.
bool isRule(Stretch line, const Symbols& symbols) {
  line = trimmed(line, symbols);
  if (line.starts_with(U"```")) return true;
  const auto isAmong = [](Stretch signs) {
    return [signs](char32_t character) {
      return isLineDrawing(character) || signs.find(character) != Stretch::npos;
    };
  };
  if (!std::ranges::all_of(line, isAmong(U"+-=|: "))) return false;
  return std::ranges::any_of(line, [&](char32_t character) {
    return isAmong(U"+=:")(character) && symbols.match({&character, 1}) == nullptr;
  });
}

/// Markdown's rule without colons looks like rows of empty cells, so it is known by standing under the
/// labels.
bool isPlainRule(Stretch line) {
  return line.find(U"---") != Stretch::npos && line.find_first_not_of(U"|- ") == Stretch::npos;
}

/// Counts the labels on a line such as `a b c`, `ABC` or `0 1 2`. Gives nothing for any other line.
std::optional<std::size_t> columnLabels(Stretch line, const Symbols& symbols) {
  std::u32string signs;
  std::ranges::copy_if(line, std::back_inserter(signs), [](char32_t character) {
    return !isSpace(character) && Stretch(U"|,;").find(character) == Stretch::npos;
  });
  if (signs.empty() || symbols.match(signs) != nullptr || Stretch(U"aA01").find(signs[0]) == Stretch::npos)
    return std::nullopt;
  if (isDigit(signs[0]) && symbols.hasDigits()) return std::nullopt;
  std::u32string expected;
  std::size_t count = 0;
  for (; expected.size() < signs.size(); ++count) {
    expected += isDigit(signs[0]) ? decodeUtf8(std::to_string(signs[0] - U'0' + count))
                                  : std::u32string(1, static_cast<char32_t>(signs[0] + count));
  }
  return expected == signs ? std::optional(count) : std::nullopt;
}

/// Takes a number off one end of the line, with a bar outside it and a comma or a tab inside it.
std::optional<std::int64_t> takeRank(Stretch& line, bool atStart) {
  const auto take = [&](auto test, std::size_t most) {
    const Stretch before = line;
    while (!line.empty() && before.size() - line.size() < most && test(atStart ? line.front() : line.back()))
      line = atStart ? line.substr(1) : line.substr(0, line.size() - 1);
    return before.substr(atStart ? 0 : line.size(), before.size() - line.size());
  };
  take([](char32_t character) { return isSpace(character) || character == U'|'; }, Stretch::npos);
  const auto rank = toInteger(encodeUtf8(take(isDigit, Stretch::npos)));
  take([](char32_t character) { return Stretch(U",;\t:").find(character) != Stretch::npos; }, 1);
  return rank;
}

/// Takes the labels off one side if every line has one and they are consecutive.
void takeRanks(BoardLines& board, bool atStart) {
  std::vector<Stretch> lines = board.lines;
  std::vector<std::int64_t> ranks;
  for (Stretch& line : lines) {
    const auto rank = takeRank(line, atStart);
    if (!rank) return;
    ranks.push_back(*rank);
  }
  const std::int64_t step = ranks.front() < ranks.back() ? 1 : -1;
  if (std::min(ranks.front(), ranks.back()) > 1) return;
  if (std::ranges::adjacent_find(ranks, [&](auto above, auto below) { return below - above != step; }) !=
      ranks.end())
    return;
  board.lines = std::move(lines);
  board.hasOtherRanks = step == 1 || ranks.back() != 1;
}

void takeFrame(BoardLines& board, const Symbols& symbols) {
  const auto isSide = [&](Stretch line) { return trimmed(line, symbols).starts_with(U'|'); };
  board.framed = std::ranges::all_of(board.lines, isSide);
  if (!board.framed) return;
  for (Stretch& line : board.lines) {
    line.remove_prefix(line.find(U'|') + 1);
    if (trimmed(line, symbols).ends_with(U'|')) line = line.substr(0, line.rfind(U'|'));
  }
}

}  // namespace

Stretch trimmed(Stretch text, const Symbols& symbols) {
  const auto isBlank = [&](char32_t character) {
    return isSpace(character) && symbols.match({&character, 1}) == nullptr;
  };
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<Stretch> splitAt(Stretch text, char32_t separator) {
  std::vector<Stretch> parts;
  for (std::size_t end = text.find(separator); end != Stretch::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

BoardLines linesOfCells(Stretch text, const Symbols& symbols) {
  BoardLines board{splitAt(text, U'\n')};
  std::vector<Stretch>& lines = board.lines;
  std::erase_if(lines, [&](Stretch line) { return isRule(line, symbols); });
  // In a grid of tabs, a line of tabs alone may be a row of empty cells. It is judged with the other rows.
  const auto isBlank = [&](Stretch line) {
    return trimmed(line, symbols).empty() && line.find(U'\t') == Stretch::npos;
  };
  const auto dropBlankEnds = [&] {
    while (!lines.empty() && isBlank(lines.back())) lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isBlank));
  };
  dropBlankEnds();
  if (lines.size() > 1 && (board.labelledWidth = columnLabels(lines.front(), symbols))) {
    const bool hasRule = lines.size() > 2 && isPlainRule(lines[1]) && lines[0].find(U'|') != Stretch::npos;
    lines.erase(lines.begin(), lines.begin() + (hasRule ? 2 : 1));
  }
  if (const auto width = lines.size() > 1 ? columnLabels(lines.back(), symbols) : std::nullopt) {
    board.labelledWidth = width;
    lines.pop_back();
  }
  dropBlankEnds();
  // A lone number, or any number where digits are cells, counts as a label only under labelled columns.
  if (!lines.empty() && (board.labelledWidth || (lines.size() > 1 && !symbols.hasDigits()))) {
    takeRanks(board, true);
    if (!symbols.hasDigits()) takeRanks(board, false);
  }
  if (!lines.empty()) takeFrame(board, symbols);
  return board;
}

}  // namespace konane
