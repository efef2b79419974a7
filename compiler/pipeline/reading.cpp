#include "compiler/pipeline/reading.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/figure/figure_options.hpp"
#include "compiler/notation/derivation_text.hpp"
#include "compiler/pipeline/engine.hpp"
#include "compiler/pipeline/given_board.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {
namespace {

Vocabulary gatherVocabulary() {
  Vocabulary words{figureSettings(), {}, {}};
  std::vector<std::string> helps;
  for (const StrategyRow& row : strategyTable()) {
    words.strategies.emplace_back(row.name);
    helps.push_back(fmt::format("{} is {}", row.name, row.help));
  }
  words.strategyHelp = join(helps, "; ");
  return words;
}

CompileOptions readOptions(const SpecEntry& entry, const Overrides& overrides) {
  CompileOptions options{std::nullopt, overrides.edgeFree || entry.edgeFree,
                         overrides.checkerboard || entry.checkerboard};
  const std::optional<SourceText>& named = overrides.strategy ? overrides.strategy : entry.strategy;
  if (!named) return options;
  options.strategy = interpret(*named, [&](const std::string& name) {
    const bool isGiven = entry.board || entry.gadget;
    return chooseStrategy(strategyNamed(name), {options.edgeFree, options.checkerboard && !isGiven}).strategy;
  });
  return options;
}

FigureOptions applied(const std::vector<FigureSetting>& settings) {
  FigureOptions options;
  for (const FigureSetting& setting : settings)
    applyFigureOption(options, setting.key, setting.value.text, setting.value.place);
  return options;
}

}  // namespace

const Vocabulary& vocabulary() {
  static const Vocabulary words = gatherVocabulary();
  return words;
}

std::string_view nameOf(Strategy strategy) { return rowOf(strategy).name; }

FigureSettings readFigure(const SpecEntry& entry, const Overrides& overrides) {
  FigureSettings settings;
  if (entry.gadget) settings.emplace_back("show-value", "true");
  for (const auto* given : {&entry.figure, &overrides.figure}) {
    applied(*given);
    for (const FigureSetting& setting : *given) settings.emplace_back(setting.key, setting.value.text);
  }
  return settings;
}

Task readTask(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  detail::Engine& engine = detail::Access::engineOf(session);
  engine.run([&] { engine.notes().insert(engine.notes().end(), entry.notes.begin(), entry.notes.end()); });
  Task task{std::nullopt, std::nullopt, readOptions(entry, overrides), readFigure(entry, overrides)};
  if (entry.game) {
    TypedGame typed = interpret(
        *entry.game, [&](const std::string& text) { return parseTyped(session, text, entry.definitions); });
    task.claim = typed.value;
    task.sums = std::move(typed.sums);
  }
  if (entry.claim) {
    const ClaimedComparison comparison = readClaim(session, entry);
    if (!comparison.left && comparison.relation == Relation::Equal) {
      task.claim = comparison.right;
    } else {
      task.comparison = comparison;
    }
  }
  if (entry.board || entry.gadget) {
    task.given = givenLayout(session, entry);
  } else if (applied(entry.figure).namesCells()) {
    refuse(
        "a spec that names cells must carry its board, since a later version may lay the game out smaller; "
        "write "
        "one with 'compile -o FILE.yaml'",
        entry.place);
  }
  return task;
}

Question readQuestion(Session& session, const SpecEntry& entry, std::optional<Notation> stepsIn) {
  detail::Engine& engine = detail::Access::engineOf(session);
  return engine.compute([&] {
    const Reading reading =
        readGame(engine, entry.game.value(), detail::checkedScope(engine.store(), entry.definitions),
                 {.allowComparison = true, .recordDerivations = stepsIn.has_value()});
    Question question{engine.wrap(reading.game), std::nullopt, {}};
    if (const auto& comparison = reading.comparison)
      question.answer = holds(comparison->relation, engine.store().compare(reading.game, comparison->right));
    if (stepsIn) question.steps = derivationLines(engine.store(), reading.derivations, *stepsIn);
    return question;
  });
}

}  // namespace konane
