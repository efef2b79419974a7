// Programs print boards with frames and labels. Each is taken away only where it cannot be mistaken for
// cells: a frame has a corner or a line-drawing sign, labels of columns run a, b, c or 1, 2, 3, and labels of
// rows are consecutive numbers on every line.
#include "layout/board/board_lines.hpp"

#include <fmt/format.h>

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

enum class End : std::uint8_t { Stones, Margin, BlankCells };

/// Gives the width of the cells between bars, where all are alike and only blanks stand for empty ones.
std::optional<std::size_t> widthOfBlankCells(const std::vector<Stretch>& lines, const Symbols& symbols) {
  std::optional<std::size_t> width;
  for (const Stretch line : lines) {
    const std::vector<Stretch> fields = splitAt(line, U'|');
    if (fields.size() < 2) return std::nullopt;
    for (const Stretch& field : fields) {
      const Stretch cell = trimmed(field, symbols);
      const Symbols::Spelling* stone = symbols.match(cell);
      if (!cell.empty() && (stone == nullptr || stone->content == Content::Empty ||
                            symbols.match(cell.substr(stone->text.size())) != nullptr))
        return std::nullopt;
      const bool isInner = &field != &fields.front() && &field != &fields.back();
      if (!isInner && (fields.size() > 2 || cell.empty())) continue;
      // An emoji is followed by a sign that has no width.
      const std::size_t size = field.size() - std::ranges::count(field, U'\uFE0F');
      if (size == 0 || width.value_or(size) != size) return std::nullopt;
      width = size;
    }
  }
  return width;
}

/// Says what stands outside the first bars, or the last. A cell at the end may lack its outer blank.
End endOf(const std::vector<Stretch>& lines, bool isFirst, std::optional<std::size_t> width,
          const Symbols& symbols) {
  End end = width ? End::BlankCells : End::Margin;
  for (const Stretch line : lines) {
    if (line.find(U'|') == Stretch::npos) return End::Stones;
    const Stretch field = isFirst ? line.substr(0, line.find(U'|')) : line.substr(line.rfind(U'|') + 1);
    if (!trimmed(field, symbols).empty()) return End::Stones;
    if (width && (field.empty() || field.size() > *width || field.size() + 1 < *width)) end = End::Margin;
  }
  return end;
}

/// Blanks as wide as a cell, outside the bars, are cells. With rules or labels around them, they are not.
void takeFrame(BoardLines& board, bool hadSurroundings, Stretch text, const Symbols& symbols) {
  const auto width = board.lines.size() > 1 ? widthOfBlankCells(board.lines, symbols) : std::nullopt;
  const End first = endOf(board.lines, true, width, symbols);
  const End last = endOf(board.lines, false, width, symbols);
  if (!hadSurroundings && first != last && first != End::Stones && last != End::Stones) {
    refuse(fmt::format(
               "the blanks {} bars may be a margin or a column of empty cells; write each empty cell as '.'",
               first == End::BlankCells ? "before the first" : "after the last"),
           placeAt(text, board.lines[0].data() - text.data()));
  }
  board.framed = first == End::Margin || (first == End::BlankCells && hadSurroundings);
  board.lostLastBars = !board.framed && last == End::Margin && width;
  for (Stretch& line : board.lines) {
    if (board.framed) line.remove_prefix(line.find(U'|') + 1);
    const bool keepsLast = !board.framed ? !board.lostLastBars : width && last == End::Stones;
    if (!keepsLast && trimmed(line, symbols).ends_with(U'|')) line = line.substr(0, line.rfind(U'|'));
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
  // Rules between the rows alone, as in noughts and crosses, are no frame.
  const bool hasOuterRule =
      isRule(*std::ranges::find_if(
                 lines.begin(), lines.end() - 1,
                 [&](Stretch line) { return !trimmed(line, symbols).empty() && !line.starts_with(U"```"); }),
             symbols);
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
  const Stretch firstLine = lines.empty() ? Stretch() : lines[0];
  // A lone number, or any number where digits are cells, counts as a label only under labelled columns.
  if (!lines.empty() && (board.labelledWidth || (lines.size() > 1 && !symbols.hasDigits()))) {
    takeRanks(board, true);
    if (!symbols.hasDigits()) takeRanks(board, false);
  }
  if (!lines.empty()) takeFrame(board, hasOuterRule || lines[0].data() != firstLine.data(), text, symbols);
  return board;
}

Stretch lineOfWords(Stretch text, const Symbols& symbols) {
  const auto isForeign = [&](const char32_t& character) {
    return !isSpace(character) && !isDigit(character) && !isLineDrawing(character) &&
           symbols.match({&character, 1}) == nullptr &&
           Stretch(U"|/;,+-=:\"'[]`…\uFE0F").find(character) == Stretch::npos;
  };
  Stretch words;
  bool hasCells = false;
  for (const Stretch line : splitAt(text, U'\n')) {
    if (columnLabels(line, symbols) || trimmed(line, symbols).empty() || isRule(line, symbols)) continue;
    const auto foreign = std::ranges::count_if(line, isForeign);
    if (foreign > 1 && words.empty()) words = trimmed(line, symbols);
    hasCells = hasCells || foreign == 0;
  }
  return hasCells ? words : Stretch();
}

}  // namespace konane
