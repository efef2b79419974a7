#include "tests/fuzz/readers.hpp"

#include "base/unicode.hpp"
#include "compiler/entries/reading.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/board/board_text.hpp"
#include "tests/support/proofs.hpp"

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

void expectReadBack(GameStore& store, GameId game, Notation notation) {
  const std::string printed = printGame(store, game, notation);
  try {
    if (parseGame(store, {printed, {}}).game == game) return;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Limit) return;
  }
  throw std::logic_error("this does not parse back: " + printed);
}

void readEntry(Session& session, const SpecEntry& entry) {
  // Padding and gadgets may take seconds, which would starve the fuzzer.
  if (entry.panels.empty() && !entry.pad && !entry.gadget) readTask(session, entry, {});
  for (const SpecEntry& panel : entry.panels) readEntry(session, panel);
}

}  // namespace

bool tryGameReader(const std::string& bytes) {
  return accepts([&] {
    Budget budget(tightLimits());
    GameStore store(budget);
    const GameId game = parseGame(store, {bytes, {}}, {}, {true, true}).game;
    for (const Notation notation : {Notation::Text, Notation::Unicode, Notation::Latex}) {
      expectReadBack(store, game, notation);
    }
  });
}

bool trySpecReader(const std::string& bytes) {
  return accepts([&] {
    Session session(tightLimits());
    for (const SpecEntry& entry : parseSpec(normalizeText(bytes), "no-such-folder/spec.yaml", vocabulary()))
      readEntry(session, entry);
  });
}

bool tryProofReader(const std::string& bytes) { return checked(bytes).status == 0; }

bool tryBoardReader(const std::string& bytes) {
  Board board;
  if (!accepts([&] { board = Board::parse(normalizeText(bytes)); })) return false;
  if (Board::parse(boardLine(board)) != board || Board::parse(board.text()) != board) {
    throw std::logic_error("this does not parse back: " + boardLine(board));
  }
  return true;
}

}  // namespace konane
