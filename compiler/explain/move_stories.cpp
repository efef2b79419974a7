// Say that the board is worth G, and that Left moves to H. Then H >= G is false, so Right wins H - G moving
// first. Either he has a reply that leaves at most G, or H is at most an option of G. A reply of the first
// kind reverses the move: Left may go on from there, and so reach an option by a forced exchange. If she
// cannot, the reply refutes her move. On a large board, captures are tried before H is solved, since H may be
// far more intricate.
//
// Say that the reply leaves R <= G. If an option A of G is not >= R, Left wins R - A moving first. She cannot
// do so in -A, since A is not reversible, so she has a move from R that is >= A, and in the end she reaches
// A. Those are the only options that are looked for. Each option is reached by some move, and one move may
// reach several.
//
// If G is only claimed, H >= G may be true. The move then wins the difference, and shows that the claim is
// false.
//
// Where the solver is slow, a story is first told with guessed values, and then each guess that it rests on
// is proved. A refutation needs only a bound. If a proof fails, the story is told again with the loosest
// bound that will do, and then with the solver alone.
#include "compiler/explain/move_stories.hpp"

#include <algorithm>
#include <set>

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

/// The lines of one move. There are several only if each reaches another option.
using Lines = std::vector<GuessedLine>;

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

  Lines provedLinesOf(const Board& before, Move move) {
    appraiser_.startFrom(before);
    const auto isProved = [&](const GuessedLine& line) {
      return std::ranges::all_of(line.guesses, [&](const Guess& guess) {
        return appraiser_.confirms(guess.board, guess.relation, guess.value);
      });
    };
    for (const Guessing guessing : {Guessing::Closely, Guessing::Loosely, Guessing::Never}) {
      guessing_ = guessing;
      if (Lines lines = linesOf(before, move); !lines.empty() && std::ranges::all_of(lines, isProved))
        return lines;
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
    GameId leaves = simpleBound(worth, option.value_or(value_));
    // The rough bound tells how large a punishment is.
    if (kind == Kind::Refuted && !worth.isSolved && guessing_ == Guessing::Closely &&
        appraiser_.guessesRoughly()) {
      const std::optional<GameId> rough = appraiser_.roughBound(board, opponent(mover_));
      if (rough && store_.atLeastAsGood(mover_, leaves, *rough)) leaves = *rough;
    }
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

  /// Gives no line only if guesses contradict each other.
  Lines linesOf(const Board& before, Move move) {
    const Budget::Level level(store_.budget());
    const Board board = after(before, move);
    const bool isSmall = board.stoneCount() < kSmallBoard;
    std::vector<Move> replies = board.moves(opponent(mover_));
    const auto others = std::stable_partition(replies.begin(), replies.end(),
                                              [&](Move reply) { return passesOver(reply, move.to); });
    Lines captured = reversal(board, {replies.begin(), others});
    if (!captured.empty() && (!isSmall || captured[0].kind == Kind::Refuted)) return captured;
    const Appraisal worth = worthOf(board);
    const auto option = std::ranges::find_if(
        options_, [&](GameId some) { return store_.atLeastAsGood(mover_, some, worth.value); });
    if (option != options_.end() && *option == worth.value)
      return {endingOn(board, Kind::Reaches, worth, *option)};
    if (!captured.empty()) return captured;
    // On a large board, a reply says more than the intricate value of a move in the middle of an exchange.
    if (option == options_.end() || !isSmall) {
      if (Lines lines = reversal(board, {others, replies.end()}); !lines.empty()) return lines;
    }
    if (option != options_.end()) return {endingOn(board, Kind::Dominated, worth, *option)};
    return standard_ == Standard::Claim ? Lines{winning(board, worth)} : Lines();
  }

  /// Lists the options that the mover can still reach from a position that is no better than the value. Of a
  /// guess, only the options that it has itself are trusted.
  GameIds optionsWithin(Appraisal worth) {
    const GameIds own = store_.sortedOptions(worth.value, mover_);
    GameIds within = options_;
    std::erase_if(within, [&](GameId option) {
      return worth.isSolved ? store_.atLeastAsGood(mover_, option, worth.value)
                            : std::ranges::count(own, option) == 0;
    });
    return within;
  }

  /// Of the replies that reverse the move, this follows the one that leaves the mover least. A reply that can
  /// be captured is tried only if no other will do.
  Lines reversal(const Board& board, std::vector<Move> replies) {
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
    if (!least) return {};
    const Move reply = least->first;
    const Board next = after(board, reply);
    GuessedLine refutation = endingOn(next, Kind::Refuted, least->second, std::nullopt);
    refutation.exchange = {reply};
    GameIds sought = optionsWithin(least->second);
    std::vector<Move> moves = next.moves(mover_);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return passesOver(move, reply.to); });
    Lines reaching;
    for (const Move move : moves) {
      if (sought.empty()) break;
      for (GuessedLine& line : linesOf(next, move)) {
        if (line.kind != Kind::Reaches || std::erase(sought, line.option) == 0) continue;
        line.exchange.insert(line.exchange.begin(), {reply, move});
        line.guesses.insert(line.guesses.end(), refutation.guesses.begin(), refutation.guesses.end());
        reaching.push_back(std::move(line));
      }
    }
    return reaching.empty() ? Lines{refutation} : reaching;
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

std::vector<ProvedLine> provedLinesOf(GameStore& store, Appraiser& appraiser, const Board& board,
                                      GameId value, Move move) {
  const Lines lines =
      Narrator(store, appraiser, value, ownerOf(board.at(move.from))).provedLinesOf(board, move);
  return {lines.begin(), lines.end()};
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
  std::vector<Lines> linesByMove;
  std::set<std::pair<Player, std::optional<GameId>>> reached;
  for (const Move move : moves) {
    const Player player = ownerOf(board.at(move.from));
    const GuessedLine& first = linesByMove.emplace_back(narrators[player].provedLinesOf(board, move))[0];
    if (first.kind == Kind::Reaches) reached.emplace(player, first.option);
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Player player = ownerOf(board.at(moves[index].from));
    for (const GuessedLine& line : linesByMove[index]) {
      if (&line != linesByMove[index].data() && !reached.emplace(player, line.option).second) continue;
      stories.push_back({player, moves[index], line.kind, line.exchange,
                         printGame(store, line.leaves, notation),
                         line.option ? printGame(store, *line.option, notation) : "", line.isBound});
    }
  }
  return stories;
}

}  // namespace konane
