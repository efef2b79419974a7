#include "compiler/entries/passes.hpp"

#include "compiler/api/panel_plan.hpp"

namespace konane {

using detail::Access;

namespace {

/// A schematic needs no board, so a user who wants one is told how to get it for a game that is too large.
Layout layoutOf(Session& session, const Task& task) try {
  return task.given ? *task.given : session.layOut(task.game.value(), task.options);
} catch (const Error& error) {
  if (error.limit() != LimitKind::Stones || optionsFrom(task.figure).view != View::Schematic) throw;
  throw Error(LimitKind::Stones,
              std::string(error.what()) +
                  "; 'konane eval GAME --view schematic -o FILE' draws the paper's plan without a board");
}

}  // namespace

Layout withNames(const Layout& layout, const Definitions& names) {
  detail::LayoutData data = Access::dataOf(layout);
  data.names = names;
  return Access::layout(std::move(data));
}

Layout withValue(const Layout& layout, const Game& value) { return detail::withValue(layout, value); }

std::optional<Error> EntryResult::failure() const {
  const auto failed = std::ranges::find_if(boards, &BoardResult::fails);
  return failed == boards.end() ? std::nullopt : failed->verdict->failure();
}

BoardResult judged(Session& session, const SpecEntry& entry, const Task& task, const Overrides& overrides) {
  const std::optional<Claim>& comparison = task.comparison;
  VerifyOptions options{.notation = overrides.notation,
                        .relation = comparison ? comparison->relation : Relation::Equal,
                        .withProof = overrides.withProof};
  if (comparison && comparison->left)
    return {entry.name, task, Board(), session.verify(*comparison->left, comparison->right, options)};
  const Layout layout = withNames(layoutOf(session, task), entry.definitions);
  if (!task.claims() || !overrides.verify) return {entry.name, task, layout, std::nullopt};
  options.edgeFree = task.options.edgeFree;
  options.checkerboard = task.options.checkerboard;
  Verdict verdict = session.verify(layout, comparison ? comparison->right : *task.game, options);
  return {entry.name, task, verdict.found ? withValue(layout, *verdict.found) : layout, std::move(verdict)};
}

BoardResult runPasses(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  return placingErrorsAt(
      entry.place, [&] { return judged(session, entry, readTask(session, entry, overrides), overrides); });
}

EntryResult runEntry(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  for (const SpecEntry& part : entry.parts()) {
    if (part.claim && !part.board && !part.gadget)
      refuse("this claim has no board to write or draw; 'konane verify' checks it", part.place);
  }
  EntryResult result{entry.name};
  if (entry.panels.empty()) {
    result.boards.push_back(runPasses(session, entry, overrides));
    return result;
  }
  result.panelFigure = readFigure(entry, overrides);
  Overrides forPanels = overrides;
  std::erase_if(forPanels.figure, [](const FigureSetting& setting) { return !passesToPanels(setting.key); });
  for (const SpecEntry& panel : entry.panels) result.boards.push_back(runPasses(session, panel, forPanels));
  return result;
}

}  // namespace konane
