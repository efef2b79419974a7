// The calls of a session that analyse a game that was played, and draw it.
#include "compiler/api/panel_plan.hpp"
#include "compiler/explain/record_analysis.hpp"
#include "compiler/figure/page_figure.hpp"

namespace konane {
namespace {

Layout layoutAfterMoves(const Record& record) {
  LayoutParts data = partsOf(Layout(after(record.start, record.moves)));
  data.beforePlay = std::make_shared<const Board>(record.start);
  data.played = record.moves;
  return detail::Access::layout(std::move(data));
}

FigureSettings criticalSettings(const RecordAnalysis& analysis) {
  const RecordAnalysis::Position& critical = analysis.positions[analysis.critical];
  FigureSettings settings{{"caption", remarkOn(analysis, analysis.critical)}};
  if (critical.isMistake) settings.emplace_back("arrows", critical.played.value().text() + "=played");
  if (!critical.winningMoves.empty())
    settings.emplace_back("arrows", critical.winningMoves[0].text() + "=wins");
  return settings;
}

}  // namespace

RecordAnalysis Session::analyse(const Record& record, Notation notation) {
  detail::Engine& engine = detail::Access::engineOf(*this);
  return engine.call([&] {
    std::ranges::copy(record.notes, std::back_inserter(engine.notes()));
    return analyseRecord(engine.store(), engine.solver(), record, notation);
  });
}

std::string Session::render(const RecordAnalysis& analysis, Format format, const FigureSettings& settings) {
  if (analysis.critical >= analysis.positions.size()) refuse("the analysis has no position to draw");
  detail::Engine& engine = detail::Access::engineOf(*this);
  const auto draw = [&] {
    const CellNaming naming(analysis.record.names);
    const FigureOptions options = optionsFrom(settings);
    if (format == Format::Html) return recordPage(engine.store(), analysis, options);
    FigureSettings all = options.strip ? FigureSettings{{"letters", "false"}} : criticalSettings(analysis);
    all.insert(all.end(), settings.begin(), settings.end());
    return render(
        options.strip ? layoutAfterMoves(analysis.record) : analysis.positions[analysis.critical].board,
        format, all);
  };
  // An analysis often takes all the time that there is.
  return engine.call([&] { return engine.store().budget().withoutDeadline(draw); });
}

}  // namespace konane
