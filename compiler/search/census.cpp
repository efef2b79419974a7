// In an enumeration each thread has a store of its own, and takes slices as they come. The boards that are
// met do not depend on who meets them, and ties are broken by the boards alone, so the result does not depend
// on the threads.
//
// The search may use all of the time limit, since a limit that is not reached must change nothing. Its finds
// are then gathered and confirmed in the order in which they are listed, for a tenth of the limit more, and
// the rest are left out.
#include "compiler/search/census.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/game/thermograph.hpp"
#include "compiler/search/checkerboards.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {
namespace {

// These are the shares of the time limit at which the three stages after the search end.
constexpr double kEndOfExport = 1.02;
constexpr double kEndOfImport = 1.04;
constexpr double kEndOfConfirming = 1.1;
// So many values are confirmed at a time, in some tens of milliseconds. The first are listed however late it
// is.
constexpr std::size_t kValuesInABatch = 200;

/// Ends the stages that follow the search.
class Overtime {
 public:
  explicit Overtime(const Budget& budget) : clock_(budget.helper(nullptr)) {}

  /// Says whether the value at this place of a list is still worked on, in a stage that has that end.
  bool allows(std::size_t index, double end) {
    if (index < kValuesInABatch || clock_.shareOfTimeUsed() < end) return true;
    hasCut_ = true;
    return false;
  }

  [[nodiscard]] std::optional<Error> limit() const {
    return hasCut_ ? limitReachedBy([&] { clock_.refuseTime(); }) : std::nullopt;
  }

 private:
  Budget clock_;
  std::atomic<bool> hasCut_ = false;
};

bool isOfKind(GameStore& store, GameId value, CensusQuery::Kind kind) {
  const NumberUpStar* simple = store.numberUpStar(value);
  const Dyadic left = store.stop(value, Player::Left);
  const Dyadic right = store.stop(value, Player::Right);
  switch (kind) {
    case CensusQuery::Kind::Numbers: return store.isNumber(value);
    case CensusQuery::Kind::Nimbers: return simple != nullptr && simple->number == 0 && simple->ups == 0;
    case CensusQuery::Kind::Infinitesimals: return left == 0 && right == 0;
    case CensusQuery::Kind::Hot: return left > right;
    default: return true;
  }
}

/// A value's place in the list, with its smallest board. The least comes first. It belongs to no store.
struct Rank {
  Dyadic negatedKey;  // This is minus the temperature or the birthday, if the list is sorted by that.
  int stones = 0;
  std::int64_t birthday = 0;
  SmallPosition position;

  bool operator<(const Rank& other) const {
    return std::tie(negatedKey, stones, birthday, position) <
           std::tie(other.negatedKey, other.stones, other.birthday, other.position);
  }
};

template <typename Value>
using Ranking = std::vector<std::pair<Rank, Value>>;

template <typename Value>
void sortByRank(Ranking<Value>& ranking) {
  std::ranges::sort(ranking, [](const auto& a, const auto& b) { return a.first < b.first; });
}

/// Keeps the smallest board of each value that is asked for.
class Finds {
 public:
  Finds(GameStore& store, const CensusQuery& query, std::optional<GameId> wanted)
      : store_(store), query_(query), wanted_(wanted), thermographs_(store) {}

  void keepWithNegative(SmallPosition position, GameId value) {
    keep(position, value);
    keep(position.swapped(), store_.negate(value));
  }

  /// Gives as many values as are to be listed, in their order.
  [[nodiscard]] Ranking<GameId> ranking() const {
    Ranking<GameId> ranking;
    for (const auto& [value, rank] : ranks_) {
      if (rank) ranking.emplace_back(*rank, value);
    }
    sortByRank(ranking);
    ranking.resize(std::min(ranking.size(), query_.top));
    return ranking;
  }

 private:
  void keep(SmallPosition position, GameId value) {
    if (wanted_ && value != wanted_) return;
    const auto found = ranks_.find(value);
    if (found == ranks_.end()) return add(position, value);
    if (std::optional<Rank>& rank = found.value())
      rank = std::min(*rank, {rank->negatedKey, position.count(), rank->birthday, position});
  }

