#include "layout/board/board_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"

namespace konane {
namespace {

thread_local CellNames namesInForce = CellNames::Numbers;

// The widest board needs no more letters than this.
constexpr std::size_t kMostLetters = 6;

std::size_t lettersIn(std::string_view cell) {
  return std::ranges::find_if(cell, [](unsigned char sign) { return std::isalpha(sign) == 0; }) -
         cell.begin();
}

std::string rowsJoinedBy(const Board& board, char separator) {
  std::string text(boundsOf(board).area() + std::max(board.height() - 1, 0), separator);
  std::size_t next = 0;
  for (int y = board.height() - 1; y >= 0; --y, ++next) {
    for (int x = 0; x < board.width(); ++x) text[next++] = ".xo#"[static_cast<int>(board.at({x, y}))];
  }
  return text;
}

}  // namespace

std::string Board::text() const { return rowsJoinedBy(*this, '\n') + '\n'; }

std::string boardLine(const Board& board) { return rowsJoinedBy(board, '|'); }

bool isAlgebraic(std::string_view cell) {
  cell = trim(cell);
  const std::size_t letters = lettersIn(cell);
  return letters > 0 && letters <= kMostLetters && toInteger(cell.substr(letters));
}

void refuseAlgebraicCells(const std::string& text) {
  const auto startsRank = [](unsigned char first, unsigned char second) {
    return std::isalpha(first) != 0 && std::isdigit(second) != 0;
  };
  if (std::ranges::adjacent_find(text, startsRank) == text.end()) return;
  refuse(fmt::format(
      "'{}' is ambiguous, since the board's rows are not labelled from 1 at the bottom; write cells as X,Y",
      text));
}

Cell parseCell(std::string_view text) {
  if (isAlgebraic(text)) {
    const std::string name = lowercase(std::string(trim(text)));
    const std::int64_t rank = toInteger(name.substr(lettersIn(name))).value();
    if (rank < 1 || rank > kMaxCells)
      refuse(fmt::format("'{}' is not a cell; the bottom left one is a1", text));
    int column = 0;
    for (const char letter : name.substr(0, lettersIn(name))) column = 26 * column + letter - 'a' + 1;
    return {column - 1, static_cast<int>(rank) - 1};
  }
  const auto parts = split(text, ',');
  const auto x = toInteger(trim(parts.front()));
  const auto y = toInteger(trim(parts.back()));
  const auto inRange = [](auto value) { return value && *value >= 0 && *value <= kMaxCells; };
  if (parts.size() != 2 || !inRange(x) || !inRange(y)) {
    refuse(fmt::format("'{}' is not a cell; write X,Y, counted from 0 at the bottom left, or a1", text));
  }
  return {static_cast<int>(*x), static_cast<int>(*y)};
}

std::string cellText(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

CellNaming::CellNaming(CellNames names) : before_(std::exchange(namesInForce, names)) {}
CellNaming::~CellNaming() { namesInForce = before_; }
CellNames CellNaming::inForce() { return namesInForce; }

std::string columnName(int x, CellNames names) {
  if (names == CellNames::Numbers) return std::to_string(x);
  return (x < 26 ? "" : columnName(x / 26 - 1, names)) + static_cast<char>('a' + x % 26);
}

std::string rowName(int y, CellNames names) {
  return std::to_string(std::int64_t{y} + (names == CellNames::Algebraic ? 1 : 0));
}

std::string cellName(Cell cell, CellNames names) {
  const bool hasLetters = names == CellNames::Algebraic && cell.x >= 0 && cell.y >= 0;
  return hasLetters ? columnName(cell.x, names) + rowName(cell.y, names) : cellText(cell);
}

std::string moveName(Move move, CellNames names) {
  return cellName(move.from, names) + "-" + cellName(move.to, names);
}

void requireOnBoard(const Board& board, Cell cell) {
  if (boundsOf(board).contains(cell)) return;
  refuse(fmt::format("the cell {} is off the board, which runs from {} to {}", cellName(cell), cellName({}),
                     cellName(boundsOf(board).high)));
}

Move parseMove(std::string_view text) {
  const auto ends = split(text, '-');
  if (ends.size() != 2) refuse(fmt::format("'{}' is not a move; write X,Y-X,Y or a1-c1", text));
  return {parseCell(ends[0]), parseCell(ends[1])};
}

std::vector<Move> parseMoves(std::string_view text) {
  std::vector<Move> moves;
  std::string current;
  for (const char character : std::string(text) + ' ') {
    // A comma ends a move only once both of its cells are whole.
    const std::string_view target =
        std::string_view(current).substr(std::min(current.find('-'), current.size()));
    const bool complete =
        !target.empty() && (target.find(',') != std::string::npos || isAlgebraic(target.substr(1)));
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

std::vector<std::string> sideNames(Sides sides) {
  std::vector<std::string> names;
  for (int side = 0; side < 4; ++side) {
    if ((sides >> side & 1) != 0) names.emplace_back(kSideNames[side]);
  }
  return names;
}

}  // namespace konane
