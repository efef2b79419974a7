#include "compiler/pipeline/passes.hpp"

#include "compiler/pipeline/panel_plan.hpp"
#include "compiler/pipeline/sessions.hpp"

namespace konane {

using detail::Access;

namespace {

/// A schematic needs no board, so a user who wants one is told how to get it for a game that is too large.
Layout layoutOf(Session& session, const Task& task) try {
  return task.given ? *task.given : layOutTyped(session, {task.claim.value(), task.sums}, task.options);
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

Layout withValue(const Layout& layout, const Game& value) {
  detail::LayoutData data = Access::dataOf(layout);
  data.value = value;
  return Access::layout(std::move(data));
}

Error failureOf(const Verdict& verdict) {
  return verdict.kind == Verdict::Kind::Fails ? Error(ErrorKind::Differs, verdict.explanation)
                                              : Error(verdict.limit.value(), verdict.explanation);
}

std::optional<Error> EntryResult::failure() const {
  const auto failed = std::ranges::find_if(boards, &BoardResult::fails);
  return failed == boards.end() ? std::nullopt : std::optional(failureOf(*failed->verdict));
}

BoardResult runPasses(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  return placingErrorsAt(entry.place, [&] {
    const Task task = readTask(session, entry, overrides);
    const std::optional<ClaimedComparison>& comparison = task.comparison;
    VerifyOptions options{.notation = overrides.notation,
                          .relation = comparison ? comparison->relation : Relation::Equal,
                          .withProof = overrides.withProof,
                          .useTwoThreads = overrides.useTwoThreads};
    if (comparison && comparison->left)
      return BoardResult{entry.name, task, Board(),
                         session.verify(*comparison->left, comparison->right, options)};
    const Layout layout = withNames(layoutOf(session, task), entry.definitions);
    if ((!task.claim && !comparison) || !overrides.verify)
      return BoardResult{entry.name, task, layout, std::nullopt};
    options.edgeFree = task.options.edgeFree;
    options.checkerboard = task.options.checkerboard;
    const Verdict verdict = session.verify(layout, comparison ? comparison->right : *task.claim, options);
    return BoardResult{entry.name, task, verdict.found ? withValue(layout, *verdict.found) : layout, verdict};
  });
}

EntryResult runEntry(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  for (const SpecEntry& part : entry.parts()) {
    if (part.claim && !part.board && !part.gadget)
      refuse("this claim has no board to write or draw; 'konane verify' checks it", part.place);
  }
  if (entry.panels.empty()) return {entry.name, {runPasses(session, entry, overrides)}, std::nullopt};
  EntryResult result{entry.name, {}, readFigure(entry, overrides)};
  Overrides forPanels = overrides;
  std::erase_if(forPanels.figure, [](const FigureSetting& setting) { return !setting.passesToPanels(); });
  for (const SpecEntry& panel : entry.panels) result.boards.push_back(runPasses(session, panel, forPanels));
  return result;
}

}  // namespace konane
