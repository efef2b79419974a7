// This is the search for large boards. It values a set of live jumps, which stands for the game that is
// played with those jumps and with all that they disturb. It has three ways to avoid work, each stated here
// for Left.
//
// It adds clusters. Each cluster of jumps is solved as if it were alone, and two are joined and solved again
// if their footprints conflict. footprints.cpp says why that is enough.
//
// It skips gift horses. Let g be the game formed by the options evaluated so far. A Left option that has a
// Right reply
// <= g is not >= g, so adding it leaves g as it is. The replies tried are the recaptures that cannot be
// recaptured in turn, and an upper bound on such a reply is enough. An option is also not >= g if it is at
// most some bound that is not. Any option that is not refuted against the final g is evaluated, so the choice
// of replies affects speed alone.
//
// It counts runs. If Left can make at most n moves in a row, the value is at most n, since Right wins the
// difference without ever moving on the board. That bounds replies too, and it settles a cluster that is also
// at least n.
#include "compiler/solver/sparse_search.hpp"

#include "compiler/solver/footprints.hpp"
#include "compiler/solver/free_moves.hpp"

namespace konane {
namespace {

struct PendingOption {
  Player player;
  Jump first;
  int jumps;
  Effort effort;
  std::optional<GameId> ceiling;  // Some reply leaves the mover no more than this.
  bool evaluated = false;
  bool quiet = false;  // The ceiling bounds the option itself, and not a reply.
};

class SparseSearch {
 public:
  SparseSearch(GameStore& store, Proofs& proofs, const Board& board, int manyMoves)
      : store_(store), proofs_(proofs), position_(board), trail_(position_), manyMoves_(manyMoves) {}

  SparseResult run() {
    store_.budget().check();
    SparseResult result{solve(position_.allJumps()), {}};
    for (const Mark mark : trail_.marks()) result.reach.include(position_.cellOf(mark.square));
    return result;
  }

 private:
  GameId solve(const LiveJumps& live) {
    if (live.empty()) return GameId::Zero;
    // A run of forced jumps is not worth a proof at each step.
    if (isForced(live)) return expand(live);
    return *sumOfClusters(live,
                          [&](const LiveJumps& cluster) { return std::optional(solveCluster(cluster)); });
  }

  /// Says whether the jumps make just one move.
  [[nodiscard]] bool isForced(const LiveJumps& live) const {
    if (live.size() != 1) return false;
    const Jump onward = position_.onward(live[0]);
    return position_.at(position_.over(onward)) != opposite(position_.mover(live[0])) ||
           position_.at(position_.to(onward)) != Content::Empty;
  }

  template <typename Prove>
  GameId remembered(ProofCache& cache, const LiveJumps& live, Prove prove) {
    if (const auto known = cache.find(position_, live, trail_.marks())) return known->value;
    const std::size_t begin = trail_.marks().size();
    const GameId value = prove();
    const auto footprint = trail_.condenseFrom(begin);
    // Storing this many marks takes as long as one step of search.
    constexpr int kMarksPerStep = 16;
    store_.budget().tick(footprint.size() / kMarksPerStep);
    cache.insert(position_, live, footprint, {value});
    return value;
  }

  GameId solveCluster(const LiveJumps& live) {
    return remembered(proofs_.values, live, [&] {
      const std::size_t begin = trail_.marks().size();
      const Content colour = position_.mover(live[0]);
      const auto least = manyFreeMoves(live, colour);
      if (least && *least == longestRun(live, colour)) return *least;
      trail_.marks().resize(begin);
      return expand(live);
    });
  }

  GameId freeMoves(Content colour, std::int64_t count) {
    return store_.number(signOf(ownerOf(colour)) * count);
  }

  /// Proves a bound in the colour's favour, and gives it if it is large enough for `longestRun` to be worth
  /// trying.
  std::optional<GameId> manyFreeMoves(const LiveJumps& live, Content colour) {
    const auto moves =
        proveFreeMoves(position_, live, colour, Effort::Greedy, trail_.marks(), store_.budget());
    return moves >= manyMoves_ ? std::optional(freeMoves(colour, *moves)) : std::nullopt;
  }

  void keepOwn(LiveJumps& live, Content colour) const {
    live.erase(
        std::remove_if(live.begin(), live.end(), [&](Jump jump) { return position_.mover(jump) != colour; }),
        live.end());
  }

  /// Counts the most moves that the colour can make in a row, which is the most that the jumps can be worth
  /// to it.
  GameId longestRun(LiveJumps live, Content colour) {
    keepOwn(live, colour);
    if (live.empty()) return GameId::Zero;
    return *sumOfClusters(live, [&](const LiveJumps& cluster) -> std::optional<GameId> {
      return remembered(proofs_.runs, cluster, [&] {
        const Budget::Level level(store_.budget());
        // A footprint for each of many forced moves would take memory as the square of their number.
        const Position::Excursion excursion(position_);
        LiveJumps rest = cluster;
        int forced = 0;
        for (; isForced(rest); ++forced) {
          const Jump jump = rest[0];
          position_.play(jump, rest);
          position_.mark(jump, trail_.marks());
          keepOwn(rest, colour);
        }
        if (forced > 0) return store_.add(freeMoves(colour, forced), longestRun(rest, colour));
        std::int64_t most = 0;
        for (const Jump first : cluster) {
          position_.forEachStop(first, cluster, [&](Jump last, int /*jumps*/, const LiveJumps& next) {
            position_.mark(last, trail_.marks());
            most = std::max(most, std::abs(store_.stop(longestRun(next, colour), Player::Left).numerator()));
          });
        }
        return freeMoves(colour, most + 1);
      });
    });
  }

