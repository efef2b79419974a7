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

}  // namespace

Board Opening::board() const {
  Board result = full;
  for (const Cell cell : removals) result.set(cell, Content::Empty);
  return result;
}

void requireNeighbours(Cell first, Cell second) {
  if (std::abs(first.x - second.x) + std::abs(first.y - second.y) != 1)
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
  const auto removeRowFrom = [&](Cell cell) { removals.insert(removals.end(), {cell, cell + kEast}); };
  const Cell centre{(high.x - 1) / 2, (high.y + 1) / 2};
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
      removeRowFrom(word == "corner" ? Cell{0, high.y} : centre);
    } else if (isAlgebraic(word) || word.find(',') != std::string::npos) {
      requireOnBoard(opening.full, removals.emplace_back(parseCell(word)));
    } else {
      refuse(
          fmt::format("'{}' is not part of an opening; after its size may come a1=black or a1=white, and "
                      "centre, corner, full or two cells",
                      word));
    }
  }
  if (!opening.areRemovalsStated) removeRowFrom(centre);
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
