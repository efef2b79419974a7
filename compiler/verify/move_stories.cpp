// Say that the board is worth G, and that Left moves to H. Then H >= G is false, so Right wins H - G moving
// first. Either he has a reply that leaves at most G, or H is at most an option of G. A reply of the first
// kind reverses the move: Left may go on from there, and so reach an option by a forced exchange. If she
// cannot, the reply refutes her move. Captures are tried before H is solved, since H may be far more
// intricate.
#include "compiler/verify/move_stories.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

using Kind = MoveStory::Kind;

struct Line {
  Kind kind;
  std::vector<Move> exchange;
  GameId leaves;
  std::optional<GameId> option;
};

Board after(Board board, Move move) {
  board.play(move);
  return board;
}

bool passesOver(Move move, Cell cell) {
  const auto isBetween = [](int from, int at, int to) {
    return std::min(from, to) <= at && at <= std::max(from, to);
  };
  return isBetween(move.from.x, cell.x, move.to.x) && isBetween(move.from.y, cell.y, move.to.y);
}

class Narrator {
 public:
  Narrator(GameStore& store, Solver& solver, GameId value, Player mover)
      : store_(store),
        solver_(solver),
        value_(value),
        mover_(mover),
        options_(store.sortedOptions(value, mover)) {}

  Line lineOf(const Board& before, Move move) {
    const Budget::Level level(store_.budget());
    const Board board = after(before, move);
    std::vector<Move> replies = board.moves(opponent(mover_));
    const auto others = std::stable_partition(replies.begin(), replies.end(),
                                              [&](Move reply) { return passesOver(reply, move.to); });
    if (const auto line = reversal(board, {replies.begin(), others})) return *line;
    const GameId worth = solver_.solve(board);
    for (const GameId option : options_) {
      if (store_.atLeastAsGood(mover_, option, worth))
        return {option == worth ? Kind::Reaches : Kind::Dominated, {}, worth, option};
    }
    const auto line = reversal(board, {others, replies.end()});
    if (!line) reportBrokenInvariant("every move is dominated, reversible or an option");
    return *line;
  }

 private:
  /// Of the replies that reverse the move, this follows the one that leaves the mover least. A reply that can
  /// be captured is tried only if no other will do.
  std::optional<Line> reversal(const Board& board, std::vector<Move> replies) {
    std::stable_partition(replies.begin(), replies.end(),
                          [&](Move reply) { return !canCapture(after(board, reply), reply.to); });
    std::optional<Line> best;
    for (const Move reply : replies) {
      const Board next = after(board, reply);
      if (best && canCapture(next, reply.to)) continue;
      const GameId worth = solver_.solve(next);
      if (store_.atLeastAsGood(mover_, best ? best->leaves : value_, worth))
        best = {Kind::Refuted, {reply}, worth, std::nullopt};
    }
    if (!best ||
        std::ranges::find_first_of(options_, store_.sortedOptions(best->leaves, mover_)) == options_.end())
      return best;
    const Move reply = best->exchange[0];
    const Board next = after(board, reply);
    std::vector<Move> moves = next.moves(mover_);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return passesOver(move, reply.to); });
    for (const Move move : moves) {
      Line line = lineOf(next, move);
      if (line.kind != Kind::Reaches) continue;
      line.exchange.insert(line.exchange.begin(), {reply, move});
      return line;
    }
    return best;
  }

  [[nodiscard]] bool canCapture(const Board& board, Cell cell) const {
    return std::ranges::any_of(board.moves(mover_), [&](Move move) { return passesOver(move, cell); });
  }

  GameStore& store_;
  Solver& solver_;
  GameId value_;
  Player mover_;
  GameIds options_;
};

}  // namespace

std::vector<MoveStory> explainMoves(GameStore& store, Solver& solver, const Board& board, GameId value,
                                    Notation notation) {
  std::vector<MoveStory> stories;
  for (const Player player : kPlayers) {
    Narrator narrator(store, solver, value, player);
    for (const Move move : board.moves(player)) {
      const Line line = narrator.lineOf(board, move);
      stories.push_back({player, move, line.kind, line.exchange, printGame(store, line.leaves, notation),
                         line.option ? printGame(store, *line.option, notation) : ""});
    }
  }
  return stories;
}

}  // namespace konane
