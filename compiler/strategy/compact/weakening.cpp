// The proof's strengths are enough, but seldom necessary: an unpunished stop is often dominated or reversible
// anyway. Doing without a whole gadget shortens lanes too, which deleting stones cannot.
#include "compiler/strategy/compact/pruning.hpp"

#include <set>
#include <utility>

#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

/// Finds the positions whose options are laid out, and not replaced by an ending.
std::set<PlanNode> branchingNodes(const Construction& layout) {
  std::set<PlanNode> nodes;
  for (const Subgame& subgame : layout.subgames) {
    if (subgame.parent != kNoSubgame) nodes.insert(layout.subgames[subgame.parent].node);
  }
  return nodes;
}

bool tryLowering(Plan& plan, int& strength, int lower, Construction& layout, ValueTester& tester) {
  const int before = std::exchange(strength, lower);
  Construction trial = layOut(plan, tester.budget());
  // Laying out one stone takes about as long as this many steps of search.
  constexpr int kStepsPerStone = 4;
  tester.budget().tick(kStepsPerStone * trial.stones.size());
  if (trial.stones.size() < layout.stones.size() &&
      tester.keepsValue(padded(trial.board, ValueTester::kMargin))) {
    layout = std::move(trial);
    return true;
  }
  strength = before;
  return false;
}

}  // namespace

void weaken(Plan& plan, Construction& layout, ValueTester& tester) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const PlanNode node : branchingNodes(layout)) {
      for (int* strength : plan.position(node).strengths()) {
        for (const int lower : std::set{0, 1, *strength / 2, *strength - 1}) {
          if (lower < 0 || lower >= *strength || !tester.hasWorkLeft()) continue;
          changed = tryLowering(plan, *strength, lower, layout, tester) || changed;
        }
      }
    }
  }
}

}  // namespace konane
