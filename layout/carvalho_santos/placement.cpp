// This is the recursive construction of Carvalho and Santos, built from the leaves up. A position is a focal
// point with a lane for each player. The last option of a lane is its ending, and each other option hangs
// from a turning point. A piece is built once for each kind of lane that leads to it, and keeps clear of that
// lane's corridor, so that it can be copied wherever it is needed. Pieces never touch, which is why the
// argument for each holds in the whole.
#include "layout/carvalho_santos/placement.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "base/text.hpp"
#include "layout/carvalho_santos/lane.hpp"

namespace konane {
namespace {

// Copying this many spots takes as long as one step of search.
constexpr int kSpotsPerStep = 16;
// A branching game has about five cells for each stone, and many sub-games for each day. A chain passes this
// ratio.
constexpr int kChainRatio = 8;
// Only a chain can be laid out if it is older than this. Each link would copy all the links beyond it, so
// they are folded whenever they have gathered so many spots.
constexpr int kOldGame = 64;
constexpr std::size_t kMostLooseSpots = 500;
// A turning point whose strengths are all about n has up to this many times n stones.
constexpr double kTurningStonesPerStrength = 20;

// An estimate, or a count in which shared stones appear twice, is too high by less than this factor.
constexpr double kCountSlack = 1.3;

enum class Approach : std::uint8_t { None, BareLane, BandedLane };

/// A long chain of positions, such as 1/2^n, climbs a diagonal if each turn is chosen for its own sake.
/// Mirroring every second one makes it wind along a strip.
enum class Style : std::uint8_t { Greedy, Winding };

Approach approachOf(int punishment) { return punishment > 0 ? Approach::BandedLane : Approach::BareLane; }

void keepCorridorClear(Site& site, Approach approach, int firstRow, int lastRow) {
  if (approach == Approach::None) return;
  site.expect({0, -6});
  for (const Rect& region : corridor(approach == Approach::BandedLane, firstRow, lastRow))
    site.keepClear(region);
}

class Placer {
 public:
  Placer(const Plan& plan, Budget& budget, Style style = Style::Greedy)
      : plan_(plan), budget_(budget), style_(style), predicted_(plan.predictStones()) {}

  /// Refuses early what is surely too large. The caller checks the exact count of the finished board.
  void requireAffordable(double stones) const {
    const std::uint64_t limit = budget_.limits().maxStones;
    if (stones <= kCountSlack * static_cast<double>(budget_.mostStonesCounted())) return;
    throw Error(LimitKind::Stones, fmt::format("the board would take {} or more, and the limit is {}",
                                               roughlyCounted(stones, "stone"), counted(limit, "stone")));
  }

  [[nodiscard]] double predicted(PlanNode node) const { return predicted_[static_cast<std::size_t>(node)]; }

  /// Builds what the mover finds on arriving at the position.
  const Shape& ending(PlanNode node, Player mover, Approach approach) {
    const auto key = std::tuple(node, mover, approach);
    if (const auto found = endings_.find(key); found != endings_.end()) return found->second;
    const Budget::Level level(budget_);
    const PlanPosition& position = plan_.position(node);
    Site site;
    site.shape().subgames.push_back({kNoSubgame, node, mover, {}, {}, {}});
    Shape core;
    const Pen pen(core, mover, Gadget::Ending);
    if (position.integer) {
      const int value = static_cast<int>(signOf(mover) * *position.integer);
      drawIntegerEnding(pen, value);
      site.add(core, {}, 0);
    } else if (position.readyEnding[mover] && approach != Approach::None) {
      site.add(*position.readyEnding[mover], {}, 0);
    } else {
      drawPartner(pen, Gadget::FocalPoint);
      site.add(core, {}, 0);
      keepCorridorClear(site, approach, -kFarRow, 0);
      layFocalLanes(site, node, mover);
    }
    site.shape().subgames[0].region = site.shape().bounds;
    requireAffordable(static_cast<double>(site.shape().stones));
    if (position.birthday > kOldGame && site.shape().spots.size() > kMostLooseSpots) site.shape().fold();
    return endings_[key] = std::move(site.shape());
  }

  Shape turningPoint(const PlanOption& option, int punishment) {
    const TurningStrengths& strengths = option.strengths;
    Lane lane{kResponderLane, opponent(option.mover), strengths.responderPunishment, Shape(), kNoSubgame};
    lane.guardedStops =
        drawResponderGuard(Pen(*lane.guard, option.mover, Gadget::Guard), lane.punishment, punishment > 0);
    Shape core;
    drawTurningPoint(Pen(core, option.mover, Gadget::TurningPoint), strengths, punishment);
    Site site;
    site.add(core, {}, kNoSubgame);
    keepCorridorClear(site, approachOf(punishment), -kFarRow, 0);
    site.shape().nextStop = stopAfterTurningPoint(strengths);
    keepCorridorClear(site, approachOf(punishment), site.shape().nextStop - 2, kFarRow);
    layLane(site, lane, {}, corner(option, std::max(punishment, strengths.cornerPunishment)));
    return std::move(site.shape());
  }

 private:
  Shape corner(const PlanOption& option, int punishment) {
    Shape core;
    drawCorner(Pen(core, opponent(option.mover), Gadget::TurningPoint), option.strengths.counterThreat);
    Site site;
    site.add(core, {}, kNoSubgame);
    keepCorridorClear(site, approachOf(option.strengths.responderPunishment), -kFarRow, 0);
    layLane(site, {kPartnerLane, option.mover, punishment, std::nullopt, kNoSubgame}, {},
            ending(option.target, option.mover, approachOf(punishment)));
    return std::move(site.shape());
  }

