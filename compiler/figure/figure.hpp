#pragma once

#include "compiler/figure/sketch.hpp"
#include "compiler/figure/subject.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {

struct PanelPlan {
  Subject subject;
  FigureOptions options;
};

/// Turns subjects into pictures. A value that it prints is the subject's own, or else solved or proved here.
class FigureMaker {
 public:
  FigureMaker(GameStore& store, Solver& solver, std::vector<std::string>& notices)
      : store_(store), solver_(solver), notices_(notices) {}

  Picture draw(const PanelPlan& panel);
  /// `whole` gives the title, the size and the arrangement.
  Picture drawPanels(const std::vector<PanelPlan>& panels, const FigureOptions& whole);

 private:
  GameId valueOf(const Subject& subject) {
    return subject.value ? *subject.value : solver_.solve(subject.layout.board);
  }
  Sketch viewOf(const PanelPlan& panel);
  /// Adds the panel's title, caption and size of cell to its view.
  Sketch sketchOf(const PanelPlan& panel);
  std::string descriptionOf(const PanelPlan& panel);
  /// Adds the legend and the sketch's caption, and chooses the size.
  Scene finished(Sketch sketch, const FigureOptions& options);

  GameStore& store_;
  Solver& solver_;
  std::vector<std::string>& notices_;
};

}  // namespace konane
