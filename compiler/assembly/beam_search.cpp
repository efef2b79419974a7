// A draft is extended by a narrow beam search. A draft's stage is the count of options still to be placed,
// and then of stops still to be guarded. Each step places one option or guards one stop, and so leads to a
// later stage, and the search goes on from the smallest drafts of each. The order of the options, and the
// gaps between them, are drawn anew for each call.
#include "compiler/assembly/searches.hpp"

#include <bit>
#include <map>
#include <tuple>

namespace konane {
namespace {

// A guard is one stone beside the stop, and at least one more that it captures next.
constexpr int kStonesOfGuard = 2;
// A fault may have no remedy, so a draft without it is preferred even if it has so many more stones,
// which is about one piece and its guard.
constexpr int kPenaltyOfFault = 12;
// How many stops are tried for one option's piece. A piece is about as wide as three stops, so it can always
// slide past a neighbour.
constexpr int kStopsTried = 6;
// How far the search looks beyond its first choice. It counts the stops skipped before a piece, the places
// found for it, the stops that a guard runs before its punishment, and the stops left unguarded in the hope
// that the next piece covers them. With 2, hot games such as Domineering(4,4) fail more often, and 5 is no
// better.
constexpr int kLookAhead = 3;
// How many drafts of a stage are kept, in case the smallest lead nowhere.
constexpr std::size_t kBeamWidth = 12;
// Up to so many stones are added to each size at random, so that not every call makes the same choices. This
// is about the difference between two pieces for one option.
constexpr int kMostNoise = 6;

/// An option that is still to be placed.
struct PendingOption {
  int priority;  // The lowest is placed first.
  Player player;
  std::size_t option;
  int stopsSkipped;

  [[nodiscard]] OptionSet bit() const { return 1U << option; }
};

/// The stops of a lane at which a piece is tried, and how many of them must fit before the rest are skipped.
struct StopRange {
  int first = 0;
  int last = 0;
  int fits = 1;
};

int distanceOf(const Stop& stop) { return std::abs(stop.cell.x + stop.cell.y); }

class BeamSearch {
 public:
  BeamSearch(const AssemblyContext& context, int toBeat)
      : context_(context),
        evaluator_(context.evaluator),
        random_(context.random),
        toBeat_(toBeat),
        noise_(1 + random_.below(kMostNoise)) {}

  std::optional<Draft> from(Draft start) {
    drawOrderOfOptions(start);
    const int outward = random_.below(2) == 0 ? 1 : -1;
    const std::size_t mostOpen = start.unguarded.size() + random_.below(kLookAhead + 1);
    keep(std::move(start));
    while (!stages_.empty()) {
      const auto stage = stages_.extract(stages_.begin());
      stage_ = stage.key();
      if (stage_.first > 0 && stage_.second <= mostOpen) {
        expand(stage.mapped(), stage_.second == 0 ? 2 : 1,
               [&] { attachOption(order_[order_.size() - stage_.first]); });
      }
      if (stage_.second == 0) continue;
      expand(stage.mapped(), 1, [&] {
        guard(std::ranges::min(parent_->unguarded, {},
                               [&](const Stop& stop) { return outward * distanceOf(stop); }));
      });
    }
    return std::move(best_);
  }

 private:
  using Stage = std::pair<std::size_t, std::size_t>;
  using Drafts = std::map<std::pair<int, std::uint64_t>, Draft>;

