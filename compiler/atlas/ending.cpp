// A position can serve as the ending of a lane. For that it must have no move until the arriving stone is in
// place, and its play must stay clear of the lane and of the band beside it. Then the construction around it
// sees exactly the position's value once the stone has arrived, and nothing before.
#include "compiler/atlas/ending.hpp"

#include <unordered_set>

namespace konane {
namespace {

// Playing out boards of this many cells in all takes some tens of milliseconds.
constexpr std::int64_t kMostCellsPlayed = 2'000'000;

}  // namespace

std::optional<std::vector<ReachedCell>> reachedCells(const Board& board, Budget& budget) {
  Board lastSeen = board;  // A cell that has ever held a black stone stays black.
  std::unordered_set<std::string> seen;
  for (std::vector open{board}; !open.empty();) {
    const Board position = std::move(open.back());
    open.pop_back();
    for (const Player player : kPlayers) {
      for (const Move move : position.moves(player)) {
        budget.tick();
        Board next = position;
        next.play(move);
        if (lastSeen.at(move.to) != Content::Black) lastSeen.set(move.to, colourOf(player));
        if (seen.insert(next.text()).second) open.push_back(std::move(next));
        if (std::ssize(seen) * boundsOf(board).area() > kMostCellsPlayed) return std::nullopt;
      }
    }
  }
  std::vector<ReachedCell> reached;
  boundsOf(board).forEach([&](Cell cell) {
    if (isStone(lastSeen.at(cell)))
      reached.push_back({cell, board.at(cell), lastSeen.at(cell) == Content::Black});
  });
  return reached;
}

bool isInTheWayOfLane(Cell cell, bool holdsStone) {
  if (!holdsStone && cell.x <= -1 && (cell.y == -1 || (cell.x == -2 && cell.y % 2 == 0))) return false;
  return (cell.y == -1 && cell.x >= -1 && cell.x <= 2) || (cell.y <= -2 && cell.x >= -2 && cell.x <= 5);
}

bool leavesRoomForBand(std::span<const ReachedCell> reach, const Frame& toLane) {
  // The band's cap on (1, -1) would capture a black stone on (1, 0).
  return std::ranges::none_of(reach, [&](const ReachedCell& reached) {
    return isInTheWayOfLane(toLane(reached.cell), isStone(reached.content)) ||
           (reached.mayHoldBlack && toLane(reached.cell) == kEast);
  });
}

std::optional<AtlasEntry> turnedIntoEnding(std::span<const ReachedCell> reach, Cell arrival) {
  for (const Frame& symmetry : kSymmetries) {
    const Frame toLane = symmetry(Frame{Cell{} - arrival});
    if (!leavesRoomForBand(reach, toLane)) continue;
    Rect box;
    for (const ReachedCell& reached : reach) box.include(toLane(reached.cell));
    AtlasEntry entry{Board(box.width(), box.height()), 0, Cell{} - box.low};
    for (const ReachedCell& reached : reach) entry.board.set(toLane(reached.cell) - box.low, reached.content);
    const bool runsOn = entry.board.at(*entry.arrival + kNorth) == Content::White &&
                        !isStone(entry.board.at(*entry.arrival + 2 * kNorth));
    if (!runsOn) return entry;
  }
  return std::nullopt;
}

std::optional<AtlasEntry> asEnding(const Board& board, Budget& budget) {
  // Every move must involve the stone that arrives, so any one move tells which that is.
  std::vector<Move> moves = board.moves(Player::Left);
  const bool isLeftsMove = !moves.empty();
  if (!isLeftsMove) moves = board.moves(Player::Right);
  if (moves.empty()) return std::nullopt;
  const Cell way = moves[0].to - moves[0].from;
  const Cell arrival =
      isLeftsMove ? moves[0].from : moves[0].from + Cell{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
  Board waiting = padded(board, 1);
  waiting.set(arrival + Cell{1, 1}, Content::Empty);
  if (!waiting.moves(Player::Left).empty() || !waiting.moves(Player::Right).empty()) return std::nullopt;
  const auto reach = reachedCells(board, budget);
  return reach ? turnedIntoEnding(*reach, arrival) : std::nullopt;
}

}  // namespace konane
