#include "compiler/entries/freezing.hpp"

#include "compiler/entries/annotations.hpp"
#include "compiler/spec/spec_writer.hpp"
#include "layout/board/board_text.hpp"
#include "layout/construction.hpp"

namespace konane {
namespace {

// The rows of cells and of gadgets are each held twice: alone, and in the whole text.
constexpr std::uint64_t kBytesPerCell = 4;

bool isList(const std::string& name) {
  const std::vector<Setting>& settings = vocabulary().figureSettings;
  return std::ranges::find(settings, name, &Setting::name)->kind == Setting::Kind::List;
}

/// A later value replaces an earlier one, unless the setting is a list.
std::vector<FigureSetting> inForce(const FigureSettings& settings) {
  std::vector<FigureSetting> kept;
  for (const auto& setting : settings) {
    if (!isList(setting.first))
      std::erase_if(kept, [&](const FigureSetting& old) { return old.key == setting.first; });
    kept.push_back({setting.first, {setting.second}});
  }
  return kept;
}

SpecEntry frozenEntry(const BoardResult& result, bool isPanel, Budget& budget) {
  const LayoutParts& data = partsOf(result.layout);
  budget.require(kBytesPerCell * boundsOf(result.layout.board()).area());
  SpecEntry entry;
  entry.name = result.name;
  if (result.task.game) entry.game = {result.task.game->text()};
  if (result.task.comparison) entry.claim = {result.task.comparison->text(Notation::Text)};
  entry.board = {(isPanel && data.beforePlay ? *data.beforePlay : result.layout.board()).text()};
  budget.check();
  if (!data.construction->subgames.empty()) entry.annotations = freezeAnnotations(data, budget);
  if (!isPanel) return entry;
  for (const Move move : data.played) entry.moves.push_back({move.text()});
  entry.definitions = data.names;
  entry.figure = inForce(result.task.figure);
  return entry;
}

SpecEntry frozenPanels(const EntryResult& result, Budget& budget) {
  SpecEntry whole;
  whole.name = result.name;
  whole.figure = inForce(result.panelFigure.value());
  // Each panel has all its settings, and would get the items of a list a second time.
  std::erase_if(whole.figure, [](const FigureSetting& setting) {
    return isList(setting.key) && passesToPanels(setting.key);
  });
  for (const BoardResult& panel : result.boards) whole.panels.push_back(frozenEntry(panel, true, budget));
  return whole;
}

}  // namespace

std::string frozenSpec(Session& session, const EntryResult& result) {
  std::string text;
  runWithBudget(session, [&](Budget& budget) {
    text = frozenSpecText(
        result.panelFigure ? frozenPanels(result, budget) : frozenEntry(result.boards.front(), false, budget),
        budget);
  });
  return text;
}

std::string frozenSpec(Session& session, const Game& game, const Layout& layout) {
  return frozenSpec(session, {"game", {{"game", {.game = game}, layout}}});
}

}  // namespace konane
