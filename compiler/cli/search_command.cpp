#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/items.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

struct SearchOptions : Options {
  BoardClass boards{0, 0};
  CensusQuery query;
  bool isGuided = false;
  GuidedSearch guided;
  std::string flagOfGuided;  // This names one that was given, and has no use without --guided.
};

/// Gives such words as "checkerboard of 2 rows and 5 columns, without blocked cells and with at most 4
/// stones".
std::string describe(const BoardClass& boards) {
  return fmt::format("{} of {} and {}, without blocked cells{}",
                     boards.checkerboard ? "checkerboard" : "board", counted(boards.height, "row"),
                     counted(boards.width, "column"),
                     boards.stones == INT_MAX ? "" : " and with at most " + counted(boards.stones, "stone"));
}

void reportCensus(const Census& census, const SearchOptions& options, Report& report) {
  if (!options.json) report.out = "value\tbirthday\tstones\tboard\ttemperature\n";
  for (const auto& [value, board, temperature] : census.rows) {
    const std::string text = value.text(options.overrides.notation);
    report.out += options.json ? jsonLine({{"value", text},
                                           {"birthday", std::to_string(value.birthday())},
                                           {"stones", board.stoneCount()},
                                           {"board", boardLine(board)},
                                           {"temperature", temperature.text()},
                                           {"complete", !census.limit}})
                               : fmt::format("{}\t{}\t{}\t{}\t{}\n", text, value.birthday(),
                                             board.stoneCount(), boardLine(board), temperature.text());
  }
  if (!census.limit) return;
  report.raise(*census.limit);
  report.out += options.json ? errorJsonLine(*census.limit) : "# incomplete\n";
  if (!options.json)
    report.afterword = "incomplete: " + messageOf(*census.limit) +
                       "; values may be missing, and a board may not be the smallest\n";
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
    report.out = fmt::format("no {}, is worth {}\n", describe(options.boards), value);
  }
}

std::string findingOf(const GuidedResult& found, Notation notation) {
  if (!found.board)
    return "no board yet" + (found.nearest ? "; the nearest value is " + found.nearest->text(notation) : "");
  return counted(found.board->stoneCount(), "stone") + ", " + boardLine(*found.board);
}

void searchGuided(Session& session, const Game& game, const SearchOptions& options, Report& report) {
  const Notation notation = options.overrides.notation;
  GuidedSearch search = options.guided;
  search.checkerboard = options.boards.checkerboard;
  search.width = options.boards.width;
  search.height = options.boards.height;
  const GuidedResult found =
      session.searchGuided(game, search, [&](const GuidedResult& sofar, const std::string& atlas) {
        if (!search.atlasFile.empty()) writeUninterrupted([&] { saveAtlas(search.atlasFile, atlas); });
        if (sofar.limit || sofar.rounds == 0) return;
        print("",
              fmt::format("round {} of {}: {}\n", sofar.rounds, search.rounds, findingOf(sofar, notation)));
      });
  if (!found.board) {
    throw Error(found.limit ? found.limit->limit().value() : LimitKind::NoKnownBoard,
                fmt::format("{}after {}, {}; {}", found.limit ? found.limit->what() + std::string("; ") : "",
                            counted(found.rounds, "round"), findingOf(found, notation),
                            search.atlasFile.empty() ? "with -o FILE, a later run can go on"
                                                     : "the atlas is saved, so run it again to go on"));
  }
  const std::string value = game.text(notation);
  if (options.json) {
    report.out = jsonLine({{"value", value},
                           {"found", true},
                           {"stones", found.board->stoneCount()},
                           {"board", boardLine(*found.board)},
                           {"edge_free", found.neededEdges.empty()},
                           {"rounds", found.rounds}});
    return;
  }
  report.err = fmt::format("{} takes {} after {}{}; the solver confirms it\n", value,
                           counted(found.board->stoneCount(), "stone"), counted(found.rounds, "round"),
                           found.neededEdges.empty()
                               ? ""
                               : ", and depends on the board's edge (" + join(found.neededEdges, ", ") + ")");
  report.out = boardForStdout(*found.board);
}

void requireFlagsThatAgree(const Operands& games, const SearchOptions& options) {
  const BoardClass& boards = options.boards;
  if (!options.isGuided && !options.flagOfGuided.empty()) refuse(options.flagOfGuided + " needs --guided");
  if (!options.isGuided && (boards.height == 0 || boards.width == 0))
    refuse(fmt::format("{} is required", boards.height == 0 ? "--rows" : "--columns"));
  if (!options.isGuided) return;
  if (games.empty()) refuse("--guided needs a game to look for");
  if (boards.stones != INT_MAX) refuse("--stones cannot go with --guided, which always looks for the fewest");
  if ((boards.height == 0) != (boards.width == 0)) refuse("a box needs both --rows and --columns");
  if (!options.guided.atlasFile.empty()) requireAtlasPath(options.guided.atlasFile);
}

