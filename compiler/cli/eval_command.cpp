#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/entries/outputs.hpp"

namespace konane {
namespace {

struct EvalOptions : Options {
  bool info = false;
  bool steps = false;
};

using Properties = std::vector<std::pair<std::string, std::string>>;

Properties propertiesOf(const Game& game) {
  return {{"outcome", outcomeLetter(game.compare(Game()))},
          {"birthday", std::to_string(game.birthday())},
          {"left_stop", game.stop(Player::Left).text()},
          {"right_stop", game.stop(Player::Right).text()},
          {"mean", game.mean().text()},
          {"temperature", game.temperature().text()}};
}

/// These can take far longer than the game did. At a limit they are "undecided", so that the other fields
/// still stand.
Json costlyPropertiesOf(const Game& game, Notation notation, std::vector<std::string>& notes) {
  Json fields;
  const auto add = [&](const char* key, const std::function<Json()>& find) {
    try {
      fields[key] = find();
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit) throw;
      fields[key] = "undecided";
      notes.push_back(fmt::format("'{}' is undecided: {}", key, messageOf(error)));
    }
  };
  add("incentives", [&] {
    Json texts = Json::array();
    for (const Game& incentive : game.incentives()) texts.push_back(incentive.text(notation));
    return texts;
  });
  add("atomic_weight", [&] { return gameJson(game.atomicWeight(), notation); });
  return fields;
}

std::string answerText(const Evaluation& question, const EvalOptions& options,
                       std::vector<std::string>& notes) {
  Json object;
  std::string text;
  if (question.answer) {
    object["result"] = *question.answer;
    text = *question.answer ? "true" : "false";
  } else {
    object["game"] = text = question.game.text(options.overrides.notation);
    if (options.info) text = (options.batch ? "game=" : "game         ") + text;
    const auto addLine = [&](const std::string& key, const std::string& value) {
      text += options.batch ? fmt::format("\t{}={}", key, value) : fmt::format("\n{:<12} {}", key, value);
    };
    for (const auto& [key, value] :
         options.info || options.json ? propertiesOf(question.game) : Properties()) {
      object[key] = value;
      addLine(key, value);
    }
    const Json costly =
        options.info ? costlyPropertiesOf(question.game, options.overrides.notation, notes) : Json::object();
    for (const auto& [key, value] : costly.items()) {
      object[key] = value;
      if (value.is_string()) addLine(key, value.get<std::string>());
      if (value.is_array())
        addLine(key, value.empty() ? "none" : join(value.get<std::vector<std::string>>(), "; "));
    }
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
                                          file);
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
  hideFlags(
      command,
      "--coordinates --crop --inset --rotate --cell --annotate --tints --stops --strip --arrows --threats "
      "--marks --labels --relabel --relabel-latex --columns --letters --same-cell");
  addReportFlags(command, *options);
  disableFlags(command, "--max-stones", kLaysOutNothing);
  return command;
}

}  // namespace konane
