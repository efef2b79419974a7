#include "compiler/rulesets/grid_text.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"

namespace konane {
namespace {

constexpr std::array kContents{Content::Empty, Content::Black, Content::White, Content::Blocked};

/// Reads the rows of a position. A blank or an empty row that might stand for cells is refused.
class GridReader {
 public:
  GridReader(const std::string& text, const GridSymbols& symbols)
      : text_(narrowed(decodeUtf8(text))), symbols_(symbols) {}

  Board read() {
    findRows();
    if (rows_.empty()) refuse("the position has no cells");
    requireEvenPartings();
    std::vector<std::vector<Content>> cells;
    for (const Row& row : rows_) cells.push_back(cellsOf(row));
    requirePlainBlanks();
    for (std::size_t index = 1; index < rows_.size(); ++index) {
      if (cells[index].size() != cells[0].size())
        fail(rows_[index].end - 1, fmt::format("row {} has {}, but the first has {}", index + 1,
                                               counted(cells[index].size(), "cell"), cells[0].size()));
    }
    requireSmallGrid(std::ssize(cells), std::ssize(cells[0]));
    Board grid(static_cast<int>(cells[0].size()), static_cast<int>(cells.size()));
    boundsOf(grid).forEach([&](Cell cell) { grid.set(cell, cells[grid.height() - 1 - cell.y][cell.x]); });
    return grid;
  }

 private:
  /// These are offsets into the text. The blanks before `first` and from `end` on belong to no cell.
  struct Row {
    std::size_t start, first, end, stop;
  };

  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(text_, offset));
  }

  void findRows() {
    for (std::size_t start = 0; start < text_.size();) {
      const std::size_t stop = std::min(text_.find_first_of(U"|\n", start), text_.size());
      Row row{start, start, stop, stop};
      while (row.first < row.end && isSpace(text_[row.first])) ++row.first;
      while (row.first < row.end && isSpace(text_[row.end - 1])) --row.end;
      if (row.first < row.end) rows_.push_back(row);
      start = stop + 1;
    }
  }

  [[nodiscard]] std::ptrdiff_t countBefore(std::size_t row, char32_t sign) const {
    return std::ranges::count(
        std::u32string_view(text_).substr(rows_[row - 1].end, rows_[row].first - rows_[row - 1].end), sign);
  }