  void layFocalLanes(Site& site, PlanNode node, Player mover) {
    const auto punishment = [&](Player player) { return plan_.position(node).punishment[player]; };
    Lane own{kOwnLane, mover, punishment(mover), Shape(), 0};
    drawFocalGuard(Pen(*own.guard, mover, Gadget::Guard), own.punishment);
    const Lane partner{kPartnerLane, opponent(mover), punishment(opponent(mover)), std::nullopt, 0};

    const std::vector<Rect> partnerCorridor = corridor(partner.punishment > 0, 0, kFarRow);
    for (const Rect& region : partnerCorridor) site.keepClear(partner.frame(region));
    layOptions(site, own, node);
    for (std::size_t count = partnerCorridor.size(); count > 0; --count) site.releaseLast();
    layOptions(site, partner, node);
  }

  /// The option that ends the lane saves a turning point. On small boards each is tried; else it is the
  /// largest.
  void layOptions(Site& site, Lane lane, PlanNode node) {
    // Trying each option as the last multiplies the work, which is unnoticeable below this many stones.
    constexpr double kSmallBoard = 3000;
    std::vector<PlanOption> options = plan_.position(node).options[lane.mover];
    std::ranges::stable_sort(options, {}, [&](const PlanOption& option) { return predicted(option.target); });
    const std::size_t firstTried = predicted(node) < kSmallBoard ? 0 : options.size() - 1;
    std::vector<std::optional<Shape>> turningPoints(options.size());
    std::optional<Site> best;
    const auto cost = [](const Site& laid) { return layoutCost(laid.shape().stones, laid.extent()); };
    for (std::size_t last = firstTried; last < options.size(); ++last) {
      std::vector<const Shape*> hung;
      for (std::size_t index = 0; index < options.size(); ++index) {
        if (index == last) continue;
        if (!turningPoints[index]) turningPoints[index] = turningPoint(options[index], lane.punishment);
        hung.push_back(&*turningPoints[index]);
      }
      const PlanPosition& target = plan_.position(options[last].target);
      if (style_ == Style::Winding && !target.integer) {
        lane.mirroring = target.birthday % 2 == 0 ? Mirroring::IfPossible : Mirroring::Never;
      }
      Site trial = site;
      layLane(trial, lane, hung, ending(options[last].target, lane.mover, approachOf(lane.punishment)));
      budget_.tick(trial.shape().spots.size() / kSpotsPerStep);
      if (!best || cost(trial) < cost(*best)) best = std::move(trial);
    }
    site = std::move(*best);
  }

  const Plan& plan_;
  Budget& budget_;
  Style style_;
  std::vector<double> predicted_;
  std::map<std::tuple<PlanNode, Player, Approach>, Shape> endings_;
};

/// A whole game that is an integer is one tap without its plug.
Shape integerBoard(PlanNode node, std::int64_t value) {
  Shape board;
  board.subgames.push_back({kNoSubgame, node, Player::Left, {}, {}, {}});
  board.append(freeMoves(value), {}, 0);
  board.subgames[0].region = board.bounds;
  return board;
}

}  // namespace

Construction layOut(const Plan& plan, Budget& budget) {
  constexpr PlanNode root{};
  Placer placer(plan, budget);
  placer.requireAffordable(placer.predicted(root));
  if (const auto integer = plan.position(root).integer) return integerBoard(root, *integer).finish();
  std::optional<Shape> best;
  const auto tryBothColours = [&](Placer& chosen) {
    for (const Player mover : kPlayers) {
      Shape shape = chosen.ending(root, mover, Approach::None);
      shape.unfold();
      shape.add({{0, 0}, colourOf(mover), Gadget::FocalPoint, 0});
      if (!best || layoutCost(shape.stones, shape.bounds) < layoutCost(best->stones, best->bounds))
        best = std::move(shape);
    }
  };
  tryBothColours(placer);
  // A chain's board is mostly empty, and has few sub-games for its depth.
  const bool isChain = best->bounds.area() > kChainRatio * best->stones &&
                       std::ssize(best->subgames) < kChainRatio * plan.position(root).birthday;
  if (isChain) {
    Placer winding(plan, budget, Style::Winding);
    tryBothColours(winding);
  }
  Shape wide = best->turnedWide();
  if (plan.setAside != 0) {
    wide.append(freeMoves(plan.setAside), {wide.bounds.low + 2 * kSouth}, 0);
    wide.subgames[0].region = wide.bounds;
  }
  return std::move(wide).finish();
}

Construction layOutTurningPoint(const Plan& plan, const PlanOption& option, int punishment, Budget& budget) {
  Placer placer(plan, budget);
  placer.requireAffordable(placer.predicted(option.target) +
                           kTurningStonesPerStrength * option.strengths.taps);
  Shape shape;
  shape.subgames.emplace_back();
  shape.append(placer.turningPoint(option, punishment), {}, 0);
  shape.add({{0, 0}, colourOf(option.mover), Gadget::TurningPoint, 0});
  shape.subgames[0].region = shape.bounds;
  return std::move(shape).finish();
}

}  // namespace konane
