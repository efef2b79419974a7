#include "compiler/cli/board_writing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

std::string edgeWarning(const Layout& layout) {
  return fmt::format("the value depends on the board's edge ({})", join(layout.neededEdges(), ", "));
}

std::string evidenceOf(const Verdict& verdict, Notation notation) {
  std::string proof =
      "the checker accepted a proof" + (verdict.unchecked.empty() ? "" : "; " + uncheckedText(verdict));
  if (verdict.witness == Witness::Checker) return proof;
  return "solving the board gave " + verdict.found.value().text(notation) +
         (verdict.witness == Witness::Both ? ", and " + proof : "");
}

/// Gives the game or the claim as it was written, if the report prints it otherwise.
std::optional<std::string> writtenOf(const Task& task, Notation notation) {
  if (!task.claims()) return std::nullopt;
  return task.writtenUnlike(task.game ? task.game->text(notation) : task.comparison->text(notation));
}

std::string summaryOf(const BoardResult& result, Notation notation) {
  const Layout& layout = result.layout;
  const Board& board = layout.board();
  std::string text = printable(result.name) + "\n";
  const auto line = [&](const char* key, const std::string& value) {
    text += fmt::format("  {:<9} {}\n", key, value);
  };
  if (result.task.game) line("game", result.task.game->text(notation));
  if (result.task.comparison) line("claim", result.task.comparison->text(notation));
  if (const auto written = writtenOf(result.task, notation)) line("written", printable(*written));
  line("board",
       fmt::format("{} x {}, {}", board.width(), board.height(), counted(board.stoneCount(), "stone")));
  if (const auto strategy = layout.strategy())
    line("strategy",
         std::string(nameOf(*strategy)) + (layout.method().empty() ? "" : ": " + layout.method()));
  if (const auto bounds = layout.bounds())
    line("bounds", fmt::format("lo = {}, hi = {}, swing = {}", bounds->lo, bounds->hi, bounds->swing));
  if (!layout.neededEdges().empty()) line("edges", edgeWarning(layout) + "; --edge-free avoids that");
  if (!result.task.claims()) {
    if (layout.value()) line("value", layout.value()->text(notation));
  } else if (!result.verdict) {
    line("verified", "no: not verified, as --no-verify was given");
  } else if (result.verdict->holds()) {
    line("verified", evidenceOf(*result.verdict, notation));
  } else {
    line(result.verdict->kind == Verdict::Kind::Fails ? "differs" : "undecided",
         messageOf(result.verdict->failure().value()) + "; nothing was written");
  }
  return text;
}

bool isVerified(const BoardResult& result) { return result.verdict && result.verdict->holds(); }

Json jsonOf(const BoardResult& result, Notation notation) {
  const Layout& layout = result.layout;
  const Board& board = layout.board();
  Json object{{"name", result.name},
              {"game", gameJson(result.task.game, notation)},
              {"width", board.width()},
              {"height", board.height()},
              {"stones", board.stoneCount()},
              {"verified", isVerified(result)},
              {"value", gameJson(layout.value(), notation)}};
  if (const auto strategy = layout.strategy())
    object.update({{"strategy", nameOf(*strategy)}, {"edge_free", layout.neededEdges().empty()}});
  if (!layout.method().empty()) object.update({{"method", layout.method()}, {"minimal", layout.isMinimal()}});
  if (const auto bounds = layout.bounds())
    object.update({{"bounds", {bounds->lo, bounds->hi}}, {"swing", bounds->swing}});
  if (result.task.comparison) object["claim"] = result.task.comparison->text(notation);
  if (result.verdict) object["witness"] = witnessJson(result.verdict->witness);
  if (const auto written = writtenOf(result.task, notation)) object["written"] = *written;
  if (result.verdict && !result.verdict->unchecked.empty()) object["unchecked"] = result.verdict->unchecked;
  object["checkerboard"] = board.isCheckerboard();
  if (result.fails()) {
    object["error"] = errorJson(result.verdict->failure().value());
  } else {
    object["board"] = boardLine(board);
  }
  return object;
}

Json jsonOf(const EntryResult& result, Notation notation) {
  if (!result.panelFigure) return jsonOf(result.boards.front(), notation);
  Json object{{"name", result.name}, {"verified", std::ranges::all_of(result.boards, isVerified)}};
  for (const BoardResult& panel : result.boards) object["panels"].push_back(jsonOf(panel, notation));
  return object;
}

