#include "compiler/pipeline/passes.hpp"

#include "compiler/pipeline/engine.hpp"

namespace konane {
namespace {

using detail::Access;

Layout withNames(const Layout& layout, const Definitions& names) {
  detail::LayoutData data = Access::dataOf(layout);
  data.names = names;
  return Access::layout(std::move(data));
}

}  // namespace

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
    const Layout layout = withNames(
        task.given ? *task.given : session.layOut(task.claim.value(), task.options), entry.definitions);
    if (!task.claim || !overrides.verify) return BoardResult{entry.name, task, layout, std::nullopt};
    const Verdict verdict = session.verify(
        layout, *task.claim, {task.options.edgeFree, task.options.checkerboard, overrides.notation});
    return BoardResult{entry.name, task, verdict.found ? withValue(layout, *verdict.found) : layout, verdict};
  });
}

EntryResult runEntry(Session& session, const SpecEntry& entry, const Overrides& overrides) {
  if (entry.panels.empty()) return {entry.name, {runPasses(session, entry, overrides)}, std::nullopt};
  EntryResult result{entry.name, {}, readFigure(entry, overrides)};
  Overrides forPanels = overrides;
  std::erase_if(forPanels.figure, [](const FigureSetting& setting) { return !setting.passesToPanels(); });
  for (const SpecEntry& panel : entry.panels) result.boards.push_back(runPasses(session, panel, forPanels));
  return result;
}

}  // namespace konane
