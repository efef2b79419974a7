#include "layout/board/opening.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

Board fullBoard(std::u32string size) {
  constexpr int kLongestSide = 1000;
  std::ranges::replace(size, U'×', U'x');
  const std::string text = encodeUtf8(size);
  const auto sides = split(text, 'x');
  const auto width = toInteger(sides.front()).value_or(0);
  const auto height = toInteger(sides.back()).value_or(0);
  if (sides.size() != 2 || std::min(width, height) < 2 || std::max(width, height) > kLongestSide)
    refuse(fmt::format("an opening starts with COLUMNSxROWS, each from 2 to {}, as in 8x8; not with '{}'",
                       kLongestSide, text));
  Board board(static_cast<int>(width), static_cast<int>(height));
  boundsOf(board).forEach([&](Cell cell) {
    board.set(cell, (cell.x + board.height() - 1 - cell.y) % 2 == 0 ? Content::Black : Content::White);
  });
  return board;
}

/// Gives the one, two or four cells in the middle.
Rect centreOf(const Rect& board) {
  return {{board.high.x / 2, board.high.y / 2}, {(board.high.x + 1) / 2, (board.high.y + 1) / 2}};
}

/// Gives the two cells in the middle. Of four it gives the upper two, and one comes with its left neighbour.
std::array<Cell, 2> centralPair(const Rect& board) {
  const Rect centre = centreOf(board);
  return {centre.area() == 2 ? centre.low : centre.high + kWest, centre.high};
}

}  // namespace

Board Opening::board() const {
  Board result = full;
  for (const Cell cell : removals) result.set(cell, Content::Empty);
  return result;
}

std::string Opening::text(CellNames names) const {
  return fmt::format(
      "{}x{} a1={} {}", full.width(), full.height(), full.at({}) == Content::Black ? "black" : "white",
      removals.empty() ? "full" : cellName(removals[0], names) + " " + cellName(removals[1], names));
}

std::optional<Opening> combined(const Opening& one, const Opening& other) {
  if (boundsOf(one.full).high != boundsOf(other.full).high ||
      (one.isColouringStated && other.isColouringStated && one.full != other.full) ||
      (one.areRemovalsStated && other.areRemovalsStated &&
       !std::ranges::is_permutation(one.removals, other.removals)))
    return std::nullopt;
  return Opening{(one.isColouringStated ? one : other).full, one.isColouringStated || other.isColouringStated,
                 one.areRemovalsStated || other.areRemovalsStated,
                 (one.areRemovalsStated ? one : other).removals,
                 one.areRemovalsNamed || other.areRemovalsNamed};
}

bool touchesCorner(const Rect& board, Cell first, Cell second) {
  const auto isCorner = [&](Cell cell) { return cell.x % board.high.x == 0 && cell.y % board.high.y == 0; };
  return isCorner(first) || isCorner(second);
}

bool areUsualRemovals(const Rect& board, Cell first, Cell second) {
  const Rect centre = centreOf(board);
  const int central = (centre.contains(first) ? 1 : 0) + (centre.contains(second) ? 1 : 0);
  return touchesCorner(board, first, second) || central == (centre.area() == 1 ? 1 : 2);
}

void requireNeighbours(Cell first, Cell second) {
  if (!areNeighbours(first, second))
    refuse(fmt::format("the second stone that is removed must be beside the first, but {} is not beside {}",
                       cellName(second), cellName(first)));
}

Opening readOpening(std::string_view text) {
  std::u32string characters = narrowed(decodeUtf8(text));
  std::ranges::replace_if(characters, isSpace, U' ');
  const std::string plain = lowercase(encodeUtf8(characters));
  std::vector<std::string_view> words = split(plain, ' ');
  std::erase(words, "");
  if (words.size() > 2 && (words[1] == "x" || words[1] == "×"))
    return readOpening(
        fmt::format("{}x{}", words[0], std::string_view(words[2].data(), plain.data() + plain.size())));
  Opening opening{fullBoard(decodeUtf8(words.empty() ? "" : words[0]))};
  const Cell high = boundsOf(opening.full).high;
  std::vector<Cell>& removals = opening.removals;
  const auto remove = [&](std::array<Cell, 2> pair) {
    removals.insert(removals.end(), pair.begin(), pair.end());
  };
  const std::array centre = centralPair(boundsOf(opening.full));
  bool isFull = false;
  for (const std::string_view word : std::span(words).subspan(1)) {
    if (word == "a1=black" || word == "a1=white") {
      if (std::exchange(opening.isColouringStated, true)) refuse("an opening has one colouring");
      if ((opening.full.at({}) == Content::Black) != (word == "a1=black"))
        opening.full = negated(opening.full);
      continue;
    }
    opening.areRemovalsStated = true;
    if (word == "full") {
      isFull = true;
    } else if (word == "centre" || word == "center" || word == "corner") {
      remove(word == "corner" ? std::array{Cell{0, high.y}, Cell{1, high.y}} : centre);
    } else if (isAlgebraic(word) || word.find(',') != std::string::npos) {
      opening.areRemovalsNamed = true;
      requireOnBoard(opening.full, removals.emplace_back(parseCell(word)));
    } else {
      refuse(
          fmt::format("'{}' is not part of an opening; after its size may come a1=black or a1=white, and "
                      "centre, corner, full or two cells",
                      word));
    }
  }
  if (!opening.areRemovalsStated) remove(centre);
  if (removals.size() != (isFull ? 0 : 2)) refuse("an opening has two stones removed, unless it is full");
  if (!isFull) requireNeighbours(removals[0], removals[1]);
  return opening;
}

std::optional<std::string_view> openingIn(std::string_view board) {
  constexpr std::string_view kWord = "opening";
  board = trim(board);
  return board.starts_with(kWord) ? std::optional(board.substr(kWord.size())) : std::nullopt;
}

}  // namespace konane
