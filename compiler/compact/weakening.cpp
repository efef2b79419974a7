// The proof's strengths are enough, but seldom necessary: an unpunished stop is often dominated or reversible
// anyway. Doing without a whole gadget shortens lanes too, which deleting stones cannot.
#include "compiler/compact/weakening.hpp"

#include <set>
#include <utility>

#include "layout/placement.hpp"

namespace konane {
namespace {

/// The positions whose options are laid out, and not replaced by an ending.
std::set<PlanNode> branchingNodes(const Construction& layout) {
  std::set<PlanNode> nodes;
  for (const Subgame& subgame : layout.subgames) {
    if (subgame.parent != kNoSubgame) nodes.insert(layout.subgames[subgame.parent].node);
  }
  return nodes;
}

bool tryLowering(Plan& plan, PlanNode root, int& strength, int lower, Construction& layout, Trials& trials) {
  const int before = std::exchange(strength, lower);
  Construction trial = layOut(plan, root, trials.budget());
  trials.budget().tick(4 * trial.stones.size());
  if (trial.stones.size() < layout.stones.size() && trials.keepsValue(trial.board.padded(Trials::kMargin))) {
    layout = std::move(trial);
    return true;
  }
  strength = before;
  return false;
}

}  // namespace

void weaken(Plan& plan, PlanNode root, Construction& layout, Trials& trials) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const PlanNode node : branchingNodes(layout)) {
      for (int* strength : plan.strengths(node)) {
        for (const int lower : std::set{0, 1, *strength / 2, *strength - 1}) {
          if (lower < 0 || lower >= *strength || !trials.hasWorkLeft()) continue;
          changed = tryLowering(plan, root, *strength, lower, layout, trials) || changed;
        }
      }
    }
  }
}

}  // namespace konane
