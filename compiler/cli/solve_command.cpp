#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/players.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {
namespace {

struct SolveOptions : Options {
  bool listMoves = false;
};

/// The board itself, or the board after one move, and what has been found out about it.
struct Valuation {
  Player player = Player::Left;
  std::optional<Move> move;
  std::optional<std::string> value;
  bool wins = false;
};

void valuate(Session& session, Board board, Valuation& valuation, Notation notation) {
  if (valuation.move) board.play(*valuation.move);
  const Game value = session.solve(board);
  // The opponent moves next, so the move wins unless moving first wins for the opponent.
  valuation.wins = valuation.player == Player::Left ? value >= Game() : value <= Game();
  valuation.value = value.text(notation);
}

Json jsonOf(const Board& board, const std::vector<Valuation>& valuations, bool withMoves) {
  const auto valueOf = [](const Valuation& valuation) {
    return valuation.value ? Json(*valuation.value) : Json();
  };
  Json object{{"value", valueOf(valuations[0])},
              {"width", board.width()},
              {"height", board.height()},
              {"stones", board.stoneCount()},
              {"checkerboard", board.isCheckerboard()}};
  if (withMoves) object["moves"] = Json::array();
  for (const Valuation& after : std::span(valuations).subspan(1)) {
    object["moves"].push_back({{"player", playerLetter(after.player)},
                               {"move", after.move->text()},
                               {"value", valueOf(after)},
                               {"wins", after.value ? Json(after.wins) : Json()}});
  }
  return object;
}

std::string textOf(const std::vector<Valuation>& valuations) {
  std::string text = valuations[0].value.value_or("undecided") + "\n";
  for (const Valuation& after : std::span(valuations).subspan(1)) {
    text += fmt::format("{:<5}  {}  {}\n", playerName(after.player), after.move->text(),
                        after.value ? (after.wins ? "wins   " : "loses  ") + *after.value : "undecided");
  }
  return text;
}

/// A limit leaves only the moves that reach it undecided.
void solveWithMoves(Session& session, const Board& board, const SolveOptions& options, Report& report) {
  std::vector<Valuation> valuations(1);
  for (const Player player : kPlayers) {
    for (const Move move : board.moves(player)) valuations.push_back({player, move});
  }
  const std::vector<std::optional<Error>> errors = shareTimeFairly(
      session, valuations.size(),
      [&](std::size_t index) { valuate(session, board, valuations[index], options.overrides.notation); });
  Json object = jsonOf(board, valuations, true);
  for (const std::optional<Error>& error : errors) {
    if (!error) continue;
    report.raise(*error);
    object["error"] = errorJson(*error);
    if (!options.json) report.err = diagnostic(*error);
  }
  report.out = options.json ? jsonLine(object) : textOf(valuations);
}

void solveBoard(Session& session, const Board& board, const SolveOptions& options, Report& report) {
  if (options.listMoves) return solveWithMoves(session, board, options, report);
  const std::vector<Valuation> whole{{.value = session.solve(board).text(options.overrides.notation)}};
  report.out = options.json ? jsonLine(jsonOf(board, whole, false)) : textOf(whole);
}

Status solve(const Operands& files, const SolveOptions& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.batch.has_value()},
                   "BOARD, -b ROWS and --batch FILE");
  if (options.batch && options.listMoves && !options.json)
    refuse("a batch prints one line a board, so --moves needs --json there");
  ItemSource source =
      options.batch ? batchSource(options, &SpecEntry::board) : sourceOf({boardItem(files, options)});
  return runItems(std::move(source), options,
                  [&](Session& session, const Item& item, std::size_t /*index*/, Report& report) {
                    placingErrorsAt(item.entry.place, [&] {
                      solveBoard(session,
                                 readTask(session, item.checkedEntry(), options.overrides).given->board(),
                                 options, report);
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
                  .operandHelp = "A file of rows, or a spec with one board; - is stdin",
                  .run = [options](const Operands& files) { return solve(files, *options); }};
  addBatchFlag(command, *options);
  addBoardFlags(command, *options);
  command.add(switchFlag("--moves", "List each legal move, the value it leads to, and whether it wins",
                         options->listMoves));
  addReportFlags(command, *options, LaysOut::Never);
  return command;
}

}  // namespace konane
