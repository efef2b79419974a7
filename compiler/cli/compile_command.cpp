// compile, render and gadget: each takes its items through the same pipeline, and writes them.
#include <fmt/core.h>

#include "compiler/atlas/atlas_file.hpp"
#include "compiler/cli/commands.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

std::string summary(GameStore& store, const Job& job, Notation notation) {
  const Board& board = job.subject.layout.board;
  std::string text = job.name + "\n";
  const auto line = [&](const char* key, const std::string& value) {
    text += fmt::format("  {:<9} {}\n", key, value);
  };
  if (job.claimed) line("game", printGame(store, *job.claimed, notation));
  line("board",
       fmt::format("{} x {}, {}", board.width(), board.height(), counted(board.stoneCount(), "stone")));
  if (!job.strategy.empty()) line("strategy", job.strategy + (job.method.empty() ? "" : ": " + job.method));
  if (job.edges != 0)
    line("edges",
         "the value depends on the board's edge (" + sideNames(job.edges) + "); --edge-free avoids that");
  if (!job.claimed) {
    if (job.subject.value) line("value", printGame(store, *job.subject.value, notation));
  } else if (!job.verdict) {
    line("verified", "no: not verified, as --no-verify was given");
  } else if (job.holds()) {
    line("verified", "solving the board gave " + printGame(store, *job.verdict->found, notation));
  } else {
    line(job.verdict->kind == Verdict::Kind::Differs ? "differs" : "undecided",
         job.verdict->explanation + "; nothing was written");
  }
  return text;
}

JsonObject jsonOf(GameStore& store, const Job& job, Notation notation) {
  const auto textOf = [&](std::optional<Game> game) {
    return game ? JsonObject::Value(printGame(store, *game, notation)) : nullptr;
  };
  const bool verified =
      std::ranges::all_of(job.parts(), [](const Job& part) { return part.verdict && part.holds(); });
  JsonObject object;
  object.add("name", job.name);
  if (!job.panels.empty()) {
    JsonObject::Nested panels;
    for (const Job& panel : job.panels) panels.objects.push_back(jsonOf(store, panel, notation));
    return object.add("verified", verified).add("panels", panels);
  }
  const Board& board = job.subject.layout.board;
  object.add("game", textOf(job.claimed))
      .add("width", std::int64_t{board.width()})
      .add("height", std::int64_t{board.height()});
  object.add("stones", std::int64_t{board.stoneCount()})
      .add("verified", verified)
      .add("value", textOf(job.subject.value));
  if (!job.strategy.empty()) object.add("strategy", job.strategy).add("edge_free", job.edges == 0);
  if (!job.method.empty()) object.add("method", job.method).add("minimal", job.minimal);
  object.add("checkerboard", board.isCheckerboard());
  return job.holds() ? object.add("board", boardLine(board)) : object.add("error", errorJson(job.failure()));
}

void reportAsText(GameStore& store, const Job& job, const std::vector<std::string>& written,
                  const Arguments& arguments, Report& report) {
  const bool boardToStdout = written.empty() && job.holds();
  std::string& text = written.empty() ? report.err : report.out;
  for (const Job& part : job.parts()) {
    const bool hasNews = arguments.command == Command::Compile || part.claimed || part.subject.value;
    if (hasNews) text += summary(store, part, arguments.job.notation);
    if (boardToStdout)
      report.out += (report.out.empty() ? "" : "\n") + boardForStdout(part.subject.layout.board);
  }
  if (!written.empty())
    text += fmt::format("{}{}\n", text.empty() ? "wrote " : "  wrote     ", join(written, ", "));
}

Status writeItems(std::vector<Item> items, const Arguments& arguments) {
  const OutputFiles files(items, arguments);
  if (!arguments.job.verify && (arguments.batch || arguments.json))
    Report{"", "note: not verified, as --no-verify was given\n"}.print();
  return runItems(items.size(), arguments, [&](Workspace& workspace, std::size_t index, Report& report) {
    if (items[index].error) throw Error(*items[index].error);
    Job job = runJob(workspace, items[index].entry, arguments.job);
    if (arguments.command == Command::Gadget)
      job.subject.value = workspace.solver().solve(job.subject.layout.board);
    for (const Job& part : job.parts()) {
      report.addNotes(part.notes);
      if (part.verdict) report.raise(statusOf(*part.verdict));
    }
    const auto written =
        job.holds() ? files.write(workspace, index, job, report) : std::vector<std::string>();
    if (arguments.json) {
      report.out = jsonOf(workspace.store(), job, arguments.job.notation).add("outputs", written).line();
    } else if (arguments.batch) {
      if (!job.holds()) throw placedWithin(job.failure(), items[index].entry.place);
      report.out = boardLine(job.subject.layout.board) + "\n";
      if (job.edges != 0)
        report.addNotes({fmt::format("line {}: the value depends on the board's edge ({})", job.name,
                                     sideNames(job.edges))});
    } else {
      reportAsText(workspace.store(), job, written, arguments, report);
      if (!files.any(index) && !report.out.empty() && index + 1 < items.size()) report.out += "\n";
    }
  });
}

}  // namespace

Status compileCommand(const Arguments& arguments) {
  requireOneSource({!arguments.operands.empty(), arguments.game.has_value(), arguments.batch.has_value()},
                   "SPEC…, -e GAME and --batch FILE");
  std::vector<Item> items;
  if (arguments.batch) items = batchItems(arguments, &SpecEntry::game);
  if (arguments.game) items.push_back({entryFromFlags(arguments, "game"), std::nullopt});
  for (const std::string& spec : arguments.operands) addSpecItems(spec, arguments, items);
  return writeItems(std::move(items), arguments);
}

Status renderCommand(const Arguments& arguments) {
  requireOneSource({!arguments.operands.empty(), arguments.rows.has_value()}, "BOARD and -b ROWS");
  std::vector<Item> items;
  if (!arguments.rows && std::ranges::all_of(arguments.operands, isSpecFile)) {
    for (const std::string& spec : arguments.operands) addSpecItems(spec, arguments, items);
  } else {
    items.push_back(boardItem(arguments));
  }
  return writeItems(std::move(items), arguments);
}

Status gadgetCommand(const Arguments& arguments) {
  if (arguments.operands.size() != 2)
    throw Error(ErrorKind::BadInput, "give rubber-band N, taps N, turning-point GAME or focal-point GAME");
  SpecEntry entry = entryFromFlags(arguments, arguments.operands[0]);
  entry.gadget = {join(arguments.operands, " "), {}};
  return writeItems({{entry, std::nullopt}}, arguments);
}

}  // namespace konane
