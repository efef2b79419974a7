#include <fmt/core.h>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/game/thermograph.hpp"
#include "compiler/notation/printer.hpp"
#include "layout/base/text.hpp"

namespace konane {
namespace {

using Properties = std::vector<std::pair<std::string, std::string>>;

Properties propertiesOf(GameStore& store, Game game) {
  const Thermograph thermograph = thermographOf(store, game);
  return {{"outcome", std::array{"R", "P", "L", "N"}[static_cast<int>(store.compare(game, Game::Zero))]},
          {"birthday", std::to_string(store.birthday(game))},
          {"left_stop", store.stop(game, Player::Left).text()},
          {"right_stop", store.stop(game, Player::Right).text()},
          {"mean", thermograph.mean.text()},
          {"temperature", thermograph.temperature.text()}};
}

std::string explain(GameStore& store, const Simplification& step, Notation notation) {
  const auto text = [&](Game game) { return printGame(store, game, notation); };
  const char* mover = playerName(step.player);
  const bool left = step.player == Player::Left;
  if (step.kind == Simplification::Kind::Dominated) {
    return fmt::format("remove {}'s option {}: it is dominated, since {} {} {}", mover, text(step.option),
                       text(step.witness), left ? ">=" : "<=", text(step.option));
  }
  std::vector<std::string> replacements;
  for (const Game option : store.sortedOptions(step.witness, step.player))
    replacements.push_back(text(option));
  return fmt::format(
      "bypass {}'s option {}: it is reversible, since {}'s reply {} is {} the game; it gives way to {}",
      mover, text(step.option), playerName(opponent(step.player)), text(step.witness),
      left ? "<=" : ">=", replacements.empty() ? "nothing" : join(replacements, ", "));
}

std::vector<std::string> stepLines(GameStore& store, const Reading& reading, Notation notation) {
  std::vector<std::string> lines;
  for (const Derivation& derivation : reading.derivations) {
    if (derivation.steps.empty()) continue;
    lines.push_back("G = " + printForm(store, derivation.form, notation));
    for (const Simplification& step : derivation.steps)
      lines.push_back("  " + explain(store, step, notation));
    lines.push_back("  G = " + printGame(store, derivation.result, notation));
  }
  if (lines.empty()) lines.emplace_back("no option is dominated or reversible");
  return lines;
}

std::string answerText(GameStore& store, const Reading& reading, const Arguments& arguments) {
  const Notation notation = arguments.job.notation;
  const std::vector<std::string> steps =
      arguments.steps ? stepLines(store, reading, notation) : std::vector<std::string>();
  JsonObject object;
  std::string text;
  if (reading.answer) {
    object.add("result", *reading.answer);
    text = *reading.answer ? "true" : "false";
  } else {
    text = printGame(store, reading.game, notation);
    object.add("game", text);
    if (arguments.info) text = (arguments.batch ? "game=" : "game         ") + text;
    for (const auto& [key, value] :
         arguments.info || arguments.json ? propertiesOf(store, reading.game) : Properties()) {
      object.add(key, value);
      text += arguments.batch ? fmt::format("\t{}={}", key, value) : fmt::format("\n{:<12} {}", key, value);
    }
  }
  if (arguments.steps) object.add("steps", steps);
  return arguments.json ? object.line() : (steps.empty() ? "" : join(steps, "\n") + "\n") + text + "\n";
}

/// A job with a value and no board, which draws as a thermograph unless a game tree is asked for.
Job figureJob(const Reading& reading, const Arguments& arguments) {
  if (reading.answer) throw Error(ErrorKind::BadInput, "a comparison cannot be drawn");
  Job job;
  job.subject.value = reading.game;
  job.figure.view = View::Thermograph;
  job.figure = readFigureOptions(arguments.job.figure, job.figure);
  if (job.figure.view == View::Tree) job.figure.view = View::GameTree;
  if (job.figure.view != View::Thermograph && job.figure.view != View::GameTree) {
    throw Error(ErrorKind::BadInput, "eval draws a thermograph or a game-tree; for a board, use compile");
  }
  return job;
}

}  // namespace

Status evalCommand(const Arguments& arguments) {
  requireOneSource({!arguments.operands.empty(), arguments.batch.has_value()}, "GAME and --batch FILE");
  if (arguments.operands.size() > 1)
    throw Error(ErrorKind::BadInput, "give one game, in single quotes so that the shell leaves it whole");
  if (arguments.batch && arguments.steps && !arguments.json)
    throw Error(ErrorKind::BadInput, "a batch prints one line a game, so --steps needs --json there");
  std::vector<Item> items = arguments.batch ? batchItems(arguments, &SpecEntry::game)
                                            : std::vector{Item{entryFromFlags(arguments, "game"), {}}};
  if (!arguments.batch)
    items[0].entry.game = arguments.operands[0] == "-" ? readInput("-") : Written{arguments.operands[0], {}};
  const OutputFiles files(items, arguments);
  return runItems(items.size(), arguments, [&](Workspace& workspace, std::size_t index, Report& report) {
    const SpecEntry& entry = items[index].entry;
    try {
      if (items[index].error) throw Error(*items[index].error);
      const Reading reading = parseGame(workspace.store(), {entry.game->text, entry.game->place},
                                        scopeOf(workspace.store(), entry), {true, arguments.steps});
      report.addNotes(reading.notes);
      report.out = answerText(workspace.store(), reading, arguments);
      if (files.any(index)) files.write(workspace, index, figureJob(reading, arguments), report);
    } catch (const Error& error) {
      throw placedWithin(error, entry.place);
    }
  });
}

}  // namespace konane
