// Say that the board is worth G, and that Left moves to H. Then H >= G is false, so Right wins H - G moving
// first. Either he has a reply that leaves at most G, or H is at most an option of G. A reply of the first
// kind reverses the move: Left may go on from there, and so reach an option by a forced exchange. If she
// cannot, the reply refutes her move. Captures are tried before H is solved, since H may be far more
// intricate.
//
// If G is only claimed, H >= G may be true. The move then wins the difference, and shows that the claim is
// false.
//
// Where the solver is slow, a story is first told with guessed values, and then each guess that it rests on
// is proved. A refutation needs only a bound. If a proof fails, the story is told again with the loosest
// bound that will do, and then with the solver alone.
#include "compiler/explain/move_stories.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "compiler/game/families.hpp"
#include "compiler/game/game_graph.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

using Kind = MoveStory::Kind;

// A game that has this many more positions than the board's value tells a reader nothing.
constexpr std::size_t kFewPositions = 3;

enum class Guessing : std::uint8_t { Closely, Loosely, Never };

/// A statement about a board that a story rests on, and that has yet to be proved.
struct Guess {
  Board board;
  Relation relation;
  GameId value;
};

struct GuessedLine : ProvedLine {
  std::vector<Guess> guesses;
};

bool passesOver(Move move, Cell cell) {
  const auto isBetween = [](int from, int at, int to) {
    return std::min(from, to) <= at && at <= std::max(from, to);
  };
  return isBetween(move.from.x, cell.x, move.to.x) && isBetween(move.from.y, cell.y, move.to.y);
}

class Narrator {
 public:
  Narrator(GameStore& store, Appraiser& appraiser, GameId value, Player mover,
           Standard standard = Standard::Value)
      : store_(store),
        appraiser_(appraiser),
        value_(value),
        mover_(mover),
        standard_(standard),
        options_(store.sortedOptions(value, mover)),
        mostPositions_(GameGraph(store, value).size() + kFewPositions) {}

  GuessedLine provedLineOf(const Board& before, Move move) {
    const auto isProved = [&](const Guess& guess) {
      return appraiser_.confirms(guess.board, guess.relation, guess.value);
    };
    for (const Guessing guessing : {Guessing::Closely, Guessing::Loosely, Guessing::Never}) {
      guessing_ = guessing;
      if (auto line = lineOf(before, move); line && std::ranges::all_of(line->guesses, isProved))
        return *std::move(line);
    }
    reportBrokenInvariant("every move is dominated, reversible or an option");
  }

 private:
  Appraisal worthOf(const Board& board) {
    return guessing_ == Guessing::Never ? appraiser_.solve(board) : appraiser_.appraise(board);
  }

  /// Gives the worth if it is simple. Otherwise it gives an integer between that and the ceiling, or the
  /// ceiling. An intricate guess is seldom quite right, but such a bound on it is.
  GameId simpleBound(Appraisal worth, GameId ceiling) {
    const GameId game = worth.value;
    if (!worth.isSolved && (guessing_ == Guessing::Loosely || appraiser_.guessesRoughly())) return ceiling;
    if (store_.numberUpStar(game) != nullptr ||
        (worth.isSolved && GameGraph(store_, game).size() <= mostPositions_))
      return game;
    const GameId integer =
        store_.number(mover_ == Player::Left ? integerAbove(store_, game) : integerBelow(store_, game));
    return store_.atLeastAsGood(mover_, ceiling, integer) ? integer : ceiling;
  }

  /// Makes the line that ends on this board.
  GuessedLine endingOn(const Board& board, Kind kind, Appraisal worth, std::optional<GameId> option) {
    const GameId leaves = simpleBound(worth, option.value_or(value_));
    GuessedLine line{
        {kind, {}, leaves, kind != Kind::Reaches && (!worth.isSolved || leaves != worth.value), option}, {}};
    const Relation bound = mover_ == Player::Left ? Relation::AtMost : Relation::AtLeast;
    if (!worth.isSolved) line.guesses.push_back({board, line.isBound ? bound : Relation::Equal, leaves});
    return line;
  }

  /// A move that is neither reversible nor dominated leaves the mover at least the claimed game.
  GuessedLine winning(const Board& board, Appraisal worth) {
    const bool isExact = worth.isSolved && GameGraph(store_, worth.value).size() <= mostPositions_;
    GuessedLine line{{Kind::Wins, {}, isExact ? worth.value : value_, !isExact, std::nullopt}, {}};
    if (guessing_ != Guessing::Never && appraiser_.hasGuessed())
      line.guesses.push_back({board, mover_ == Player::Left ? Relation::AtLeast : Relation::AtMost, value_});
    return line;
  }