  /// An option that ends its lane must come last, unless the player has another lane.
  void drawOrderOfOptions(const Draft& start) {
    // Priorities are drawn from so many values, which makes ties rare.
    constexpr int kPriorities = 100;
    const int spread = 1 + random_.below(kLookAhead + 1);
    for (const Player player : kPlayers) {
      const LanePieces& own = context_.lanePieces[player];
      const auto lanes = std::ranges::count_if(
          start.stops, [&](const Stop& stop) { return stop.player == player && distanceOf(stop) <= 2; });
      const bool endsComeLast = random_.below(3) != 0 || lanes < 2;
      const int firstPriority = random_.below(2 * kPriorities);
      for (std::size_t option = 0; option < own.options.size(); ++option) {
        const int priority = firstPriority + random_.below(kPriorities);
        PendingOption pending{priority, player, option, random_.below(spread)};
        const bool endsLane = (own.endsOnly & pending.bit()) != 0;
        if (endsLane && endsComeLast) pending.priority += kPriorities;
        if (!endsLane && (start.missing[player] & pending.bit()) == 0) pending.priority = -1;
        order_.push_back(pending);
      }
    }
    std::ranges::stable_sort(order_, {}, &PendingOption::priority);
  }

  /// Takes the step from one draft after another, the smallest first, until so many have had a child.
  template <typename Step>
  void expand(const Drafts& drafts, int wanted, Step step) {
    for (const auto& [rank, draft] : drafts) {
      if (wanted == 0 || context_.fewestStones(draft) >= toBeat_) return;
      parent_ = &draft;
      const int before = kept_;
      evaluator_.load(draft.pattern);
      step();
      if (kept_ > before) --wanted;
    }
  }

  void attachOption(const PendingOption& pending) {
    for (const Stop& stop : parent_->stops) {
      if (stop.player != pending.player) continue;
      const bool isLast = std::ranges::count(parent_->stops, stop.next(), &Stop::cell) == 0;
      const StopRange range =
          isLast ? StopRange{pending.stopsSkipped, pending.stopsSkipped + kStopsTried - 1, kLookAhead}
                 : StopRange{};
      attach(stop, range, context_.lanePieces[stop.player].options[pending.option], [&](const Stop& place) {
        const auto rating = ratingOn(place.cell);
        if (!rating || rating->isTooGood || (rating->matched & pending.bit()) == 0) return false;
        std::optional<Draft> child = childOf({place.cell, pending.bit()});
        // A stop within the piece cannot be guarded without spoiling it.
        if (!child || (isLast && std::ranges::count(child->unguarded, place.next(), &Stop::cell) > 0))
          return false;
        return keep(*std::move(child));
      });
    }
  }

  /// A guard stands beside the stop, captures a stone that stops there, and runs on to a punishment.
  void guard(const Stop& stop) {
    const auto keepChild = [&] {
      std::optional<Draft> child = childOf({stop.cell});
      return child && keep(*std::move(child));
    };
    const auto punishes = [&](const Stop& /*place*/) {
      const auto rating = ratingOn(stop.cell);
      return rating && !rating->isTooGood && keepChild();
    };
    // A last stop can simply be blocked.
    for (const Content colour : {Content::Black, Content::White}) {
      if (evaluator_.put(stop.cell, colour)) keepChild();
      evaluator_.undo();
    }
    const LanePieces& own = context_.lanePieces[stop.player];
    attach(stop, {}, own.doubleGuards, punishes);
    const Player other = opponent(stop.player);
    for (const int side : {1, -1}) {
      const Cell step = side * Cell{stop.step.y, stop.step.x};
      if (add(stop.cell - step, colourOf(other)))
        attach({other, stop.cell + step, step}, {0, kLookAhead - 1}, own.punishments, punishes);
    }
  }

  /// Lengthens the lane from the stop. On each stop of the range it tries the pieces, the smallest first,
  /// until `accepts` takes one. At last it takes back all changes.
  template <typename Accepts>
  void attach(Stop stop, StopRange range, const Pieces& pieces, Accepts accepts) {
    for (int index = 0; evaluator_.at(stop.cell) == Content::Empty; ++index, stop.cell = stop.next()) {
      const std::size_t lane = evaluator_.changes();
      const auto fits = [&](std::size_t way) {
        evaluator_.undo(lane);
        return place(pieces[way / 2], stop, way % 2 == 0 ? 1 : -1);
      };
      std::vector<std::tuple<int, std::uint64_t, std::size_t>> ways;
      for (std::size_t way = 0; index >= range.first && way < 2 * pieces.size(); ++way) {
        if (!fits(way)) continue;
        const int stones = evaluator_.stoneCount() + random_.below(noise_);
        ways.emplace_back(stones, random_.next(), way);
      }
      std::ranges::sort(ways);
      if (std::ranges::any_of(ways, [&](const auto& way) { return fits(std::get<2>(way)) && accepts(stop); }))
        --range.fits;
      evaluator_.undo(lane);
      if (range.fits == 0 || index == range.last ||
          !add(stop.cell + stop.step, colourOf(opponent(stop.player))))
        break;
    }
    evaluator_.undo();
  }

