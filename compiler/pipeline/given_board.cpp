#include "compiler/pipeline/given_board.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/pipeline/annotations.hpp"
#include "compiler/pipeline/engine.hpp"
#include "compiler/spec/spec_keys.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "layout/board/board_text.hpp"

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
  return {shape.finish(), {GameId::Zero}};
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

void applyChanges(const SpecEntry& entry, Construction& layout) {
  if (entry.pad)
    interpret(*entry.pad, [&](const std::string& text) { layout.pad(countFrom(text, kPad, "pad")); });
  for (const SourceText& cell : entry.removals)
    interpret(cell, [&](const std::string& text) { removeStone(layout.board, text); });
  for (const SourceText& stone : entry.placements)
    interpret(stone, [&](const std::string& text) { placeStone(layout.board, text); });
  for (const SourceText& moves : entry.moves) {
    interpret(moves, [&](const std::string& text) {
      for (const Move move : parseMoves(text)) layout.board.play(move);
    });
  }
}

}  // namespace

Layout givenLayout(Session& session, const SpecEntry& entry) {
  Engine& engine = detail::Access::engineOf(session);
  return engine.compute([&] {
    const Scope scope = detail::checkedScope(engine.store(), entry.definitions);
    BuiltBoard built;
    if (entry.gadget)
      built = interpret(*entry.gadget,
                        [&](const std::string& text) { return buildGadget(engine, trim(text), scope); });
    if (entry.board) built.layout.board = interpret(*entry.board, Board::parse);
    if (entry.annotations) {
      thawAnnotations(*entry.annotations, built.layout);
      for (const auto& frozen : entry.annotations->subgames)
        built.games.push_back(parseGame(engine.store(), frozen.game, scope).game);
    }
    applyChanges(entry, built.layout);
    return detail::Access::layout(layoutDataOf(engine, std::move(built)));
  });
}

}  // namespace konane