Status search(const Operands& games, SearchOptions options) {
  requireFlagsThatAgree(games, options);
  if (games.size() > 1) refuse("give one game, in single quotes so that the shell leaves it whole");
  if (games.empty() && !options.entry.definitions.empty())
    printNote("--define has no effect: no game is given");
  const CensusQuery& query = options.query;
  if (!games.empty() && (query.only != CensusQuery::Kind::All || query.sort != CensusQuery::Key::Stones ||
                         query.top != SIZE_MAX))
    refuse("--only, --sort and --top choose among all values, and cannot go with a game");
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
        if (games.empty())
          return reportCensus(session.census(options.boards, options.query, progress), options, report);
        const Game game = readTask(session, given.checkedEntry(), options.overrides).game.value();
        if (options.isGuided) return searchGuided(session, game, options, report);
        reportFind(game.text(notation), session.search(game, options.boards, progress), options, report);
      });
}

}  // namespace

Command searchCommand() {
  const auto options = std::make_shared<SearchOptions>();
  Command command{
      .name = "search",
      .summary = "Find a small board for a value, or list the values that occur on boards of one size",
      .examples = {"search '*2' --rows 1 --columns 9",
                   "search --rows 4 --columns 4 --checkerboard --sort temperature --top 3",
                   "search '{0||^*,{1|*}|-2}' --guided --checkerboard -o mine.tsv"},
      .operandName = "GAME",
      .operandHelp = "The value; without it, all values are listed; - is stdin",
      .operandsAreGames = true,
      .run = [options](const Operands& games) { return search(games, *options); }};
  const auto addCount = [&](const char* name, const char* help, int least, int& target) {
    command.add(countFlag(name, help, least, INT_MAX - 1,
                          [&target](std::int64_t count) { target = static_cast<int>(count); }));
  };
  addCount("--rows", "The board's height; with --guided its greatest, if any", 1, options->boards.height);
  addCount("--columns", "The board's width; with --guided its greatest, if any", 1, options->boards.width);
  addCount("--stones", "At most so many stones (any number)", 0, options->boards.stones);
  command.add(switchFlag("--checkerboard", "Only boards that are legal in traditional Konane",
                         options->boards.checkerboard));
  const auto addChoice = [&]<typename Choice>(Setting setting, const char* help, Choice& target) {
    command.add({"--" + std::string(setting.name), std::string(setting.argument), help,
                 [setting, &target](const std::string& name) {
                   target = static_cast<Choice>(setting.read(name).number);
                 }});
  };
  addChoice({"only", Setting::Kind::Choice, "all|numbers|nimbers|infinitesimals|hot"},
            "List only such values", options->query.only);
  addChoice({"sort", Setting::Kind::Choice, "stones|birthday|temperature"},
            "The fewest stones first, or the latest born, or the hottest", options->query.sort);
  command.add(countFlag("--top", "List only the first N values", 1, INT_MAX,
                        [&top = options->query.top](std::int64_t count) { top = count; }));
  command.add(switchFlag("--guided", "Look at random, among boards too many to try", options->isGuided));
  const auto addForGuided = [&](Flag flag) {
    flag.take = [options, take = flag.take, name = flag.names](const std::string& value) {
      options->flagOfGuided = name.substr(name.rfind("--"));
      take(value);
    };
    command.add(std::move(flag));
  };
  GuidedSearch& guided = options->guided;
  addForGuided(
      switchFlag("--edge-free", "Only boards whose value does not depend on the edge", guided.edgeFree));
  addForGuided(countFlag("--rounds", fmt::format("Rounds of the guided search ({})", guided.rounds), 0,
                         1'000'000,
                         [&guided](std::int64_t count) { guided.rounds = static_cast<int>(count); }));
  addForGuided(countFlag("--seed", fmt::format("Seeds the guided search ({})", guided.seed), 0, INT64_MAX,
                         [&guided](std::int64_t seed) { guided.seed = seed; }));
  addForGuided({"-o,--output", "FILE", "An atlas, saved after each round; the search resumes from it",
                [&guided](const std::string& file) { guided.atlasFile = file; }});
  addDefineFlag(command, *options);
  addReportFlags(command, *options);
  removeFlags(command, "--max-stones");
  return command;
}

}  // namespace konane
