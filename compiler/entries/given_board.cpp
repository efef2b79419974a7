#include "compiler/entries/given_board.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/entries/annotations.hpp"
#include "compiler/entries/reading.hpp"
#include "compiler/spec/spec_keys.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "layout/board/board_reader.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"
#include "layout/board/record_start.hpp"

namespace konane {
namespace {

using detail::Engine;

// A larger rubber band or set of taps could be neither solved nor drawn.
constexpr Setting kGadgetSize{"", Setting::Kind::Count, "N", "", 1, 10'000};

int countFrom(std::string_view text, const Setting& setting, std::string_view what) {
  try {
    return setting.read(std::string(trim(text))).number;
  } catch (const Error& error) {
    refuse(fmt::format("{}: {}", what, error.what()));
  }
}

/// Builds P_n or T_n on the rectangle that the paper gives it.
BuiltBoard paperGadget(bool isBand, int n) {
  Shape shape;
  const Pen pen(shape, Player::Left, Gadget::Lane);
  pen.landing({0, 0});
  if (isBand) {
    drawRubberBand(pen.within({{0, 1}}), n);
  } else {
    drawTaps(pen, n);
  }
  shape.subgames.push_back({kNoSubgame, {}, Player::Left, {}, shape.bounds, {}});
  return {std::move(shape).finish(), {GameId::Zero}};
}

BuiltBoard buildGadget(Engine& engine, std::string_view text, const Scope& scope) {
  const std::string kind(text.substr(0, text.find(' ')));
  const std::string argument(trim(text.substr(kind.size())));
  if (kind == "rubber-band" || kind == "taps")
    return paperGadget(kind != "taps", countFrom(argument, kGadgetSize, kind));
  if (kind != "turning-point" && kind != "focal-point") {
    refuse(fmt::format(
        "unknown gadget '{}'; the gadgets are rubber-band N, taps N, turning-point GAME and focal-point GAME",
        kind));
  }
  const GameGraph graph(engine.store(), readGame(engine, {argument}, scope).game);
  return kind == "focal-point" ? buildCarvalhoSantos(engine.bench(), graph)
                               : buildTurningPoint(engine.store(), graph);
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
    interpret(*entry.pad,
              [&](const std::string& text) { padBy(layout, countFrom(text, kPad, "pad"), budget); });
  for (const SourceText& cell : entry.removals)
    interpret(cell, [&](const std::string& text) { removeStone(layout.board, text); });
  for (const SourceText& stone : entry.placements)
    interpret(stone, [&](const std::string& text) { placeStone(layout.board, text); });
}

}  // namespace

Layout afterMoves(const Layout& layout, const SpecEntry& entry) {
  if (entry.moves.empty()) return layout;
  detail::LayoutData data = detail::Access::dataOf(layout);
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
  return detail::Access::layout(std::move(data));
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
    return readRecord(text, layout.board(), detail::Access::dataOf(layout).hasOtherRanks);
  });
}

Layout givenLayout(Session& session, const SpecEntry& entry) {
  Engine& engine = detail::Access::engineOf(session);
  return engine.compute([&] {
    const Scope scope = detail::checkedScope(engine.store(), entry.definitions);
    BuiltBoard built;
    bool hasOtherRanks = false;
    if (entry.gadget) {
      built = interpret(*entry.gadget,
                        [&](const std::string& text) { return buildGadget(engine, trim(text), scope); });
      requireFewStones(built.layout.board.stoneCount(), engine.store().budget());
    } else {
      BoardReading reading = readGivenBoard(entry);
      std::ranges::copy(notesOn(reading), std::back_inserter(engine.notes()));
      hasOtherRanks = reading.hasOtherRanks;
      built.layout.board = std::move(reading.board);
    }
    if (entry.annotations) {
      thawAnnotations(*entry.annotations, built.layout, engine.store().budget());
      for (const auto& frozen : entry.annotations->subgames)
        built.games.push_back(parseGame(engine.store(), frozen.game, scope).game);
    }
    if (hasOtherRanks) {
      for (const auto* changes : {&entry.removals, &entry.placements}) {
        for (const SourceText& change : *changes) interpret(change, refuseAlgebraicCells);
      }
    }
    editCells(entry, built.layout, engine.store().budget());
    detail::LayoutData data = layoutDataOf(engine, std::move(built));
    data.hasOtherRanks = hasOtherRanks;
    return afterMoves(detail::Access::layout(std::move(data)), entry);
  });
}

}  // namespace konane
