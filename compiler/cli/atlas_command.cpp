#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/options.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

struct ListOptions : Options {
  std::int64_t lastDay = INT64_MAX;
};

struct BuildOptions : Options {
  AtlasGoal goal;
};

Status listAtlas(const ListOptions& options) {
  Session session(options.limits, options.resources());
  std::map<std::tuple<std::int64_t, int, std::string>, AtlasRow> sorted;
  session.asOneCall([&] {
    for (const AtlasRow& row :
         session.listAtlas(options.lastDay, {{}, options.overrides.edgeFree, options.overrides.checkerboard}))
      sorted[{row.value.birthday(), row.board.stoneCount(), row.value.text(options.overrides.notation)}] =
          row;
  });
  std::string text = options.json ? "" : "value\tbirthday\tstones\tboard\tedges\n";
  for (const auto& [key, row] : sorted) {
    const auto& [birthday, stones, value] = key;
    text += options.json ? jsonLine({{"value", value},
                                     {"birthday", std::to_string(birthday)},
                                     {"stones", stones},
                                     {"board", boardLine(row.board)},
                                     {"edge_free", row.neededEdges.empty()},
                                     {"checkerboard", row.board.isCheckerboard()}})
                         : fmt::format("{}\t{}\t{}\t{}\t{}\n", value, birthday, stones, boardLine(row.board),
                                       row.neededEdges.empty() ? "-" : join(row.neededEdges, ", "));
  }
  print(text);
  return Status::Ok;
}

Status growAtlas(BuildOptions options) {
  const std::string& file = options.atlasFile;
  requireAtlasPath(file);
  options.limits.progress = progressDisplay();
  const auto save = [&](const AtlasFile& sofar) {
    writeUninterrupted([&] { saveAtlas(file, sofar.text); });
    print("", fmt::format("saved {}, after {} of {}\n", counted(sofar.values, "value"), sofar.rounds,
                          counted(std::max(sofar.rounds, options.goal.rounds), "round")));
  };
  const AtlasFile grown = Session(options.limits, options.resources()).growAtlas(file, options.goal, save);
  print(
      fmt::format("{}: {} after {}\n", file, counted(grown.values, "value"), counted(grown.rounds, "round")));
  return Status::Ok;
}

Status mergeAtlases(Operands files, const Options& options) {
  if (files.empty()) refuse("give the atlas files to merge");
  const std::string& file = options.atlasFile;
  requireAtlasPath(file);
  // A wrong board in the output would keep a right one out, so that file is checked too.
  if (std::error_code missing; std::filesystem::file_size(file, missing) > 0 && !missing)
    files.insert(files.begin(), file);
  const AtlasFile merged = Session(options.limits).mergeAtlases(files);
  writeUninterrupted([&] { saveAtlas(file, merged.text); });
  print(fmt::format("{} now has {}\n", file, counted(merged.values, "value")));
  return Status::Ok;
}

Flag outputFlag(const char* help, Options& options) {
  return {.names = "-o,--output",
          .argument = "FILE",
          .help = help,
          .take = [&options](const std::string& file) { options.atlasFile = file; },
          .required = true};
}

}  // namespace

Command atlasBuildCommand() {
  const auto options = std::make_shared<BuildOptions>();
  Command command{.name = "atlas build",
                  .summary = "Search for small boards; resumes if the file exists",
                  .examples = {"atlas build -o atlas.tsv --rounds 10"},
                  .run = [options](const Operands& /*none*/) { return growAtlas(*options); }};
  command.add(outputFlag("The atlas, saved after each round", *options));
  const auto addCount = [&](const char* name, const char* help, std::int64_t least, std::int64_t most,
                            auto& target) {
    command.add(countFlag(name, fmt::format("{} ({})", help, target), least, most,
                          [&target](std::int64_t count) { target = count; }));
  };
  AtlasGoal& goal = options->goal;
  addCount("--stones", "Solve every board of up to so many stones", 0, 12, goal.stones);
  addCount("--side", "… and sides up to this", 1, 11, goal.side);
  addCount("--rounds", "Rounds of guided search, in all", 0, 1'000'000, goal.rounds);
  addCount("--seed", "Seeds the guided search", 0, INT64_MAX, goal.seed);
  addLimitFlags(command, *options);
  removeFlags(command, "--max-stones --max-steps --max-printed");
  return command;
}

Command atlasMergeCommand() {
  const auto options = std::make_shared<Options>();
  Command command{.name = "atlas merge",
                  .summary = "Check atlas files, and keep the smallest boards of all",
                  .examples = {"atlas merge mine.tsv theirs.tsv -o both.tsv"},
                  .operandName = "FILE",
                  .operandHelp = "Atlas files",
                  .run = [options](const Operands& files) { return mergeAtlases(files, *options); }};
  command.add(outputFlag("The merged atlas; what it holds already is kept too", *options));
  addTimeAndMemoryFlags(command, *options);
  return command;
}

Command atlasListCommand() {
  const auto options = std::make_shared<ListOptions>();
  Command command{.name = "atlas list",
                  .summary = "Print the table",
                  .examples = {"atlas list --day 2", "atlas list --checkerboard --json"},
                  .run = [options](const Operands& /*none*/) { return listAtlas(*options); }};
  command.add(countFlag("--day", "Only values born by this day", 0, 1000,
                        [options](std::int64_t day) { options->lastDay = day; }));
  command.add(switchFlag("--edge-free", "Only boards whose value does not depend on the edge",
                         options->overrides.edgeFree));
  command.add(switchFlag("--checkerboard", "Only boards that are legal in traditional Konane",
                         options->overrides.checkerboard));
  addAtlasFlag(command, *options);
  addReportFlags(command, *options);
  removeFlags(command, "--max-stones --max-steps --threads");
  return command;
}

}  // namespace konane
