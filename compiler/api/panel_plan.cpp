#include "compiler/api/panel_plan.hpp"

#include "layout/board/board_text.hpp"

namespace konane {

PanelPlan planOf(detail::Engine& engine, const Layout& layout, const FigureSettings& settings) {
  const LayoutParts& data = partsOf(layout);
  const bool isGameAlone = boundsOf(layout.board()).empty();
  if (isGameAlone && !data.value) refuse("a board of no cells cannot be drawn");
  Subject subject{*data.construction, engine.adopt(data.games)};
  subject.played = data.played;
  subject.beforePlay = data.beforePlay.get();
  if (data.value) subject.value = engine.adopt(*data.value);
  engine.run([&] { subject.scope = detail::checkedScope(engine.store(), data.names); });
  for (const auto& [name, value] : settings) {
    if (data.hasOtherRanks && optionsFrom({{name, value}}).namesCells())
      refuseAlgebraicCells(value.substr(0, value.find('=')));
  }
  FigureOptions options = optionsFrom(settings, {.view = isGameAlone ? View::Thermograph : View::Board});
  if (isGameAlone && options.view == View::Tree) options.view = View::GameTree;
  if (isGameAlone && options.showsBoard())
    refuse(
        "a game alone is drawn as a thermograph, a game-tree, a position or a schematic; for a board, "
        "compile it");
  return {std::move(subject), std::move(options)};
}

}  // namespace konane
