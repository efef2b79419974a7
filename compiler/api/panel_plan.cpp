#include "compiler/api/panel_plan.hpp"

namespace konane {

FigureOptions optionsFrom(const FigureSettings& settings, FigureOptions options) {
  for (const auto& [name, value] : settings) applyFigureOption(options, name, value);
  return options;
}

PanelPlan planOf(detail::Engine& engine, const Layout& layout, const FigureSettings& settings) {
  if (boundsOf(layout.board()).empty()) refuse("a board of no cells cannot be drawn");
  const detail::LayoutData& data = detail::Access::dataOf(layout);
  Subject subject{*data.construction, engine.adopt(data.games)};
  subject.played = data.played;
  subject.beforePlay = data.beforePlay.get();
  if (data.value) subject.value = engine.adopt(*data.value);
  engine.run([&] { subject.scope = detail::checkedScope(engine.store(), data.names); });
  return {std::move(subject), optionsFrom(settings)};
}

}  // namespace konane
