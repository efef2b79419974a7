#include "compiler/pipeline/given_board.hpp"

#include <fmt/core.h>

#include "compiler/construct/planner.hpp"
#include "compiler/pipeline/frozen_spec.hpp"
#include "compiler/rules/moves.hpp"
#include "layout/board/board_text.hpp"
#include "layout/placement.hpp"

namespace konane {
namespace {

constexpr int kLargestGadget = 10'000;

[[noreturn]] void refuse(const std::string& message) { throw Error(ErrorKind::BadInput, message); }

int countFrom(std::string_view text, int least, std::string_view what) {
  const auto count = toInteger(trim(text));
  if (!count || *count < least || *count > kLargestGadget) {
    refuse(fmt::format("{} takes a whole number from {} to {}, not '{}'", what, least, kLargestGadget, text));
  }
  return static_cast<int>(*count);
}

/// P_n or T_n, on the rectangle that the paper gives it.
Subject paperGadget(bool isBand, int n) {
  Shape shape;
  const Pen pen(shape, Content::Black, Gadget::Lane);
  pen.landing({0, 0});
  if (isBand) {
    drawRubberBand(pen.within({{0, 1}}), n);
  } else {
    drawTaps(pen, n);
  }
  shape.subgames.push_back({kNoSubgame, {}, Content::Black, {}, shape.bounds, {}});
  return {shape.finish(), {Game::Zero}, std::nullopt};
}

/// Left's turning point to `option`, with every part present.
Subject turningPointGadget(GameStore& store, Game option) {
  GamePlan plan = planGame(store, option);
  const PlanOption edge{plan.root, Content::Black, uniformStrengths(store, plan)};
  return {layOutTurningPoint(plan.plan, edge, edge.strengths.taps, store.budget()), std::move(plan.games),
          std::nullopt};
}

Subject gadgetSubject(GameStore& store, std::string_view text, const Scope& scope,
                      std::vector<std::string>& notes) {
  const std::string kind(text.substr(0, text.find(' ')));
  const std::string argument(trim(text.substr(kind.size())));
  if (kind == "rubber-band" || kind == "taps")
    return paperGadget(kind != "taps", countFrom(argument, 1, kind));
  if (kind != "turning-point" && kind != "focal-point") {
    refuse(fmt::format(
        "unknown gadget '{}'; the gadgets are rubber-band N, taps N, turning-point GAME and focal-point GAME",
        kind));
  }
  const Reading reading = parseGame(store, {argument, {}}, scope);
  notes.insert(notes.end(), reading.notes.begin(), reading.notes.end());
  return kind == "focal-point" ? constructedSubject(store, reading.game)
                               : turningPointGadget(store, reading.game);
}

void removeStone(Board& board, const std::string& text) {
  const Cell cell = parseCell(text);
  requireOnBoard(board, cell);
  if (board.at(cell) == Content::Empty) refuse("there is no stone to remove on " + cellText(cell));
  board.set(cell, Content::Empty);
}

void placeStone(Board& board, const std::string& text) {
  if (!text.starts_with("x@") && !text.starts_with("o@"))
    refuse(fmt::format("'{}' is not a stone and a cell; write x@X,Y or o@X,Y", text));
  const Cell cell = parseCell(text.substr(2));
  requireOnBoard(board, cell);
  if (board.at(cell) != Content::Empty)
    refuse(fmt::format("the cell {} is not empty; remove its stone first", cellText(cell)));
  board.set(cell, text[0] == 'x' ? Content::Black : Content::White);
}

}  // namespace

Subject constructedSubject(GameStore& store, Game game) {
  GamePlan plan = planGame(store, game);
  return {layOut(plan.plan, plan.root, store.budget()), std::move(plan.games), std::nullopt};
}

Subject givenSubject(GameStore& store, const SpecEntry& entry, const Scope& scope,
                     std::vector<std::string>& notes) {
  Subject subject;
  Construction& layout = subject.layout;
  if (entry.gadget)
    subject = interpret(*entry.gadget, [&](const std::string& text) {
      return gadgetSubject(store, trim(text), scope, notes);
    });
  if (entry.board) layout.board = interpret(*entry.board, parseBoard);
  if (entry.annotations) thawAnnotations(store, *entry.annotations, scope, subject);
  if (entry.pad)
    layout.pad(interpret(*entry.pad, [](const std::string& text) { return countFrom(text, 0, "pad"); }));
  for (const Written& cell : entry.removals)
    interpret(cell, [&](const std::string& text) { removeStone(layout.board, text); });
  for (const Written& stone : entry.placements)
    interpret(stone, [&](const std::string& text) { placeStone(layout.board, text); });
  for (const Written& moves : entry.moves) {
    interpret(moves, [&](const std::string& text) {
      for (const Move move : parseMoves(text)) playMove(layout.board, move);
    });
  }
  return subject;
}

}  // namespace konane
