// A bar, a semicolon or a comma may separate either rows or cells, and a blank may be either spacing or an
// empty cell. The reader decides from the whole board: a sign separates cells if there is never more than one
// cell between two of them, and blanks are spacing if they are regular. Where both readings remain, it
// refuses.
#include "layout/board/board_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/repeats.hpp"
#include "base/text.hpp"
#include "layout/board/board.hpp"
#include "layout/board/board_lines.hpp"
#include "layout/board/opening.hpp"

namespace konane {
namespace {

constexpr const char* kDeclare = "or declare them with 'symbols', as in 'black=B white=W empty=O'";

constexpr char32_t kEllipsis = U'…';         // Word processors make this of three dots.
constexpr char32_t kEmojiStyle = U'\uFE0F';  // This follows ⚫ and ⚪ when they are copied as emoji.

struct Row {
  Stretch text;
  std::vector<Content> cells;
  std::vector<std::size_t> gaps;  // These count the blanks before each cell, and after the last.
};

class RowReader {
 public:
  RowReader(Stretch whole, const Symbols& symbols) : whole_(whole), symbols_(symbols) {}

  std::vector<Row> read(const BoardLines& board) {
    std::vector<Stretch> lines = board.lines;
    // One line of single cells between bars is a column, since that is how a column is printed.
    const bool barsMayPartCells = board.framed || lines.size() > 1;
    for (const char32_t sign : Stretch(U"|/;,\t")) {
      if (!holds(lines, sign)) continue;
      const bool mayPartCells = sign == U'|' ? barsMayPartCells : sign != U'/';
      if (mayPartCells && holdsSingleCells(lines, sign)) return checked(gridRows(lines, sign, board.framed));
      if (sign != U'\t') lines = splitRows(lines, sign);
    }
    std::vector<Row> rows = checked(spacedRows(lines));
    if (symbols_.withoutEmptyBlank()) refuseWideCells(rows);
    return rows;
  }

  /// Says whether signs part the cells, on more than one line or in a frame.
  bool isGrid(const BoardLines& board) {
    return (board.framed || board.lines.size() > 1) &&
           std::ranges::any_of(Stretch(U"|;,\t"), [&](char32_t sign) {
             return holds(board.lines, sign) && holdsSingleCells(board.lines, sign);
           });
  }

  /// Reads cells with blanks between them. It stops at anything else, and gives what is left.
  Stretch scan(Stretch text, Row& row) {
    row.text = text;
    row.gaps.push_back(0);
    while (!text.empty()) {
      const bool isEllipsis = text[0] == kEllipsis;
      const Symbols::Spelling* spelling = symbols_.match(isEllipsis ? U"." : text);
      if (spelling != nullptr) {
        if (!spelling->declared) usual_.try_emplace(spelling->text[0], text.substr(0, 1));
        row.cells.insert(row.cells.end(), isEllipsis ? 3 : 1, spelling->content);
        row.gaps.resize(row.cells.size() + 1);
      } else if (isSpace(text[0])) {
        ++row.gaps.back();
      } else if (text[0] != kEmojiStyle) {
        break;
      }
      text.remove_prefix(spelling != nullptr ? spelling->text.size() : 1);
    }
    return text;
  }

 private:
  [[noreturn]] void fail(Stretch at, const std::string& message) const {
    refuse(message, placeAt(whole_, at.data() - whole_.data()));
  }

  static bool holds(const std::vector<Stretch>& lines, char32_t sign) {
    return std::ranges::any_of(lines, [&](Stretch line) { return line.find(sign) != Stretch::npos; });
  }

  Row cellsOf(Stretch text) {
    Row row;
    if (const Stretch rest = scan(text, row); !rest.empty()) {
      fail(rest, fmt::format("{} is not a cell; use x (black), o (white), . (empty) or # (blocked), {}",
                             quoteCharacter(rest[0]), kDeclare));
    }
    return row;
  }