  /// Gives nothing only if guesses contradict each other.
  std::optional<GuessedLine> lineOf(const Board& before, Move move) {
    const Budget::Level level(store_.budget());
    const Board board = after(before, move);
    std::vector<Move> replies = board.moves(opponent(mover_));
    const auto others = std::stable_partition(replies.begin(), replies.end(),
                                              [&](Move reply) { return passesOver(reply, move.to); });
    if (auto line = reversal(board, {replies.begin(), others})) return line;
    const Appraisal worth = worthOf(board);
    const auto option = std::ranges::find_if(
        options_, [&](GameId some) { return store_.atLeastAsGood(mover_, some, worth.value); });
    if (option != options_.end() && *option == worth.value)
      return endingOn(board, Kind::Reaches, worth, *option);
    // On a large board, a reply says more than the intricate value of a move in the middle of an exchange.
    if (option == options_.end() || board.stoneCount() >= kSmallBoard) {
      if (auto line = reversal(board, {others, replies.end()})) return line;
    }
    if (option == options_.end())
      return standard_ == Standard::Claim ? std::optional(winning(board, worth)) : std::nullopt;
    return endingOn(board, Kind::Dominated, worth, *option);
  }

  /// Of the replies that reverse the move, this follows the one that leaves the mover least. A reply that can
  /// be captured is tried only if no other will do.
  std::optional<GuessedLine> reversal(const Board& board, std::vector<Move> replies) {
    std::stable_partition(replies.begin(), replies.end(),
                          [&](Move reply) { return !canCapture(after(board, reply), reply.to); });
    std::optional<std::pair<Move, Appraisal>> least;
    for (const Move reply : replies) {
      const Board next = after(board, reply);
      if (least && canCapture(next, reply.to)) continue;
      const Appraisal worth = worthOf(next);
      if (store_.atLeastAsGood(mover_, least ? least->second.value : value_, worth.value))
        least = {reply, worth};
    }
    if (!least) return std::nullopt;
    const Move reply = least->first;
    const Board next = after(board, reply);
    GuessedLine best = endingOn(next, Kind::Refuted, least->second, std::nullopt);
    best.exchange = {reply};
    if (std::ranges::find_first_of(options_, store_.sortedOptions(least->second.value, mover_)) ==
        options_.end())
      return best;
    std::vector<Move> moves = next.moves(mover_);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return passesOver(move, reply.to); });
    for (const Move move : moves) {
      std::optional<GuessedLine> line = lineOf(next, move);
      if (!line || line->kind != Kind::Reaches) continue;
      line->exchange.insert(line->exchange.begin(), {reply, move});
      line->guesses.insert(line->guesses.end(), best.guesses.begin(), best.guesses.end());
      return line;
    }
    return best;
  }

  [[nodiscard]] bool canCapture(const Board& board, Cell cell) const {
    return std::ranges::any_of(board.moves(mover_), [&](Move move) { return passesOver(move, cell); });
  }

  GameStore& store_;
  Appraiser& appraiser_;
  GameId value_;
  Player mover_;
  Standard standard_;
  GameIds options_;
  std::size_t mostPositions_;
  Guessing guessing_ = Guessing::Closely;
};

}  // namespace

ProvedLine provedLineOf(GameStore& store, Appraiser& appraiser, const Board& board, GameId value, Move move) {
  const GuessedLine line =
      Narrator(store, appraiser, value, ownerOf(board.at(move.from))).provedLineOf(board, move);
  return static_cast<const ProvedLine&>(line);
}

std::vector<Move> movesOfBoth(const Board& board) {
  std::vector<Move> moves = board.moves(Player::Left);
  std::ranges::copy(board.moves(Player::Right), std::back_inserter(moves));
  return moves;
}

std::vector<MoveStory> explainMoves(GameStore& store, Appraiser& appraiser, const Board& board, GameId value,
                                    const std::vector<Move>& moves, Notation notation, Standard standard) {
  std::vector<MoveStory> stories;
  PerPlayer<Narrator> narrators{{store, appraiser, value, Player::Left, standard},
                                {store, appraiser, value, Player::Right, standard}};
  for (const Move move : moves) {
    const Player player = ownerOf(board.at(move.from));
    const GuessedLine line = narrators[player].provedLineOf(board, move);
    stories.push_back({player, move, line.kind, line.exchange, printGame(store, line.leaves, notation),
                       line.option ? printGame(store, *line.option, notation) : "", line.isBound});
  }
  return stories;
}

}  // namespace konane
