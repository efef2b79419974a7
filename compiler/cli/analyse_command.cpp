#include <fmt/format.h>

#include "base/players.hpp"
#include "base/text.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/entries/given_board.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

// The start of a game on 8 x 8 is beyond any solver, so without a limit this command would never end.
constexpr double kUsualSeconds = 30;

std::vector<std::string> namesOf(const std::vector<Move>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const Move move : moves) names.push_back(moveName(move));
  return names;
}

Json analysisJson(const RecordAnalysis& analysis) {
  Json object{{"summary", analysis.summary}, {"critical", analysis.critical}, {"complete", !analysis.limit}};
  object["opening"] = analysis.record.opening.empty() ? Json() : Json(analysis.record.opening);
  for (std::size_t index = 0; const RecordAnalysis::Position& position : analysis.positions) {
    object["positions"].push_back(
        {{"number", position.played ? Json(analysis.record.numbers[index++]) : Json()},
         {"board", boardLine(position.board)},
         {"player", playerLetter(position.player)},
         {"played", position.played ? Json(moveName(*position.played)) : Json()},
         {"winner", position.winner ? Json(playerLetter(*position.winner)) : Json()},
         {"winning_moves", namesOf(position.winningMoves)},
         {"undecided_moves", namesOf(position.undecidedMoves)},
         {"mistake", position.isMistake},
         {"value", position.value.empty() ? Json() : Json(position.value)}});
  }
  return object;
}

std::string analysisText(const RecordAnalysis& analysis) {
  // A longer value would hide the moves, and is left to --json.
  constexpr std::size_t kLongestValue = 14;
  std::string text;
  const auto addLine = [&](const auto&... fields) {
    const std::string line = fmt::format(fmt::runtime("{:>4}  {:<7}  {:<11}  {:<13}  {:<14}  {}"), fields...);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  };
  addLine("move", "to move", "played", "winner before", "value before", "winning moves");
  for (std::size_t index = 0; const RecordAnalysis::Position& position : analysis.positions) {
    std::vector<std::string> wins = namesOf(position.winningMoves);
    if (position.winner && !position.undecidedMoves.empty())
      wins.push_back(fmt::format("({} undecided)", position.undecidedMoves.size()));
    addLine(position.played ? std::to_string(analysis.record.numbers[index++]) : "end",
            colourName(position.player),
            position.played ? moveName(*position.played) + (position.isMistake ? " ??" : "") : "",
            position.winner ? colourName(*position.winner) : "undecided",
            position.value.size() > kLongestValue ? "{...}" : position.value, join(wins, " "));
  }
  return text + analysis.summary + "\n";
}

Status analyse(const Operands& files, Options options) {
  if (files.size() != 1) refuse("give one record; - is stdin");
  if (options.limits.timeoutSeconds == 0) options.limits.timeoutSeconds = kUsualSeconds;
  for (const std::string& file : options.outputs) requirePictureFormat(file);
  const SourceText text = readInput(files[0]);
  const std::vector<Item> items{
      itemFromFlags(options, files[0] == "-" ? "game" : std::filesystem::path(files[0]).stem().string())};
  const auto work = [&](Session& session, const Item& item, std::size_t /*index*/, Report& report) {
    Record record = givenRecord(session, text, item.checkedEntry());
    record.names = options.cellNames.value_or(record.names);
    const CellNaming naming(record.names);
    const RecordAnalysis analysis = session.analyse(record, options.overrides.notation);
    if (analysis.limit) report.raise(*analysis.limit);
    const std::vector<std::string> written = writeOutputs(
        item, [&] { return analysis.positions.size(); },
        [&](const std::filesystem::path& file, const FigureSettings& step) {
          FigureSettings settings = readFigure({}, options.overrides);
          settings.insert(settings.end(), step.begin(), step.end());
          return session.render(analysis, requirePictureFormat(file), settings);
        });
    report.notes = idleFigureNotes(item, options);
    if (options.json) {
      Json object = analysisJson(analysis);
      object["outputs"] = written;
      report.out = jsonLine(object);
      return;
    }
    report.out = analysisText(analysis) + (written.empty() ? "" : "wrote " + join(written, ", ") + "\n");
    if (analysis.limit) report.afterword = "undecided: " + messageOf(*analysis.limit) + "\n";
  };
  return runItems(withOutputs(sourceOf(items), InputFiles(items, files, options), options), options, work);
}

}  // namespace

Command analyseCommand() {
  const auto options = std::make_shared<Options>();
  Command command{
      .name = "analyse",
      .summary = "Say who wins each position of a game that was played, and where it was lost",
      .examples = {"analyse specs/game.txt -o lost.pdf",
                   "analyse game.txt --opening 10x10 --timeout 2m -o game.html"},
      .operandName = "RECORD",
      .operandHelp =
          "A file with the two removals and the moves, on 8x8 unless it or a flag says otherwise; - is stdin",
      .run = [options](const Operands& files) { return analyse(files, *options); }};
  addBoardFlags(command, *options);
  addFigureFlags(command, *options,
                 "Draw the critical position as .svg, .png, .pdf or .tex, or the whole game as .html");
  addReportFlags(command, *options);
  std::ranges::find(command.flags, "--timeout", &Flag::names)->help =
      "Leave the rest undecided after this long (30)";
  removeFlags(command,
              "--max-stones --max-steps --annotate --tints --stops --show-option --relabel --relabel-latex");
  return command;
}

}  // namespace konane
