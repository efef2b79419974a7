#include "layout/board/board_text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace konane {
namespace {

std::optional<Content> contentOf(char32_t character) {
  const auto among = [&](std::u32string_view spellings) {
    return spellings.find(character) != std::string::npos;
  };
  if (among(U"._·")) return Content::Empty;
  if (among(U"xXbB●")) return Content::Black;
  if (among(U"oOwW○")) return Content::White;
  if (character == U'#') return Content::Blocked;
  return std::nullopt;
}

struct Row {
  std::size_t offset = 0;
  std::vector<Content> cells;
};

class RowReader {
 public:
  explicit RowReader(std::string_view text) : text_(decodeUtf8(text)) {}

  std::vector<Row> read() {
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
      const char32_t character = text_[offset];
      if (const auto content = contentOf(character)) {
        addCell(offset, *content);
      } else if (character == U'…') {  // Word processors make this of three dots.
        for (int dot = 0; dot < 3; ++dot) addCell(offset, Content::Empty);
      } else if (character == U'|') {
        if (!inRow_) fail(offset, "there is no row before this '|'");
        inRow_ = false;
      } else if (character == U'\n') {
        inRow_ = false;
        ++lineBreaks_;
      } else if (!isSpace(character)) {
        fail(offset, quoteCharacter(character) +
                         " is not a cell; use x (black), o (white), . (empty) or # (blocked)");
      }
    }
    checkRows();
    return std::move(rows_);
  }

 private:
  void addCell(std::size_t offset, Content content) {
    if (!inRow_) {
      if (!rows_.empty() && lineBreaks_ > 1)
        fail(offset, "a blank line splits the board in two; give one board");
      rows_.push_back({offset, {}});
    }
    inRow_ = true;
    lineBreaks_ = 0;
    rows_.back().cells.push_back(content);
  }

  void checkRows() const {
    if (rows_.empty()) fail(0, "the board has no cells");
    const std::size_t width = rows_[0].cells.size();
    for (std::size_t index = 1; index < rows_.size(); ++index) {
      if (rows_[index].cells.size() == width) continue;
      fail(rows_[index].offset, fmt::format("row {} has {}, but row 1 has {}", index + 1,
                                            counted(rows_[index].cells.size(), "cell"), width));
    }
  }

  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(text_, offset));
  }

  std::u32string text_;
  std::vector<Row> rows_;
  bool inRow_ = false;
  int lineBreaks_ = 0;
};

std::string rowsJoinedBy(const Board& board, char separator) {
  std::string text;
  text.reserve(boundsOf(board).area() + board.height());
  for (int y = board.height() - 1; y >= 0; --y) {
    for (int x = 0; x < board.width(); ++x) text += ".xo#"[static_cast<int>(board.at({x, y}))];
    if (y > 0) text += separator;
  }
  return text;
}

}  // namespace

Board Board::parse(std::string_view text) {
  const std::vector<Row> rows = RowReader(text).read();
  Board board(static_cast<int>(rows[0].cells.size()), static_cast<int>(rows.size()));
  boundsOf(board).forEach(
      [&](Cell cell) { board.set(cell, rows[board.height() - 1 - cell.y].cells[cell.x]); });
  return board;
}

std::string Board::text() const { return rowsJoinedBy(*this, '\n') + '\n'; }

std::string boardLine(const Board& board) { return rowsJoinedBy(board, '|'); }

Cell parseCell(std::string_view text) {
  const auto parts = split(text, ',');
  const auto x = toInteger(trim(parts.front()));
  const auto y = toInteger(trim(parts.back()));
  const auto inRange = [](auto value) { return value && *value >= 0 && *value <= kMaxCells; };
  if (parts.size() != 2 || !inRange(x) || !inRange(y)) {
    refuse(fmt::format("'{}' is not a cell; write X,Y, counted from 0 at the bottom left", text));
  }
  return {static_cast<int>(*x), static_cast<int>(*y)};
}

std::string cellText(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

void requireOnBoard(const Board& board, Cell cell) {
  if (boundsOf(board).contains(cell)) return;
  refuse(fmt::format("the cell {} is off the board, which runs from 0,0 to {}", cellText(cell),
                     cellText(boundsOf(board).high)));
}

Move parseMove(std::string_view text) {
  const auto ends = split(text, '-');
  if (ends.size() != 2) refuse(fmt::format("'{}' is not a move; write X,Y-X,Y", text));
  return {parseCell(ends[0]), parseCell(ends[1])};
}

std::vector<Move> parseMoves(std::string_view text) {
  std::vector<Move> moves;
  std::string current;
  for (const char character : std::string(text) + ' ') {
    const bool complete = std::ranges::count(current, ',') == 2;
    if (character != ';' && !isSpace(character) && !(character == ',' && complete)) {
      current += character;
    } else if (!current.empty()) {
      moves.push_back(parseMove(current));
      current.clear();
    }
  }
  return moves;
}

std::string Move::text() const { return cellText(from) + "-" + cellText(to); }

}  // namespace konane
