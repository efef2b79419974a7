#include "compiler/entries/given_board.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/api/internal/calls.hpp"
#include "compiler/entries/annotations.hpp"
#include "compiler/entries/reading.hpp"
#include "compiler/spec/spec_keys.hpp"
#include "layout/board/board_reader.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"
#include "layout/board/record_start.hpp"
#include "layout/construction.hpp"

namespace konane {
namespace {

int marginIn(const std::string& text) try {
  return kPad.read(std::string(trim(text))).number;
} catch (const Error& error) {
  refuse(fmt::format("pad: {}", error.what()));
}

void removeStone(Board& board, const std::string& text) {
  const Cell cell = parseCell(text);
  requireOnBoard(board, cell);
  if (board.at(cell) == Content::Empty) refuse("there is no stone to remove on " + cellName(cell));
  board.set(cell, Content::Empty);
}

void placeStone(Board& board, const std::string& text) {
  if (!text.starts_with("x@") && !text.starts_with("o@"))
    refuse(fmt::format("'{}' is not a stone and a cell; write x@X,Y or o@X,Y", text));
  const Cell cell = parseCell(text.substr(2));
  requireOnBoard(board, cell);
  if (board.at(cell) != Content::Empty)
    refuse(fmt::format("the cell {} is not empty; remove its stone first", cellName(cell)));
  board.set(cell, text[0] == 'x' ? Content::Black : Content::White);
}

/// YAML drops whatever follows a '#', so a row that starts with a blocked cell would vanish without a word.
void refuseCommentedRows(const SpecEntry& entry, const Symbols& symbols, std::optional<std::size_t> width) {
  for (const auto& [comment, isInside] : entry.boardComments) {
    const auto cells = widthAsRow(comment.text, symbols);
    if (!cells) continue;
    // A line of '#' is more often an ornament than a row, and so is a comment that does not line up with the
    // rows.
    const bool isOrnament = comment.text.find_first_not_of("# ") == std::string::npos;
    const bool followsCells = !trim(std::string_view(comment.place.sourceLine)
                                        .substr(0, comment.place.sourceLine.rfind(comment.text)))
                                   .empty();
    if (isOrnament ? isInside && (followsCells || cells == width) : isInside || cells == width) {
      refuse(fmt::format("YAML takes '{}' for a comment, though it looks like cells; write 'board: |' and "
                         "put the rows under it, or quote them",
                         comment.text),
             comment.place);
    }
  }
}

BoardReading readGivenBoard(const SpecEntry& entry) {
  static const Symbols usual;
  const auto declared =
      entry.symbols
          ? std::optional(interpret(*entry.symbols, [](const std::string& text) { return Symbols(text); }))
          : std::nullopt;
  const Symbols& symbols = declared ? *declared : usual;
  refuseCommentedRows(entry, symbols, std::nullopt);
  BoardReading reading =
      interpret(entry.board.value(), [&](const std::string& text) { return readBoard(text, symbols); });
  refuseCommentedRows(entry, symbols, reading.board.width());
  return reading;
}

std::vector<std::string> notesOn(const BoardReading& reading) {
  std::vector<std::string> notes;
  if (reading.hasOtherRanks)
    notes.emplace_back(
        "the board's rows are labelled otherwise, but cells count from 0,0 at the bottom left");
  if (reading.lostLastBars)
    notes.emplace_back(
        "the bar that ends each row is read as the board's edge; for a last column of empty cells, write "
        "them as '.'");
  return notes;
}

void padBy(Construction& layout, int margin, Budget& budget) {
  budget.require(boundsOf(layout.board).grown(margin).area());
  layout.pad(margin);
  budget.check();
}

void editCells(const SpecEntry& entry, Construction& layout, Budget& budget) {
  if (entry.pad)
    interpret(*entry.pad, [&](const std::string& text) { padBy(layout, marginIn(text), budget); });
  for (const SourceText& cell : entry.removals)
    interpret(cell, [&](const std::string& text) { removeStone(layout.board, text); });
  for (const SourceText& stone : entry.placements)
    interpret(stone, [&](const std::string& text) { placeStone(layout.board, text); });
}

}  // namespace

Layout afterMoves(const Layout& layout, const SpecEntry& entry) {
  if (entry.moves.empty()) return layout;
  LayoutParts data = partsOf(layout);
  Construction after = *data.construction;
  if (!data.beforePlay) data.beforePlay = std::make_shared<const Board>(after.board);
  for (const SourceText& moves : entry.moves) {
    interpret(moves, [&](const std::string& text) {
      if (data.hasOtherRanks) refuseAlgebraicCells(text);
      for (const Move move : parseMoves(text)) after.board.play(data.played.emplace_back(move));
    });
  }
  data.construction = std::make_shared<const Construction>(std::move(after));
  data.value.reset();
  return layoutOf(std::move(data));
}

std::pair<Board, std::vector<std::string>> boardWithNotes(const std::string& text,
                                                          const std::string& symbols) {
  static const Symbols usual;
  BoardReading reading = symbols.empty() ? readBoard(text, usual) : readBoard(text, Symbols(symbols));
  std::vector<std::string> notes = notesOn(reading);
  return {std::move(reading.board), std::move(notes)};
}

Record givenRecord(Session& session, const SourceText& record, const SpecEntry& start) {
  if (const auto opening = start.board ? openingIn(start.board->text) : "") {
    if (!start.board && (changesBoard(start) || start.symbols))
      refuse("there is no board to change or to read; give an opening or a board");
    const auto boardOf = [&](const std::string& text) {
      SpecEntry entry = start;
      entry.board = {text};
      return givenLayout(session, entry).board();
    };
    try {
      return readRecord(record.text, *opening, boardOf);
    } catch (const Error& error) {
      // A fault in the opening, or in a change of it, lies in no line of the record.
      if (error.place().line == 0) throw;
      throw placedWithin(error, record.place);
    }
  }
  const Layout layout = givenLayout(session, start);
  return interpret(record, [&](const std::string& text) {
    return readRecord(text, layout.board(), partsOf(layout).hasOtherRanks);
  });
}

Layout givenLayout(Session& session, const SpecEntry& entry) {
  // A bad definition is reported even if nothing uses it.
  parseGames(session, {}, entry.definitions);
  LayoutParts parts;
  runWithBudget(session, [&](Budget& budget) {
    Construction layout;
    if (entry.gadget) {
      parts = partsOf(interpret(*entry.gadget, [&](const std::string& text) {
        return gadgetLayout(session, text, entry.definitions);
      }));
      layout = *parts.construction;
    } else {
      BoardReading reading = readGivenBoard(entry);
      for (std::string& note : notesOn(reading)) session.addNote(std::move(note));
      parts.hasOtherRanks = reading.hasOtherRanks;
      layout.board = std::move(reading.board);
    }
    if (entry.annotations) {
      thawAnnotations(*entry.annotations, layout, budget);
      std::vector<SourceText> games;
      for (const auto& frozen : entry.annotations->subgames) games.push_back(frozen.game);
      parts.games = parseGames(session, games, entry.definitions);
    }
    if (parts.hasOtherRanks) {
      for (const auto* changes : {&entry.removals, &entry.placements}) {
        for (const SourceText& change : *changes) interpret(change, refuseAlgebraicCells);
      }
    }
    editCells(entry, layout, budget);
    parts.construction = std::make_shared<const Construction>(std::move(layout));
  });
  return afterMoves(layoutOf(std::move(parts)), entry);
}

}  // namespace konane
