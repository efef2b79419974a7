// On a checkerboard a cell's colour is fixed, so a position is one bit for each cell, and serves as an index
// into a table. Each move captures, so a position's options all have fewer stones, and have been valued
// before it. The other colouring has the negatives of these values.
#include "compiler/search/checkerboards.hpp"

namespace konane {
namespace {

// The table then takes 1 GB.
constexpr int kMostCellsInTable = 28;

/// A turn or a reflection of the whole board, which moves eight cells at a time.
struct Turn {
  std::array<std::array<std::uint32_t, 256>, 4> images{};
  bool swapsColours = false;

  std::uint32_t operator()(std::uint32_t cells) const {
    return images[0][cells & 255] | images[1][cells >> 8 & 255] | images[2][cells >> 16 & 255] |
           images[3][cells >> 24];
  }
};

std::vector<Turn> turnsOfWindow(const Rect& window) {
  std::vector<Turn> turns;
  for (const Frame& frame : std::span(kSymmetries).subspan(1)) {
    if (frame(window).width() != window.width()) continue;
    Turn& turn = turns.emplace_back();
    window.forEach([&](Cell cell) {
      const Cell image = frame(cell) - frame(window).low;
      const int bit = cell.y * window.width() + cell.x;
      turn.swapsColours = (cell.x + cell.y + image.x + image.y) % 2 != 0;
      for (unsigned byte = 0; byte < 256; ++byte)
        turn.images[bit / 8][byte] |= (byte >> bit % 8 & 1) << (image.y * window.width() + image.x);
    });
  }
  return turns;
}

/// Gives the next larger number that has as many bits set.
std::uint32_t nextSubset(std::uint32_t cells) {
  const std::uint32_t carried = cells + (cells & -cells);
  return carried | ((cells ^ carried) >> 2 >> std::countr_zero(cells));
}

}  // namespace

bool suitsTable(const BoardClass& boards) {
  const int cells = boards.width * boards.height;
  return boards.checkerboard && cells <= kMostCellsInTable && 4 * std::int64_t{boards.stones} > cells;
}

void visitCheckerboards(GameStore& store, const BoardClass& boards, const SearchProgress& progress,
                        const std::function<void(SmallPosition, GameId)>& visit) {
  const Rect window{{0, 0}, {boards.width - 1, boards.height - 1}};
  const int mostStones = std::min(boards.stones, static_cast<int>(window.area()));
  const std::uint32_t count = 1U << window.area();
  const BitGrid<std::uint64_t> grid(boards.width, boards.height, ~std::uint64_t{0});
  const std::vector<Turn> turns = turnsOfWindow(window);
  std::uint64_t dark = 0;
  window.forEach([&](Cell cell) { dark |= (cell.x + cell.y) % 2 == 0 ? grid.bitOf(cell) : 0; });

  store.budget().require(count * sizeof(GameId));
  std::vector<GameId> values(count, GameId::Zero);
  std::vector<bool> isKnown;
  visit({}, GameId::Zero);
  for (int stones = 2; stones <= mostStones; ++stones) {
    if (progress) progress(boards.stones, static_cast<double>(stones - 2) / mostStones);
    for (std::uint32_t cells = (1U << stones) - 1; cells < count; cells = nextSubset(cells)) {
      store.budget().tick();
      const auto earlier = std::ranges::find_if(turns, [&](const Turn& turn) { return turn(cells) < cells; });
      if (earlier != turns.end()) {
        const GameId image = values[(*earlier)(cells)];
        values[cells] = earlier->swapsColours ? store.negate(image) : image;
        continue;
      }
      const Stones<std::uint64_t> position{cells & dark, cells & ~dark};
      Form form;
      for (const Player player : kPlayers) {
        grid.forEachMove(
            player == Player::Left ? position : position.swapped(),
            [&](Stones<std::uint64_t> next) { form[player].push_back(values[next.own | next.enemy]); });
      }
      const GameId value = values[cells] = store.make(std::move(form));
      isKnown.resize(store.size());
      if (isKnown[static_cast<std::size_t>(value)]) continue;
      isKnown[static_cast<std::size_t>(value)] = true;
      visit({position.own, position.enemy}, value);
    }
  }
}

}  // namespace konane
