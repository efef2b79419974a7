#pragma once

#include <boost/container/small_vector.hpp>
#include <functional>

#include "compiler/solver/foresight.hpp"
#include "compiler/solver/outcome_table.hpp"
#include "compiler/solver/symmetries.hpp"

// This is one thread's search for who wins a small position plus a game. One winning move settles a position.
//
// Threads that help all start from the same question, and share what they find through the table. Near the
// root each marks the positions that it is in, and the others put those off, but for a position's first move.
// So they spread over the moves that all have to be refuted. Any order of moves gives the same answer.
namespace konane {

/// What the threads of one search have in common.
template <typename Bits>
struct Arena {
  Arena(const Board& board, Bits open) : grid(board.width(), board.height(), open), symmetries(board, grid) {}

  BitGrid<Bits> grid;
  Symmetries<Bits> symmetries;
  Handicaps games;
  OutcomeTable<Bits> outcomes{games};
  std::array<std::atomic<std::uint32_t>, 1024> occupied{};  // These are hashes, and only steer the order.
};

template <typename Bits>
class PlaySearch {
 public:
  using Key = Stones<Bits>;

  /// `poll` is called after every so many nodes. It may throw, and the search gives up if it says false.
  PlaySearch(Arena<Bits>& arena, std::uint64_t nodesBetweenPolls, std::function<bool()> poll)
      : arena_(arena), nodesBetweenPolls_(nodesBetweenPolls), poll_(std::move(poll)) {}

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Says whether `own`, as Left, wins the position plus the game by moving first. It gives nothing if it
  /// gave up.
  std::optional<bool> winsFirst(Key stones, Handicap game) {
    returnTo_ = kNowhere;
    const Result result = visit({arena_.symmetries.leastImage(stones), game}, 0);
    return result == Result::Abandoned ? std::nullopt : std::optional(result == Result::Wins);
  }

 private:
  enum class Result : std::uint8_t { Loses, Wins, Abandoned };
  struct Question {
    Key stones;
    Handicap game{};
    std::int64_t rank = 0;  // The least is tried first.
  };
  using Questions = boost::container::small_vector<Question, 24>;

  // Threads take notice of each other only this near the root, where subtrees are large.
  static constexpr int kSharedPlies = 12;
  static constexpr int kNowhere = INT_MAX;

  static Result resultOf(bool wins) { return wins ? Result::Wins : Result::Loses; }
  [[nodiscard]] std::optional<bool> known(const Question& question) const {
    return arena_.outcomes.find(question.stones, question.game);
  }
  static std::uint32_t markOf(const Question& question) {
    return (question.stones.hash() >> 32) + static_cast<std::uint32_t>(question.game) * 0x9e3779b9U;
  }
  std::atomic<std::uint32_t>& slotOf(std::uint32_t mark) {
    return arena_.occupied[(mark >> 16) % arena_.occupied.size()];
  }

  Result visit(const Question& question, int ply) {
    if (const auto wins = known(question)) return resultOf(*wins);
    if (ply >= kSharedPlies) return expand(question, ply);
    path_[ply] = question;
    const std::uint32_t mark = markOf(question);
    slotOf(mark).store(mark, std::memory_order_relaxed);
    Result result = expand(question, ply);
    slotOf(mark).store(0, std::memory_order_relaxed);
    if (returnTo_ != ply) return result;
    returnTo_ = kNowhere;
    return resultOf(foundByOther_);
  }

  /// Says whether to go on. Another thread may have settled a position on the way here.
  bool lookUp(int ply) {
    nextPoll_ = nodes_ + nodesBetweenPolls_;
    if (!poll_()) return false;
    for (int above = 0; above < std::min(ply, kSharedPlies); ++above) {
      const auto wins = known(path_[above]);
      if (!wins) continue;
      returnTo_ = above;
      foundByOther_ = *wins;
      return false;
    }
    return true;
  }

  /// Lists what the opponent faces after each move. Says whether one of them wins
  /// at once.
  bool listReplies(const Question& question, Questions& replies) const {
    const BitGrid<Bits>& grid = arena_.grid;
    const Handicaps::Entry& game = arena_.games[question.game];
    bool winsAtOnce = false;
    grid.forEachMove(question.stones, [&](Key next) {
      const int enemyMobility = grid.mobility(next.swapped());
      // With no enemy jump, the stones are worth at least 0.
      winsAtOnce = winsAtOnce || (enemyMobility == 0 && game.isAtLeastZero);
      // Leaving the enemy few moves matters more than keeping one's own.
      if (!winsAtOnce)
        replies.push_back({next.swapped(), game.negative, 5 * enemyMobility - 2 * grid.mobility(next)});
    });
    if (winsAtOnce) return true;
    // A move in a number seldom helps. One in any other game is urgent, and leaves a simpler question.
    for (const Handicap option : game.options)
      replies.push_back({question.stones.swapped(), option, game.isNumber ? INT64_MAX : INT64_MIN});
    for (Question& reply : replies) {
      reply.stones = arena_.symmetries.leastImage(reply.stones);
      arena_.outcomes.prefetch(reply.stones);
    }
    return false;
  }

