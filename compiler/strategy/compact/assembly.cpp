#include "compiler/strategy/compact/assembly.hpp"

#include "compiler/assembly/assembler.hpp"
#include "compiler/game/portable_game.hpp"

namespace konane {
namespace {

// No assembled board has been seen to beat one of fewer stones than this.
constexpr std::int64_t kFewestToBeat = 10;
// An attempt may fail by chance, so there are more of them where the other board has so many stones.
constexpr std::int64_t kStonesWorthMoreAttempts = 100;
constexpr std::uint64_t kMostAttempts = 3;

}  // namespace

std::optional<TermBoard> assembledBoard(GameStore& store, GameId game, Shelf& shelf, bool checkerboard,
                                        std::int64_t toBeat) {
  if (toBeat < kFewestToBeat || !mayBeAssembled(store, game)) return std::nullopt;
  for (std::uint64_t seed = 0; seed < (toBeat < kStonesWorthMoreAttempts ? 1 : kMostAttempts); ++seed) {
    // The search meets very many values, which the caller's store would keep for good.
    GameStore own(store.budget());
    const Stock stock = [&](GameId value) {
      std::vector<Board> boards;
      for (const AtlasEntry& entry : shelf.atlas().entriesOf(own, value)) {
        if (entry.edges == 0) boards.push_back(entry.board);
      }
      return boards;
    };
    const Commission commission{copied(store, game, own), Setting::Alone, checkerboard,
                                static_cast<int>(std::min<std::int64_t>(toBeat, INT_MAX)), seed};
    std::optional<Assembled> found = assemble(own, stock, commission);
    if (!found) continue;
    TermBoard board({found->layout.board}, TermBoard::Origin::Construction,
                    "assembled from boards of its options");
    board.layout = std::move(found->layout);
    for (const GameId position : found->games) board.games.push_back(copied(own, position, store));
    return board;
  }
  return std::nullopt;
}

}  // namespace konane