  void add(SmallPosition position, GameId value) {
    std::optional<Rank> rank;
    if (isOfKind(store_, value, query_.only)) {
      const Dyadic key = query_.sort == CensusQuery::Key::Temperature ? thermographs_.of(value).temperature
                         : query_.sort == CensusQuery::Key::Birthday  ? Dyadic(store_.birthday(value))
                                                                      : Dyadic();
      rank = {-key, position.count(), store_.birthday(value), position};
    }
    ranks_.emplace(value, rank);
    // A census that runs out of memory needs some more to report what it has found.
    if (ranks_.size() % 1024 == 0) store_.budget().require(store_.budget().limits().maxMemoryBytes / 4);
  }

  GameStore& store_;
  const CensusQuery& query_;
  std::optional<GameId> wanted_;
  Thermographs thermographs_;
  tsl::robin_map<GameId, std::optional<Rank>> ranks_;  // A value of a kind that is not asked for has no rank.
};

struct Findings {
  Ranking<GameId> ranking;
  std::optional<Error> limit;
};

Findings tabulate(GameStore& store, const BoardClass& boards, const CensusQuery& query,
                  const SearchProgress& progress) {
  Finds finds(store, query, std::nullopt);
  const auto keep = [&](SmallPosition position, GameId value) { finds.keepWithNegative(position, value); };
  const auto limit = limitReachedBy([&] { visitCheckerboards(store, boards, progress, keep); });
  return {finds.ranking(), limit};
}

Findings enumerate(GameStore& shared, const BoardClass& boards, const CensusQuery& query,
                   std::optional<GameId> wanted, const SearchProgress& progress, Overtime& overtime) {
  const auto goal = wanted ? std::optional(PortableGame(shared, *wanted)) : std::nullopt;
  Ranking<PortableGame> found;
  Findings all;
  std::mutex mutex;
  std::atomic<int> nextSlice = 0;
  int slicesDone = 0;
  const std::atomic<bool> never = false;
  runOnDeepStacks(shared.budget().cores().count, [&](int thread) {
    Budget own = shared.budget().helper(thread == 0 ? nullptr : &never);
    GameStore store(own);
    Finds finds(store, query, goal ? std::optional(goal->into(store)) : std::nullopt);
    const std::optional<Error> limit = limitReachedBy([&] {
      Enumeration enumeration(store, boards);
      for (int slice = nextSlice++; slice < enumeration.sliceCount(); slice = nextSlice++) {
        enumeration.visitSlice(
            slice, [&](const Explorer& /*explorer*/, SmallPosition position, const Exploration& explored) {
              finds.keepWithNegative(position, explored.value);
            });
        const std::lock_guard lock(mutex);
        if (progress) progress(boards.stones, ++slicesDone / static_cast<double>(enumeration.sliceCount()));
      }
    });
    Ranking<PortableGame> exported;
    own.withoutDeadline([&] {
      for (const auto& [rank, value] : finds.ranking()) {
        if (!overtime.allows(exported.size(), kEndOfExport)) break;
        exported.emplace_back(rank, PortableGame(store, value));
      }
    });
    const std::lock_guard lock(mutex);
    if (limit) all.limit = limit;
    std::ranges::move(exported, std::back_inserter(found));
  });
  sortByRank(found);
  std::set<GameId> listed;
  shared.budget().withoutDeadline([&] {
    for (const auto& [rank, game] : found) {
      if (listed.size() == query.top || !overtime.allows(listed.size(), kEndOfImport)) break;
      if (const GameId value = game.into(shared); listed.insert(value).second)
        all.ranking.emplace_back(rank, value);
    }
  });
  return all;
}

/// Solves boards again on all cores, with solvers that have seen nothing of the search.
class Confirmer {
 public:
  explicit Confirmer(GameStore& store) : store_(store), workers_(store.budget().cores().count) {}

