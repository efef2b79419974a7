#pragma once

#include "compiler/api/panel_plan.hpp"
#include "compiler/entries/passes.hpp"
#include "tests/support/fixture.hpp"

namespace konane {

template <typename Kind>
std::vector<Kind> itemsOf(const Scene& scene) {
  std::vector<Kind> items;
  for (const Primitive& item : scene.items()) {
    if (const Kind* wanted = std::get_if<Kind>(&item)) items.push_back(*wanted);
  }
  return items;
}

/// For tests that look at the scene of a spec's figure.
class FigureTest : public testing::Test {
 protected:
  Scene draw(const std::string& yaml) {
    const EntryResult result = runEntry(session_, parseSpec(yaml, "figure.yaml", vocabulary()).at(0), {});
    detail::Engine& engine = detail::Access::engineOf(session_);
    FigureMaker maker(engine.store(), engine.solver(), notices);
    std::vector<PanelPlan> panels;
    panels.reserve(result.boards.size());
    for (const BoardResult& board : result.boards)
      panels.push_back(planOf(engine, board.layout, board.task.figure));
    return result.panelFigure ? maker.drawPanels(panels, optionsFrom(*result.panelFigure)).scene
                              : maker.draw(panels[0]).scene;
  }

  /// Each label of the figure, in square brackets.
  std::string words(const std::string& yaml) {
    std::string all;
    for (const Label& label : itemsOf<Label>(draw(yaml))) all += "[" + label.text.plain + "]";
    return all;
  }

  std::vector<std::string> notices;

 private:
  Session session_;
};

}  // namespace konane
