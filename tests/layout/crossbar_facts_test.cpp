// The proof in docs/crossbar.md rests on five facts about the layout. These tests go through its cases on
// real boards, by the rules of Konane alone, and assert each fact where the proof uses it.
#include <set>

#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

/// The lane of one player from one state.
struct Lane {
  Player player;
  Cell start;
  Move ownSwitch;
  Move otherSwitch;
  std::vector<Cell> turns;  // She turns here for her options.
};

/// Follows the proof on one crossbar. Balances are counted in favour of the lane's player.
class Walk {
 public:
  Walk(GameStore& store, BuiltBoard crossbar)
      : store_(store), games_(std::move(crossbar.games)), layout_(std::move(crossbar.layout)) {
    for (const Spot& stone : layout_.stones) {
      if (stone.gadget != Gadget::Crossway && stone.gadget != Gadget::FocalPoint)
        tapStones_.insert(keyOf(stone.cell));
    }
    arrivals_.push_back(layout_.board);
    for (const Subgame& subgame : std::span(layout_.subgames).subspan(1))
      arrivals_.push_back(after(arrivals_[subgame.parent], subgame.exchange));
  }

  /// Counts the rare cases, so that a test can see that they came up.
  struct Seen {
    int shields = 0;
    int capturesByPlugs = 0;
    int strays = 0;
  };

  void run(Seen& seen) {
    seen_ = &seen;
    for (state_ = 0; state_ < layout_.subgames.size(); ++state_) {
      const auto lanes = lanesOfState();
      if (!lanes) continue;
      expectPlaces(*lanes);
      for (const Player player : kPlayers) followLane((*lanes)[player]);
    }
  }

 private:
  static std::pair<int, int> keyOf(Cell cell) { return {cell.x, cell.y}; }
  static std::vector<Move> movesFrom(const Board& board, Player player, Cell from) {
    std::vector<Move> moves = board.moves(player);
    std::erase_if(moves, [&](Move move) { return move.from != from; });
    return moves;
  }
  static Board without(Board board, Cell cell) {
    board.set(cell, Content::Empty);
    return board;
  }
  [[nodiscard]] GameId gameOf(std::size_t subgame) const {
    return games_[static_cast<std::size_t>(layout_.subgames[subgame].node)];
  }
  [[nodiscard]] bool isFree(Move move) const {
    return tapStones_.contains(keyOf(move.from)) && move.to == move.from + 2 * stepOf(move);
  }

  [[nodiscard]] std::optional<PerPlayer<Lane>> lanesOfState() const {
    PerPlayer<Lane> lanes{};
    for (const Subgame& option : layout_.subgames) {
      if (option.parent != static_cast<int>(state_) || option.exchange.size() != 3) continue;
      Lane& lane = lanes[option.mover];
      lane.player = option.mover;
      lane.start = option.exchange[0].from;
      lane.turns.push_back(option.exchange[0].to);
      lane.otherSwitch = lanes[opponent(option.mover)].ownSwitch = option.exchange[1];
    }
    return lanes.left.turns.empty() ? std::nullopt : std::optional(lanes);
  }

  /// Fact 1 says where rows and columns stand.
  void expectPlaces(const PerPlayer<Lane>& lanes) const {
    const Cell focalPoint = layout_.subgames[state_].focalPoint;
    for (const Subgame& other : layout_.subgames) {
      if (other.exchange.size() != 3) continue;
      const int rowsApart = std::abs(other.exchange[0].from.y - focalPoint.y);
      EXPECT_TRUE(rowsApart == 0 || (rowsApart >= 6 && rowsApart % 2 == 0));
      EXPECT_EQ((other.focalPoint.x - lanes.left.start.x + (other.mover == Player::Left ? 0 : 1)) % 2, 0);
    }
    EXPECT_EQ(lanes.right.start, lanes.left.start + kEast);
  }

