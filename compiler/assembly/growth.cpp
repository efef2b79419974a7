// A draft grows by a narrow beam search. Its stage is the count of options still to be hung, and then of
// stops still to be guarded. Each step leads to a later stage, and the search goes on from the smallest
// drafts of each. The order of the options, and how far apart they hang, are drawn anew for each call.
#include "compiler/assembly/growth.hpp"

#include <bit>
#include <map>
#include <tuple>

namespace konane {
namespace {

// A guard takes at least so many stones. The two risks are in stones too.
constexpr int kStonesOfGuard = 2;
constexpr int kRiskOfUnguardedStop = 20;
constexpr int kRiskOfMissingOption = 30;

// A piece is tried on so many stops, after up to so many are skipped, until it has fitted on so many.
constexpr int kStopsTried = 6;
constexpr int kMostStopsSkipped = 3;
constexpr int kFitsWanted = 3;
// A guard may run so far before its punishment.
constexpr int kLongestRunOfGuard = 3;
// A further option is hung while up to so many new stops are unguarded, since it may make them harmless.
constexpr int kMostStopsLeftOpen = 3;
// So many drafts of a stage are kept, in case the smallest lead nowhere.
constexpr std::size_t kDraftsOfStage = 12;
// Sizes are blurred by up to so many stones, so that not every call makes the same choices.
constexpr int kMostBlur = 6;

/// An option to be hung.
struct Errand {
  int turn;
  Player player;
  std::size_t option;
  int stopsSkipped;

  [[nodiscard]] OptionSet bit() const { return 1U << option; }
};

/// The stops to try, counted from the first, and on how many of them a piece is wanted.
struct Stretch {
  int first = 0;
  int last = 0;
  int fits = 1;
};

int distanceOf(const Stop& stop) { return std::abs(stop.cell.x + stop.cell.y); }

class Growth {
 public:
  Growth(const Workshop& workshop, int toBeat)
      : workshop_(workshop),
        sandbox_(workshop.sandbox),
        random_(workshop.random),
        toBeat_(toBeat),
        blur_(1 + random_.below(kMostBlur)) {}

