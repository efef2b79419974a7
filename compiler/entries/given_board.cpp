#include "compiler/entries/given_board.hpp"

#include "base/errors.hpp"
#include "compiler/entries/annotations.hpp"
#include "compiler/entries/board_builder.hpp"
#include "compiler/entries/reading.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"
#include "layout/board/record_start.hpp"
#include "layout/construction.hpp"

namespace konane {

Layout afterMoves(const Layout& layout, const SpecEntry& entry) {
  if (entry.moves.empty()) return layout;
  LayoutParts data = partsOf(layout);
  Construction after = *data.construction;
  if (!data.beforePlay) data.beforePlay = std::make_shared<const Board>(after.board);
  for (const SourceText& moves : entry.moves) {
    interpret(moves, [&](const std::string& text) {
      if (data.hasOtherRanks) refuseAlgebraicCells(text);
      for (const Move move : movesIn(text, lettersIn(entry.definitions)))
        after.board.play(data.played.emplace_back(move));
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
    BoardBuilder builder(session, entry, budget);
    parts = builder.start();
    Construction layout = *parts.construction;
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
    if (entry.pad) builder.pad(layout, *entry.pad);
    for (const SourceText& cells : entry.removals) builder.remove(layout.board, cells);
    for (const SourceText& stones : entry.placements) builder.place(layout.board, stones);
    parts.construction = std::make_shared<const Construction>(std::move(layout));
  });
  return afterMoves(layoutOf(std::move(parts)), entry);
}

}  // namespace konane