/// With no file written, the boards go to standard output, and so the summary goes to standard error.
void reportAsText(const EntryResult& result, const std::vector<std::string>& written, Notation notation,
                  Summary summary, Report& report) {
  const bool boardToStdout = written.empty() && !result.failure();
  std::string& text = written.empty() ? report.err : report.out;
  for (const BoardResult& board : result.boards) {
    if (summary != Summary::OfClaims || board.task.claims()) text += summaryOf(board, notation);
    if (boardToStdout) report.out += (report.out.empty() ? "" : "\n") + boardForStdout(board.layout.board());
  }
  if (!written.empty())
    text += fmt::format("{}{}\n", text.empty() ? "wrote " : "  wrote     ", join(written, ", "));
}

void reportAsBatchLine(const EntryResult& result, const Place& place, Report& report) {
  if (const auto failure = result.failure()) throw placedWithin(*failure, place);
  const Layout& layout = result.boards.front().layout;
  report.out = boardLine(layout.board()) + "\n";
  if (!layout.neededEdges().empty())
    report.notes.push_back(fmt::format("line {}: {}", result.name, edgeWarning(layout)));
}

}  // namespace

void addWritingFlags(Command& command, Options& options) {
  addFigureFlags(command, options);
  command.add({"--out-dir", "FOLDER", "The folder for a spec's outputs (out)",
               [&options](const std::string& folder) { options.outDir = folder; }});
  addStrategyFlags(command, options);
  command.add({"--no-verify", "", "Do not solve the board back",
               [&options](const std::string& /*none*/) { options.overrides.verify = false; }},
              Group::Layout);
  addReportFlags(command, options);
}

Status writeBoards(std::vector<Item> items, const Operands& inputs, const Options& options, Summary summary) {
  const Notation notation = options.overrides.notation;
  const std::size_t count = items.size();
  Item batchLine = itemFromFlags(options, "");
  batchLine.entry.game.emplace();
  noteIdleFlags(options.batch ? std::vector{batchLine} : items, options);
  const bool printsNoValue = options.batch
                                 ? !options.json
                                 : summary == Summary::OfClaims && count == 1 &&
                                       !items[0].entry.parts()[0].game && !items[0].entry.parts()[0].claim;
  if (options.notationWasGiven && printsNoValue) printNote("--notation has no effect: no value is printed");
  if (!options.overrides.verify && (options.batch || options.json))
    printNote("not verified, as --no-verify was given");
  const InputFiles inputFiles(items, inputs, options);
  ItemSource source = options.batch ? batchSource(options, &SpecEntry::game) : sourceOf(std::move(items));
  return runItems(
      withOutputs(std::move(source), inputFiles, options), options,
      [&](Session& session, const Item& item, std::size_t index, Report& report) {
        Overrides overrides = options.overrides;
        overrides.withProof = item.entry.panels.empty() && std::ranges::any_of(item.outputs, isProofFile);
        EntryResult result = runEntry(session, item.checkedEntry(), overrides);
        for (BoardResult& board : result.boards) {
          if (summary == Summary::WithSolvedValue)
            board.layout = withValue(board.layout, session.solve(board.layout.board()));
          if (board.verdict) report.raise(*board.verdict);
        }
        std::vector<std::string> written;
        if (!result.failure()) {
          const auto encode = [&](const std::filesystem::path& file, const FigureSettings& step) {
            if (step.empty()) return encodeResult(session, result, file);
            FigureSettings settings = result.boards.front().task.figure;
            settings.push_back(step.front());
            return session.render(result.boards.front().layout, requirePictureFormat(file), settings);
          };
          written = writeOutputs(
              item, [&] { return stripLength(session, result); }, encode);
          report.notes = idleFigureNotes(item, options);
        }
        if (options.json) {
          Json object = jsonOf(result, notation);
          object["outputs"] = written;
          report.out = jsonLine(object);
        } else if (options.batch) {
          reportAsBatchLine(result, item.entry.place, report);
        } else {
          reportAsText(result, written, notation, summary, report);
          if (written.empty() && !report.out.empty() && index + 1 < count) report.out += "\n";
        }
      });
}

}  // namespace konane