  /// A spreadsheet may put each cell in quotes.
  [[nodiscard]] Stretch unquoted(Stretch field) const {
    const Stretch inner = trimmed(field, symbols_);
    return inner.size() > 1 && inner.front() == U'"' && inner.back() == U'"'
               ? inner.substr(1, inner.size() - 2)
               : field;
  }

  bool holdsSingleCells(const std::vector<Stretch>& lines, char32_t sign) {
    return std::ranges::all_of(lines, [&](Stretch line) {
      return std::ranges::all_of(splitAt(line, sign), [&](Stretch field) {
        Row row;
        const Stretch rest = scan(unquoted(field), row);
        // A bad character is left for the reading proper to report.
        return row.cells.size() <= 1 && rest.find_first_of(U"/;,\t") == Stretch::npos;
      });
    });
  }

  std::vector<Stretch> splitRows(const std::vector<Stretch>& lines, char32_t sign) const {
    std::vector<Stretch> rows;
    for (const Stretch line : lines) {
      const std::vector<Stretch> parts = splitAt(line, sign);
      for (const Stretch& part : parts) {
        const bool isLast = &part == &parts.back();
        if (!trimmed(part, symbols_).empty() || parts.size() == 1) {
          rows.push_back(part);
        } else if (!isLast) {
          fail(part.substr(part.size()), "there is no row before this " + quoteCharacter(sign));
        }
      }
    }
    return rows;
  }

  /// Reads rows whose cells stand between signs, and in which nothing stands for an empty cell.
  std::vector<Row> gridRows(const std::vector<Stretch>& lines, char32_t sign, bool framed) {
    const auto isBlank = [&](Stretch field) { return trimmed(unquoted(field), symbols_).empty(); };
    const bool spellsEmpty = std::ranges::any_of(lines, [&](Stretch line) {
      return std::ranges::any_of(splitAt(line, sign),
                                 [&](Stretch field) { return hasEmpty(cellsOf(unquoted(field))); });
    });
    std::vector<Row> rows;
    for (const Stretch line : lines) {
      std::vector<Stretch> fields = splitAt(line, sign);
      // Where empty cells have a symbol, blanks at the ends are indentation, or a last separator.
      if (spellsEmpty && !framed) {
        if (sign != U'\t' && isBlank(fields.front()) && fields.size() > 1)
          fail(line,
               "this row starts with a blank cell, though other empty cells have a symbol; write them all "
               "alike");
        while (!fields.empty() && isBlank(fields.back())) fields.pop_back();
        fields.erase(fields.begin(), std::ranges::find_if_not(fields, isBlank));
      }
      Row& row = rows.emplace_back(Row{line, {}, {}});
      if (fields.size() == 1 && isBlank(line)) continue;
      for (const Stretch field : fields)
        row.cells.push_back(isBlank(field) ? Content::Empty : cellsOf(unquoted(field)).cells.at(0));
    }
    return rows;
  }

  static bool hasEmpty(const Row& row) { return std::ranges::count(row.cells, Content::Empty) > 0; }

  /// Reads rows in which blanks are only spacing, and refuses those in which they might be cells.
  std::vector<Row> spacedRows(const std::vector<Stretch>& lines) {
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const Stretch line : lines) rows.push_back(cellsOf(line));
    const bool spellsEmpty = std::ranges::any_of(rows, hasEmpty);
    const bool allAlike = rows.size() > 1 &&
                          std::ranges::all_of(rows, [&](const Row& row) { return row.gaps == rows[0].gaps; });
    for (const Row& row : rows) {
      if (row.cells.empty()) continue;
      const std::set<std::size_t> inner(row.gaps.begin() + 1, row.gaps.end() - 1);
      const bool isRegular = inner.size() <= 1;
      const bool isTight = !inner.contains(1);
      const bool isFull = isRegular && (inner.empty() || *inner.begin() <= 1) &&
                          (!isTight || row.gaps.back() == 0) &&
                          (rows.size() > 1 ? row.gaps[0] == rows[0].gaps[0] : !isTight || row.gaps[0] == 0);
      if (spellsEmpty ? isRegular || allAlike : isFull) continue;
      fail(row.text,
           "the blanks in this row may be spacing or empty cells; write each empty cell as '.', or, if each "
           "is one blank, declare 'empty=space' with 'symbols'");
    }
    return rows;
  }

