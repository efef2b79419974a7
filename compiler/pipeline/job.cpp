#include "compiler/pipeline/job.hpp"

#include <fmt/core.h>

#include "compiler/pipeline/given_board.hpp"
#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

std::string strategyFor(const SpecEntry& entry, const JobOptions& options, BoardNeeds needs) {
  const Written chosen =
      options.strategy.empty() ? entry.strategy.value_or(Written()) : Written{options.strategy, {}};
  if (chosen.text.empty()) return std::string(needs.checkerboard ? kCompact : kCarvalhoSantos);
  if (chosen.text != kCompact && chosen.text != kCarvalhoSantos) {
    throw Error(ErrorKind::BadInput,
                fmt::format("unknown strategy '{}'; the strategies are {} and {}", chosen.text,
                            kCarvalhoSantos, kCompact),
                chosen.place);
  }
  if (needs.checkerboard && chosen.text != kCompact)
    throw Error(ErrorKind::BadInput, "only the compact strategy can give a checkerboard", chosen.place);
  return chosen.text;
}

void layOutClaim(Workspace& workspace, Job& job, BoardNeeds needs) {
  if (job.strategy == kCarvalhoSantos) {
    job.subject = constructedSubject(workspace.store(), *job.claimed);
    return;
  }
  CompactBoard compact = workspace.compactor().compile(*job.claimed, needs);
  job.subject.layout.board = std::move(compact.board);
  job.method = std::move(compact.method);
  job.edges = compact.edges;
  job.minimal = compact.minimal;
}

void judge(Workspace& workspace, Job& job, Notation notation) {
  // The board is solved as a reader of the file would find it.
  const Board written = parseBoard(boardRows(job.subject.layout.board));
  // A search keeps any board that its solver gets wrong, so such a board borrows no proof.
  Solver fresh(workspace.store());
  job.verdict = judgeClaim(workspace.store(), job.strategy == kCompact ? fresh : workspace.solver(), written,
                           *job.claimed, notation);
}

void readAndLayOut(Workspace& workspace, const SpecEntry& entry, const JobOptions& options, Job& job) {
  GameStore& store = workspace.store();
  const BoardNeeds needs{options.needs.edgeFree || entry.edgeFree,
                         options.needs.checkerboard || entry.checkerboard};
  const std::string strategy = strategyFor(entry, options, needs);
  if (entry.game) {
    Reading reading = parseGame(store, {entry.game->text, entry.game->place}, job.scope);
    job.claimed = reading.game;
    job.notes = std::move(reading.notes);
  }
  if (entry.board || entry.gadget) {
    job.subject = givenSubject(store, entry, job.scope, job.notes);
    return;
  }
  if (readFigureOptions(entry.figure).namesCells()) {
    throw Error(ErrorKind::BadInput,
                "a spec that names cells must carry its board, since a later version may lay the game out "
                "smaller; write one with 'compile -o FILE.yaml'",
                entry.place);
  }
  job.strategy = strategy;
  layOutClaim(workspace, job, needs);
}

}  // namespace

bool Job::holds() const {
  return std::ranges::all_of(
      parts(), [](const Job& part) { return !part.verdict || part.verdict->kind == Verdict::Kind::Equal; });
}

Error Job::failure() const {
  const Verdict& failed = *std::ranges::find_if_not(parts(), &Job::holds)->verdict;
  return {failed.kind == Verdict::Kind::Differs ? ErrorKind::Differs : ErrorKind::Limit, failed.explanation};
}

FigureOptions readFigureOptions(const std::vector<FigureSetting>& settings, FigureOptions options) {
  for (const FigureSetting& setting : settings)
    applyFigureOption(options, setting.key, setting.value.text, setting.value.place);
  return options;
}

Scope scopeOf(GameStore& store, const SpecEntry& entry) {
  Scope scope = builtInScope();
  for (const auto& [name, definition] : entry.definitions)
    scope.definitions[name] = {definition.text, definition.place};
  checkDefinitions(store, scope);
  return scope;
}

Job runJob(Workspace& workspace, const SpecEntry& entry, const JobOptions& options) {
  Job job;
  job.name = entry.name;
  job.scope = scopeOf(workspace.store(), entry);
  job.figure.showValue = entry.gadget.has_value();
  job.figure = readFigureOptions(options.figure, readFigureOptions(entry.figure, job.figure));

  JobOptions forPanels = options;
  std::erase_if(forPanels.figure, [](const FigureSetting& setting) { return !setting.passesToPanels(); });
  for (const SpecEntry& panel : entry.panels) job.panels.push_back(runJob(workspace, panel, forPanels));
  if (!job.panels.empty()) return job;

  try {
    readAndLayOut(workspace, entry, options, job);
  } catch (const Error& error) {
    throw placedWithin(error, entry.place);
  }
  if (job.claimed && options.verify) judge(workspace, job, options.notation);
  if (job.verdict) job.subject.value = job.verdict->found;
  return job;
}

}  // namespace konane