  static void sortByRank(std::span<Question> replies) {
    for (auto next = replies.begin(); next != replies.end(); ++next) {
      const Question reply = *next;
      auto place = next;
      for (; place != replies.begin() && place[-1].rank > reply.rank; --place) *place = place[-1];
      *place = reply;
    }
  }

  [[nodiscard]] int costOf(const Question& question) const {
    return Prospects<Bits>::costOf(arena_.grid, question.stones, arena_.games[question.game].lead);
  }

  /// Guesses the effort of refuting every move on the board, each by its cheapest answer, for so many rounds.
  /// It stops at `enough`.
  std::uint64_t effortToRefute(const Question& question, int rounds, std::uint64_t enough) {
    std::uint64_t total = 0;
    arena_.grid.forEachMove(question.stones, [&](Key moved) {
      if (total >= enough) return;
      ++nodes_;
      Questions answers;
      arena_.grid.forEachMove(moved.swapped(), [&](Key next) {
        answers.push_back({arena_.symmetries.leastImage(next.swapped()), question.game});
        arena_.outcomes.prefetch(answers.back().stones);
      });
      for (Question& answer : answers) answer.rank = costOf(answer);
      Question best{.rank = kMostCost};
      for (const Question& answer : answers) {
        const auto enemyWins = known(answer);
        if (enemyWins && !*enemyWins) return;
        if (!enemyWins && answer.rank < best.rank) best = answer;
      }
      const bool isLast = rounds == 1 || best.rank == kLeastCost || best.rank == kMostCost;
      total +=
          isLast ? effortOf(static_cast<int>(best.rank)) : effortToRefute(best, rounds - 1, enough - total);
    });
    return total;
  }

  /// The larger the search that a choice decides, the more care it gets.
  void order(const Question& question, std::span<Question> replies) {
    constexpr int kLeastMobilityToJudge = 18;
    constexpr int kLeastCostToLookAhead = 500;
    constexpr int kCostOfARound = 400;
    constexpr int kMostRounds = 3;
    // A move that seems so much dearer than the best is not looked into.
    constexpr int kMargin = 150;
    sortByRank(replies);
    const auto isInGame = [](const Question& reply) {
      return reply.rank == INT64_MIN || reply.rank == INT64_MAX;
    };
    while (!replies.empty() && isInGame(replies.front())) replies = replies.subspan(1);
    while (!replies.empty() && isInGame(replies.back())) replies = replies.first(replies.size() - 1);
    const BitGrid<Bits>& grid = arena_.grid;
    if (replies.size() < 2 ||
        grid.mobility(question.stones) + grid.mobility(question.stones.swapped()) < kLeastMobilityToJudge)
      return;
    for (Question& reply : replies) reply.rank = costOf(reply);
    sortByRank(replies);
    const std::int64_t least = replies[0].rank;
    const auto close =
        std::ranges::count_if(replies, [&](const Question& reply) { return reply.rank < least + kMargin; });
    if (least <= kLeastCostToLookAhead || close < 2) return;
    const int rounds =
        std::min(kMostRounds, 1 + static_cast<int>(least - kLeastCostToLookAhead) / kCostOfARound);
    std::uint64_t best = INT64_MAX / 4;
    for (Question& reply : replies.first(close)) {
      const std::uint64_t effort = effortToRefute(reply, rounds, 2 * best);
      best = std::min(best, effort);
      reply.rank = static_cast<std::int64_t>(effort);
    }
    sortByRank(replies.first(close));
  }

  Result expand(const Question& question, int ply) {
    const std::uint64_t start = nodes_++;
    if (nodes_ >= nextPoll_ && !lookUp(ply)) return Result::Abandoned;
    Questions replies;
    if (listReplies(question, replies)) return Result::Wins;
    if (replies.empty()) return Result::Loses;
    const Result result = tryAll(question, replies, ply);
    if (result != Result::Abandoned)
      arena_.outcomes.insert(question.stones, question.game, result == Result::Wins, nodes_ - start);
    return result;
  }

  Result tryAll(const Question& question, Questions& replies, int ply) {
    std::size_t open = 0;
    for (const Question& reply : replies) {
      const auto enemyWins = known(reply);
      if (enemyWins && !*enemyWins) return Result::Wins;
      if (!enemyWins) replies[open++] = reply;
    }
    replies.resize(open);
    order(question, {replies.data(), open});
    for (std::size_t index = 0; index < replies.size(); ++index) {
      const Question reply = replies[index];
      if (index > 0 && index < open && ply + 1 < kSharedPlies &&
          slotOf(markOf(reply)).load(std::memory_order_relaxed) == markOf(reply)) {
        replies.push_back(reply);
        continue;
      }
      const Result enemy = visit(reply, ply + 1);
      if (enemy != Result::Wins) return enemy == Result::Loses ? Result::Wins : enemy;
    }
    return Result::Loses;
  }

  Arena<Bits>& arena_;
  std::uint64_t nodesBetweenPolls_;
  std::function<bool()> poll_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextPoll_ = nodesBetweenPolls_;
  std::array<Question, kSharedPlies> path_{};
  int returnTo_ = kNowhere;
  bool foundByOther_ = false;
};

}  // namespace konane
