#include "compiler/assembly/regrowth.hpp"

namespace konane {
namespace {

// A draft may give way to one that costs up to so much more.
constexpr int kLeeway = 4;
// The search ends after so many rounds for each core have brought no smaller pattern.
constexpr std::size_t kIdleRounds = 30;

std::vector<Draft> draftsOf(const Workshop& workshop, const std::vector<Pattern>& cores) {
  std::vector<Draft> drafts;
  for (const Pattern& core : cores) {
    workshop.sandbox.load({core.front()});
    const auto isPut = [&](const PlacedStone& stone) {
      return workshop.sandbox.put(stone.cell, stone.colour);
    };
    if (!std::ranges::all_of(core, isPut)) continue;
    if (auto draft = redrafted(workshop.sandbox, workshop.rater, {})) drafts.push_back(*std::move(draft));
  }
  return drafts;
}

}  // namespace

std::vector<Draft> regrown(const Workshop& workshop, const std::vector<Pattern>& cores, Work work,
                           int toBeat) {
  const auto& [sandbox, rater, kits, random] = workshop;
  std::vector<Draft> drafts = draftsOf(workshop, cores);
  std::vector<Draft> finished;
  if (drafts.empty()) return finished;
  const std::uint64_t start = sandbox.work();
  for (std::size_t round = 0, idle = 0;; ++round, ++idle) {
    const int factor = finished.empty() ? work.patience : 1;
    if (sandbox.work() - start >= factor * work.usual || idle >= factor * kIdleRounds * drafts.size()) break;
    // Once each core has had a round, the cheapest draft gets half of them.
    Draft& draft =
        round < drafts.size() ? drafts[round]
        : random.below(2) == 0
            ? drafts[random.below(drafts.size())]
            : *std::ranges::min_element(drafts, {}, [&](const Draft& one) { return workshop.costOf(one); });
    const int cost = workshop.costOf(draft);
    std::optional<Draft> next = cutBack(sandbox, rater, draft, random);
    if (next)
      next =
          grown(workshop, *std::move(next), finished.empty() ? toBeat : std::min(toBeat, cost + kLeeway + 1));
    if (!next || workshop.costOf(*next) > cost + random.below(kLeeway + 1)) continue;
    draft = *std::move(next);
    if (!draft.isFinished() || std::ranges::count(finished, draft.pattern, &Draft::pattern) > 0) continue;
    const auto place = std::ranges::upper_bound(finished, draft.pattern.size(), {},
                                                [](const Draft& old) { return old.pattern.size(); });
    if (place == finished.begin()) idle = 0;
    finished.insert(place, draft);
  }
  return finished;
}

}  // namespace konane
