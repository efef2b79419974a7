#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/runner.hpp"

namespace konane {
namespace {

struct SearchOptions : Options {
  BoardClass boards;
};

/// Gives such words as "checkerboard of 2 rows and 5 columns with at most 4 stones".
std::string describe(const BoardClass& boards) {
  return fmt::format("{} of {} and {}{}", boards.checkerboard ? "checkerboard" : "board",
                     counted(boards.height, "row"), counted(boards.width, "column"),
                     boards.stones == INT_MAX ? "" : " with at most " + counted(boards.stones, "stone"));
}

std::string tableOf(const std::vector<Occurrence>& values, bool asJson) {
  std::string text = asJson ? "" : "value\tbirthday\tstones\tboard\n";
  for (const auto& [birthday, value, board] : values) {
    text += asJson ? jsonLine({{"value", value},
                               {"birthday", std::to_string(birthday)},
                               {"stones", board.stoneCount()},
                               {"board", boardLine(board)}})
                   : fmt::format("{}\t{}\t{}\t{}\n", value, birthday, board.stoneCount(), boardLine(board));
  }
  return text;
}

void reportFind(const std::string& value, const std::optional<Board>& board, const SearchOptions& options,
                Report& report) {
  if (!board) report.raise(Status::Differs);
  if (options.json) {
    report.out = jsonLine({{"value", value},
                           {"found", board.has_value()},
                           {"stones", board ? Json(board->stoneCount()) : Json()},
                           {"board", board ? Json(boardLine(*board)) : Json()}});
  } else if (board) {
    report.err = fmt::format(
        "{} takes {}, and no fewer, on a {}\n", value, counted(board->stoneCount(), "stone"),
        describe({options.boards.width, options.boards.height, INT_MAX, options.boards.checkerboard}));
    report.out = boardForStdout(*board);
  } else {
    report.out = fmt::format("no {} is worth {}\n", describe(options.boards), value);
  }
}

Status search(const Operands& games, SearchOptions options) {
  if (games.size() > 1) refuse("give one game, in single quotes so that the shell leaves it whole");
  if (games.empty() && !options.entry.definitions.empty())
    printNote("--define has no effect: no game is given");
  Item item = itemFromFlags(options, "game");
  if (!games.empty()) item.entry.game = games[0] == "-" ? readInput("-") : SourceText{games[0]};
  const Notation notation = options.overrides.notation;
  const SearchProgress progress = [show = statusDisplay()](int stones, double share) {
    show(fmt::format("{:.0f}% of the boards{}", 100 * share,
                     stones == INT_MAX ? "" : " of up to " + counted(stones, "stone")));
  };
  options.showsOwnProgress = true;
  return runItems(
      sourceOf({item}), options,
      [&](Session& session, const Item& given, std::size_t /*index*/, Report& report) {
        if (games.empty()) {
          report.out = tableOf(session.listValues(options.boards, notation, progress), options.json);
          return;
        }
        const Game game = readTask(session, given.checkedEntry(), options.overrides).game.value();
        reportFind(game.text(notation), session.search(game, options.boards, progress), options, report);
      });
}

}  // namespace

Command searchCommand() {
  const auto options = std::make_shared<SearchOptions>();
  Command command{
      .name = "search",
      .summary = "Find a smallest board of a given size for a value, or list the values that occur",
      .examples = {"search '*2' --rows 1 --columns 9",
                   "search --rows 3 --columns 4 --stones 5 --checkerboard"},
      .operandName = "GAME",
      .operandHelp = "The value; without it, all values are listed; - is stdin",
      .operandsAreGames = true,
      .run = [options](const Operands& games) { return search(games, *options); }};
  const auto addCount = [&](const char* name, const char* help, int least, int& target) {
    Flag flag = countFlag(name, help, least, INT_MAX - 1,
                          [&target](std::int64_t count) { target = static_cast<int>(count); });
    flag.required = least > 0;
    command.add(std::move(flag));
  };
  addCount("--rows", "The board's height", 1, options->boards.height);
  addCount("--columns", "The board's width", 1, options->boards.width);
  addCount("--stones", "At most so many stones (any number)", 0, options->boards.stones);
  command.add(switchFlag("--checkerboard", "Only boards that are legal in traditional Konane",
                         options->boards.checkerboard));
  addDefineFlag(command, *options);
  addReportFlags(command, *options);
  disableFlags(command, "--max-stones", kLaysOutNothing);
  return command;
}

}  // namespace konane