  std::optional<Draft> from(Draft start) {
    drawAgenda(start);
    const int outward = random_.below(2) == 0 ? 1 : -1;
    const std::size_t mostOpen = start.unguarded.size() + random_.below(kMostStopsLeftOpen + 1);
    keep(std::move(start));
    while (!stages_.empty()) {
      const auto stage = stages_.extract(stages_.begin());
      stage_ = stage.key();
      if (stage_.first > 0 && stage_.second <= mostOpen) {
        goOn(stage.mapped(), stage_.second == 0 ? 2 : 1,
             [&] { hangOption(agenda_[agenda_.size() - stage_.first]); });
      }
      if (stage_.second == 0) continue;
      goOn(stage.mapped(), 1, [&] {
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
  void drawAgenda(const Draft& start) {
    constexpr int kTurns = 100;
    const int spread = 1 + random_.below(kMostStopsSkipped + 1);
    for (const Player player : kPlayers) {
      const Kit& kit = workshop_.kits[player];
      const auto lanes = std::ranges::count_if(
          start.stops, [&](const Stop& stop) { return stop.player == player && distanceOf(stop) <= 2; });
      const bool endsComeLast = random_.below(3) != 0 || lanes < 2;
      const int firstTurn = random_.below(2 * kTurns);
      for (std::size_t option = 0; option < kit.options.size(); ++option) {
        const int turn = firstTurn + random_.below(kTurns);
        Errand errand{turn, player, option, random_.below(spread)};
        const bool endsLane = (kit.endsOnly & errand.bit()) != 0;
        if (endsLane && endsComeLast) errand.turn += kTurns;
        if (!endsLane && (start.missing[player] & errand.bit()) == 0) errand.turn = -1;
        agenda_.push_back(errand);
      }
    }
    std::ranges::stable_sort(agenda_, {}, &Errand::turn);
  }

  /// Takes the step from one draft after another, until so many have led somewhere.
  template <typename Step>
  void goOn(const Drafts& drafts, int wanted, Step step) {
    for (const auto& [rank, draft] : drafts) {
      if (wanted == 0 || workshop_.fewestStones(draft) >= toBeat_) return;
      parent_ = &draft;
      const int before = kept_;
      sandbox_.load(draft.pattern);
      step();
      if (kept_ > before) --wanted;
    }
  }

  void hangOption(const Errand& errand) {
    for (const Stop& stop : parent_->stops) {
      if (stop.player != errand.player) continue;
      const bool isLast = std::ranges::count(parent_->stops, stop.next(), &Stop::cell) == 0;
      const Stretch stretch =
          isLast ? Stretch{errand.stopsSkipped, errand.stopsSkipped + kStopsTried - 1, kFitsWanted}
                 : Stretch{};
      hang(stop, stretch, workshop_.kits[stop.player].options[errand.option], [&](const Stop& place) {
        const auto rating = ratingOn(place.cell);
        if (!rating || rating->isTooGood || (rating->matched & errand.bit()) == 0) return false;
        std::optional<Draft> child = childOf({place.cell, errand.bit()});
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
      if (sandbox_.put(stop.cell, colour)) keepChild();
      sandbox_.takeBack();
    }
    const Kit& kit = workshop_.kits[stop.player];
    hang(stop, {}, kit.doubleGuards, punishes);
    const Player other = opponent(stop.player);
    for (const int side : {1, -1}) {
      const Cell step = side * Cell{stop.step.y, stop.step.x};
      if (add(stop.cell - step, colourOf(other)))
        hang({other, stop.cell + step, step}, {0, kLongestRunOfGuard - 1}, kit.punishments, punishes);
    }
  }

  /// Lengthens the lane from the stop. On each stop of the stretch it tries the pieces, the smallest first,
  /// until `accepts` takes one. At last it takes back all changes.
  template <typename Accepts>
  void hang(Stop stop, Stretch stretch, const Pieces& pieces, Accepts accepts) {
    for (int index = 0; sandbox_.at(stop.cell) == Content::Empty; ++index, stop.cell = stop.next()) {
      const std::size_t lane = sandbox_.changes();
      const auto fits = [&](std::size_t way) {
        sandbox_.takeBack(lane);
        return place(pieces[way / 2], stop, way % 2 == 0 ? 1 : -1);
      };
      std::vector<std::tuple<int, std::uint64_t, std::size_t>> ways;
      for (std::size_t way = 0; index >= stretch.first && way < 2 * pieces.size(); ++way) {
        if (!fits(way)) continue;
        const int stones = sandbox_.stoneCount() + random_.below(blur_);
        ways.emplace_back(stones, random_.next(), way);
      }
      std::ranges::sort(ways);
      if (std::ranges::any_of(ways, [&](const auto& way) { return fits(std::get<2>(way)) && accepts(stop); }))
        --stretch.fits;
      sandbox_.takeBack(lane);
      if (stretch.fits == 0 || index == stretch.last ||
          !add(stop.cell + stop.step, colourOf(opponent(stop.player))))
        break;
    }
    sandbox_.takeBack();
  }

  bool place(const Pattern& piece, const Stop& stop, int side) {
    const Frame frame{stop.cell, side * Cell{stop.step.y, stop.step.x}, stop.step};
    const auto isAdded = [&](const PlacedStone& stone) {
      return stone.cell == Cell{} ||
             add(frame(stone.cell), stop.player == Player::Left ? stone.colour : opposite(stone.colour));
    };
    return std::ranges::all_of(piece, isAdded) && sandbox_.stoneCount() < toBeat_ &&
           sandbox_.blockStrayJumps(kMostBlockers);
  }

  /// Two parts may share a stone.
  bool add(Cell cell, Content colour) {
    return sandbox_.at(cell) != opposite(colour) && sandbox_.put(cell, colour);
  }

  std::optional<StopRater::Rating> ratingOn(Cell cell) {
    const std::vector<Stop>* stops = sandbox_.stops(cell);
    if (stops == nullptr || stops->empty()) return std::nullopt;
    return workshop_.rater.rate(stops->front());
  }

  std::optional<Draft> childOf(Draft::Hook hook) {
    return redrafted(sandbox_, workshop_.rater, *parent_, hook);
  }

  bool keep(Draft draft) {
    const auto next = std::ranges::find_if(
        agenda_, [&](const Errand& errand) { return (draft.missing[errand.player] & errand.bit()) != 0; });
    const Stage stage(agenda_.end() - next, draft.unguarded.size());
    const int stones = workshop_.fewestStones(draft);
    if (stage >= stage_ || stones >= toBeat_) return false;
    ++kept_;
    if (!best_ || workshop_.costOf(draft) < workshop_.costOf(*best_)) best_ = draft;
    if (draft.isFinished()) {
      toBeat_ = stones;
      return true;
    }
    Drafts& drafts = stages_[stage];
    drafts.try_emplace({stones + random_.below(blur_), random_.next()}, std::move(draft));
    if (drafts.size() > kDraftsOfStage) drafts.erase(std::prev(drafts.end()));
    return true;
  }

  const Workshop& workshop_;
  Sandbox& sandbox_;
  Random& random_;
  int toBeat_;
  int blur_;
  std::vector<Errand> agenda_;
  std::map<Stage, Drafts, std::greater<>> stages_;
  Stage stage_{SIZE_MAX, 0};
  const Draft* parent_ = nullptr;
  int kept_ = 0;
  std::optional<Draft> best_;
};

}  // namespace

int Workshop::fewestStones(const Draft& draft) const {
  std::size_t stones = draft.pattern.size() + kStonesOfGuard * draft.unguarded.size();
  for (const Player player : kPlayers) {
    for (OptionSet missing = draft.missing[player]; missing != 0; missing &= missing - 1)
      stones += kits[player].options[std::countr_zero(missing)].front().size();
  }
  return static_cast<int>(stones);
}

int Workshop::costOf(const Draft& draft) const {
  return fewestStones(draft) + kRiskOfUnguardedStop * static_cast<int>(draft.unguarded.size()) +
         kRiskOfMissingOption * (std::popcount(draft.missing.left) + std::popcount(draft.missing.right));
}

std::optional<Draft> grown(const Workshop& workshop, Draft draft, int toBeat) {
  return Growth(workshop, toBeat).from(std::move(draft));
}

}  // namespace konane
