
#include "base/text.hpp"
#include "compiler/cli/game_info.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

struct EvalOptions : Options {
  bool info = false;
  bool steps = false;
};

std::string answerText(const Evaluation& question, const EvalOptions& options,
                       std::vector<std::string>& notes) {
  Json object;
  std::string text;
  if (question.answer) {
    object["result"] = *question.answer;
    text = *question.answer ? "true" : "false";
  } else {
    object["game"] = text = question.game.text(options.overrides.notation);
    if (options.info || options.json)
      object.update(options.info ? infoOn(question.game, options.overrides.notation, notes)
                                 : propertiesOf(question.game));
    if (options.info) text = infoText(object, options.batch.has_value());
  }
  if (options.steps) object["steps"] = question.steps;
  return options.json ? jsonLine(object)
                      : (options.steps ? join(question.steps, "\n") + "\n" : "") + text + "\n";
}

Status eval(const Operands& games, const EvalOptions& options) {
  requireOneSource({!games.empty(), options.batch.has_value()}, "GAME and --batch FILE");
  if (games.size() > 1) refuse("give one game, in single quotes so that the shell leaves it whole");
  if (options.batch && options.steps && !options.json)
    refuse("a batch prints one line a game, so --steps needs --json there");
  Item only = itemFromFlags(options, "game");
  if (!options.batch) only.entry.game = games[0] == "-" ? readInput("-") : SourceText{games[0]};
  ItemSource source = withOutputs(options.batch ? batchSource(options, &SpecEntry::game) : sourceOf({only}),
                                  InputFiles({}, games, options), options);
  const auto stepsIn = options.steps ? std::optional(options.overrides.notation) : std::nullopt;
  return runItems(std::move(source), options,
                  [&](Session& session, const Item& item, std::size_t /*index*/, Report& report) {
                    placingErrorsAt(item.entry.place, [&] {
                      const Evaluation question =
                          interpret(item.checkedEntry().game.value(), [&](const std::string& text) {
                            return session.calculate(text, item.entry.definitions, stepsIn);
                          });
                      writeOutputs(item, [&](const auto& file) {
                        if (question.answer) refuse("a comparison cannot be drawn");
                        return encodeGame(session, question.game, readFigure(item.entry, options.overrides),
                                          file, item.entry.definitions);
                      });
                      report.notes = idleFigureNotes(item, options);
                      report.out = answerText(question, options, report.notes);
                      if (question.answer && options.info)
                        report.notes.emplace_back("--info has no effect on a comparison");
                      if (question.answer && options.notationWasGiven && !options.steps)
                        report.notes.emplace_back("--notation has no effect on a comparison");
                    });
                  });
}

}  // namespace

Command evalCommand() {
  const auto options = std::make_shared<EvalOptions>();
  Command command{
      .name = "eval",
      .summary = "Print a game's canonical form, or answer a comparison",
      .examples = {"eval '{1|0} + ^*'", "eval '^* <> 0'", "eval '{3|{1|-2}}' --info -o thermograph.svg"},
      .operandName = "GAME",
      .operandHelp = "A game, or two with ==, !=, <, <=, >, >=, <>, <| or |>; - is stdin",
      .operandsAreGames = true,
      .run = [options](const Operands& games) { return eval(games, *options); }};
  addBatchFlag(command, *options);
  addDefineFlag(command, *options);
  command.add(switchFlag("--info",
                         "Also the outcome, birthday, stops, mean, temperature, incentives and atomic weight",
                         options->info));
  command.add(switchFlag("--steps", "Show each option that is removed or bypassed, and why", options->steps));
  addFigureFlags(command, *options,
                 "Draw the game as .svg, .png, .pdf or .tex, or write its board's page as .html");
  removeFlags(command,
              "--coordinates --crop --inset --rotate --annotate --tints --stops --strip --arrows --threats "
              "--marks --labels --relabel --relabel-latex --columns --letters --same-cell");
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