  template <typename Evaluate>
  std::optional<GameId> sumOfClusters(const LiveJumps& live, Evaluate evaluate) {
    if (live.size() == 1) return evaluate(live);
    std::vector<LiveJumps> clusters = clustersOf(position_, live);
    return sumOfIndependent(store_, trail_, clusters, evaluate);
  }

  GameId expand(const LiveJumps& live) {
    const Budget::Level level(store_.budget());
    Form form;
    std::vector<PendingOption> pending;
    for (const Jump first : live) {
      const Player player = ownerOf(position_.mover(first));
      position_.forEachStop(first, live, [&](Jump last, int jumps, const LiveJumps& next) {
        position_.mark(last, trail_.marks());
        PendingOption option{player, first, jumps, Effort::Greedy, std::nullopt};
        if (tryRecaptures(option, position_.to(last), next) || tryQuiet(option, live, next)) {
          pending.push_back(option);
        } else {
          form[player].push_back(solve(next));
        }
      });
    }
    GameId value = store_.make(form);
    while (PendingOption* option = leastRefuted(pending, value)) {
      const Position::Excursion excursion(position_);
      LiveJumps next = live;
      Jump jump = option->first;
      for (int played = 0; played < option->jumps; ++played, jump = position_.onward(jump))
        position_.play(jump, next);
      if (option->effort != Effort::Patient) {
        option->effort = option->effort == Effort::Greedy ? Effort::Wide : Effort::Patient;
        if (option->quiet) {
          tryQuiet(*option, live, next);
        } else {
          tryRecaptures(*option, Position::from(jump), next);
        }
        continue;
      }
      option->evaluated = true;
      form[option->player].push_back(solve(next));
      value = store_.make(form);
    }
    return value;
  }

  /// Finds the option that looks best for its mover among those that `value` leaves unrefuted. Settling it
  /// first tends to move `value` to where the others are refuted.
  PendingOption* leastRefuted(std::vector<PendingOption>& pending, GameId value) {
    PendingOption* least = nullptr;
    for (PendingOption& option : pending) {
      if (option.evaluated) continue;
      if (!option.ceiling) return &option;
      const bool refuted = option.quiet ? !store_.atLeastAsGood(option.player, *option.ceiling, value)
                                        : store_.atLeastAsGood(option.player, value, *option.ceiling);
      if (refuted) continue;
      if (least == nullptr ||
          promise(option.player, *option.ceiling) > promise(least->player, *least->ceiling)) {
        least = &option;
      }
    }
    return least;
  }

  [[nodiscard]] Dyadic promise(Player player, GameId ceiling) const {
    return player == Player::Left ? store_.stop(ceiling, player) : -store_.stop(ceiling, player);
  }

  /// Lowers the option's ceiling by the safe recaptures of the stone on `landing`. Says whether there is any.
  bool tryRecaptures(PendingOption& option, Square landing, const LiveJumps& live) {
    bool found = false;
    for (const Jump first : live) {
      if (position_.over(first) != landing) continue;
      position_.forEachStop(first, live, [&](Jump last, int /*jumps*/, const LiveJumps& next) {
        position_.mark(last, trail_.marks());
        if (position_.canBeCaptured(position_.to(last), next)) return;
        found = true;
        lowerCeiling(option, live, next);
      });
    }
    return found;
  }

  /// Bounds an option that opens jumps for the opponent alone. Says whether it is one.
  bool tryQuiet(PendingOption& option, const LiveJumps& before, const LiveJumps& after) {
    bool opensAny = false;
    for (const Jump jump : after) {
      if (std::binary_search(before.begin(), before.end(), jump)) continue;
      if (position_.mover(jump) == colourOf(option.player)) return false;
      opensAny = true;
    }
    option.quiet = opensAny;
    if (opensAny) lowerCeiling(option, before, after);
    return opensAny;
  }

  void lowerCeiling(PendingOption& option, const LiveJumps& before, const LiveJumps& after) {
    const auto bound = boundAfter(option, before, after);
    if (bound &&
        (!option.ceiling || promise(option.player, *bound) <= promise(option.player, *option.ceiling))) {
      option.ceiling = bound;
    }
  }

  /// Bounds what the jumps `after` can be worth to the option's mover. Clusters that were live before the
  /// last move recur after other moves, so they are solved exactly, once, unless a long run bounds them.
  std::optional<GameId> boundAfter(const PendingOption& option, const LiveJumps& before,
                                   const LiveJumps& after) {
    const Content mover = colourOf(option.player);
    return sumOfClusters(after, [&](const LiveJumps& cluster) -> std::optional<GameId> {
      const bool recurs = std::ranges::find_first_of(cluster, before) != cluster.end();
      const auto moves = recurs ? std::nullopt
                                : proveFreeMoves(position_, cluster, opposite(mover), option.effort,
                                                 trail_.marks(), store_.budget());
      if (moves) return freeMoves(opposite(mover), *moves);
      if (!recurs || option.effort == Effort::Greedy) {
        const std::size_t begin = trail_.marks().size();
        const bool favoursMover = manyFreeMoves(cluster, mover).has_value();
        trail_.marks().resize(begin);
        if (favoursMover) return longestRun(cluster, mover);
      }
      return recurs ? std::optional(solveCluster(cluster)) : std::nullopt;
    });
  }

  GameStore& store_;
  Proofs& proofs_;
  Position position_;
  Trail trail_;
  int manyMoves_;
};

}  // namespace

SparseResult searchSparse(GameStore& store, Proofs& proofs, const Board& board, int manyMoves) {
  store.budget().require(boundsOf(board).area());
  return SparseSearch(store, proofs, board, manyMoves).run();
}

}  // namespace konane