  /// Where blanks are empty cells, cells several characters wide would pass for as many columns.
  void refuseWideCells(const std::vector<Row>& rows) const {
    std::optional<std::size_t> firstColumn;
    std::ptrdiff_t step = 0;
    for (const Row& row : rows) {
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (row.cells[column] == Content::Empty) continue;
        firstColumn = firstColumn.value_or(column);
        step = std::gcd(step, static_cast<std::ptrdiff_t>(column - *firstColumn));
      }
    }
    if (step > 1)
      fail(rows[0].text, fmt::format("the stones stand only in columns {0} apart, so each cell may be {0} "
                                     "characters wide; write each empty cell as '.'",
                                     step));
  }

  /// Many programs write O or X for an empty cell beside B and W.
  void refuseRivalLetters() const {
    for (const auto& [first, second] : {std::pair(U"oO", U"wW"), std::pair(U"xX", U"bB")}) {
      const auto firstUse = [&](Stretch letters) {
        const auto found = usual_.contains(letters[0]) ? usual_.find(letters[0]) : usual_.find(letters[1]);
        return found == usual_.end() ? Stretch() : found->second;
      };
      if (firstUse(first).empty() || firstUse(second).empty()) continue;
      fail(firstUse(first),
           fmt::format("{} beside {} is ambiguous, since both usually mean the same colour; use one letter "
                       "for each colour, {}",
                       quoteCharacter(firstUse(first)[0]), quoteCharacter(firstUse(second)[0]), kDeclare));
    }
  }

  /// A line of dashes would otherwise pass for a row of empty cells.
  void refuseRuleOfDashes(const std::vector<Row>& rows) const {
    if (!usual_.contains(U'-') ||
        std::ranges::none_of(Stretch(U"._·"), [&](char32_t dot) { return usual_.contains(dot); }))
      return;
    for (const Row& row : rows) {
      if (row.text.find_first_not_of(U"- ") == Stretch::npos && !row.cells.empty())
        fail(row.text,
             "this line may be a frame or a row of empty cells; remove it, or write its cells as the other "
             "empty cells are written");
    }
  }

  std::vector<Row> checked(std::vector<Row> rows) const {
    const auto isBlank = [](const Row& row) { return row.cells.empty(); };
    while (!rows.empty() && isBlank(rows.back())) rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isBlank));
    if (rows.empty()) fail(whole_, "the board has no cells");
    if (const auto blank = std::ranges::find_if(rows, isBlank); blank != rows.end())
      fail(std::find_if_not(blank, rows.end(), isBlank)->text,
           "a blank line splits the board in two; give one board");
    refuseRivalLetters();
    refuseRuleOfDashes(rows);
    const std::size_t width = rows[0].cells.size();
    for (std::size_t index = 1; index < rows.size(); ++index) {
      if (rows[index].cells.size() == width) continue;
      fail(trimmed(rows[index].text, symbols_),
           fmt::format("row {} has {}, but row 1 has {}", index + 1,
                       counted(rows[index].cells.size(), "cell"), width));
    }
    return rows;
  }

  Stretch whole_;
  const Symbols& symbols_;
  std::map<char32_t, Stretch> usual_;  // This holds the first use of each symbol that was not declared.
};

