#include "compiler/pipeline/frozen_spec.hpp"

#include <fmt/core.h>

#include "compiler/notation/printer.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/rules/moves.hpp"
#include "compiler/spec/literal_games.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

// In the order of `Gadget`. These letters are part of the stored format.
constexpr std::string_view kGadgetLetters = "flrtpge";

[[noreturn]] void refuse(const std::string& message) { throw Error(ErrorKind::BadInput, message); }

std::string indented(const std::string& rows, std::string_view indent) {
  std::string text;
  for (const std::string_view row : split(trim(rows), '\n')) text += fmt::format("{}{}\n", indent, row);
  return text;
}

std::string gadgetRows(const Construction& layout) {
  const Board& board = layout.board;
  std::string rows = boardRows(Board(board.width(), board.height()));
  for (const Spot& stone : layout.stones) {
    const auto row = static_cast<std::size_t>(board.height() - 1 - stone.cell.y);
    rows[row * (board.width() + 1) + stone.cell.x] = kGadgetLetters[static_cast<int>(stone.gadget)];
  }
  return rows;
}

std::vector<Spot> readGadgetRows(const std::string& text, const Board& board) {
  const auto rows = split(trim(text), '\n');
  const auto isWide = [&](std::string_view row) { return std::ssize(trim(row)) == board.width(); };
  if (std::ssize(rows) != board.height() || !std::ranges::all_of(rows, isWide))
    refuse("the rows of 'gadgets' must be the size of the board");
  std::vector<Spot> stones;
  board.bounds().forEach([&](Cell cell) {
    const char letter = trim(rows[board.height() - 1 - cell.y])[cell.x];
    if (letter == '.') return;
    if (kGadgetLetters.find(letter) == std::string::npos)
      refuse(fmt::format("a gadget is '.' or one of the letters {}", kGadgetLetters));
    stones.push_back({cell, board.at(cell), static_cast<Gadget>(kGadgetLetters.find(letter)), kNoSubgame});
  });
  return stones;
}

Subgame readSubgame(const FrozenAnnotations::Subgame& frozen, int index, const Board& board) {
  const auto onBoard = [&](Cell cell) {
    requireOnBoard(board, cell);
    return cell;
  };
  Subgame subgame;
  subgame.node = static_cast<PlanNode>(index);
  subgame.focalPoint =
      interpret(frozen.focalPoint, [&](const std::string& text) { return onBoard(parseCell(text)); });
  subgame.region = interpret(frozen.region, [&](const std::string& text) {
    const Move corners = parseMove(text);
    return Rect::spanning(onBoard(corners.from), onBoard(corners.to));
  });
  if (index == 0) return subgame;
  subgame.parent = interpret(frozen.parent, [&](const std::string& text) {
    const std::int64_t parent = toInteger(text).value_or(-1);
    if (parent < 0 || parent >= index)
      refuse("'parent' is the number of an earlier sub-game, counted from 0");
    return static_cast<int>(parent);
  });
  subgame.mover = interpret(frozen.mover, [](const std::string& text) {
    if (text != "L" && text != "R") refuse("'mover' is L or R");
    return text == "L" ? Content::Black : Content::White;
  });
  interpret(frozen.exchange, [&](const std::string& text) {
    for (const Move move : parseMoves(text))
      subgame.exchange.push_back({onBoard(move.from), onBoard(move.to)});
  });
  return subgame;
}

}  // namespace

std::string frozenSpec(GameStore& store, const std::string& name, std::optional<Game> game,
                       const Subject& subject) {
  const Construction& layout = subject.layout;
  std::string text = fmt::format("name: {}\n", singleQuoted(name));
  if (game) text += fmt::format("game: {}\n", singleQuoted(printGame(store, *game)));
  text += "board: |\n" + indented(boardRows(layout.board), "  ");
  if (layout.subgames.empty()) return text;
  text += "annotations:\n  gadgets: |\n" + indented(gadgetRows(layout), "    ") + "  subgames:\n";
  for (int index = 0; index < std::ssize(layout.subgames); ++index) {
    const Subgame& subgame = layout.subgames[index];
    text += fmt::format("    - {{game: {}, focal-point: '{}', region: '{}'",
                        singleQuoted(printGame(store, subject.gameOf(index))), cellText(subgame.focalPoint),
                        moveText({subgame.region.low, subgame.region.high}));
    std::vector<std::string> moves;
    for (const Run& run : subgame.exchange) moves.push_back(moveText({run.from, run.to}));
    if (index > 0)
      text += fmt::format(", parent: {}, mover: {}, exchange: '{}'", subgame.parent,
                          subgame.mover == Content::Black ? 'L' : 'R', join(moves, " "));
    text += "}\n";
  }
  return text;
}

void thawAnnotations(GameStore& store, const FrozenAnnotations& annotations, const Scope& scope,
                     Subject& subject) {
  Construction& layout = subject.layout;
  layout.stones = interpret(annotations.gadgets,
                            [&](const std::string& text) { return readGadgetRows(text, layout.board); });
  for (const FrozenAnnotations::Subgame& frozen : annotations.subgames) {
    layout.subgames.push_back(readSubgame(frozen, static_cast<int>(layout.subgames.size()), layout.board));
    subject.games.push_back(parseGame(store, {frozen.game.text, frozen.game.place}, scope).game);
  }
}

}  // namespace konane
