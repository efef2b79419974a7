#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/pipeline/outputs.hpp"

namespace konane {
namespace {

struct EvalOptions : Options {
  bool info = false;
  bool steps = false;
};

using Properties = std::vector<std::pair<std::string, std::string>>;

Properties propertiesOf(const Game& game) {
  // The outcomes are in the order of `Order`.
  constexpr std::array<const char*, 4> kOutcomes{"R", "P", "L", "N"};
  return {{"outcome", kOutcomes.at(static_cast<std::size_t>(game.compare(Game())))},
          {"birthday", std::to_string(game.birthday())},
          {"left_stop", game.stop(Player::Left).text()},
          {"right_stop", game.stop(Player::Right).text()},
          {"mean", game.mean().text()},
          {"temperature", game.temperature().text()}};
}

std::string answerText(const Question& question, const EvalOptions& options) {
  Json object;
  std::string text;
  if (question.answer) {
    object["result"] = *question.answer;
    text = *question.answer ? "true" : "false";
  } else {
    object["game"] = text = question.game.text(options.overrides.notation);
    if (options.info) text = (options.batch ? "game=" : "game         ") + text;
    for (const auto& [key, value] :
         options.info || options.json ? propertiesOf(question.game) : Properties()) {
      object[key] = value;
      text += options.batch ? fmt::format("\t{}={}", key, value) : fmt::format("\n{:<12} {}", key, value);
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
  std::vector<Item> items =
      options.batch ? batchItems(options, &SpecEntry::game) : std::vector{itemFromFlags(options, "game")};
  if (!options.batch) items[0].entry.game = games[0] == "-" ? readInput("-") : SourceText{games[0]};
  const OutputFiles files(items, options);
  const auto stepsIn = options.steps ? std::optional(options.overrides.notation) : std::nullopt;
  return runItems(items.size(), options, [&](Session& session, std::size_t index, Report& report) {
    placingErrorsAt(items[index].entry.place, [&] {
      const SpecEntry& entry = items[index].checkedEntry();
      const Question question = readQuestion(session, entry, stepsIn);
      report.out = answerText(question, options);
      files.write(index, [&](const auto& file) {
        if (question.answer) refuse("a comparison cannot be drawn");
        return encodeGame(session, question.game, readFigure(entry, options.overrides), file);
      });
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
      .operandHelp = "A game, or two with ==, !=, <, <=, >, >= or <>; - is stdin",
      .operandsAreGames = true,
      .run = [options](const Operands& games) { return eval(games, *options); }};
  addBatchFlag(command, *options);
  addDefineFlag(command, *options);
  command.add(switchFlag("--info", "Also the outcome, birthday, stops, mean and temperature", options->info));
  command.add(switchFlag("--steps", "Show each option that is removed or bypassed, and why", options->steps));
  addFigureFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
