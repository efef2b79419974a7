#pragma once

#include "compiler/figure/figure.hpp"

// No option may be ignored in silence. An option that has no effect is harmless, so these give the reason for
// a note.
namespace konane {

/// Says why the option does nothing to this board or game, or gives nothing if it does something.
std::optional<std::string> whyIdle(std::string_view name, const PanelPlan& panel);

/// Says whether the option belongs to a figure as a whole, and so does nothing on a single panel.
bool isOfWholeFigure(std::string_view name);

/// Says why the option does nothing in files of these formats, or gives nothing if it does something.
std::optional<std::string> whyIdleIn(std::string_view name, const FigureOptions& options,
                                     const std::vector<Format>& formats);

/// Gives "the figure option 'NAME' has no effect: REASON".
std::string idleNote(std::string_view name, std::string_view reason);

}  // namespace konane
