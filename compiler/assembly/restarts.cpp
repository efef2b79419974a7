#include "compiler/assembly/searches.hpp"

namespace konane {
namespace {

// A draft may give way to one that costs up to so many stones more, about one guard, to leave a local
// minimum.
constexpr int kLeeway = 4;
// The search ends early after so many rounds for each core without a smaller pattern, since a small goal has
// few patterns.
constexpr std::size_t kIdleRounds = 30;

// While a value has no pattern at all, nothing above it can be built, so it gets so many times the work.
constexpr int kPatience = 4;

std::vector<Draft> draftsOf(const AssemblyContext& context, const std::vector<Pattern>& cores) {
  std::vector<Draft> drafts;
  for (const Pattern& core : cores) {
    context.evaluator.load({core.front()});
    const auto isPut = [&](const PlacedStone& stone) {
      return context.evaluator.put(stone.cell, stone.colour);
    };
    if (!std::ranges::all_of(core, isPut)) continue;
    if (auto draft = draftOf(context.evaluator, context.rater, {})) drafts.push_back(*std::move(draft));
  }
  return drafts;
}

}  // namespace

std::vector<Draft> searchWithRestarts(const AssemblyContext& context, const std::vector<Pattern>& cores,
                                      std::uint64_t positions, int toBeat) {
  const auto& [evaluator, rater, lanePieces, random] = context;
  std::vector<Draft> drafts = draftsOf(context, cores);
  std::vector<Draft> finished;
  if (drafts.empty()) return finished;
  const std::uint64_t start = evaluator.work();
  for (std::size_t round = 0, idle = 0;; ++round, ++idle) {
    const int factor = finished.empty() && toBeat == INT_MAX ? kPatience : 1;
    if (evaluator.work() - start >= factor * positions || idle >= factor * kIdleRounds * drafts.size()) break;
    // Once each core has had a round, the cheapest draft gets half of them.
    Draft& draft =
        round < drafts.size() ? drafts[round]
        : random.below(2) == 0
            ? drafts[random.below(drafts.size())]
            : *std::ranges::min_element(drafts, {}, [&](const Draft& one) { return context.costOf(one); });
    const int cost = context.costOf(draft);
    std::optional<Draft> next = withLanesCut(evaluator, rater, draft, random);
    if (next)
      next = extended(context, *std::move(next),
                      finished.empty() ? toBeat : std::min(toBeat, cost + kLeeway + 1));
    if (!next || context.costOf(*next) > cost + random.below(kLeeway + 1)) continue;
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
