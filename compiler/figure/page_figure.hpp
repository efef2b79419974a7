#pragma once

#include "compiler/figure/figure.hpp"
#include "konane/record_analysis.hpp"

namespace konane {

/// Gives the HTML of a page on which the panels' boards can be played. `whole` gives the title and the
/// caption of several.
std::string playablePage(GameStore& store, const std::vector<PanelPlan>& panels,
                         const std::optional<FigureOptions>& whole);

/// Gives the data from which a page plays the board, with its tree but with no further answers.
std::string pageData(GameStore& store, const PanelPlan& panel);

/// Writes a value as a page shows it.
std::string pageWords(GameStore& store, GameId game);

/// These give the same for a game that was played, with its moves ready to be stepped through.
std::string recordData(GameStore& store, const RecordAnalysis& analysis);
std::string recordPage(GameStore& store, const RecordAnalysis& analysis, const FigureOptions& options);

}  // namespace konane
