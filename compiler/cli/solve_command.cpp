#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/players.hpp"
#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {
namespace {

struct SolveOptions : Options {
  bool listMoves = false;
  bool onlyOutcome = false;
};

/// The board itself, or the board after one move, and what has been found out about it.
struct Valuation {
  Player player = Player::Left;
  std::optional<Move> move;
  // This is the value, or else the board's outcome. For a move's outcome it is empty.
  std::optional<std::string> answer;
  bool wins = false;
};

void valuate(Session& session, Board board, Valuation& valuation, const SolveOptions& options) {
  if (valuation.move) board.play(*valuation.move);
  if (options.onlyOutcome) {
    valuation.wins = valuation.move && !session.winsMovingFirst(board, opponent(valuation.player));
    valuation.answer = valuation.move ? "" : outcomeLetter(session.outcome(board));
    return;
  }
  const Game value = session.solve(board);
  // The opponent moves next, so the move wins unless moving first wins for the opponent.
  valuation.wins = valuation.move && (valuation.player == Player::Left ? value >= Game() : value <= Game());
  valuation.answer = value.text(options.overrides.notation);
}

Json jsonOf(const Board& board, const std::vector<Valuation>& valuations, const SolveOptions& options) {
  const auto answerOf = [](const Valuation& valuation) {
    return valuation.answer ? Json(*valuation.answer) : Json();
  };
  Json object{{options.onlyOutcome ? "outcome" : "value", answerOf(valuations[0])},
              {"width", board.width()},
              {"height", board.height()},
              {"stones", board.stoneCount()},
              {"checkerboard", board.isCheckerboard()}};
  if (options.listMoves) object["moves"] = Json::array();
  for (const Valuation& after : std::span(valuations).subspan(1)) {
    Json move{{"player", playerLetter(after.player)}, {"move", after.move->text()}};
    if (!options.onlyOutcome) move["value"] = answerOf(after);
    move["wins"] = after.answer ? Json(after.wins) : Json();
    object["moves"].push_back(std::move(move));
  }
  return object;
}

std::string textOf(const std::vector<Valuation>& valuations) {
  std::string text = valuations[0].answer.value_or("undecided") + "\n";
  for (const Valuation& after : std::span(valuations).subspan(1)) {
    const std::string verdict =
        after.answer ? (after.wins ? "wins   " : "loses  ") + *after.answer : "undecided";
    text += fmt::format("{:<5}  {}  {}\n", playerName(after.player), after.move->text(), trim(verdict));
  }
  return text;
}

/// A limit leaves only the moves that reach it undecided.
void solveWithMoves(Session& session, const Board& board, const SolveOptions& options, Report& report) {
  std::vector<Valuation> valuations(1);
  for (const Player player : kPlayers) {
    for (const Move move : board.moves(player)) valuations.push_back({player, move});
  }
  const std::vector<std::optional<Error>> errors =
      shareTimeFairly(session, valuations.size(),
                      [&](std::size_t index) { valuate(session, board, valuations[index], options); });
  Json object = jsonOf(board, valuations, options);
  for (std::size_t index = errors.size(); index-- > 0;) {
    if (!errors[index]) continue;
    // An error may say what is known of its own position, so it has to name that. The first one stays.
    const std::optional<Move>& move = valuations[index].move;
    const std::optional<Error> error =
        move ? restated(*errors[index], fmt::format("after {}, {}", move->text(), errors[index]->what()), {})
             : errors[index];
    report.raise(*error);
    object["error"] = errorJson(*error);
    if (!options.json) report.err = diagnostic(*error);
  }
  report.out = options.json ? jsonLine(object) : textOf(valuations);
}

void solveBoard(Session& session, const Board& board, const SolveOptions& options, Report& report) {
  if (options.listMoves) return solveWithMoves(session, board, options, report);
  std::vector<Valuation> whole(1);
  valuate(session, board, whole[0], options);
  report.out = options.json ? jsonLine(jsonOf(board, whole, options)) : textOf(whole);
}

Status solve(const Operands& files, const SolveOptions& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.batch.has_value()},
                   "BOARD, -b ROWS and --batch FILE");
  if (options.batch && options.listMoves && !options.json)
    refuse("a batch prints one line a board, so --moves needs --json there");
  if (options.onlyOutcome && options.notationWasGiven)
    printNote("--notation has no effect: no value is printed");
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
  command.add(switchFlag("--outcome", "Say only who wins: L, R, N for the next player or P for the previous",
                         options->onlyOutcome));
  addReportFlags(command, *options, LaysOut::Never);
  return command;
}

}  // namespace konane
