#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/players.hpp"
#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/game_info.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/cli/solution_report.hpp"

namespace konane {
namespace {

struct SolveOptions : Options {
  bool listMoves = false;
  bool onlyOutcome = false;
  bool info = false;
  std::optional<int> depth;
};

/// Gives the board's value or its outcome, whichever was asked for, if that is known.
std::optional<std::string> answerOf(const SolvedBoard& solved, const SolveOptions& options) {
  if (options.onlyOutcome && solved.outcome) return outcomeLetter(*solved.outcome);
  return solved.value ? std::optional(solved.value->text(options.overrides.notation)) : std::nullopt;
}

Json jsonOf(const Board& board, const SolvedBoard& solved, const Solution& solution,
            const SolveOptions& options) {
  const std::optional<std::string> answer = answerOf(solved, options);
  Json object{{options.onlyOutcome ? "outcome" : "value", answer ? Json(*answer) : Json()},
              {"width", board.width()},
              {"height", board.height()},
              {"stones", board.stoneCount()},
              {"checkerboard", board.isCheckerboard()}};
  if (options.listMoves) object["moves"] = Json::array();
  for (const SolvedMove& after : solved.moves) {
    Json move{{"player", playerLetter(after.player)}, {"move", moveName(after.move)}};
    if (!options.onlyOutcome) move["value"] = gameJson(after.value, options.overrides.notation);
    move["wins"] = after.wins ? Json(*after.wins) : Json();
    if (const auto reply = solution.replies[object["moves"].size()]) move["reply"] = moveName(*reply);
    object["moves"].push_back(std::move(move));
  }
  for (const WinningStrategy& strategy : solution.strategies)
    object["strategies"].push_back(strategyJson(strategy));
  return object;
}

std::string textOf(const SolvedBoard& solved, const Solution& solution, const Json& info,
                   const SolveOptions& options) {
  Json fields{{"value", answerOf(solved, options).value_or("undecided")}};
  fields.update(info);
  std::string text =
      (options.info ? infoText(fields, options.batch.has_value()) : fields["value"].get<std::string>()) +
      "\n";
  for (const SolvedMove& after : solved.moves) {
    std::string line = fmt::format("{:<5}  {}  {}", playerName(after.player), moveName(after.move),
                                   !after.wins   ? ""
                                   : *after.wins ? "wins   "
                                                 : "loses  ");
    line += after.value ? after.value->text(options.overrides.notation) : after.limit ? "undecided" : "";
    text += trim(line);
    if (const auto reply = solution.replies[&after - solved.moves.data()])
      text += "  beaten by " + moveName(*reply);
    text += '\n';
  }
  for (const WinningStrategy& strategy : solution.strategies) text += "\n" + strategyText(strategy);
  return text;
}

/// An error may say what is known of its own position, so it has to name that.
std::optional<Error> firstLimitIn(const SolvedBoard& solved) {
  const auto after =
      std::ranges::find_if(solved.moves, [](const SolvedMove& some) { return some.limit.has_value(); });
  if (solved.limit || after == solved.moves.end()) return solved.limit;
  const Error& error = after->limit.value();
  return restated(error, fmt::format("after {}, {}", moveName(after->move), error.what()), {});
}

void solveBoard(Session& session, const Board& board, const SolveOptions& options, Report& report) {
  SolvedBoard solved;
  std::optional<Witness> witness;
  if (options.listMoves) {
    solved = session.solveMoves(board, !options.onlyOutcome);
  } else if (options.onlyOutcome) {
    solved.outcome = session.outcome(board);
  } else {
    std::tie(solved.value, witness) = solveWithWitness(session, board);
  }
  const std::optional<Error> error = firstLimitIn(solved);
  if (error) report.raise(*error);
  const Json info = options.info && solved.value
                        ? infoOn(*solved.value, options.overrides.notation, report.notes)
                        : Json::object();
  const Solution solution =
      options.listMoves ? solutionOf(session, board, solved, options.depth, report) : Solution();
  if (options.json) {
    Json object = jsonOf(board, solved, solution, options);
    if (witness == Witness::Checker) object["witness"] = witnessJson(witness);
    object.update(info);
    if (error) object["error"] = errorJson(*error);
    report.out = jsonLine(object);
    return;
  }
  if (error) report.err = diagnostic(*error);
  report.out = textOf(solved, solution, info, options);
}

Status solve(const Operands& files, const SolveOptions& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value(), options.batch.has_value()},
                   "BOARD, -b ROWS and --batch FILE");
  if (options.batch && options.listMoves && !options.json)
    refuse("a batch prints one line a board, so --moves needs --json there");
  if (options.depth && !options.listMoves)
    refuse("--depth cuts the winning strategies, which only --moves prints");
  if (options.onlyOutcome && options.info) refuse("--info needs the value, which --outcome does not find");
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
  addBoardFlags(command, *options);
  command.add(switchFlag("--moves",
                         "List each move, what it leaves and whether it wins, and then a winning strategy",
                         options->listMoves));
  command.add(countFlag("--depth",
                        "Follow the loser for so many moves (as fits a page); 0 prints only the list", 0,
                        1000, [options](std::int64_t depth) { options->depth = static_cast<int>(depth); }));
  command.add(switchFlag("--outcome", "Say only who wins: L, R, N for the next player or P for the previous",
                         options->onlyOutcome));
  command.add(switchFlag("--info", "Also say of the value all that 'eval --info' says", options->info));
  addBatchFlag(command, *options);
  addReportFlags(command, *options);
  removeFlags(command, "--max-stones");
  return command;
}

}  // namespace konane