  /// Passes over a board whose value's negative came before it, since that is the same board with the colours
  /// swapped.
  void confirm(std::span<const Tally::Row> rows) {
    std::vector<const Tally::Row*> open;
    for (const Tally::Row& row : rows) {
      const auto twin = confirmed_.find(store_.negate(row.value));
      if (twin != confirmed_.end() && negated(twin->second) == row.board) continue;
      confirmed_.emplace(row.value, row.board);
      open.push_back(&row);
    }
    std::atomic<std::size_t> next = 0;
    runOnDeepStacks(static_cast<int>(std::min(workers_.size(), open.size())), [&](int thread) {
      std::unique_ptr<Worker>& worker = workers_[thread];
      if (!worker) worker = std::make_unique<Worker>(store_.budget(), thread == 0 ? nullptr : &never_);
      for (std::size_t index = next++; index < open.size(); index = next++) {
        ensure(worker->store.fingerprint(worker->solver.solve(open[index]->board)) ==
                   store_.fingerprint(open[index]->value),
               "the solver agrees with the search");
      }
    });
  }

 private:
  struct Worker {
    Worker(const Budget& shared, const std::atomic<bool>* stop) : budget(shared.helper(stop)) {}

    Budget budget;
    GameStore store{budget};
    Solver solver{store};
  };

  GameStore& store_;
  const std::atomic<bool> never_ = false;
  std::vector<std::unique_ptr<Worker>> workers_;
  tsl::robin_map<GameId, Board> confirmed_;
};

std::vector<Tally::Row> confirmedRows(GameStore& store, const Ranking<GameId>& ranking,
                                      const BoardClass& boards, Overtime& overtime) {
  return store.budget().withoutDeadline([&] {
    const Explorer window(store, boards.width, boards.height);
    Thermographs thermographs(store);
    Confirmer confirmer(store);
    std::vector<Tally::Row> rows;
    while (rows.size() < ranking.size() && overtime.allows(rows.size(), kEndOfConfirming)) {
      const std::size_t count = std::min(kValuesInABatch, ranking.size() - rows.size());
      for (const auto& [rank, value] : std::span(ranking).subspan(rows.size(), count))
        rows.push_back({value, window.boardOf(rank.position), thermographs.of(value).temperature});
      confirmer.confirm(std::span(rows).last(count));
    }
    return rows;
  });
}

void requireSmall(const BoardClass& boards) {
  if (boards.width < 1 || boards.height < 1 || boards.stones < 0)
    refuse("a board that is searched has at least one cell, and no negative count of stones");
  if (std::int64_t{boards.width} * boards.height <= Explorer::kMostCells) return;
  throw Error(LimitKind::Size,
              fmt::format("a board that is searched may have at most {} cells", Explorer::kMostCells));
}

}  // namespace

Tally takeCensus(GameStore& store, const BoardClass& boards, const CensusQuery& query,
                 const SearchProgress& progress) {
  requireSmall(boards);
  Overtime overtime(store.budget());
  const Findings found = suitsTable(boards)
                             ? tabulate(store, boards, query, progress)
                             : enumerate(store, boards, query, std::nullopt, progress, overtime);
  Tally tally;
  tally.rows = confirmedRows(store, found.ranking, boards, overtime);
  tally.limit = found.limit ? found.limit : overtime.limit();
  return tally;
}

std::optional<Board> findSmallestBoard(GameStore& store, GameId game, BoardClass boards,
                                       const SearchProgress& progress) {
  requireSmall(boards);
  const int most = std::min(boards.stones, boards.width * boards.height);
  // Each move captures a stone, and one stone is always left.
  if (game != GameId::Zero && store.birthday(game) >= most) return std::nullopt;
  for (int& stones = boards.stones = 0; stones <= most; ++stones) {
    Overtime overtime(store.budget());
    const auto [ranking, limit] = enumerate(store, boards, {}, game, progress, overtime);
    if (limit) {
      if (stones == 0) throw Error(*limit);
      throw restated(*limit,
                     fmt::format("{}; there is no such board with {} or fewer", limit->what(),
                                 counted(stones - 1, "stone")),
                     {});
    }
    if (!ranking.empty()) return confirmedRows(store, ranking, boards, overtime).front().board;
  }
  return std::nullopt;
}

}  // namespace konane
