// The strategy grows a level at a time, so a deeper one only adds to a shallower one. Of the answers that
// win, it takes one that ends the game, or else leads to a position that it has already, or else leaves the
// loser the fewest moves. That keeps it short, though not always shortest.
#include "compiler/explain/strategy_finder.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "compiler/verify/decision.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

class StrategyFinder {
 public:
  StrategyFinder(GameStore& store, Solver& solver, const Board& board, Player first)
      : store_(store), solver_(solver) {
    strategy_.first = first;
    strategy_.winner = isVerifiedWin(store, solver, board, first) ? first : opponent(first);
    if (strategy_.winner == first) strategy_.opening = answerOn(board);
    positionOf(strategy_.opening ? after(board, *strategy_.opening) : board, 0);
  }

  WinningStrategy grown(std::optional<int> depth, std::size_t mostLines) && {
    std::size_t lines = 0;
    for (std::size_t next = 0;
         next < strategy_.positions.size() && strategy_.positions[next].depth != depth;) {
      const std::size_t levelEnd = strategy_.positions.size();
      for (const WinningStrategy::Position& position : std::span(strategy_.positions).subspan(next))
        lines += position.board.moves(loser()).size();
      if (lines > mostLines && !depth) break;
      if (lines > mostLines)
        throw Error(LimitKind::Size,
                    fmt::format("the winning strategy has more than {} here; give a depth of at most {}",
                                counted(mostLines, "line"), strategy_.positions[next].depth));
      for (; next < levelEnd; ++next) expand(next);
    }
    return std::move(strategy_);
  }

 private:
  [[nodiscard]] Player loser() const { return opponent(strategy_.winner); }

  std::size_t positionOf(Board board, int depth) {
    const auto [known, isNew] = indices_.try_emplace(board.text(), strategy_.positions.size());
    const bool hasMoves = !board.moves(loser()).empty();
    if (isNew) strategy_.positions.push_back({.board = std::move(board), .depth = depth, .isCut = hasMoves});
    return known->second;
  }

  Move answerOn(const Board& board) {
    std::multimap<std::size_t, Move> byPreference;
    for (const Move move : board.moves(strategy_.winner)) {
      store_.budget().tick(boundsOf(board).area());
      const Board next = after(board, move);
      const std::size_t replies = next.moves(loser()).size();
      byPreference.emplace(replies == 0 ? 0 : indices_.contains(next.text()) ? 1 : 1 + replies, move);
    }
    for (const auto& [rank, move] : byPreference) {
      if (!isVerifiedWin(store_, solver_, after(board, move), loser())) return move;
    }
    reportBrokenInvariant("the winner of a position has a winning move");
  }

  void expand(std::size_t index) {
    const Board board = strategy_.positions[index].board;
    std::vector<WinningStrategy::Line> lines;
    for (const Move reply : board.moves(loser())) {
      const Board faced = after(board, reply);
      const Move answer = answerOn(faced);
      lines.push_back(
          {reply, answer, positionOf(after(faced, answer), strategy_.positions[index].depth + 1)});
    }
    if (lines.empty()) return;
    WinningStrategy::Position& position = strategy_.positions[index];
    position.lines = std::move(lines);
    position.isCut = false;
    for (const char letter : columnName(named_++, CellNames::Algebraic))
      position.name += static_cast<char>(letter - 'a' + 'A');
  }

  GameStore& store_;
  Solver& solver_;
  WinningStrategy strategy_;
  std::map<std::string, std::size_t> indices_;
  int named_ = 0;
};

}  // namespace

Player usualStarter(GameStore& store, Solver& solver, const Board& board) {
  return verifiedOutcome(store, solver, board) == Order::Less ? Player::Right : Player::Left;
}

WinningStrategy findWinningStrategy(GameStore& store, Solver& solver, const Board& board, Player first,
                                    std::optional<int> depth, std::size_t mostLines) {
  return StrategyFinder(store, solver, board, first).grown(depth, mostLines);
}

}  // namespace konane
