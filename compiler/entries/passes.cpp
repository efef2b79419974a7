#include "compiler/entries/passes.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compiler/figure/figure_options.hpp"

namespace konane {
namespace {

/// A schematic needs no board, so a user who wants one is told how to get it for a game that is too large.
std::pair<Layout, std::optional<Verdict>> compiled(Session& session, const Task& task,
                                                   const VerifyOptions& report,
                                                   const Overrides& overrides) try {
  if (!overrides.verify) return {session.layOut(task.game.value(), task.options), std::nullopt};
  return compileWithVerdict(session, task.game.value(), task.options, report, overrides.laidOut);
} catch (const Error& error) {
  if (error.limit() != LimitKind::Stones || optionsFrom(task.figure).view != View::Schematic) throw;
  throw Error(LimitKind::Stones,
              std::string(error.what()) +
                  "; 'konane eval GAME --view schematic -o FILE' draws the paper's plan without a board");
}

}  // namespace

std::optional<Error> EntryResult::failure() const {
  const auto failed = std::ranges::find_if(boards, &BoardResult::fails);
  return failed == boards.end() ? std::nullopt : failed->verdict->failure();
}

std::string uncheckedText(const Verdict& verdict) {
  std::vector<std::string> parts = verdict.unchecked;
  const bool hasEdge = std::erase(parts, "edge-free") > 0;
  std::vector<std::string> clauses;
  if (parts.size() == 1) clauses.push_back("the value of " + parts[0] + " is konane's word");
  if (parts.size() > 1) clauses.push_back("the values of " + join(parts, " and ") + " are konane's word");
  if (hasEdge) clauses.emplace_back("that the board is edge-free is the solver's word");
  return printable(join(clauses, "; "));
}

BoardResult judged(Session& session, const SpecEntry& entry, const Task& task, const Overrides& overrides) {
  const std::optional<Claim>& comparison = task.comparison;
  VerifyOptions options{.notation = overrides.notation,
                        .relation = comparison ? comparison->relation : Relation::Equal,
                        .withProof = overrides.withProof};
  if (comparison && comparison->left)
    return {entry.name, task, Board(), session.verify(*comparison->left, comparison->right, options)};
  auto [layout, verdict] = task.given ? std::pair(*task.given, std::optional<Verdict>())
                                      : compiled(session, task, options, overrides);
  layout = withNames(layout, entry.definitions);
  if (task.given && task.claims() && overrides.verify) {
    options.edgeFree = task.options.edgeFree;
    options.checkerboard = task.options.checkerboard;
    verdict = session.verify(layout, comparison ? comparison->right : *task.game, options);
  }
  if (verdict && verdict->found) layout = withValue(layout, *verdict->found);
  return {entry.name, task, layout, std::move(verdict)};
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
