#pragma once

#include <functional>

#include "compiler/game/game_store.hpp"
#include "layout/plan.hpp"

namespace konane {

constexpr Content colourOf(Player player) { return player == Player::Left ? Content::Black : Content::White; }

/// A plan, and the game that each of its nodes stands for.
struct GamePlan {
  Plan plan;
  PlanNode root{};
  Games games;
};

/// Offers a ready-made ending for a sub-game that a stone of some colour arrives at.
using EndingSource = std::function<std::optional<Shape>(Game, Content)>;

/// Plans the game with the least strengths that the proof needs at each position.
GamePlan planGame(GameStore& store, Game game, const EndingSource& endings = {});

/// Strengths that serve anywhere in the plan and leave no part out: N is 2 more than its largest integer.
TurningStrengths uniformStrengths(const GameStore& store, const GamePlan& plan);

}  // namespace konane
