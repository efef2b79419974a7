// The estimator guesses what a position is worth, so that the prover knows which moves to try. It works as
// the exact solver does: it adds the values of independent clusters of jumps, and skips a stop that a capture
// refutes. But it also takes these shortcuts, which are not sound, and without which a large construction
// would be too slow.
//
// - It leaves out a short stop if the capture leaves the mover no more than the opponent could get by moving
// first.
//   Such a stop has an intricate value, which seldom matters to the game around it.
// - If only one player can move, and she can make many jumps without giving the other a move, it counts
// those.
// - If one player has all the jumps but one, it counts the free moves that she can prove.
// - If two long taps of opposite colours meet at their ends, it cancels their moves one for one.
// - It rounds a very fine fraction.
// - Of a large footprint it keeps only the first and the last cells, since the others seldom meet anything.
// - It remembers the rest of a lane, as estimator_stops.cpp explains.
//
// If the prover fails with its advice, it takes more care, in two stages. First it leaves short stops out
// only in hot positions, and follows each lane to its end. Then it also keeps whole footprints.
#include "compiler/prover/estimator.hpp"

#include <map>

namespace konane {
namespace {

// A footprint is cut down to this many cells at each end, once it has four times as many. That covers the
// gadgets around a stone and those at the end of its lane.
constexpr std::ptrdiff_t kMarksAtEachEnd = 48;
// The same for a series of free moves. That keeps to one line of cells, so it needs fewer.
constexpr std::ptrdiff_t kMarksAtEachEndOfRun = 12;

}  // namespace

template <typename Evaluate>
std::optional<GameId> Estimator::sumOf(const LiveJumps& live, Evaluate evaluate) {
  if (live.size() <= 1) return live.empty() ? GameId::Zero : evaluate(live);
  std::vector<LiveJumps> clusters = clustersOf(position_, live);
  return sumOfIndependent(store_, trail_, clusters, evaluate);
}

template <typename Evaluate>
GameId Estimator::remembered(ProofCache& cache, const LiveJumps& live, Evaluate evaluate) {
  Marks& marks = trail_.marks();
  if (const auto known = cache.find(position_, live, marks)) {
    shortcuts_ += known->isExact || &cache == &runs_ ? 0 : 1;
    return known->value;
  }
  const Budget::Level level(store_.budget());
  const std::size_t begin = marks.size();
  const std::uint64_t before = shortcuts_;
  const GameId value = evaluate();
  const std::ptrdiff_t kept = &cache == &runs_ ? kMarksAtEachEndOfRun : kMarksAtEachEnd;
  const std::ptrdiff_t size = std::ssize(trail_.condenseFrom(begin));
  if (&cache != &runs_ && sleepers_.areMetBy(live)) {
    thinOut(begin, live);
  } else if (size > 4 * kept && (care_ != Care::WholeFootprints || &cache == &runs_)) {
    marks.erase(marks.begin() + static_cast<std::ptrdiff_t>(begin) + kept, marks.end() - kept);
    ++shortcuts_;
  }
  // An exact value may be reused where the same stones stand elsewhere. That is not worth trying for free
  // moves: all taps look alike until their ends, so each would be compared with many others.
  cache.insert(position_, live, std::span(marks).subspan(begin),
               {value, shortcuts_ == before && &cache != &runs_});
  return value;
}

bool Estimator::takeMoreCare() {
  if (isSmallBoard_ || care_ == Care::WholeFootprints) return false;
  care_ = care_ == Care::Least ? Care::ColdStops : Care::WholeFootprints;
  values_ = {};
  return true;
}

std::vector<Part> Estimator::partsOf(const LiveJumps& live) {
  std::vector<Sleepers::Index> asleep = sleepers_.asleepIn(live);
  const LiveJumps awake = differenceOf(live, sleepers_.jumpsOf(asleep));
  trail_.marks().clear();
  std::vector<LiveJumps> clusters = clustersOf(position_, awake);
  std::map<LiveJumps, std::pair<Part, Footprint>> solved;
  sumOfIndependent(store_, trail_, clusters, [&](const LiveJumps& cluster) {
    const std::uint64_t before = shortcuts_;
    const std::size_t begin = trail_.marks().size();
    const GameId value = valueOfCluster(cluster);
    solved[cluster] = {{cluster, value, shortcuts_ == before}, {begin, trail_.marks().size()}};
    return std::optional(value);
  });
  std::vector<Part> parts;
  for (const LiveJumps& cluster : clusters) {
    auto& [part, footprint] = solved.at(cluster);
    // A sleeper goes with the part that may wake it.
    for (std::size_t index = footprint.begin; index < footprint.end && !asleep.empty(); ++index) {
      const std::optional<Sleepers::Index> sleeper = sleepers_.ownerOf(trail_.marks()[index].square);
      const auto place = std::ranges::lower_bound(asleep, sleeper.value_or(INT_MAX));
      if (place == asleep.end() || *place != sleeper) continue;
      part.jumps = unionOf(part.jumps, sleepers_.jumpsOf(*place));
      asleep.erase(place);
    }
    parts.push_back(std::move(part));
  }
  if (!asleep.empty()) parts.push_back({sleepers_.jumpsOf(asleep), GameId::Zero, true});
  return parts;
}

GameId Estimator::valueOf(const LiveJumps& live) {
  return *sumOf(live, [&](const LiveJumps& cluster) { return std::optional(valueOfCluster(cluster)); });
}

bool Estimator::isOneSided(const LiveJumps& live) const {
  return std::ranges::all_of(live,
                             [&](Jump jump) { return position_.mover(jump) == position_.mover(live[0]); });
}

/// Counts the most jumps that the one player who can move can make without giving the other a move.
GameId Estimator::safeRun(const LiveJumps& live) {
  return *sumOf(live, [&](const LiveJumps& cluster) { return std::optional(safeRunOfCluster(cluster)); });
}

GameId Estimator::safeRunOfCluster(const LiveJumps& cluster) {
  return remembered(runs_, cluster, [&] {
    const Content colour = position_.mover(cluster[0]);
    // Jumps that are far apart are in one cluster if they will meet, as at the two ends of a row of stones.
    // They stay together, and their order makes no difference.
    const bool willMeet = cluster.size() > 1 && clustersOf(position_, cluster).size() == cluster.size();
    std::int64_t most = 0;
    for (const Jump jump : cluster) {
      const Position::Excursion excursion(position_);
      LiveJumps next = cluster;
      position_.play(jump, next);
      position_.mark(jump, trail_.marks());
      if (std::ranges::any_of(next, [&](Jump later) { return position_.mover(later) != colour; })) continue;
      const bool goesOnAlike = willMeet && next.size() == cluster.size();
      const GameId rest = goesOnAlike ? safeRunOfCluster(next) : safeRun(next);
      most = std::max(most, 1 + std::abs(store_.stop(rest, Player::Left).numerator()));
      if (goesOnAlike) break;
    }
    return store_.number(signOf(ownerOf(colour)) * most);
  });
}

/// Gives the length of the safe run if it is long, and otherwise leaves no marks.
std::optional<int> Estimator::longRun(const LiveJumps& live) {
  if (isSmallBoard_) return std::nullopt;
  const std::size_t begin = trail_.marks().size();
  if (const std::int64_t moves = store_.birthday(safeRun(live)); moves >= kLongRun) return moves;
  trail_.marks().resize(begin);
  return std::nullopt;
}

/// Gives a number of free moves that the player can surely make. It counts with `longRun`, which remembers,
/// so a rubber band is counted once, and not once for each stop that opens it.
std::optional<int> Estimator::freeMovesOf(const LiveJumps& live, Player player, Effort effort) {
  return proveFreeMoves(position_, live, colourOf(player), effort, trail_.marks(), store_.budget(),
                        [&](const LiveJumps& own) { return longRun(own); });
}

bool Estimator::areOpposedTaps(const LiveJumps& live) {
  if (live.size() != 2 || isOneSided(live) || clustersOf(position_, live).size() != 2) return false;
  const std::size_t begin = trail_.marks().size();
  const bool areLong =
      std::ranges::all_of(live, [&](Jump jump) { return store_.birthday(safeRun({jump})) >= kLongRun; });
  trail_.marks().resize(begin);
  return areLong;
}

/// Takes a cluster in which one player has nearly all the jumps, and many free moves, for that many moves.
std::optional<GameId> Estimator::manyFreeMoves(const LiveJumps& live) {
  const auto black =
      std::ranges::count_if(live, [&](Jump jump) { return position_.mover(jump) == Content::Black; });
  const auto white = std::ssize(live) - black;
  if (isSmallBoard_ || black == white || std::min(black, white) > 1) return std::nullopt;
  const Player player = black > white ? Player::Left : Player::Right;
  const std::size_t begin = trail_.marks().size();
  const auto moves = freeMovesOf(live, player, std::min(black, white) == 0 ? Effort::Wide : Effort::Greedy);
  if (moves >= kLongRun) {
    ++shortcuts_;
    return store_.number(signOf(player) * *moves);
  }
  trail_.marks().resize(begin);
  return std::nullopt;
}

GameId Estimator::valueOfCluster(const LiveJumps& live) {
  if (const auto moves = isOneSided(live) ? longRun(live) : std::nullopt)
    return store_.number(signOf(ownerOf(position_.mover(live[0]))) * *moves);
  return remembered(values_, live, [&] {
    if (sleepers_.areMetBy(live)) return expandWholeRuns(live);
    if (const auto moves = manyFreeMoves(live)) return *moves;
    if (isSmallBoard_ || !areOpposedTaps(live)) return expand(live);
    const Position::Excursion excursion(position_);
    LiveJumps next = live;
    for (const Jump jump : live) {
      if (!position_.isLegal(jump)) continue;
      position_.play(jump, next);
      position_.mark(jump, trail_.marks());
    }
    return valueOf(next);
  });
}

/// Finds the least that the mover is left with after a safe capture of the stone that has just made the
/// `last` jump, if that ends the fight.
std::optional<GameId> Estimator::boundAfterCapture(Jump last, const LiveJumps& live) {
  const Square landing = position_.to(last);
  const Player mover = ownerOf(position_.at(landing));
  const auto boundOf = [&](const LiveJumps& cluster) -> std::optional<GameId> {
    if (isOneSided(cluster) || std::ranges::find_first_of(cluster, live) != cluster.end() ||
        areOpposedTaps(cluster))
      return valueOfCluster(cluster);
    const auto moves = freeMovesOf(cluster, opponent(mover), Effort::Greedy);
    return moves ? std::optional(store_.number(-signOf(mover) * *moves)) : std::nullopt;
  };
  // A capture from the side may disturb another part, so it is taken only if it is better than one along the
  // run.
  LiveJumps captures;
  for (const Jump jump : live) {
    if (position_.over(jump) == landing)
      captures.insert(jump % 2 == last % 2 ? captures.begin() : captures.end(), jump);
  }
  Marks& marks = trail_.marks();
  const std::ptrdiff_t begin = std::ssize(marks);
  std::optional<GameId> best;
  for (const Jump capture : captures) {
    Marks path;
    position_.forEachStop(capture, live, [&](Jump end, int /*jumps*/, const LiveJumps& next) {
      position_.mark(end, path);
      if (position_.canBeCaptured(position_.to(end), next)) return;
      const std::ptrdiff_t earlier = std::ssize(marks);
      marks.insert(marks.end(), path.begin(), path.end());
      const auto bound = sumOf(next, boundOf);
      const bool isBetter =
          bound && (!best || (*best != *bound && store_.atLeastAsGood(mover, *best, *bound)));
      if (isBetter) best = bound;
      // Only the capture that gives the bound is part of the footprint.
      marks.erase(marks.begin() + (isBetter ? begin : earlier),
                  isBetter ? marks.begin() + earlier : marks.end());
    });
  }
  return best;
}

GameId Estimator::rounded(GameId value) {
  if (!store_.isNumber(value) || store_.stop(value, Player::Left).exponent() < roundedExponent_) return value;
  ++shortcuts_;
  const GameId below = store_.sortedOptions(value, Player::Left)[0];
  const bool isNext = store_.stop(below, Player::Left).exponent() + 1 == roundedExponent_;
  return isNext ? below : store_.sortedOptions(value, Player::Right)[0];
}

}  // namespace konane