  /// Fact 2 says that only taps can move. This plays them out, first with one player and then with the other,
  /// and gives the balance.
  [[nodiscard]] int balanceAtRest(const Board& board, Player player) const {
    PerPlayer<int> balances{};
    for (const Player first : kPlayers) {
      Board played = board;
      for (const Player mover : {first, opponent(first)}) {
        for (auto moves = played.moves(mover); !moves.empty(); moves = played.moves(mover)) {
          EXPECT_TRUE(std::ranges::all_of(moves, [&](Move move) { return isFree(move); }));
          played.play(moves.front());
          balances[first] += mover == player ? 1 : -1;
        }
      }
      EXPECT_TRUE(played.moves(first).empty());
    }
    EXPECT_EQ(balances.left, balances.right);
    return balances.left;
  }

  /// This is Lemma 1, for a stone that has just run this way.
  void expectRefuted(const Board& board, Player player, Cell stop, Cell way, int most) const {
    const Cell next = stop + way;
    if (!isStone(board.at(next))) {
      EXPECT_LE(balanceAtRest(board, player), most);
      return;
    }
    const int balance = balanceAtRest(after(board, {next, stop - way}), player);
    EXPECT_LE(balance, most);
    const Cell beside = next + kNorth;
    if (way.y == 0 && tapStones_.contains(keyOf(beside))) ++seen_->capturesByPlugs;
  }

  void followLane(const Lane& lane) {
    const Board& arrival = arrivals_[state_];
    const Cell way = signOf(lane.player) * kEast;
    const std::vector<Move> runs = movesFrom(arrival, lane.player, lane.start);
    // Fact 3: each of the two stones can only run along its lane, and every other move is free.
    for (const Move move : arrival.moves(lane.player))
      EXPECT_TRUE(move.from == lane.start ? stepOf(move) == way : isFree(move));
    const Cell end = lane.start + 2 * static_cast<int>(runs.size()) * way;
    const Board atEnd = after(arrival, {lane.start, end});
    low_ = balanceAtRest(after(atEnd, lane.otherSwitch), lane.player);
    high_ = balanceAtRest(after(atEnd, lane.ownSwitch), lane.player);
    const GameGraph below(store_, gameOf(state_));
    for (const GameId position : below.games()) {
      EXPECT_TRUE(store_.atLeastAsGood(lane.player, position, store_.number(signOf(lane.player) * low_)));
      EXPECT_TRUE(store_.atLeastAsGood(lane.player, store_.number(signOf(lane.player) * high_), position));
    }

    for (const Move run : runs) {
      const Board stopped = after(arrival, run);
      if (lane.start == layout_.subgames[state_].focalPoint && run.to == lane.start + 2 * way) {
        expectRefuted(stopped, lane.player, run.to, way, low_);
      } else {
        followLemmaTwo(after(stopped, lane.otherSwitch), lane, run.to);
      }
      if (std::ranges::count(lane.turns, run.to) > 0) followLemmaThree(stopped, lane, run.to, end);
    }
  }

  void followLemmaTwo(const Board& board, const Lane& lane, Cell stop) {
    const Cell way = signOf(lane.player) * kEast;
    expectRefuted(board, lane.player, stop, way, low_);
    for (const Move move : board.moves(lane.player)) {
      const Board next = after(board, move);
      if (move.from != stop) {
        EXPECT_TRUE(isFree(move));
        if (move.to == stop - way) {
          followShield(next, lane.player, stop);
        } else {
          expectRefuted(next, lane.player, stop, way, low_ - 1);
        }
        continue;
      }
      // Fact 3: from a stop she can only go on, or turn into a column.
      EXPECT_NE(stepOf(move), -1 * way);
      const auto target = std::ranges::find(layout_.subgames, move.to, &Subgame::focalPoint);
      if (target == layout_.subgames.end() || target->exchange.size() != 3) {
        expectRefuted(next, lane.player, move.to, stepOf(move), low_);
      } else {
        expectArrival(next, lane, stop, static_cast<std::size_t>(target - layout_.subgames.begin()));
      }
    }
  }

