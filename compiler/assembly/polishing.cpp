#include "compiler/assembly/polishing.hpp"

namespace konane {
namespace {

constexpr std::size_t kTrialsPerStone = 300;
// Each added stone is accepted one time in this many, since it may let others go.
constexpr int kOddsOfAddedStone = 12;
constexpr int kOddsOfRecolouring = 4;
constexpr int kMostCellsChanged = 3;
constexpr int kMostBlockersOfChange = 2;

void changeFewCells(Sandbox& sandbox, Random& random) {
  const Cell focus = sandbox.busyCell(random);
  for (int count = 1 + random.below(kMostCellsChanged); count > 0; --count) {
    Cell cell = focus;
    for (int steps = random.below(3); steps > 0; --steps) cell = cell + kDirections[random.below(4)];
    const Content colour = colourOf(kPlayers[random.below(2)]);
    if (isStone(sandbox.at(cell))) {
      sandbox.put(cell, random.below(kOddsOfRecolouring) == 0 ? opposite(sandbox.at(cell)) : Content::Empty);
    } else if (!sandbox.put(cell, colour)) {
      sandbox.put(cell, opposite(colour));
    }
  }
}

}  // namespace

Pattern polished(Sandbox& sandbox, StopRater& rater, Pattern pattern, Random& random) {
  sandbox.load(pattern);
  for (std::size_t trials = kTrialsPerStone * pattern.size(); trials > 0; --trials, sandbox.takeBack()) {
    int allowed = sandbox.stoneCount();
    while (random.below(kOddsOfAddedStone) == 0) ++allowed;
    changeFewCells(sandbox, random);
    const int spare = allowed - sandbox.stoneCount();
    if (sandbox.changes() == 0 || spare < 0 ||
        !sandbox.blockStrayJumps(std::min(kMostBlockersOfChange, spare)) || !rater.isMetBy(sandbox))
      continue;
    sandbox.keep();
    if (sandbox.stoneCount() < std::ssize(pattern)) pattern = sandbox.pattern();
  }
  return pattern;
}

}  // namespace konane
