// Strengths, for Left; Right's are the mirror image. A board equals the canonical form G if (1) no Left move
// is >= G, and (2) for each option A some Left move is >= A.
//
// An unwanted stop has a reply worth -p, so (1) needs -p <= G. The stop on A's turning point is
// X = {s, … | Y, …}, where Y = {A, … | -t} is the responder's run to the corner.
//   (1) Y <= G, which needs -t <= every G^R, so that no G^R is <= Y.
//   (2) X >= A, which needs s >= every A^L; a punishment q >= A for the responder's unwanted stops; and that
//       the backward capture, which opens taps worth at least n, is not <= A.
// The taps also punish the stop just past the turning point, so n >= p.
#include "compiler/construct/planner.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "compiler/game/families.hpp"

namespace konane {
namespace {

constexpr int kLargeThreat = 8;
constexpr std::int64_t kStrongest = INT_MAX / 8;  // the stone limit refuses the board long before

class Planner {
 public:
  Planner(GameStore& store, const EndingSource& endings) : store_(store), endings_(endings) {}

  GamePlan run(Game game) {
    result_.root = nodeFor(game, true);
    return std::move(result_);
  }

 private:
  /// The fewest free moves, 0 or more, that are at least as good for `player` as the game.
  std::int64_t movesToMatch(Player player, Game game) {
    return std::max<std::int64_t>(
        0, player == Player::Left ? integerAbove(store_, game) : -integerBelow(store_, game));
  }

  int strength(Player player, const Games& games) {
    std::int64_t moves = 0;
    for (const Game game : games) moves = std::max(moves, movesToMatch(player, game));
    return static_cast<int>(std::min(moves, kStrongest));
  }

  TurningStrengths strengthsFor(Game game, Player player, Game option) {
    TurningStrengths strengths;
    strengths.responderPunishment = strength(player, {option});
    strengths.threat = strength(player, store_.options(option, player));
    strengths.counterThreat = strength(opponent(player), store_.options(game, opponent(player)));
    // The proof does not need this. But where long lanes punish less than the threats are worth, X has an
    // intricate value that is slow to solve.
    if (strengths.threat > kLargeThreat)
      strengths.responderPunishment = std::max(strengths.responderPunishment, strengths.threat + 1);
    if (strengths.counterThreat > kLargeThreat) strengths.cornerPunishment = strengths.counterThreat + 1;
    const Game forLeft = player == Player::Left ? option : store_.negate(option);
    const int neverBeaten = strength(Player::Left, {store_.number(integerBelow(store_, forLeft))}) + 1;
    strengths.taps = std::max(strength(opponent(player), {game}), neverBeaten);
    return strengths;
  }

  /// The plan of *n has n² edges, and its board more than 3^n stones.
  void refuseHugeNimber(Game game) const {
    const NumberUpStar* value = store_.numberUpStar(game);
    constexpr std::int64_t kLargestPlanned = 200;
    if (value == nullptr || value->star <= kLargestPlanned) return;
    throw Error(ErrorKind::Limit,
                fmt::format("the board would take more than 10^{:.0f} stones",
                            std::floor(static_cast<double>(value->star) * std::log10(3.0))));
  }

  PlanNode nodeFor(Game game, bool isRoot) {
    if (const auto found = nodes_.find(game); found != nodes_.end()) return found->second;
    const Budget::Level level(store_.budget());
    refuseHugeNimber(game);
    PlanPosition position;
    position.birthday = store_.birthday(game);
    if (store_.isInteger(game)) position.integer = store_.stop(game, Player::Left).numerator();
    const bool isLeaf = position.integer.has_value();
    for (const Player player : kPlayers) {
      if (isLeaf) break;
      position.punishment[colourOf(player)] = strength(opponent(player), {game});
      if (endings_ && !isRoot) position.readyEnding[colourOf(player)] = endings_(game, colourOf(player));
    }
    const PlanNode node = nodes_[game] = result_.plan.add(std::move(position));
    result_.games.push_back(game);
    for (const Player player : kPlayers) {
      if (isLeaf) break;
      for (const Game option : store_.sortedOptions(game, player)) {
        result_.plan.connect(node,
                             {nodeFor(option, false), colourOf(player), strengthsFor(game, player, option)});
      }
    }
    return node;
  }

  GameStore& store_;
  const EndingSource& endings_;
  GamePlan result_;
  std::map<Game, PlanNode> nodes_;
};

}  // namespace

TurningStrengths uniformStrengths(const GameStore& store, const GamePlan& plan) {
  std::int64_t largest = 0;
  for (const Game game : plan.games) {
    if (store.isInteger(game))
      largest = std::max(largest, std::abs(store.stop(game, Player::Left).numerator()));
  }
  const int n = static_cast<int>(std::min(largest, kStrongest)) + 2;
  return {n, n - 1, n - 1, n};
}

GamePlan planGame(GameStore& store, Game game, const EndingSource& endings) {
  return Planner(store, endings).run(game);
}

}  // namespace konane
