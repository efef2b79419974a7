// This search proves lower bounds. With Left as the prover, P >= n for an integer n >= 0 if every Right move
// has a Left reply that is >= n and, for n > 0, some Left move is >= n - 1. All of the opponent's moves are
// tried, but only a few of the prover's. Leaving those out, or giving up, can weaken the bound but never
// falsify it.
#include "compiler/solver/free_moves.hpp"

namespace konane {
namespace {

constexpr int kUnproved = -1;
// A tap or a band leaves the enemy only a few moves, so a quick attempt gives up after this many.
constexpr int kLittlePatience = 24;
// The last attempt goes on this long, since the alternative is to find the exact value.
constexpr int kMuchPatience = 20'000;
// A careful attempt tries several moves on this many of the prover's turns, and only the best one after that.
constexpr int kTurnsWithChoice = 2;

// Each move looks at all live jumps, and so many take as long as one step of search.
constexpr std::size_t kJumpsPerStep = 8;

class BoundSearch {
 public:
  BoundSearch(Position& position, Content prover, int patience, Marks& trail, Budget& budget,
              const RunCounter& countRun)
      : position_(position),
        prover_(prover),
        fullPatience_(patience),
        trail_(trail),
        budget_(budget),
        countRun_(countRun) {}

  /// `choices` is how many more of the prover's turns may try several moves.
  int afterOwnMove(const LiveJumps& live, int choices) {
    const Budget::Level level(budget_);
    budget_.tick(live.size() / kJumpsPerStep);
    if (countRun_ && choices <= 0 &&
        std::ranges::all_of(live, [&](Jump jump) { return position_.mover(jump) == prover_; })) {
      if (const auto moves = countRun_(live)) return *moves;
    }
    int cap = INT_MAX;
    for (const Jump first : live) {
      if (position_.mover(first) == prover_) continue;
      position_.forEachStop(first, live, [&](Jump last, int /*jumps*/, const LiveJumps& next) {
        if (cap == kUnproved) return;
        position_.mark(last, trail_);
        cap = --patience_ < 0 ? kUnproved : std::min(cap, bestReply(next, choices));
      });
      if (cap == kUnproved) return kUnproved;
    }
    return cap == 0 ? 0 : std::min(cap, bestReply(live, choices) + 1);
  }

 private:
  struct Candidate {
    int enemyJumps;
    int jumps;
    Jump first;
    auto operator<=>(const Candidate&) const = default;
  };
  using Candidates = boost::container::small_vector<Candidate, 8>;

  // So many moves are tried on such a turn, which covers every way into an opened band.
  static constexpr std::size_t kWidth = 10;

  /// Moves that leave the enemy fewest jumps come first, then those that use up fewest stones.
  Candidates promisingMoves(const LiveJumps& live, std::size_t wanted) {
    Candidates candidates;
    std::size_t perfect = 0;
    for (const Jump first : live) {
      if (position_.mover(first) != prover_) continue;
      position_.forEachStop(first, live, [&](Jump /*last*/, int jumps, const LiveJumps& next) {
        const auto enemy =
            std::ranges::count_if(next, [&](Jump jump) { return position_.mover(jump) != prover_; });
        candidates.push_back({static_cast<int>(enemy), jumps, first});
        if (enemy == 0 && jumps == 1) ++perfect;
      });
      if (perfect >= wanted) break;
    }
    std::sort(candidates.begin(), candidates.end());
    candidates.resize(std::min(candidates.size(), wanted));
    return candidates;
  }

  int bestReply(const LiveJumps& live, int choices) {
    int best = kUnproved;
    for (const Candidate& candidate : promisingMoves(live, choices > 0 ? kWidth : 1)) {
      if (choices > 0) patience_ = fullPatience_;
      const std::size_t marked = trail_.size();
      const Position::Excursion excursion(position_);
      LiveJumps next = live;
      Jump jump = candidate.first;
      for (int played = 0; played < candidate.jumps; ++played, jump = position_.onward(jump)) {
        position_.play(jump, next);
        position_.mark(jump, trail_);
      }
      const int bound = afterOwnMove(next, choices - 1);
      if (bound <= best) trail_.resize(marked);
      best = std::max(best, bound);
    }
    if (choices > 0) patience_ = fullPatience_;
    return best;
  }

  Position& position_;
  Content prover_;
  int fullPatience_;  // So many enemy moves are answered along one line of the prover's choosing.
  Marks& trail_;
  Budget& budget_;
  const RunCounter& countRun_;
  int patience_ = fullPatience_;
};

}  // namespace

std::optional<int> proveFreeMoves(Position& position, const LiveJumps& live, Content prover, Effort effort,
                                  Marks& trail, Budget& budget, const RunCounter& countRun) {
  BoundSearch search(position, prover, effort == Effort::Patient ? kMuchPatience : kLittlePatience, trail,
                     budget, countRun);
  const int bound = search.afterOwnMove(live, effort == Effort::Greedy ? 0 : kTurnsWithChoice);
  return bound == kUnproved ? std::nullopt : std::optional(bound);
}

}  // namespace konane
