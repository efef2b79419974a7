// In an enumeration each thread has a store of its own, and takes slices as they come. The boards that are
// met do not depend on who meets them, and ties are broken by the boards alone, so the result does not depend
// on the threads.
#include "compiler/search/census.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/game/thermograph.hpp"
#include "compiler/search/checkerboards.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {
namespace {

/// Keeps the smallest board of each value, or of the wanted one alone.
class Finds {
 public:
  /// Fewer stones come first.
  using Rank = std::pair<int, SmallPosition>;

  Finds(GameStore& store, std::optional<GameId> wanted) : store_(store), wanted_(wanted) {}

  [[nodiscard]] const tsl::robin_map<GameId, Rank>& smallest() const { return smallest_; }

  void keep(SmallPosition position, GameId value) {
    if (wanted_ && value != wanted_) return;
    const Rank rank{position.count(), position};
    const auto [place, isNew] = smallest_.try_emplace(value, rank);
    place.value() = std::min(place->second, rank);
    // A census that runs out of memory needs some more to report what it has found.
    if (isNew && smallest_.size() % 1024 == 0)
      store_.budget().require(store_.budget().limits().maxMemoryBytes / 4);
  }

  void keepWithNegative(SmallPosition position, GameId value) {
    keep(position, value);
    keep(position.swapped(), store_.negate(value));
  }

 private:
  GameStore& store_;
  std::optional<GameId> wanted_;
  tsl::robin_map<GameId, Rank> smallest_;
};

/// Gives the limit that has ended the work, if one has.
std::optional<Error> limitOf(const std::function<void()>& work) try {
  work();
  return std::nullopt;
} catch (const Error& error) {
  if (error.kind() != ErrorKind::Limit) throw;
  return error;
}

std::optional<Error> enumerate(GameStore& shared, const BoardClass& boards, std::optional<GameId> wanted,
                               const SearchProgress& progress, Finds& all) {
  const auto goal = wanted ? std::optional(PortableGame(shared, *wanted)) : std::nullopt;
  std::vector<std::pair<SmallPosition, PortableGame>> found;
  std::optional<Error> limit;
  std::mutex mutex;
  std::atomic<int> nextSlice = 0;
  int slicesDone = 0;
  const std::atomic<bool> never = false;
  runOnDeepStacks(shared.budget().cores().count, [&](int thread) {
    Budget own = shared.budget().helper(thread == 0 ? nullptr : &never);
    GameStore store(own);
    Finds finds(store, goal ? std::optional(goal->into(store)) : std::nullopt);
    const std::optional<Error> ownLimit = limitOf([&] {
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
    const std::lock_guard lock(mutex);
    if (ownLimit) limit = ownLimit;
    own.withoutDeadline([&] {
      for (const auto& [value, rank] : finds.smallest())
        found.emplace_back(rank.second, PortableGame(store, value));
    });
  });
  shared.budget().withoutDeadline([&] {
    for (const auto& [position, value] : found) all.keep(position, value.into(shared));
  });
  return limit;
}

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

/// Solves each board again, but for one whose value's negative is listed too, since its board is that one
/// with the colours swapped.
void confirmRows(GameStore& store, const std::vector<Tally::Row>& rows) {
  tsl::robin_map<GameId, const Board*> boards;
  std::vector<const Tally::Row*> open;
  for (const Tally::Row& row : rows) {
    const auto twin = boards.find(store.negate(row.value));
    if (twin == boards.end() || negated(*twin->second) != row.board) open.push_back(&row);
    boards[row.value] = &row.board;
  }
  std::atomic<std::size_t> next = 0;
  const std::atomic<bool> never = false;
  runOnDeepStacks(
      static_cast<int>(std::min<std::size_t>(store.budget().cores().count, 1 + open.size() / 100)),
      [&](int thread) {
        Budget budget = store.budget().helper(thread == 0 ? nullptr : &never);
        GameStore own(budget);
        Solver solver(own);
        for (std::size_t index = next++; index < open.size(); index = next++)
          ensure(own.fingerprint(solver.solve(open[index]->board)) == store.fingerprint(open[index]->value),
                 "the solver agrees with the search");
      });
}

std::vector<Tally::Row> rowsOf(GameStore& store, const Finds& finds, const BoardClass& boards,
                               const CensusQuery& query) {
  Thermographs thermographs(store);
  // The value that is asked for first has the least key.
  std::vector<std::tuple<Dyadic, int, std::int64_t, SmallPosition, GameId>> keys;
  for (const auto& [value, rank] : finds.smallest()) {
    if (!isOfKind(store, value, query.only)) continue;
    const Dyadic size = query.sort == CensusQuery::Key::Temperature ? thermographs.of(value).temperature
                        : query.sort == CensusQuery::Key::Birthday  ? Dyadic(store.birthday(value))
                                                                    : Dyadic();
    keys.emplace_back(-size, rank.first, store.birthday(value), rank.second, value);
  }
  std::ranges::sort(keys);
  keys.resize(std::min(keys.size(), query.top));

  const Explorer window(store, boards.width, boards.height);
  std::vector<Tally::Row> rows;
  rows.reserve(keys.size());
  for (const auto& [size, stones, birthday, position, value] : keys)
    rows.push_back({value, window.boardOf(position), thermographs.of(value).temperature});
  confirmRows(store, rows);
  return rows;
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
  Finds finds(store, std::nullopt);
  const auto keep = [&](SmallPosition position, GameId value) { finds.keepWithNegative(position, value); };
  Tally tally;
  tally.limit = suitsTable(boards) ? limitOf([&] { visitCheckerboards(store, boards, progress, keep); })
                                   : enumerate(store, boards, std::nullopt, progress, finds);
  store.budget().withoutDeadline([&] { tally.rows = rowsOf(store, finds, boards, query); });
  return tally;
}

std::optional<Board> findSmallestBoard(GameStore& store, GameId game, BoardClass boards,
                                       const SearchProgress& progress) {
  requireSmall(boards);
  const int most = std::min(boards.stones, boards.width * boards.height);
  // Each move captures a stone, and one stone is always left.
  if (game != GameId::Zero && store.birthday(game) >= most) return std::nullopt;
  for (int& stones = boards.stones = 0; stones <= most; ++stones) {
    Finds finds(store, game);
    if (const auto limit = enumerate(store, boards, game, progress, finds)) {
      if (stones == 0) throw Error(*limit);
      throw restated(*limit,
                     fmt::format("{}; there is no such board with {} or fewer", limit->what(),
                                 counted(stones - 1, "stone")),
                     {});
    }
    if (!finds.smallest().empty()) return rowsOf(store, finds, boards, {}).front().board;
  }
  return std::nullopt;
}

}  // namespace konane
