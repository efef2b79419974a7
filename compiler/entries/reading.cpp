#include "compiler/entries/reading.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/entries/given_board.hpp"
#include "compiler/figure/figure_options.hpp"
#include "compiler/strategy/gadgets.hpp"
#include "compiler/strategy/strategy.hpp"

namespace konane {
namespace {

Vocabulary gatherVocabulary() {
  Vocabulary words{figureSettings(), {}, {}, {}};
  std::vector<std::string> helps;
  for (const StrategyRow& row : strategyTable()) {
    words.strategies.emplace_back(row.name);
    helps.push_back(fmt::format("{} is {}", row.name, row.help));
  }
  words.strategyHelp = join(helps, "; ");
  for (const GadgetRow& row : gadgetTable())
    words.gadgetHelp += fmt::format("\n{:<20}{}", fmt::format("{} {}", row.name, row.arguments), row.help);
  return words;
}

CompileOptions readOptions(const SpecEntry& entry, const Overrides& overrides) {
  CompileOptions options{std::nullopt, overrides.edgeFree || entry.edgeFree,
                         overrides.checkerboard || entry.checkerboard,
                         overrides.effort.value_or(entry.effort)};
  const std::optional<SourceText>& named = overrides.strategy ? overrides.strategy : entry.strategy;
  if (!named) return options;
  options.strategy = interpret(*named, [&](const std::string& name) {
    const Strategy strategy = strategyNamed(name);
    // An entry may inherit an effort that is meant for others, but two flags must agree.
    if (strategy != Strategy::Compact && !(overrides.effort && overrides.strategy)) options.effort = 0;
    requireSuitable(strategy, options.checkerboard && !entry.board && !entry.gadget, options.effort);
    return strategy;
  });
  return options;
}

Claim readClaim(Session& session, const std::string& text, const SpecEntry& entry) {
  Claim claim = session.parseClaim(text, entry.definitions);
  const bool hasBoard = entry.board || entry.gadget;
  if (hasBoard == claim.left.has_value())
    refuse(hasBoard ? "a board is given, but the claim does not mention 'board'"
                    : "the claim is about 'board', but no board is given");
  return claim;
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

FigureSettings readFigure(const SpecEntry& entry, const Overrides& overrides) {
  FigureSettings settings;
  if (entry.gadget) settings.emplace_back("show-value", "true");
  for (const auto* given : {&entry.figure, &overrides.figure}) {
    applied(*given);
    for (const FigureSetting& setting : *given) settings.emplace_back(setting.key, setting.value.text);
  }
  const FigureOptions options = optionsFrom(settings);
  if (options.showsPosition() && options.position.empty() && entry.game)
    settings.emplace_back("position", entry.game->text);
  return settings;
}

std::optional<std::string> Task::writtenUnlike(const std::string& printed) const {
  const auto withoutSpaces = [](std::string text) {
    std::erase(text, ' ');
    return text;
  };
  const std::string own = withoutSpaces(written);
  const std::string other = withoutSpaces(printed);
  return own == other || own == "board==" + other ? std::nullopt : std::optional(written);
}

bool changesBoard(const SpecEntry& entry) {
  return entry.pad || !entry.removals.empty() || !entry.placements.empty() || !entry.moves.empty();
}

Task readTask(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  for (const std::string& note : entry.notes) session.addNote(note);
  Task task{.options = readOptions(entry, overrides), .figure = readFigure(entry, overrides)};
  if (entry.effort > 0 && task.options.effort == 0 && overrides.strategy && !overrides.effort)
    session.addNote("'effort' has no effect: the strategy that was asked for does not search");
  if (entry.game)
    task.game = interpret(*entry.game,
                          [&](const std::string& text) { return session.parse(text, entry.definitions); });
  if (entry.claim) {
    const Claim claim =
        interpret(*entry.claim, [&](const std::string& text) { return readClaim(session, text, entry); });
    if (!claim.left && claim.relation == Relation::Equal) {
      task.game = claim.right;
    } else {
      task.comparison = claim;
    }
  }
  if (task.claims()) task.written = onOneLine(entry.claim ? entry.claim->text : entry.game->text);
  if (entry.board || entry.gadget) {
    task.given = givenLayout(session, entry);
  } else if (applied(entry.figure).namesCells()) {
    refuse(
        "a spec that names cells must carry its board, since a later version may lay the game out smaller; "
        "write one with 'compile -o FILE.yaml'",
        entry.place);
  }
  return task;
}

}  // namespace konane
