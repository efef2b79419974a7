// Either player takes any number of counters from one heap. A heap of n is worth *n, so no search is needed.
#include "base/errors.hpp"
#include "compiler/rulesets/rulesets.hpp"

namespace konane {
namespace {

Diagram heapsDiagram(const std::vector<std::int64_t>& heaps) {
  // A taller heap could not be counted at a glance.
  constexpr std::int64_t kMostDrawn = 12;
  Diagram diagram{.hasGround = true};
  double x = 0;
  for (const std::int64_t heap : heaps) {
    const std::string size = std::to_string(heap);
    const double room = std::max(0.7, 0.25 * static_cast<double>(size.size()));
    x += room;
    for (int counter = 0; counter < (heap > kMostDrawn ? 3 : heap); ++counter)
      diagram.pieces.push_back({{x, 0.45 + 0.86 * counter}, Diagram::Look::Stone});
    for (int dot = 0; dot < 3 && heap > kMostDrawn; ++dot)
      diagram.pieces.push_back({{x, 2.9 + 0.35 * dot}, Diagram::Look::Joint});
    diagram.words.push_back({{x, -0.7}, size});
    x += room;
  }
  return diagram;
}

}  // namespace

RulesetPosition readNim(const PositionText& written) {
  std::int64_t sum = 0;
  for (const std::int64_t heap : written.numbers) {
    if (heap < 0) refuse("a heap cannot have a negative number of counters");
    sum ^= heap;
  }
  return {[sum](GameStore& store) { return store.nimber(sum); },
          [heaps = written.numbers] { return heapsDiagram(heaps); }};
}

}  // namespace konane
