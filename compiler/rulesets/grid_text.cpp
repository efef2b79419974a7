#include "compiler/rulesets/grid_text.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace konane {
namespace {

constexpr std::array kContents{Content::Empty, Content::Black, Content::White, Content::Blocked};

[[noreturn]] void refuseSymbol(const std::u32string& text, std::size_t offset, std::string_view symbols) {
  std::vector<std::string> known;
  for (const char symbol : symbols) {
    if (symbol != ' ') known.push_back(quoteCharacter(symbol));
  }
  refuse(fmt::format("{} is not a cell; the cells are {}, and '|' parts the rows",
                     quoteCharacter(text[offset]), join(known, ", ")),
         placeAt(text, offset));
}

}  // namespace

void requireSmallGrid(std::int64_t rows, std::int64_t columns) {
  constexpr std::int64_t kMostCells = 10'000;
  if (rows > kMostCells || columns > kMostCells || rows * columns > kMostCells)
    throw Error(LimitKind::Size, "a position has at most " + counted(kMostCells, "cell"));
}

Board readGrid(const std::string& text, std::string_view symbols) {
  const std::u32string characters = narrowed(decodeUtf8(text));
  std::vector<std::vector<Content>> rows;
  std::vector<Content> row;
  for (std::size_t offset = 0; offset <= characters.size(); ++offset) {
    const char32_t character = offset < characters.size() ? characters[offset] : U'\n';
    if (character == U'|' || character == U'\n') {
      if (!row.empty() && !rows.empty() && row.size() != rows[0].size()) {
        refuse(fmt::format("row {} has {}, but the first has {}", rows.size() + 1,
                           counted(row.size(), "cell"), rows[0].size()),
               placeAt(characters, offset - 1));
      }
      if (!row.empty()) rows.push_back(std::exchange(row, {}));
    } else if (character == U'…') {  // A word processor makes this of three dots.
      row.insert(row.end(), 3, Content::Empty);
    } else if (!isSpace(character)) {
      const std::size_t index = symbols.find(lowercase(encodeUtf8({&character, 1})));
      if (index == std::string::npos) refuseSymbol(characters, offset, symbols);
      row.push_back(kContents.at(index));
    }
  }
  if (rows.empty()) refuse("the position has no cells");
  requireSmallGrid(std::ssize(rows), std::ssize(rows[0]));
  Board grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  boundsOf(grid).forEach([&](Cell cell) { grid.set(cell, rows[grid.height() - 1 - cell.y][cell.x]); });
  return grid;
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
