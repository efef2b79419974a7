// Where play meets sleepers, the estimator keeps to the lines that a construction means to be played. It
// follows only whole runs and turns, skips a sleeper's jump that is punished unless it answers a threat, and
// takes a sleeper's jumps in only when play wakes it. So it never values a game with a spoiled gadget.
#include "compiler/prover/estimator.hpp"

namespace konane {

bool Estimator::areManyFreeMoves(const LiveJumps& live, Content colour) {
  if (live.empty() || position_.mover(live[0]) != colour || !isOneSided(live)) return false;
  const GameId value = valueOfCluster(live);
  return store_.isInteger(value) && store_.birthday(value) >= kLongRun;
}

/// Says whether the stone on `landing` is captured by a run that ends in many free moves.
bool Estimator::isPunished(Square landing, const LiveJumps& live) {
  return std::ranges::any_of(live, [&](Jump capture) {
    if (position_.over(capture) != landing) return false;
    const Content capturer = position_.mover(capture);
    const Position::Excursion excursion(position_);
    LiveJumps next;
    for (Jump jump = capture; position_.isLegal(jump); jump = position_.onward(jump)) {
      next.clear();
      position_.play(jump, next);
      position_.mark(jump, trail_.marks());
    }
    return areManyFreeMoves(next, capturer);
  });
}

/// Says whether the stone on `landing` can be captured so that no jump is left.
bool Estimator::isCapturedForGood(Square landing, const LiveJumps& live) {
  return std::ranges::any_of(live, [&](Jump capture) {
    if (position_.over(capture) != landing) return false;
    const Position::Excursion excursion(position_);
    LiveJumps next = live;
    position_.play(capture, next);
    position_.mark(capture, trail_.marks());
    return next.empty();
  });
}

/// Says whether the move is a single jump, over a stone that could itself jump to safety.
bool Estimator::answersThreat(Jump jump, const LiveJumps& live) {
  if (position_.lengthOfRun(jump, 2) > 1) return false;
  return std::ranges::any_of(live, [&](Jump threat) {
    if (Position::from(threat) != position_.over(jump)) return false;
    const Position::Excursion excursion(position_);
    LiveJumps next;
    position_.play(threat, next);
    position_.mark(threat, trail_.marks());
    return !position_.canBeCaptured(position_.to(threat), next);
  });
}

void Estimator::findSleepers(const LiveJumps& live) {
  std::vector<std::pair<LiveJumps, Marks>> found;
  for (const LiveJumps& cluster : clustersOf(position_, live)) {
    trail_.marks().clear();
    bool sleeps = true;
    bool hasPunishment = false;
    for (const Jump first : cluster) {
      const Content enemy = opposite(position_.mover(first));
      // A threat that comes too soon need only be captured. The run from a focal point is longer.
      const bool mayBeThreat = position_.lengthOfRun(first, 3) < 3;
      position_.forEachStop(first, cluster, [&](Jump last, int /*jumps*/, const LiveJumps& next) {
        position_.mark(last, trail_.marks());
        if (!sleeps) return;
        const bool isBad = isPunished(position_.to(last), next) || areManyFreeMoves(next, enemy);
        hasPunishment = hasPunishment || isBad;
        sleeps = isBad || (mayBeThreat && isCapturedForGood(position_.to(last), next));
      });
    }
    if (sleeps && hasPunishment) found.emplace_back(cluster, trail_.marks());
  }
  for (const auto& [cluster, footprint] : found) sleepers_.add(cluster, footprint);
  values_ = {};
}

/// Says whether the stone that has just jumped can go off to the side, and on beyond the gadget that it is
/// in.
bool Estimator::turnsIntoLane(Jump last, const LiveJumps& live) const {
  return std::ranges::any_of(live, [&](Jump jump) {
    return Position::from(jump) == position_.to(last) && jump != position_.onward(last) &&
           position_.lengthOfRun(jump) > 1 && !sleepers_.ownerOf(position_.over(position_.onward(jump)));
  });
}

GameId Estimator::expandWholeRuns(const LiveJumps& live) {
  // On stairs a stone has two jumps, and one of them is safe. It has no reason to make the other.
  const bool isOnStairs = live.size() == 2 && Position::from(live[0]) == Position::from(live[1]);
  Form form;
  // A free move that is still there after another need not be tried before it.
  PerPlayer<LiveJumps> afterFreeMove;
  for (const Jump first : live) {
    const Player mover = ownerOf(position_.mover(first));
    const bool mayBeFree = !sleepers_.has(first) && position_.lengthOfRun(first, 2) == 1 &&
                           !position_.canBeCaptured(Position::from(first), live);
    if (mayBeFree && std::ranges::binary_search(afterFreeMove[mover], first)) continue;
    const bool isForced = sleepers_.has(first) && answersThreat(first, live);
    const Position::Excursion excursion(position_);
    LiveJumps next = live;
    for (Jump jump = first; position_.isLegal(jump); jump = position_.onward(jump)) {
      store_.budget().tick();
      sleepers_.wakeBefore(jump, next);
      position_.play(jump, next);
      position_.mark(jump, trail_.marks());
      const Square landing = position_.to(jump);
      const bool isSafe = !position_.canBeCaptured(landing, next);
      if (isOnStairs && !isSafe) continue;
      if (mayBeFree && isSafe && next.size() == live.size()) afterFreeMove[mover] = next;
      if (isForced || turnsIntoLane(jump, next) ||
          (sleepers_.has(first) ? !isPunished(landing, next) : !position_.isLegal(position_.onward(jump))))
        form[mover].push_back(valueOf(next));
    }
  }
  ++shortcuts_;
  return store_.make(std::move(form));
}

/// Cuts down a footprint that covers many sleepers, since it would be as large as the rest of the game. It
/// keeps the cells near the live jumps, those of sleepers that are awake, and one cell of each other sleeper,
/// by which `partsOf` knows that play may reach it.
void Estimator::thinOut(std::size_t begin, const LiveJumps& live) {
  constexpr int kNearCells = 4;
  Marks& marks = trail_.marks();
  Rect near;
  for (const Jump jump : live) near.include(position_.cellOf(Position::from(jump)));
  near = near.grown(kNearCells);
  Marks kept;
  tsl::robin_map<Sleepers::Index, bool> asleep;
  for (const Mark mark : std::span(marks).subspan(begin)) {
    bool isKept = near.contains(position_.cellOf(mark.square));
    if (const std::optional<Sleepers::Index> sleeper = sleepers_.ownerOf(mark.square)) {
      const auto [place, isNew] = asleep.try_emplace(*sleeper);
      if (isNew) place.value() = sleepers_.isAsleep(*sleeper);
      isKept = isKept || isNew || !place->second;
    }
    if (isKept) kept.push_back(mark);
  }
  if (std::ranges::none_of(asleep, [](const auto& sleeper) { return sleeper.second; })) return;
  marks.resize(begin);
  marks.insert(marks.end(), kept.begin(), kept.end());
}

}  // namespace konane
