#include <fmt/core.h>

#include "compiler/cli/commands.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/base/text.hpp"

namespace konane {
namespace {

void solveItem(Workspace& workspace, const SpecEntry& entry, const Arguments& arguments, Report& report) {
  const auto textOf = [&](Game game) { return printGame(workspace.store(), game, arguments.job.notation); };
  const Board board = runJob(workspace, entry, arguments.job).subject.layout.board;
  const std::string value = textOf(workspace.solver().solve(board));
  std::string text = value + "\n";
  JsonObject::Nested moves;
  if (arguments.listMoves) {
    for (const ValuedMove& move : valueMoves(workspace.store(), workspace.solver(), board)) {
      text += fmt::format("{:<5}  {}  {}  {}\n", playerName(move.player), moveText(move.move),
                          move.wins ? "wins " : "loses", textOf(move.value));
      moves.objects.push_back(JsonObject()
                                  .add("player", std::string(move.player == Player::Left ? "L" : "R"))
                                  .add("move", moveText(move.move))
                                  .add("value", textOf(move.value))
                                  .add("wins", move.wins));
    }
  }
  JsonObject object;
  object.add("value", value)
      .add("width", std::int64_t{board.width()})
      .add("height", std::int64_t{board.height()});
  object.add("stones", std::int64_t{board.stoneCount()}).add("checkerboard", board.isCheckerboard());
  if (arguments.listMoves) object.add("moves", moves);
  report.out = arguments.json ? object.line() : text;
}

}  // namespace

Status solveCommand(const Arguments& arguments) {
  requireOneSource({!arguments.operands.empty(), arguments.rows.has_value(), arguments.batch.has_value()},
                   "BOARD, -b ROWS and --batch FILE");
  if (arguments.batch && arguments.listMoves && !arguments.json) {
    throw Error(ErrorKind::BadInput, "a batch prints one line a board, so --moves needs --json there");
  }
  const std::vector<Item> items =
      arguments.batch ? batchItems(arguments, &SpecEntry::board) : std::vector{boardItem(arguments)};
  return runItems(items.size(), arguments, [&](Workspace& workspace, std::size_t index, Report& report) {
    try {
      solveItem(workspace, items[index].entry, arguments, report);
    } catch (const Error& error) {
      throw placedWithin(error, items[index].entry.place);
    }
  });
}

}  // namespace konane
