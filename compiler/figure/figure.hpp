#pragma once

#include "compiler/figure/figure_options.hpp"
#include "compiler/figure/subject.hpp"
#include "compiler/solver/solver.hpp"
#include "render/legend.hpp"

namespace konane {

struct PanelPlan {
  Subject subject;
  FigureOptions options;
};

/// Turns subjects into scenes. A value that it prints is the subject's own, or else solved here.
class FigureMaker {
 public:
  FigureMaker(GameStore& store, Solver& solver, std::vector<std::string>& notices)
      : store_(store), solver_(solver), notices_(notices) {}

  Scene draw(const PanelPlan& panel);
  /// `whole` gives the title, the size and the arrangement.
  Scene drawPanels(const std::vector<PanelPlan>& panels, const FigureOptions& whole);

 private:
  GameId valueOf(const Subject& subject) {
    return subject.value ? *subject.value : solver_.solve(subject.layout.board);
  }
  Scene pictureOf(const PanelPlan& panel, Point room, Legend& legend);
  std::vector<Scene> picturesOf(std::vector<PanelPlan> panels, Point room, Legend& legend);
  Text captionOf(const PanelPlan& panel);

  GameStore& store_;
  Solver& solver_;
  std::vector<std::string>& notices_;
};

}  // namespace konane
