#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/players.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/runner.hpp"

namespace konane {
namespace {

struct SolveOptions : Options {
  bool listMoves = false;
};

std::string solveBoard(Session& session, const Board& board, const SolveOptions& options) {
  const Notation notation = options.overrides.notation;
  const std::string value = session.solve(board).text(notation);
  std::string text = value + "\n";
  Json object{{"value", value},
              {"width", board.width()},
              {"height", board.height()},
              {"stones", board.stoneCount()},
              {"checkerboard", board.isCheckerboard()}};
  if (!options.listMoves) return options.json ? jsonLine(object) : text;
  object["moves"] = Json::array();
  for (const Player player : kPlayers) {
    for (const Move move : board.moves(player)) {
      Board next = board;
      next.play(move);
      const Game after = session.solve(next);
      // The opponent moves next, so the move wins unless moving first wins for the opponent.
      const bool wins = player == Player::Left ? after >= Game() : after <= Game();
      text += fmt::format("{:<5}  {}  {}  {}\n", playerName(player), move.text(), wins ? "wins " : "loses",
                          after.text(notation));
      object["moves"].push_back({{"player", playerLetter(player)},
                                 {"move", move.text()},
                                 {"value", after.text(notation)},
                                 {"wins", wins}});
    }
  }
  return options.json ? jsonLine(object) : text;
}

Status solve(const Operands& files, const SolveOptions& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.batch.has_value()},
                   "BOARD, -b ROWS and --batch FILE");
  if (options.batch && options.listMoves && !options.json)
    refuse("a batch prints one line a board, so --moves needs --json there");
  const std::vector<Item> items =
      options.batch ? batchItems(options, &SpecEntry::board) : std::vector{boardItem(files, options)};
  return runItems(items.size(), options, [&](Session& session, std::size_t index, Report& report) {
    const SpecEntry& entry = items[index].checkedEntry();
    report.out = placingErrorsAt(entry.place, [&] {
      return solveBoard(session, readTask(session, entry, options.overrides).given->board(), options);
    });
  });
}

}  // namespace

Command solveCommand() {
  const auto options = std::make_shared<SolveOptions>();
  Command command{.name = "solve",
                  .summary = "Print a board's value",
                  .examples = {"solve board.txt", "solve -b '.ox.|o..x|....' --moves"},
                  .operandName = "BOARD",
                  .operandHelp = "A file of rows; - is stdin",
                  .run = [options](const Operands& files) { return solve(files, *options); }};
  addBatchFlag(command, *options);
  addBoardFlags(command, *options);
  command.add(switchFlag("--moves", "List each legal move, the value it leads to, and whether it wins",
                         options->listMoves));
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