  void followShield(const Board& board, Player player, Cell stop) const {
    ++seen_->shields;
    const Cell way = signOf(player) * kEast;
    EXPECT_EQ(balanceAtRest(without(board, stop), player), low_ - 1);
    for (const Move move : movesFrom(board, player, stop)) {
      EXPECT_EQ(stepOf(move), way);
      expectRefuted(after(board, move), player, move.to, way, low_ - 1);
    }
  }

  /// Facts 4 and 5: a column is her own, an option is reached with the right balance, and any other arrival
  /// is harmless.
  void expectArrival(const Board& board, const Lane& lane, Cell turn, std::size_t target) const {
    const Cell focalPoint = layout_.subgames[target].focalPoint;
    EXPECT_EQ(layout_.subgames[target].mover, lane.player);
    const int balance = balanceAtRest(without(board, focalPoint), lane.player);
    const int error = balance - balanceAtRest(without(arrivals_[target], focalPoint), lane.player);
    EXPECT_GE(balance, low_ - widestSwing());
    if (std::ranges::count(lane.turns, turn) > 0) {
      EXPECT_EQ(error, 0);
    } else {
      ++seen_->strays;
    }
    const GameId left = store_.add(gameOf(target), store_.number(signOf(lane.player) * error));
    EXPECT_FALSE(store_.atLeastAsGood(lane.player, left, gameOf(state_)));
  }

  [[nodiscard]] std::int64_t widestSwing() const {
    std::int64_t least = INT64_MAX;
    std::int64_t most = INT64_MIN;
    for (const GameId position : games_) {
      least = std::min(least, integerBelow(store_, position));
      most = std::max(most, integerAbove(store_, position));
    }
    return most - least;
  }

  /// Fact 4: no plug is beside an option's column, so the one capture there leaves the balance as it is.
  void followLemmaThree(const Board& board, const Lane& lane, Cell turn, Cell end) const {
    const Cell way = signOf(lane.player) * kEast;
    const Move capture{turn + way, turn - way};
    const Board switched = after(board, lane.ownSwitch);
    for (const Move move : board.moves(opponent(lane.player)))
      EXPECT_TRUE(move == capture || (isFree(move) && move.to != turn - way));
    for (const Move move : switched.moves(opponent(lane.player)))
      EXPECT_TRUE(move == capture || isFree(move));
    EXPECT_EQ(balanceAtRest(after(switched, capture), lane.player), high_);
    EXPECT_EQ(balanceAtRest(after(switched, {turn, end}), lane.player), high_);
  }

  GameStore& store_;
  GameIds games_;
  Construction layout_;
  std::set<std::pair<int, int>> tapStones_;
  std::vector<Board> arrivals_;
  std::size_t state_ = 0;
  int low_ = 0;
  int high_ = 0;
  Seen* seen_ = nullptr;
};

class CrossbarFacts : public WithGames {
 protected:
  void expectFacts(const GameIds& games) {
    Walk::Seen seen;
    for (const GameId value : games) {
      SCOPED_TRACE(text(value));
      Walk(store, built(known, value, Strategy::Crossbar)).run(seen);
      if (HasFailure()) return;
    }
    EXPECT_GT(std::min({seen.shields, seen.capturesByPlugs, seen.strays}), 0);
  }
};
using SweepCrossbarFacts = CrossbarFacts;

TEST_F(CrossbarFacts, HoldOnNamedGames) {
  expectFacts({game("*3"), game("*5"), game("{0,^*,+-1|-1,{*|-1}}"), game("-11/8"),
               game("{5,{7|1/2}|{*|-3},{1*|-6}}")});
}

TEST_F(SweepCrossbarFacts, HoldOnDayThreeAndOnLaterGames) {
  expectFacts(gamesBornBy(store, 3));
  for (const int day : {4, 5, 6}) expectFacts(randomGames(store, day, 5, 5));
}

}  // namespace
}  // namespace konane
