#include "compiler/notation/derivation_text.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

std::string explain(GameStore& store, const Simplification& step, Notation notation) {
  const auto text = [&](GameId game) { return printGame(store, game, notation); };
  const char* mover = playerName(step.player);
  const bool left = step.player == Player::Left;
  if (step.kind == Simplification::Kind::Dominated) {
    return fmt::format("remove {}'s option {}: it is dominated, since {} {} {}", mover, text(step.option),
                       text(step.witness), left ? ">=" : "<=", text(step.option));
  }
  std::vector<std::string> replacements;
  for (const GameId option : store.sortedOptions(step.witness, step.player))
    replacements.push_back(text(option));
  return fmt::format(
      "bypass {}'s option {}: it is reversible, since {}'s reply {} is {} the game; it gives way to {}",
      mover, text(step.option), playerName(opponent(step.player)), text(step.witness),
      left ? "<=" : ">=", replacements.empty() ? "nothing" : join(replacements, ", "));
}

}  // namespace

std::vector<std::string> derivationLines(GameStore& store, const std::vector<Derivation>& derivations,
                                         Notation notation) {
  std::vector<std::string> lines;
  for (const Derivation& derivation : derivations) {
    if (derivation.steps.empty()) continue;
    lines.push_back("G = " + printForm(store, derivation.form, notation));
    for (const Simplification& step : derivation.steps)
      lines.push_back("  " + explain(store, step, notation));
    lines.push_back("  G = " + printGame(store, derivation.result, notation));
  }
  if (lines.empty()) lines.emplace_back("no option is dominated or reversible");
  return lines;
}

}  // namespace konane