  /// Either each row has a line of its own, or else one bar parts each from the next.
  void requireEvenPartings() const {
    bool hasLines = true;
    for (std::size_t row = 1; row < rows_.size(); ++row) hasLines = hasLines && countBefore(row, U'\n') > 0;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
      const std::ptrdiff_t partings = countBefore(row, hasLines ? U'\n' : U'|');
      if (partings == 0)
        fail(rows_[row].first, "a line break parts these rows, but '|' parts others; use one of the two");
      if (partings > 1) fail(rows_[row].first, "there is an empty row before this one; write its cells out");
    }
  }

  std::vector<Content> cellsOf(const Row& row) {
    std::vector<Content> cells;
    for (std::size_t offset = row.first; offset < row.end; ++offset) {
      if (isSpace(text_[offset])) continue;
      const bool isEllipsis = text_[offset] == U'…';  // A word processor makes this of three dots.
      cells.insert(cells.end(), isEllipsis ? 3 : 1, isEllipsis ? Content::Empty : contentAt(offset));
      hasEmptyCell_ = hasEmptyCell_ || cells.back() == Content::Empty;
    }
    return cells;
  }

  Content contentAt(std::size_t offset) {
    const char32_t sign = decodeUtf8(lowercase(encodeUtf8(text_.substr(offset, 1)))).at(0);
    const auto* found = std::ranges::find_if(
        symbols_, [&](std::u32string_view some) { return some.find(sign) != std::string::npos; });
    if (found == symbols_.end()) {
      std::vector<std::string> known;
      for (const std::u32string_view some : symbols_) {
        if (!some.empty()) known.push_back(quoteCharacter(some[0]));
      }
      fail(offset, fmt::format("{} is not a cell; the cells are {}, and '|' parts the rows",
                               quoteCharacter(text_[offset]), join(known, ", ")));
    }
    const Content content = kContents.at(found - symbols_.begin());
    if (const char32_t first = spellings_.try_emplace(content, sign).first->second; first != sign)
      fail(offset, fmt::format("{} and {} would mean the same here; keep to one of them",
                               quoteCharacter(first), quoteCharacter(text_[offset])));
    return content;
  }

  /// Blanks are layout only where they cannot be empty cells. If the position writes those out, blanks may
  /// stand around the rows, and between all cells alike. If not, they may only indent all lines alike, end a
  /// line, or stand on both sides of a bar.
  void requirePlainBlanks() const {
    const auto refuseBlank = [&](std::size_t offset) {
      fail(offset,
           "this blank may be spacing or an empty cell; write an empty cell as '.', and leave blanks out");
    };
    std::optional<std::size_t> spacing = hasEmptyCell_ ? std::nullopt : std::optional<std::size_t>(0);
    std::optional<std::size_t> firstBlank;
    for (const Row& row : rows_) {
      for (std::size_t cell = row.first, next = cell + 1; next < row.end; cell = next++) {
        while (isSpace(text_[next])) ++next;
        if (next > cell + 1 && !firstBlank) firstBlank = cell + 1;
        if (!spacing) spacing = next - cell - 1;
        if (spacing != next - cell - 1) refuseBlank(firstBlank.value_or(cell));
      }
    }
    if (hasEmptyCell_) return;
    std::optional<std::size_t> indent;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Row& row = rows_[index];
      const std::size_t before = row.first - row.start;
      const std::size_t after = row.stop - row.end;
      if (row.start > 0 && text_[row.start - 1] == U'\n') {
        if (std::exchange(indent, before).value_or(before) != before) refuseBlank(row.start);
      } else if (before > 0 && (index == 0 || rows_[index - 1].stop - rows_[index - 1].end != before)) {
        refuseBlank(row.start);
      }
      const bool endsLine = row.stop < text_.size() && text_[row.stop] == U'\n';
      if (after > 0 && !endsLine &&
          (index + 1 == rows_.size() || rows_[index + 1].first - rows_[index + 1].start != after))
        refuseBlank(row.end);
    }
  }

  std::u32string text_;
  const GridSymbols& symbols_;
  std::vector<Row> rows_;
  std::map<Content, char32_t> spellings_;
  bool hasEmptyCell_ = false;
};

}  // namespace

void requireSmallGrid(std::int64_t rows, std::int64_t columns) {
  constexpr std::int64_t kMostCells = 10'000;
  if (rows > kMostCells || columns > kMostCells || rows * columns > kMostCells)
    throw Error(LimitKind::Size, "a position has at most " + counted(kMostCells, "cell"));
}

Board readGrid(const std::string& text, const GridSymbols& symbols) {
  return GridReader(text, symbols).read();
}

Diagram gridDiagram(const Board& grid, Diagram::Look look) {
  Diagram diagram;
  boundsOf(grid).forEach([&](Cell cell) {
    const Diagram::Spot spot{static_cast<double>(cell.x), static_cast<double>(cell.y)};
    const Content content = grid.at(cell);
    diagram.pieces.push_back(
        {spot, content == Content::Blocked ? Diagram::Look::Blocked : Diagram::Look::Cell});
    if (isStone(content)) diagram.pieces.push_back({spot, look, ownerOf(content)});
  });
  return diagram;
}

std::vector<Board> regionsOf(Board grid, Content wall, bool touchAtCorners) {
  std::vector<Board> regions;
  const Rect all = boundsOf(grid);
  all.forEach([&](Cell seed) {
    std::vector<std::pair<Cell, Content>> cells;
    Rect bounds;
    const auto take = [&](Cell cell) {
      if (!all.contains(cell) || grid.at(cell) == wall) return;
      cells.emplace_back(cell, grid.at(cell));
      bounds.include(cell);
      grid.set(cell, wall);
    };
    take(seed);
    for (std::size_t index = 0; index < cells.size(); ++index) {  // NOLINT(modernize-loop-convert): it grows
      for (const Cell step : kDirections) {
        take(cells[index].first + step);
        if (touchAtCorners) take(cells[index].first + step + Cell{-step.y, step.x});
      }
    }
    if (cells.empty()) return;
    Board& region = regions.emplace_back(cropped(grid, bounds));
    boundsOf(region).forEach([&](Cell cell) { region.set(cell, wall); });
    for (const auto& [cell, content] : cells) region.set(cell - bounds.low, content);
  });
  return regions;
}

}  // namespace konane
