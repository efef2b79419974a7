// A position is valued from the values of its stops. Most stops of a run can be captured, and then seldom
// matter. So they are set aside with a bound, and evaluated only if that leaves a doubt.
//
// A stone can enter a long lane at each of its cells. So the estimator remembers what the rest of the lane
// offers, which is its last stop and the bound on the others.
#include <numeric>

#include "compiler/prover/estimator.hpp"

namespace konane {
namespace {

// The small boards of the atlas have runs of up to this many jumps, in which every stop may matter.
constexpr int kShortRun = 3;
// A shorter run than this is cheap to follow to its end each time.
constexpr int kLongLane = 8;
// If more than so many doubtful stops matter, the position is a focal point, where nearly all of them do.
constexpr std::size_t kStopsOneByOne = 8;
// The rest of a lane keeps the marks of its last jump, and of the play that follows, up to this many.
constexpr std::ptrdiff_t kMarksOfLaneEnd = 48;

}  // namespace

/// A stop that can be captured.
struct Estimator::Stop {
  Player mover;
  Jump first;
  int jumps;       // With 0, this stands for all the short stops on the rest of a lane.
  GameId ceiling;  // Some capture leaves the mover no more than this.
  bool goesOn;
  bool isInShortRun;
};

struct Estimator::Survey {
  const LiveJumps& live;
  bool mayRecallLanes;
  Form form{};
  std::vector<Stop> doubtful{};
};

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

/// Adds the value of each stop that cannot be captured to the form, and lists the others as doubtful.
void Estimator::surveyRun(Jump first, Survey& survey) {
  const Player mover = ownerOf(position_.mover(first));
  const int length = position_.lengthOfRun(first, kLongLane);
  if (length == kLongLane && !isSmallBoard_ && care_ == Care::Least) return surveyLane(first, survey);
  position_.forEachStop(first, survey.live, [&](Jump last, int jumps, const LiveJumps& next) {
    store_.budget().tick();
    position_.mark(last, trail_.marks());
    if (const auto ceiling = boundAfterCapture(last, next)) {
      const bool goesOn = position_.isLegal(position_.onward(last));
      survey.doubtful.push_back({mover, first, jumps, *ceiling, goesOn, length <= kShortRun});
    } else {
      survey.form[mover].push_back(valueOf(next));
    }
  });
}

/// Gives the one that the player likes better, unless they are confused.
std::optional<GameId> Estimator::betterOf(Player player, GameId a, GameId b) {
  if (store_.atLeastAsGood(player, a, b)) return a;
  return store_.atLeastAsGood(player, b, a) ? std::optional(b) : std::nullopt;
}

/// Does the same for a long run, until it comes to a stop from which the rest is known. It leaves out a stop
/// that looks like the one before it, is captured alike, and allows no turn.
void Estimator::surveyLane(Jump first, Survey& survey) {
  struct ShortStop {
    std::uint64_t key;
    std::uint32_t surroundings;
    std::optional<GameId> ceiling;
  };
  ++shortcuts_;
  const Player mover = ownerOf(position_.mover(first));
  const Square end = Position::from(first) + 2 * position_.lengthOfRun(first) * position_.steps()[first & 3];
  const std::uint64_t keyOfEnd = combineHash(end, position_.surroundings(end));
  Marks& marks = trail_.marks();
  const Position::Excursion excursion(position_);
  LiveJumps next = survey.live;
  std::vector<ShortStop> passed;
  RestOfLane rest;
  for (Jump jump = first; !rest.marks; jump = position_.onward(jump)) {
    store_.budget().tick();
    position_.play(jump, next);
    const std::ptrdiff_t earlierMarks = std::ssize(marks);
    position_.mark(jump, marks);
    const Square landing = position_.to(jump);
    if (landing == end) {
      rest.lastStop = valueOf(next);
      rest.marks = std::make_shared<const Marks>(
          marks.begin() + std::max(earlierMarks, std::ssize(marks) - kMarksOfLaneEnd), marks.end());
      break;
    }
    const std::uint32_t surroundings = position_.surroundings(landing);
    const ShortStop stop{
        std::accumulate(next.begin(), next.end(), combineHash(keyOfEnd, surroundings), combineHash),
        surroundings, boundAfterCapture(jump, next)};
    const auto turns = [&](Jump other) {
      return Position::from(other) == landing && other != position_.onward(jump);
    };
    if (!stop.ceiling) {
      survey.form[mover].push_back(valueOf(next));
    } else if (passed.empty() || passed.back().surroundings != surroundings ||
               passed.back().ceiling != stop.ceiling || std::ranges::any_of(next, turns)) {
      survey.doubtful.push_back(
          {mover, first, static_cast<int>(passed.size()) + 1, *stop.ceiling, true, false});
    }
    passed.push_back(stop);
    if (const auto known = lanes_.find(stop.key); known != lanes_.end() && survey.mayRecallLanes) {
      rest = known->second;
      marks.insert(marks.end(), rest.marks->begin(), rest.marks->end());
      if (rest.ceiling) survey.doubtful.push_back({mover, first, 0, *rest.ceiling, true, false});
    }
  }
  survey.form[mover].push_back(rest.lastStop);
  // The rest of the lane is remembered from each stop, back to one that no single ceiling would describe.
  std::ranges::reverse(passed);
  for (const ShortStop& stop : passed) {
    lanes_[stop.key] = rest;
    rest.ceiling =
        stop.ceiling && rest.ceiling ? betterOf(mover, *stop.ceiling, *rest.ceiling) : stop.ceiling;
    if (!rest.ceiling) break;
  }
}

/// Adds the values of the stops to the form. Each run is played once.
void Estimator::addValuesOf(std::vector<Stop> stops, Survey& survey) {
  std::ranges::sort(stops, {}, [](const Stop& stop) { return std::pair(stop.first, stop.jumps); });
  for (auto stop = stops.begin(); stop != stops.end();) {
    const Position::Excursion excursion(position_);
    LiveJumps next = survey.live;
    Jump jump = stop->first;
    int played = 0;
    for (const Jump first = jump; stop != stops.end() && stop->first == first; ++stop) {
      for (; played < stop->jumps; ++played, jump = position_.onward(jump)) position_.play(jump, next);
      survey.form[stop->mover].push_back(valueOf(next));
    }
  }
}

GameId Estimator::expand(const LiveJumps& live, bool mayRecallLanes) {
  Survey survey{live, mayRecallLanes};
  for (const Jump first : order_.sorted(live)) surveyRun(first, survey);
  std::vector<Stop>& doubtful = survey.doubtful;
  // The stop that looks best is evaluated first, since that tends to move the value to where the others are
  // refuted.
  std::ranges::stable_sort(doubtful, std::greater(), [&](const Stop& stop) {
    const Dyadic promise = store_.stop(stop.ceiling, stop.mover);
    return std::pair(!stop.goesOn, stop.mover == Player::Left ? promise : -promise);
  });
  for (std::size_t evaluated = 0;;) {
    const GameId value = store_.make(survey.form);
    // Simplifying a wide form is costly, so once many stops have mattered, all are taken at once.
    const std::size_t atOnce = evaluated < kStopsOneByOne ? 1 : doubtful.size();
    std::vector<Stop> taken;
    std::erase_if(doubtful, [&](const Stop& stop) {
      if (taken.size() == atOnce || isHopeless(stop, value)) return false;
      taken.push_back(stop);
      return true;
    });
    if (taken.empty()) return rounded(value);
    if (std::ranges::count(taken, 0, &Stop::jumps) > 0) return expand(live, false);
    evaluated += taken.size();
    addValuesOf(std::move(taken), survey);
  }
}

}  // namespace konane