  bool place(const Pattern& piece, const Stop& stop, int side) {
    const Frame frame{stop.cell, side * Cell{stop.step.y, stop.step.x}, stop.step};
    const auto isAdded = [&](const PlacedStone& stone) {
      return stone.cell == Cell{} ||
             add(frame(stone.cell), stop.player == Player::Left ? stone.colour : opposite(stone.colour));
    };
    return std::ranges::all_of(piece, isAdded) && evaluator_.stoneCount() < toBeat_ &&
           evaluator_.blockStrayJumps(kMostBlockers);
  }

  /// Two parts may share a stone.
  bool add(Cell cell, Content colour) {
    return evaluator_.at(cell) != opposite(colour) && evaluator_.put(cell, colour);
  }

  std::optional<StopRater::Rating> ratingOn(Cell cell) {
    const std::vector<Stop>* stops = evaluator_.stops(cell);
    if (stops == nullptr || stops->empty()) return std::nullopt;
    return context_.rater.rate(stops->front());
  }

  std::optional<Draft> childOf(Draft::PlacedOption latest) {
    return draftOf(evaluator_, context_.rater, *parent_, latest);
  }

  bool keep(Draft draft) {
    const auto next = std::ranges::find_if(order_, [&](const PendingOption& pending) {
      return (draft.missing[pending.player] & pending.bit()) != 0;
    });
    const Stage stage(order_.end() - next, draft.unguarded.size());
    const int stones = context_.fewestStones(draft);
    if (stage >= stage_ || stones >= toBeat_) return false;
    ++kept_;
    if (!best_ || context_.costOf(draft) < context_.costOf(*best_)) best_ = draft;
    if (draft.isFinished()) {
      toBeat_ = stones;
      return true;
    }
    Drafts& drafts = stages_[stage];
    drafts.try_emplace({stones + random_.below(noise_), random_.next()}, std::move(draft));
    if (drafts.size() > kBeamWidth) drafts.erase(std::prev(drafts.end()));
    return true;
  }

  const AssemblyContext& context_;
  PatternEvaluator& evaluator_;
  Random& random_;
  int toBeat_;
  int noise_;
  std::vector<PendingOption> order_;
  std::map<Stage, Drafts, std::greater<>> stages_;
  Stage stage_{SIZE_MAX, 0};
  const Draft* parent_ = nullptr;
  int kept_ = 0;
  std::optional<Draft> best_;
};

}  // namespace

int AssemblyContext::fewestStones(const Draft& draft) const {
  std::size_t stones = draft.pattern.size() + kStonesOfGuard * draft.unguarded.size();
  for (const Player player : kPlayers) {
    for (OptionSet missing = draft.missing[player]; missing != 0; missing &= missing - 1)
      stones += lanePieces[player].options[std::countr_zero(missing)].front().size();
  }
  return static_cast<int>(stones);
}

int AssemblyContext::costOf(const Draft& draft) const {
  return fewestStones(draft) +
         kPenaltyOfFault * (static_cast<int>(draft.unguarded.size()) + std::popcount(draft.missing.left) +
                            std::popcount(draft.missing.right));
}

std::optional<Draft> extended(const AssemblyContext& context, Draft draft, int toBeat) {
  return BeamSearch(context, toBeat).from(std::move(draft));
}

}  // namespace konane
