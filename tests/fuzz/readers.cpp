#include "tests/fuzz/readers.hpp"

#include "compiler/notation/printer.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/pipeline/job.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

Limits tightLimits() { return {.maxStones = 500, .maxSteps = 3000, .maxPrinted = 2000}; }

template <typename Read>
bool accepts(Read read) {
  try {
    read();
    return true;
  } catch (const Error&) {
    return false;
  }
}

void expectReadBack(GameStore& store, Game game, Notation notation) {
  const std::string printed = printGame(store, game, notation);
  try {
    if (parseGame(store, {printed, {}}).game == game) return;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Limit) return;
  }
  throw std::logic_error("this does not parse back: " + printed);
}

void readEntry(GameStore& store, const SpecEntry& entry) {
  readFigureOptions(entry.figure);
  const Scope scope = scopeOf(store, entry);
  if (entry.game) parseGame(store, {entry.game->text, entry.game->place}, scope);
  std::vector<std::string> notes;
  if (entry.board && !entry.pad) givenSubject(store, entry, scope, notes);
  for (const SpecEntry& panel : entry.panels) readEntry(store, panel);
}

}  // namespace

bool tryGameReader(const std::string& bytes) {
  return accepts([&] {
    Budget budget(tightLimits());
    GameStore store(budget);
    const Game game = parseGame(store, {bytes, {}}, {}, {true, true}).game;
    for (const Notation notation : {Notation::Text, Notation::Unicode, Notation::Latex}) {
      expectReadBack(store, game, notation);
    }
  });
}

bool trySpecReader(const std::string& bytes) {
  return accepts([&] {
    Budget budget(tightLimits());
    GameStore store(budget);
    for (const SpecEntry& entry : parseSpec(normalizeText(bytes), "no-such-folder/spec.yaml"))
      readEntry(store, entry);
  });
}

bool tryBoardReader(const std::string& bytes) {
  Board board;
  if (!accepts([&] { board = parseBoard(normalizeText(bytes)); })) return false;
  if (parseBoard(boardLine(board)) != board || parseBoard(boardRows(board)) != board) {
    throw std::logic_error("this does not parse back: " + boardLine(board));
  }
  return true;
}

}  // namespace konane