/// Reads the form that the program itself writes, which may have millions of cells. Gives nothing for any
/// other.
std::optional<Board> readPlainRows(std::string_view text) {
  constexpr std::string_view kCells = ".xo#";
  if (text.ends_with('\n')) text.remove_suffix(1);
  const auto rows = split(text, text.find('\n') == std::string::npos ? '|' : '\n');
  const auto isPlain = [&](std::string_view row) {
    return !row.empty() && row.size() == rows[0].size() && row.find_first_not_of(kCells) == std::string::npos;
  };
  if (!std::ranges::all_of(rows, isPlain)) return std::nullopt;
  Board board(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  boundsOf(board).forEach([&](Cell cell) {
    const char symbol = rows[board.height() - 1 - cell.y][cell.x];
    if (symbol != '.') board.set(cell, static_cast<Content>(kCells.find(symbol)));
  });
  return board;
}

BoardReading readCells(Stretch text, const Symbols& symbols) {
  // Between signs, blanks are spacing, and a cell of blanks alone is empty anyway.
  if (const auto others = symbols.withoutEmptyBlank();
      others && RowReader(text, *others).isGrid(linesOfCells(text, *others)))
    return readCells(text, *others);
  const BoardLines lines = linesOfCells(text, symbols);
  const std::vector<Row> rows = RowReader(text, symbols).read(lines);
  Board board(static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size()));
  if (lines.labelledWidth && *lines.labelledWidth != rows[0].cells.size())
    refuse(fmt::format("the board has {}, but {}", counted(board.width(), "column"),
                       counted(*lines.labelledWidth, "label") + " for them"));
  boundsOf(board).forEach(
      [&](Cell cell) { board.set(cell, rows[board.height() - 1 - cell.y].cells[cell.x]); });
  return {std::move(board), lines.hasOtherRanks, lines.lostLastBars};
}

BoardReading readLines(std::string_view bytes, const Symbols& symbols) {
  std::u32string text = narrowed(decodeUtf8(bytes));
  std::ranges::replace_if(
      text, [](char32_t sign) { return Stretch(U"│┃║∣").find(sign) != Stretch::npos; }, U'|');
  std::erase(text, U'\r');
  try {
    return readCells(text, symbols);
  } catch (const Error& error) {
    const Stretch words = lineOfWords(text, symbols);
    if (words.empty() || error.limit()) throw;
    refuse(
        "this line is not a row of cells; remove it if it is a title or a caption, or else declare its "
        "letters with 'symbols'",
        placeAt(text, words.data() - text.data()));
  }
}

std::optional<std::size_t> widthOfWholeRow(std::string_view text, const Symbols& symbols) {
  const std::u32string characters = decodeUtf8(text);
  Row row;
  const Stretch rest = RowReader(characters, symbols).scan(characters, row);
  const bool endsRow = rest.empty() || Stretch(U"|/,;]").find(rest[0]) != Stretch::npos;
  if (row.cells.empty() || !endsRow || std::set(row.gaps.begin() + 1, row.gaps.end() - 1).size() > 1)
    return std::nullopt;
  return row.cells.size();
}

}  // namespace

BoardReading readBoard(std::string_view text, const Symbols& symbols, const Letters& letters) {
  if (auto board = symbols.areUsual() ? readPlainRows(text) : std::nullopt) return {std::move(*board)};
  if (const auto opening = openingIn(text)) return {readOpening(*opening).board()};
  const auto isCell = [&](char32_t sign) { return symbols.match({&sign, 1}) != nullptr; };
  if (hasRepeats(text) && !isCell(U'^'))
    return WrittenOut(text, letters, isCell).readBy([&](const std::string& rows) {
      return readBoard(rows, symbols);
    });
  if (!isList(text)) return readLines(text, symbols);
  const std::string lines = linesOfList(text);
  try {
    return readLines(lines, symbols);
  } catch (const Error& error) {
    // The lines are not those of the user's text, so the row is named instead.
    throw restated(
        error, fmt::format("in row {} of the list: {}", std::max(error.place().line, 1), error.what()), {});
  }
}

std::optional<std::size_t> widthAsRow(std::string_view text, const Symbols& symbols) {
  // The row may have a true comment after it, but nobody puts more than a few in one line.
  constexpr int kMostComments = 4;
  for (int tries = 0; tries <= kMostComments; ++tries, text = text.substr(0, text.rfind(" #"))) {
    if (const auto width = widthOfWholeRow(text, symbols)) return width;
  }
  return std::nullopt;
}

Board Board::parse(std::string_view text, std::string_view symbols) {
  static const Symbols usual;
  return symbols.empty() ? readBoard(text, usual).board : readBoard(text, Symbols(symbols)).board;
}

}  // namespace konane
