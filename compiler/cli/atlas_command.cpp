#include <fmt/core.h>

#include "base/files.hpp"
#include "base/machine.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/atlas/atlas_builder.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/options.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/edges.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

struct Row {
  std::int64_t birthday;
  int stones;
  std::string value;
  AtlasEntry entry;
};

struct ListOptions : Options {
  std::int64_t lastDay = INT64_MAX;
};

struct BuildOptions : Options {
  AtlasBuildOptions build;
};

/// The atlas keeps only one of G and -G, and the table shows both.
std::vector<Row> tableOf(const Atlas& atlas, const ListOptions& options) {
  Budget budget(options.limits);
  GameStore store(budget);
  const BoardNeeds needs{options.overrides.edgeFree, options.overrides.checkerboard};
  std::vector<Row> rows;
  for (const auto& [fingerprint, record] : atlas.records()) {
    if (!record.board(needs) || record.birthday > options.lastDay) continue;
    const GameId game = parseGame(store, {record.value, {}}).game;
    Sides edges = 0;
    for (const GameId value :
         game == store.negate(game) ? GameIds{game} : GameIds{game, store.negate(game)}) {
      AtlasEntry entry = atlas.findBoard(store, value, needs).value();
      // The board of -G has the colours swapped, and so depends on the same edges.
      if (value == game) {
        Solver solver(store);
        edges = sidesThatMatter(solver, entry.board, entry.edges);
      }
      entry.edges = edges;
      rows.push_back({record.birthday, entry.board.stoneCount(),
                      printGame(store, value, options.overrides.notation), entry});
    }
  }
  std::ranges::sort(rows, {}, [](const Row& row) { return std::tie(row.birthday, row.stones, row.value); });
  return rows;
}

std::string listAtlas(const ListOptions& options) {
  std::string text = options.json ? "" : "value\tbirthday\tstones\tboard\tedges\n";
  for (const auto& [birthday, stones, value, entry] : tableOf(readAtlas(options.atlasFile), options)) {
    const std::string board = boardLine(entry.board);
    text += options.json ? jsonLine({{"value", value},
                                     {"birthday", std::to_string(birthday)},
                                     {"stones", stones},
                                     {"board", board},
                                     {"edge_free", entry.edges == 0},
                                     {"checkerboard", entry.board.isCheckerboard()}})
                         : fmt::format("{}\t{}\t{}\t{}\t{}\n", value, birthday, stones, board,
                                       entry.edges == 0 ? "-" : join(sideNames(entry.edges), ", "));
  }
  return text;
}

std::string growAtlas(BuildOptions options) {
  const std::string& file = options.atlasFile;
  requireWritable(file);
  std::error_code ignored;
  Atlas atlas = std::filesystem::exists(file, ignored) ? readAtlas(file) : Atlas();
  options.build.threads = options.threads.value_or(coreCount());
  options.limits.progress = progressDisplay();
  buildAtlas(atlas, options.build, options.limits, [&](const Atlas& sofar) {
    writeOutputFile(file, atlasText(sofar));
    print("", fmt::format("round {} of {}: {}\n", sofar.history.rounds,
                          std::max(sofar.history.rounds, options.build.goal.rounds),
                          counted(sofar.records().size(), "value")));
  });
  return fmt::format("{}: {} after {}\n", file, counted(atlas.records().size(), "value"),
                     counted(atlas.history.rounds, "round"));
}

Status printOnDeepStack(const std::function<std::string()>& text) {
  runOnDeepStack([&] { print(text()); });
  return Status::Ok;
}

}  // namespace

Command atlasBuildCommand() {
  const auto options = std::make_shared<BuildOptions>();
  Command command{.name = "atlas build",
                  .summary = "Search for small boards; resumes if the file exists",
                  .examples = {"atlas build -o atlas.tsv --rounds 10"},
                  .run = [options](const Operands& /*none*/) {
                    return printOnDeepStack([&] { return growAtlas(*options); });
                  }};
  command.add({.names = "-o,--output",
               .argument = "FILE",
               .help = "The atlas, saved after each round",
               .take = [options](const std::string& file) { options->atlasFile = file; },
               .required = true});
  const auto addCount = [&](const char* name, const char* help, std::int64_t least, std::int64_t most,
                            auto& target) {
    command.add(countFlag(name, fmt::format("{} ({})", help, target), least, most,
                          [&target](std::int64_t count) { target = count; }));
  };
  AtlasHistory& goal = options->build.goal;
  addCount("--stones", "Solve every board of up to so many stones", 0, 12, goal.exhaustedStones);
  addCount("--side", "… and sides up to this", 1, 11, goal.exhaustedSide);
  addCount("--rounds", "Rounds of guided search, in all", 0, 1'000'000, goal.rounds);
  addCount("--seed", "Seeds the guided search", 0, INT64_MAX, goal.seed);
  addLimitFlags(command, *options, LaysOut::Never);
  return command;
}

Command atlasListCommand() {
  const auto options = std::make_shared<ListOptions>();
  Command command{.name = "atlas list",
                  .summary = "Print the table",
                  .examples = {"atlas list --day 2", "atlas list --checkerboard --json"},
                  .run = [options](const Operands& /*none*/) {
                    return printOnDeepStack([&] { return listAtlas(*options); });
                  }};
  command.add(countFlag("--day", "Only values born by this day", 0, 1000,
                        [options](std::int64_t day) { options->lastDay = day; }));
  command.add(switchFlag("--edge-free", "Only boards whose value does not depend on the edge",
                         options->overrides.edgeFree));
  command.add(switchFlag("--checkerboard", "Only boards that are legal in traditional Konane",
                         options->overrides.checkerboard));
  addAtlasFlag(command, *options);
  addReportFlags(command, *options, LaysOut::Never);
  return command;
}

}  // namespace konane
