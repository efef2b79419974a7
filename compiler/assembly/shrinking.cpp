#include "compiler/assembly/searches.hpp"

namespace konane {
namespace {

// There are about so many small changes around one stone.
constexpr std::size_t kTrialsPerStone = 300;
// An added stone may let others go. It is allowed one time in so many, which is too seldom for stones to pile
// up.
constexpr int kOddsOfAddedStone = 12;

/// Changes up to three cells within two steps of the play. A stone is far more often idle than of the wrong
/// colour.
void changeFewCells(PatternEvaluator& evaluator, Random& random) {
  const Cell focus = evaluator.randomActiveCell(random);
  for (int count = 1 + random.below(3); count > 0; --count) {
    Cell cell = focus;
    for (int steps = random.below(3); steps > 0; --steps) cell = cell + kDirections[random.below(4)];
    const Content colour = colourOf(kPlayers[random.below(2)]);
    if (isStone(evaluator.at(cell))) {
      evaluator.put(cell, random.below(4) == 0 ? opposite(evaluator.at(cell)) : Content::Empty);
    } else if (!evaluator.put(cell, colour)) {
      evaluator.put(cell, opposite(colour));
    }
  }
}

}  // namespace

Pattern shrunk(PatternEvaluator& evaluator, StopRater& rater, Pattern pattern, Random& random) {
  evaluator.load(pattern);
  for (std::size_t trials = kTrialsPerStone * pattern.size(); trials > 0; --trials, evaluator.undo()) {
    int allowed = evaluator.stoneCount();
    while (random.below(kOddsOfAddedStone) == 0) ++allowed;
    changeFewCells(evaluator, random);
    const int spare = allowed - evaluator.stoneCount();
    if (evaluator.changes() == 0 || spare < 0 || !evaluator.blockStrayJumps(std::min(kMostBlockers, spare)) ||
        !rater.isMetBy(evaluator))
      continue;
    evaluator.keep();
    if (evaluator.stoneCount() < std::ssize(pattern)) pattern = evaluator.pattern();
  }
  return pattern;
}

}  // namespace konane
