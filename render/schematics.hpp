#pragma once

#include "base/players.hpp"
#include "render/legend.hpp"

// A schematic draws how the parts of a board hang together. It is not to scale.
namespace konane {

/// The plan of one position in the construction of Carvalho and Santos, or in that on the checkerboard.
struct LanePlan {
  struct Branch {
    Scene content;  // This is the option's label, or its own plan.
    bool hasTurningPoint = false;
    bool hasTaps = false;
    /// These say which have a rubber band: the lane before the stop, the responder's lane, and that from the
    /// corner.
    std::array<bool, 3> isBanded{};
    bool isShown = false;  // The way to it is drawn bold.
  };

  Text name;
  PerPlayer<std::vector<Branch>> lanes;  // The branches are in their order from the focal point.
  std::optional<Player> withWindow{};    // On a checkerboard, this player's lane has a window.
};

Scene drawLanePlan(const LanePlan& plan, const Theme& theme, Legend& legend);

/// The plan of a crossbar. Only the order of its coordinates matters.
struct CrossbarPlan {
  struct State {
    Text label;
    Cell focalPoint;
    Player mover = Player::Left;
    bool isShown = false;
    std::vector<std::pair<int, int>> windows;  // These are the x of each window's two plugs.
  };
  struct Choice {
    std::size_t from = 0;
    std::size_t to = 0;
    bool isShown = false;
  };

  std::vector<State> states;  // The first is the whole game.
  std::vector<Choice> choices;
};

Scene drawCrossbarPlan(const CrossbarPlan& plan, double width, const Theme& theme, Legend& legend);

}  // namespace konane
