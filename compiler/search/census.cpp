// Each thread has a store of its own, and takes slices of the enumeration as they come. The boards that are
// met do not depend on who meets them, and ties are broken by the boards alone, so the result does not depend
// on the threads.
#include "compiler/search/census.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/solver.hpp"

namespace konane {
namespace {

/// Fewer stones come first.
using Rank = std::pair<int, SmallPosition>;

struct Find {
  Rank rank;
  Occurrence occurrence;
};

/// Gives the smallest board of each value, or of the wanted one alone.
std::vector<Occurrence> takeCensus(const CensusOptions& options, const PortableGame* wanted, Budget& budget) {
  std::map<std::string, Find> finds;
  std::mutex mutex;
  std::atomic<int> nextSlice = 0;
  int slicesDone = 0;
  const std::atomic<bool> never = false;
  runOnDeepStacks(budget.cores().count, [&](int thread) {
    Budget own = budget.helper(thread == 0 ? nullptr : &never);
    GameStore store(own);
    const GameId goal = wanted == nullptr ? GameId::Zero : wanted->into(store);
    tsl::robin_map<GameId, Rank> smallest;
    const auto keep = [&](SmallPosition position, GameId value) {
      if (wanted != nullptr && value != goal) return;
      const Rank rank{countBits(position.own | position.enemy), position};
      Rank& best = smallest.try_emplace(value, rank).first.value();
      best = std::min(best, rank);
    };
    Enumeration enumeration(store, options.boards);
    for (int slice = nextSlice++; slice < enumeration.sliceCount(); slice = nextSlice++) {
      enumeration.visitSlice(
          slice, [&](const Explorer& /*explorer*/, SmallPosition position, const Exploration& explored) {
            keep(position, explored.value);
            keep(position.swapped(), store.negate(explored.value));
          });
      const std::lock_guard lock(mutex);
      if (options.progress)
        options.progress(options.boards.stones, ++slicesDone / static_cast<double>(enumeration.sliceCount()));
    }
    const Explorer window(store, options.boards.width, options.boards.height);
    Solver solver(store);
    for (const auto& [value, rank] : smallest) {
      const Find find{
          rank,
          {store.birthday(value), printGame(store, value, options.notation), window.boardOf(rank.second)}};
      ensure(solver.solve(find.occurrence.board) == value, "the solver agrees with the search");
      const std::lock_guard lock(mutex);
      Find& best = finds.try_emplace(find.occurrence.value, find).first->second;
      if (rank < best.rank) best = find;
    }
  });
  std::vector<Occurrence> found;
  found.reserve(finds.size());
  for (auto& find : finds) found.push_back(std::move(find.second.occurrence));
  return found;
}

void requireSmall(const BoardClass& boards) {
  if (boards.width < 1 || boards.height < 1 || boards.stones < 0)
    refuse("a board that is searched has at least one cell, and no negative count of stones");
  if (std::int64_t{boards.width} * boards.height <= Explorer::kMostCells) return;
  throw Error(LimitKind::Size,
              fmt::format("a board that is searched may have at most {} cells", Explorer::kMostCells));
}

}  // namespace

std::vector<Occurrence> listValues(const CensusOptions& options, Budget& budget) {
  requireSmall(options.boards);
  std::vector<Occurrence> found = takeCensus(options, nullptr, budget);
  std::ranges::stable_sort(
      found, {}, [](const Occurrence& some) { return std::pair(some.board.stoneCount(), some.birthday); });
  return found;
}

std::optional<Board> findSmallestBoard(GameStore& store, GameId game, const CensusOptions& options) {
  requireSmall(options.boards);
  const int most = std::min(options.boards.stones, options.boards.width * options.boards.height);
  // Each move captures a stone, and one stone is always left.
  if (game != GameId::Zero && store.birthday(game) >= most) return std::nullopt;
  const PortableGame wanted(store, game);
  CensusOptions fewer = options;
  for (int& stones = fewer.boards.stones = 0; stones <= most; ++stones) {
    try {
      const std::vector<Occurrence> found = takeCensus(fewer, &wanted, store.budget());
      if (!found.empty()) return found[0].board;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit || stones == 0) throw;
      throw Error(error.limit().value(), fmt::format("{}; there is no such board with {} or fewer",
                                                     error.what(), counted(stones - 1, "stone")));
    }
  }
  return std::nullopt;
}

}  // namespace konane
