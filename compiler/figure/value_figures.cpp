#include "compiler/figure/value_figures.hpp"

#include <fmt/format.h>

#include "compiler/figure/board_figure.hpp"
#include "compiler/game/thermograph.hpp"
#include "render/board_picture.hpp"
#include "render/diagrams.hpp"
#include "render/panels.hpp"

namespace konane {
namespace {

// A larger tree could not be read at any printed size.
constexpr int kMaxTreeNodes = 500;

/// Grows a tree from `expand(position, add)`, which calls `add(mover, option)` for each option.
template <typename Position, typename Draw, typename Expand>
TreeNode growTree(const Position& position, int depth, int& nodes, const Draw& draw, const Expand& expand) {
  if (++nodes > kMaxTreeNodes) {
    throw Error(LimitKind::Picture,
                fmt::format("the tree has more than {} positions; give a depth", kMaxTreeNodes));
  }
  TreeNode node{draw(position), Player::Left, {}};
  if (depth == 0) return node;
  expand(position, [&](Player mover, const Position& option) {
    node.children.push_back(growTree(option, depth - 1, nodes, draw, expand));
    node.children.back().mover = mover;
  });
  return node;
}

}  // namespace

Scene boardTreeFigure(GameStore& store, Solver& solver, const Subject& subject,
                      const FigureOptions& options) {
  BoardStyle style = styleOf(store, subject, options);
  style.cell = options.cell ? options.cell->points(options.page.dpi) : 7;
  const auto draw = [&](const Board& position) {
    Remarks none;  // A bare board leaves none.
    return withCaption(drawBoard(position, {}, style, *options.theme, store.budget(), none),
                       {valueText(store, solver.solve(position))}, HUGE_VAL, *options.theme);
  };
  const auto expand = [](const Board& position, const auto& add) {
    for (const Player mover : kPlayers) {
      for (const Move move : position.moves(mover)) {
        Board next = position;
        next.play(move);
        add(mover, next);
      }
    }
  };
  int nodes = 0;
  return drawTree(growTree(subject.layout.board, options.depth.value_or(INT_MAX), nodes, draw, expand),
                  *options.theme);
}

Scene gameTreeFigure(GameStore& store, GameId game, const FigureOptions& options) {
  const auto draw = [&](GameId position) {
    Scene scene;
    scene.add(Label{valueText(store, position), {}, kTitleSize, options.theme->text});
    return scene;
  };
  const auto expand = [&](GameId position, const auto& add) {
    if (store.isInteger(position)) return;
    for (const Player mover : kPlayers) {
      for (const GameId option : store.sortedOptions(position, mover)) add(mover, option);
    }
  };
  int nodes = 0;
  return drawTree(growTree(game, options.depth.value_or(INT_MAX), nodes, draw, expand), *options.theme);
}

Scene thermographFigure(GameStore& store, GameId game, const FigureOptions& options) {
  const Thermograph thermograph = thermographOf(store, game);
  ThermographPicture picture;
  // Values are measured from the mean, so that a large one costs the picture no precision.
  const auto valueTick = [&](Dyadic value) {
    picture.values.push_back(
        {(value - thermograph.mean).approximate(), valueText(store, store.number(value))});
  };
  const auto temperatureTick = [&](Dyadic temperature) {
    if (temperature > 0)
      picture.temperatures.push_back(
          {temperature.approximate(), valueText(store, store.number(temperature))});
  };
  for (const Player player : kPlayers) valueTick(store.stop(game, player));
  valueTick(thermograph.mean);
  temperatureTick(thermograph.temperature);
  for (const Player player : kPlayers) {
    for (const auto& [temperature, value] : thermograph.walls[player].corners) {
      picture.walls[static_cast<int>(player)].push_back(
          {(value - thermograph.mean).approximate(), temperature.approximate()});
      temperatureTick(temperature);
    }
  }
  return drawThermograph(picture, *options.theme);
}

}  // namespace konane
