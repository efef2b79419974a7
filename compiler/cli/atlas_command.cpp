#include <fmt/core.h>

#include "compiler/atlas/atlas_file.hpp"
#include "compiler/cli/commands.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

struct Row {
  std::int64_t birthday;
  int stones;
  std::string value;
  AtlasEntry entry;
};

/// The atlas keeps one of G and -G; the table shows both.
std::vector<Row> tableOf(Workspace& workspace, const Arguments& arguments) {
  GameStore& store = workspace.store();
  std::vector<Row> rows;
  for (const auto& [fingerprint, record] : workspace.atlas().records()) {
    if (!record.board(arguments.job.needs) || record.birthday > arguments.day.value_or(INT_MAX)) continue;
    const Game game = parseGame(store, {record.value, {}}).game;
    for (const Game value : game == store.negate(game) ? Games{game} : Games{game, store.negate(game)}) {
      const AtlasEntry entry = workspace.atlas().findBoard(store, value, arguments.job.needs).value();
      rows.push_back({record.birthday, entry.board.stoneCount(),
                      printGame(store, value, arguments.job.notation), entry});
    }
  }
  std::ranges::sort(rows, {}, [](const Row& row) { return std::tie(row.birthday, row.stones, row.value); });
  return rows;
}

}  // namespace

Status atlasBuildCommand(const Arguments& arguments) {
  return runItems(1, arguments, [&](Workspace& workspace, std::size_t /*index*/, Report& report) {
    std::error_code ignored;
    Atlas atlas = std::filesystem::exists(arguments.atlasFile, ignored) ? workspace.atlas() : Atlas();
    AtlasBuildOptions options = arguments.atlasBuild;
    options.threads = arguments.threads;
    buildAtlas(atlas, options, workspace.budget().limits(), [&](const Atlas& sofar) {
      writeOutputFile(arguments.atlasFile, atlasText(sofar));
      Report{"", fmt::format("round {} of {}: {}\n", sofar.history.rounds,
                             std::max(sofar.history.rounds, options.goal.rounds),
                             counted(sofar.records().size(), "value"))}
          .print();
    });
    report.out =
        fmt::format("{}: {} after {}\n", arguments.atlasFile, counted(atlas.records().size(), "value"),
                    counted(atlas.history.rounds, "round"));
  });
}

Status atlasListCommand(const Arguments& arguments) {
  return runItems(1, arguments, [&](Workspace& workspace, std::size_t /*index*/, Report& report) {
    std::string text = arguments.json ? "" : "value\tbirthday\tstones\tboard\tedges\n";
    for (const auto& [birthday, stones, value, entry] : tableOf(workspace, arguments)) {
      const std::string board = boardLine(entry.board);
      text += !arguments.json ? fmt::format("{}\t{}\t{}\t{}\t{}\n", value, birthday, stones, board,
                                            entry.edges == 0 ? "-" : sideNames(entry.edges))
                              : JsonObject()
                                    .add("value", value)
                                    .add("birthday", std::to_string(birthday))
                                    .add("stones", std::int64_t{stones})
                                    .add("board", board)
                                    .add("edge_free", entry.edges == 0)
                                    .add("checkerboard", entry.board.isCheckerboard())
                                    .line();
    }
    report.out = std::move(text);
  });
}

}  // namespace konane
