#include "compiler/api/panel_plan.hpp"
#include "compiler/figure/idle_options.hpp"
#include "compiler/figure/page_figure.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

void noteIdleSettings(Engine& engine, const FigureSettings& settings, const PanelPlan& plan) {
  for (const auto& [name, value] : settings) {
    if (const auto reason = whyIdle(name, plan)) engine.notes().push_back(idleNote(name, *reason));
  }
}

/// A setting that the whole figure passes on need only have an effect on one of the panels that have it.
void noteIdleSettings(Engine& engine, const FigureSettings& whole, const std::vector<Panel>& panels,
                      const std::vector<PanelPlan>& plans) {
  std::map<FigureSettings::value_type, std::optional<std::string>> reasons;
  for (const auto& setting : whole) {
    const bool isUsed = isOfWholeFigure(setting.first) || !passesToPanels(setting.first) ||
                        setting.first == "theme" || setting.first == "columns" ||
                        setting.first == "letters" || setting.first == "same-cell";
    reasons[setting] =
        isUsed ? std::nullopt : std::optional<std::string>("no panel takes it from the whole figure");
  }
  for (std::size_t index = 0; index < panels.size(); ++index) {
    for (const auto& setting : panels[index].settings) {
      const auto reason = isOfWholeFigure(setting.first) ? "it belongs to the whole figure, not to a panel"
                                                         : whyIdle(setting.first, plans[index]);
      if (!reasons.contains(setting) || reasons[setting]) reasons[setting] = reason;
    }
  }
  for (const auto& [setting, reason] : reasons) {
    if (reason) engine.notes().push_back(idleNote(setting.first, *reason));
  }
}

/// Gives the bytes of the scene that `draw` makes, on the page that the options ask for.
template <typename Draw>
std::string encode(Engine& engine, Format format, const FigureOptions& options, Draw draw) {
  const auto work = [&] {
    const CellNaming naming(options.cells);
    FigureMaker maker(engine.store(), engine.solver(), engine.notes());
    Page page = options.page;
    page.background = options.theme->page;
    return encodePicture(draw(maker), format, page, engine.store().budget(), engine.notes());
  };
  return engine.call(work);
}

std::string pageOf(Engine& engine, const std::vector<PanelPlan>& plans,
                   const std::optional<FigureOptions>& whole) {
  return engine.call([&] { return playablePage(engine.store(), plans, whole); });
}

}  // namespace

std::string Session::render(const Layout& board, Format format, const FigureSettings& settings) {
  Engine& engine = Access::engineOf(*this);
  const PanelPlan plan = planOf(engine, board, settings);
  if (format == Format::Html) return pageOf(engine, {plan}, std::nullopt);
  return encode(engine, format, plan.options, [&](FigureMaker& maker) {
    noteIdleSettings(engine, settings, plan);
    return maker.draw(plan);
  });
}

std::string Session::render(const std::vector<Panel>& panels, Format format, const FigureSettings& settings) {
  if (panels.empty()) refuse("there is no panel to draw");
  Engine& engine = Access::engineOf(*this);
  std::vector<PanelPlan> plans;
  plans.reserve(panels.size());
  for (const Panel& panel : panels) plans.push_back(planOf(engine, panel.layout, panel.settings));
  const FigureOptions whole = optionsFrom(settings);
  if (format == Format::Html) return pageOf(engine, plans, whole);
  return encode(engine, format, whole, [&](FigureMaker& maker) {
    noteIdleSettings(engine, settings, panels, plans);
    return maker.drawPanels(plans, whole);
  });
}

std::size_t movesShown(Session& session, const Layout& layout, const FigureSettings& settings) {
  Engine& engine = Access::engineOf(session);
  const PanelPlan plan = planOf(engine, layout, settings);
  return plan.subject.played.size() + engine.compute([&] {
    return movesTo(engine.store(), plan.subject, plan.options.showOption).size();
  });
}

std::string pageData(Session& session, const Layout& layout) {
  Engine& engine = Access::engineOf(session);
  const PanelPlan plan = planOf(engine, layout, {});
  return engine.compute([&] { return pageData(engine.store(), plan); });
}

std::string pageData(Session& session, const RecordAnalysis& analysis) {
  Engine& engine = Access::engineOf(session);
  return engine.compute([&] { return recordData(engine.store(), analysis); });
}

std::string pageWords(const Game& value) {
  Engine* engine = Access::originOf(value).engine.get();
  if (engine == nullptr) return value.text();
  return engine->compute([&] { return pageWords(engine->store(), Access::idOf(value)); });
}

std::string Session::render(const Game& game, Format format, const FigureSettings& settings) {
  return render(format == Format::Html ? compile(game) : withValue(Board(), game), format, settings);
}

}  // namespace konane
