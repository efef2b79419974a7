// The estimate of a board's size lets a hopeless game be refused before anything is laid out. Its figures are
// the stones that gadgets.cpp draws. It counts in floating point, since a tree can have more than 2^64
// leaves.
#include "layout/carvalho_santos/plan.hpp"

namespace konane {
namespace {

double pluggedTapStones(double moves) { return moves > 0 ? 2 * moves + 2 : 0; }

/// Counts the shortest stretch of lane between two pieces, with its rubber band.
double laneStones(double punishment) { return punishment > 0 ? 7 * std::max(punishment, 2.0) - 3 : 1; }

double turningPointStones(const TurningStrengths& strengths, double punishment) {
  constexpr double kFixedStones = 14;           // These are the frame of the taps, and the two partners.
  constexpr double kResponderGuardStones = 20;  // The guard has four stones for each stop, and a tap.
  const double responder = strengths.responderPunishment;
  return 4.0 * strengths.taps + kFixedStones + pluggedTapStones(strengths.threat) +
         pluggedTapStones(strengths.counterThreat) + pluggedTapStones(punishment) +
         pluggedTapStones(responder) + (responder > 0 ? kResponderGuardStones : 0) + laneStones(responder);
}

}  // namespace

std::vector<int*> PlanPosition::strengths() {
  std::vector<int*> all{&punishment.left, &punishment.right};
  for (const Player player : kPlayers) {
    for (PlanOption& option : options[player]) {
      TurningStrengths& turn = option.strengths;
      all.insert(all.end(), {&turn.responderPunishment, &turn.cornerPunishment, &turn.taps, &turn.threat,
                             &turn.counterThreat});
    }
  }
  return all;
}

std::vector<double> Plan::predictStones() const {
  std::vector<double> stones(positions.size());
  for (const PlanNode node : optionsFirst) {
    const PlanPosition& here = position(node);
    double& total = stones[static_cast<std::size_t>(node)];
    total = here.integer ? pluggedTapStones(std::abs(static_cast<double>(*here.integer))) : 1;
    for (const Player mover : kPlayers) {
      const auto punishment = static_cast<double>(here.punishment[mover]);
      const std::vector<PlanOption>& lane = here.options[mover];
      // A lone integer fits on the first stop, and so needs no band.
      const bool isBare = lane.size() == 1 && position(lane[0].target).integer;
      for (const PlanOption& option : lane) {
        const auto& ready = position(option.target).readyEnding[mover];
        total +=
            (isBare ? 0 : laneStones(punishment)) +
            (ready ? static_cast<double>(ready->stones) : stones[static_cast<std::size_t>(option.target)]);
        if (&option != &lane.back()) total += turningPointStones(option.strengths, punishment);
      }
    }
  }
  stones[0] += pluggedTapStones(std::abs(static_cast<double>(setAside)));
  return stones;
}

double Plan::predictSolverSteps() const {
  // These fit the measured steps of nimbers and of hot sums, mostly within a factor of two.
  constexpr double kStepsOfTurningPoint = 4000;
  constexpr double kStepsPerSquaredStrength = 600;
  std::vector<double> steps(positions.size());
  for (const PlanNode node : optionsFirst) {
    double& total = steps[static_cast<std::size_t>(node)];
    for (const Player mover : kPlayers) {
      const std::vector<PlanOption>& lane = position(node).options[mover];
      for (const PlanOption& option : lane) {
        const TurningStrengths& turn = option.strengths;
        const double strength =
            std::max({turn.taps, turn.threat, turn.counterThreat, turn.responderPunishment});
        total += steps[static_cast<std::size_t>(option.target)];
        if (&option != &lane.back())
          total += kStepsOfTurningPoint + kStepsPerSquaredStrength * strength * strength;
      }
    }
  }
  return steps[0];
}

}  // namespace konane
