#include "compiler/pipeline/panel_plan.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// Gives the bytes of the scene that `draw` makes, on the page that the options ask for.
template <typename Draw>
std::string encode(Engine& engine, Format format, const FigureOptions& options, Draw draw) {
  const auto work = [&] {
    FigureMaker maker(engine.store(), engine.solver(), engine.notes());
    Page page = options.page;
    page.background = options.theme->page;
    return encodeScene(draw(maker), format, page, engine.notes());
  };
  return engine.compute(work, &Engine::call);
}

}  // namespace

std::string Session::render(const Layout& board, Format format, const FigureSettings& settings) {
  Engine& engine = Access::engineOf(*this);
  const PanelPlan plan = planOf(engine, board, settings);
  return encode(engine, format, plan.options, [&](FigureMaker& maker) { return maker.draw(plan); });
}

std::string Session::render(const std::vector<Panel>& panels, Format format, const FigureSettings& settings) {
  if (panels.empty()) refuse("there is no panel to draw");
  Engine& engine = Access::engineOf(*this);
  std::vector<PanelPlan> plans;
  plans.reserve(panels.size());
  for (const Panel& panel : panels) plans.push_back(planOf(engine, panel.layout, panel.settings));
  const FigureOptions whole = optionsFrom(settings);
  return encode(engine, format, whole, [&](FigureMaker& maker) { return maker.drawPanels(plans, whole); });
}

std::string Session::render(const Game& game, Format format, const FigureSettings& settings) {
  Engine& engine = Access::engineOf(*this);
  const Construction noBoard;
  PanelPlan plan{{noBoard}, {.view = View::Thermograph}};
  plan.subject.value = engine.adopt(game);
  plan.options = optionsFrom(settings, plan.options);
  if (plan.options.view == View::Tree) plan.options.view = View::GameTree;
  if (plan.options.view != View::Thermograph && plan.options.view != View::GameTree)
    refuse("a game alone is drawn as a thermograph or a game-tree; for a board, compile it");
  return encode(engine, format, plan.options, [&](FigureMaker& maker) { return maker.draw(plan); });
}

}  // namespace konane
