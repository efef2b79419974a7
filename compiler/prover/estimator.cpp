// The estimator works as the exact solver does, by adding clusters and skipping refuted stops, but it takes
// six shortcuts that are not sound. Each removes a cost that the exact solver has to pay on large
// constructions.
//
// It leaves out a stop in the middle of an exchange if a capture leaves no more than the opponent could get
// anyway. Such a stop has an intricate value, which seldom matters to the game around it. It takes a long run
// of safe moves by one player for that many free moves. It takes a cluster that is nearly all one player's
// for the free moves that she can prove. It lets two long taps that meet at their ends cancel move for move.
// It keeps only the two ends of a large footprint, since the middle seldom meets anything else. It rounds a
// very fine fraction. If no proof comes of its advice, it takes more care: first it leaves stops out only in
// hot positions, and then it also keeps whole footprints.
#include "compiler/prover/estimator.hpp"

#include <map>

namespace konane {
namespace {

// The small boards of the atlas have runs of up to this many jumps, in which every stop may matter.
constexpr int kShortRun = 3;
// A footprint of more than four times so many marks keeps only so many at each end. A run is a narrow one.
constexpr std::ptrdiff_t kMarksAtEachEnd = 48;
constexpr std::ptrdiff_t kMarksAtEachEndOfRun = 12;

}  // namespace

struct Estimator::Stop {
  Player mover;
  Jump first;
  int jumps;
  GameId ceiling;  // Some capture leaves the mover no more than this.
  bool goesOn;
  bool isInShortRun = false;
};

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
  // All taps look alike until their ends, so a run is not worth looking up on any other spot.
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
  return *sumOf(live, [&](const LiveJumps& cluster) -> std::optional<GameId> {
    return remembered(runs_, cluster, [&] {
      const Content colour = position_.mover(cluster[0]);
      std::int64_t most = 0;
      for (const Jump jump : cluster) {
        const Position::Excursion excursion(position_);
        LiveJumps next = cluster;
        position_.play(jump, next);
        position_.mark(jump, trail_.marks());
        if (std::ranges::any_of(next, [&](Jump later) { return position_.mover(later) != colour; })) continue;
        most = std::max(most, 1 + std::abs(store_.stop(safeRun(next), Player::Left).numerator()));
      }
      return store_.number(signOf(ownerOf(colour)) * most);
    });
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

/// Runs are remembered, so each rubber band is counted once, and not once for each stop that opens it.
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

/// Finds the least that the mover is left with after a safe capture of the stone on `landing`, if that ends
/// the fight.
std::optional<GameId> Estimator::boundAfterCapture(Player mover, Square landing, const LiveJumps& live) {
  const auto boundOf = [&](const LiveJumps& cluster) -> std::optional<GameId> {
    if (isOneSided(cluster) || std::ranges::find_first_of(cluster, live) != cluster.end() ||
        areOpposedTaps(cluster))
      return valueOfCluster(cluster);
    const auto moves = freeMovesOf(cluster, opponent(mover), Effort::Greedy);
    return moves ? std::optional(store_.number(-signOf(mover) * *moves)) : std::nullopt;
  };
  std::optional<GameId> best;
  for (const Jump capture : live) {
    if (position_.over(capture) != landing) continue;
    position_.forEachStop(capture, live, [&](Jump last, int /*jumps*/, const LiveJumps& next) {
      position_.mark(last, trail_.marks());
      if (position_.canBeCaptured(position_.to(last), next)) return;
      const auto bound = sumOf(next, boundOf);
      if (bound && (!best || store_.atLeastAsGood(mover, *best, *bound))) best = bound;
    });
  }
  return best;
}

bool Estimator::isHopeless(const Stop& stop, GameId value) {
  if (store_.atLeastAsGood(stop.mover, value, stop.ceiling)) return true;
  const Dyadic anyway = store_.stop(value, opponent(stop.mover));
  if (isSmallBoard_ || !stop.goesOn ||
      ((care_ != Care::Least || stop.isInShortRun) && anyway == store_.stop(value, stop.mover)) ||
      !store_.atLeastAsGood(stop.mover, store_.number(anyway), stop.ceiling))
    return false;
  ++shortcuts_;
  return true;
}

GameId Estimator::rounded(GameId value) {
  if (!store_.isNumber(value) || store_.stop(value, Player::Left).exponent() < roundedExponent_) return value;
  ++shortcuts_;
  const GameId below = store_.sortedOptions(value, Player::Left)[0];
  const bool isNext = store_.stop(below, Player::Left).exponent() + 1 == roundedExponent_;
  return isNext ? below : store_.sortedOptions(value, Player::Right)[0];
}

GameId Estimator::expand(const LiveJumps& live) {
  Form form;
  std::vector<Stop> doubtful;
  for (const Jump first : order_.sorted(live)) {
    const Player mover = ownerOf(position_.mover(first));
    const std::size_t earlier = doubtful.size();
    int length = 0;
    position_.forEachStop(first, live, [&](Jump last, int jumps, const LiveJumps& next) {
      store_.budget().tick();
      length = std::max(length, jumps);
      position_.mark(last, trail_.marks());
      if (const auto ceiling = boundAfterCapture(mover, position_.to(last), next)) {
        doubtful.push_back({mover, first, jumps, *ceiling, position_.isLegal(position_.onward(last))});
      } else {
        form[mover].push_back(valueOf(next));
      }
    });
    for (Stop& stop : std::span(doubtful).subspan(earlier)) stop.isInShortRun = length <= kShortRun;
  }
  // The stop that looks best is evaluated first, since that tends to move the value to where the others are
  // refuted.
  std::ranges::stable_sort(doubtful, std::greater(), [&](const Stop& stop) {
    const Dyadic promise = store_.stop(stop.ceiling, stop.mover);
    return std::pair(!stop.goesOn, stop.mover == Player::Left ? promise : -promise);
  });
  while (true) {
    const GameId value = store_.make(form);
    const auto stop =
        std::ranges::find_if_not(doubtful, [&](const Stop& some) { return isHopeless(some, value); });
    if (stop == doubtful.end()) return rounded(value);
    const Position::Excursion excursion(position_);
    LiveJumps next = live;
    Jump jump = stop->first;
    for (int played = 0; played < stop->jumps; ++played, jump = position_.onward(jump))
      position_.play(jump, next);
    form[stop->mover].push_back(valueOf(next));
    doubtful.erase(stop);
  }
}

}  // namespace konane
