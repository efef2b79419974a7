// A half is a lane without bands: stones east of a focal point that have no move until Black's stone has run
// among them. It serves a game G if none of its stops is >= G, and each Left option of G is <= some stop. A
// half that serves G, joined to the negated mirror image of one that serves -G, is worth G: play in either
// stays on its own side, and the first move takes the other player's only stone that could move. Most small
// boards have that shape, so the search starts from the halves of those in the atlas, and tries each with
// every other.

#include "compiler/game/families.hpp"
#include "compiler/search/annealing.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// A lane is long and narrow, and the window may have at most 128 cells.
constexpr int kWidth = 14;
constexpr int kHeight = 9;
constexpr Cell kFocalPoint{0, kHeight / 2};
constexpr Frame kMirror{{1, 0}, kWest, kNorth};
// A lane is tried in front of so many boards for each option of an aim.
constexpr std::size_t kBoardsNearOption = 40;
constexpr int kStepsOfHalfWalk = 40'000;
constexpr int kHalfWalksPerEffort = 2;

// A half with a larger tree, or with more stones, is slow to explore and seldom beats the construction.
constexpr int kHalfMaxPositions = 80;
constexpr int kMaxPositionsOfOlderHalf = 200;
constexpr int kHalfMaxStones = 40;

// These weigh the faults of a half. A stop that is too good is the easiest to mend, and an option that no
// stop resembles is the hardest. One point of fault costs as much as `kFaultWeight` stones.
constexpr int kTooGoodStop = 8;
constexpr int kUnmatchedOption = 12;
constexpr int kMissingOption = 24;
constexpr int kCellInTheWay = 1;
constexpr int kFaultWeight = 12;
// No one temperature suits every goal, so each walk draws its own.
constexpr int kLeastTemperature = 4;
constexpr int kTemperatureRange = 12;
// Stretching the lane disturbs much, so it is tried at one step in this many.
constexpr int kOddsOfStretch = 20;
constexpr int kOddsOfSplice = 5;
constexpr std::size_t kMostStopsSpliced = 3;
constexpr int kOddsOfFreshStart = 4;
// Up to so many values are drawn, and the one whose best board is largest becomes the goal.
constexpr int kHalfGoalsSampled = 400;

/// What a half must be like to be joined in some way.
struct Fit {
  WideBits keptClear = 0;
  WideBits keptFreeOfStones = 0;
  WideBits blackCells = 0;  // If there are any, the half must be a checkerboard with Black on these.
};

struct Half {
  SmallPosition stones;  // The two stones of the focal point are not among these.
  GameIds stops;
  WideBits reach = 0;

  [[nodiscard]] int size() const { return countBits(stones.own | stones.enemy); }
  [[nodiscard]] bool hasColoursFor(const Fit& fit) const {
    return fit.blackCells == 0 || recoloured(stones, fit.blackCells) == stones;
  }
  [[nodiscard]] int misfits(const Fit& fit) const {
    return countBits((reach & fit.keptClear) | ((stones.own | stones.enemy) & fit.keptFreeOfStones)) +
           (hasColoursFor(fit) ? 0 : 1);
  }
};

/// One way to join two halves.
struct Joint {
  Quest quest;
  PerPlayer<Fit> fits;
};

class HalfSearch {
 public:
  explicit HalfSearch(const SearchTask& task)
      : store_(task.store),
        atlas_(task.atlas),
        explorer_(store_, kWidth, kHeight),
        random_(task.seed),
        goals_(task.aim ? GameIds{task.aim->goal} : gamesBornBy(store_, kCompleteDay)),
        maxPositions_(store_.birthday(goals_.back()) > kCompleteDay ? kMaxPositionsOfOlderHalf
                                                                    : kHalfMaxPositions) {
    explorer_.window().forEach([&](Cell cell) {
      if (cell.x == 0) firstColumn_ |= explorer_.bitOf(cell);
      // The band of the lane that leads to an ending may lie on either side.
      for (const int side : {1, -1}) {
        for (const Player player : kPlayers) {
          const Cell at = player == Player::Left ? cell : kMirror(cell);
          const Cell inLane{side * at.x, at.y - kFocalPoint.y};
          Fit& fit = joints_[side > 0 ? 1 : 2].fits[player];
          if (isInTheWayOfLane(inLane, false)) fit.keptClear |= explorer_.bitOf(cell);
          if (isInTheWayOfLane(inLane, true)) fit.keptFreeOfStones |= explorer_.bitOf(cell);
        }
      }
    });
    const Fit checkerboard{0, 0, explorer_.darkCells()};
    joints_.push_back({{{true, true}}, {checkerboard, checkerboard}});
    if (task.aim) joints_ = {task.aim->needs.checkerboard ? joints_.back() : joints_.front()};
    keep(evaluate({}).value());
    for (const auto& [fingerprint, record] : atlas_.records()) {
      if (record.birthday > std::max<std::int64_t>(kCompleteDay, store_.birthday(goals_.back())) + 1)
        continue;
      for (const auto& entry : {record.board({true, false}), record.board({true, true}), record.ending}) {
        if (!entry) continue;
        takeHalfOf(entry->board);
        takeHalfOf(negated(entry->board));
      }
    }
    if (!task.aim) return;
    for (const GameId side : {task.aim->goal, store_.negate(task.aim->goal)}) {
      for (const GameId option : store_.sortedOptions(side, Player::Left)) {
        for (const auto& [value, entry] :
             nearestEntries(store_, atlas_, option, joints_[0].quest, kBoardsNearOption))
          takeAsStop(entry.board);
      }
    }
  }

  void walk(int steps) {
    const Joint& joint = joints_[random_.below(joints_.size())];
    const GameId goal = pickGoal(joint.quest);
    const PerPlayer<GameId> sides{goal, store_.negate(goal)};
    const auto sizeFor = [&](Player player) {
      const Half* half = smallestServing(sides[player], joint.fits[player]);
      return half == nullptr ? INT_MAX : half->size();
    };
    const Player worse = sizeFor(Player::Left) > sizeFor(Player::Right) ? Player::Left : Player::Right;
    anneal(sides[worse], joint.fits[worse], steps);
  }

  void offerJoins(Collector& collector) {
    for (const auto& [quest, fits] : joints_) {
      for (const GameId goal : goals_) {
        const Half* left = smallestServing(goal, fits.left);
        const Half* right = left == nullptr ? nullptr : smallestServing(store_.negate(goal), fits.right);
        if (right == nullptr && goals_.size() == 1) offerNearest(collector, goal, fits);
        if (right == nullptr || left->size() + right->size() + 2 >= stonesKnown(atlas_, store_, goal, quest))
          continue;
        const Board board = joined(*left, *right);
        const auto entry = quest.isEnding ? asEnding(board, store_.budget()) : AtlasEntry{board};
        if (entry) collector.offer(goal, *entry);
      }
    }
  }

 private:
  /// Joins the halves that have come nearest, so that the next round finds them in the atlas. Each is joined
  /// to an empty one, since the other half might hide its stops.
  void offerNearest(Collector& collector, GameId goal, const PerPlayer<Fit>& fits) {
    for (const GameId side : {goal, store_.negate(goal)}) {
      const Half& nearest = *std::ranges::min_element(
          served_, {}, [&](const Half& half) { return costOf(half, side, fits.left); });
      collector.offer(store_.make(Form{nearest.stops, {GameId::Zero}}), {joined(nearest, served_.front())});
    }
  }

  int costOf(const Half& half, GameId goal, const Fit& fit) {
    if (!half.hasColoursFor(fit)) return INT_MAX / 2;
    return kFaultWeight * (faults(half, goal) + kCellInTheWay * half.misfits(fit)) + half.size();
  }

  GameId pickGoal(Quest quest) {
    GameId worst = goals_[random_.below(goals_.size())];
    for (int draw = random_.below(1 + random_.below(kHalfGoalsSampled)); draw > 0; --draw) {
      const GameId other = goals_[random_.below(goals_.size())];
      if (stonesKnown(atlas_, store_, other, quest) > stonesKnown(atlas_, store_, worst, quest))
        worst = other;
    }
    return worst;
  }

  /// Takes the stones that lie ahead of Black's first jump, both as they are and mirrored.
  void takeHalfOf(const Board& board) {
    const std::vector<Move> moves = board.moves(Player::Left);
    if (moves.empty()) return;
    const Cell way = moves[0].to - moves[0].from;
    for (const Frame& symmetry : kSymmetries) {
      if (symmetry(way).x <= 0) continue;
      SmallPosition stones;
      boundsOf(board).forEach([&](Cell cell) {
        const Cell inLane = kFocalPoint + symmetry(cell - moves[0].from);
        if (inLane.x >= 2) explorer_.put(stones, inLane, board.at(cell));
      });
      if (const auto half = evaluate(stones)) keep(*half);
    }
  }

  /// Puts the board at the end of a short lane, in every way in which one of its black stones can be the
  /// runner.
  void takeAsStop(const Board& board) {
    constexpr int kMostJumps = 4;
    boundsOf(board).forEach([&](Cell runner) {
      if (board.at(runner) != Content::Black) return;
      for (const Frame& symmetry : kSymmetries) {
        SmallPosition lane;
        for (int jumps = 1; jumps <= kMostJumps; ++jumps) {
          const Cell stop = kFocalPoint + 2 * jumps * kEast;
          if (jumps > 1) explorer_.put(lane, stop + kWest, Content::White);
          SmallPosition stones = lane;
          boundsOf(board).forEach([&](Cell cell) {
            if (cell != runner && isStone(board.at(cell)))
              explorer_.put(stones, stop + symmetry(cell - runner), board.at(cell));
          });
          if (const auto half = evaluate(stones)) keep(*half);
        }
      }
    });
  }

  /// Of the halves that have the same stops and are as much in the way, only the smallest is kept.
  void keep(const Half& half) {
    std::vector<int> misfits;
    for (const Joint& joint : joints_) {
      for (const Player player : kPlayers) misfits.push_back(half.misfits(joint.fits[player]));
    }
    const auto [place, isNew] = places_.try_emplace({half.stops, misfits}, served_.size());
    if (isNew) served_.push_back(half);
    if (half.size() < served_[place->second].size()) served_[place->second] = half;
  }

  /// Values each stop of the lane. Gives nothing unless the stones make a half.
  std::optional<Half> evaluate(SmallPosition stones) {
    Half half{stones, {}, stones.own | stones.enemy};
    const WideBits reserved = firstColumn_ | firstColumn_ << 1 | explorer_.bitOf(kFocalPoint + 2 * kEast);
    if ((half.reach & reserved) != 0 || half.size() > kHalfMaxStones) return std::nullopt;
    const auto atRest = explorer_.explore(stones, 1);
    if (!atRest || atRest->edges != 0 || explorer_.hasMoves(stones)) return std::nullopt;

    for (Cell stop = kFocalPoint + 2 * kEast;; stop = stop + 2 * kEast) {
      const auto after = explorer_.explore({stones.own | explorer_.bitOf(stop), stones.enemy}, maxPositions_);
      if (!after || after->edges != 0 || (after->reach() & firstColumn_) != 0) return std::nullopt;
      half.stops.push_back(after->value);
      half.reach |= after->reach();

      // On the last stop, a stone to jump would have counted as touching the edge.
      const WideBits victim = explorer_.bitOf(stop + kEast);
      if ((stones.enemy & victim) == 0 || ((stones.own | stones.enemy) & victim << 1) != 0) return half;
      stones.enemy ^= victim;
    }
  }

  bool serves(const Half& half, GameId goal) {
    const auto isMatched = [&](GameId game) {
      return std::ranges::any_of(half.stops, [&](GameId stop) { return store_.atMost(game, stop); });
    };
    return std::ranges::all_of(store_.options(goal, Player::Left), isMatched) && !isMatched(goal);
  }

  /// Measures how far the half is from serving the goal, and gives 0 if it serves it.
  int faults(const Half& half, GameId goal) {
    int total = 0;
    for (const GameId stop : half.stops) total += store_.atMost(goal, stop) ? kTooGoodStop : 0;
    for (const GameId option : store_.options(goal, Player::Left)) {
      int nearest = kMissingOption;
      for (const GameId stop : half.stops) {
        nearest = std::min(nearest, store_.atMost(option, stop) && !store_.atMost(goal, stop)
                                        ? 0
                                        : kUnmatchedOption + unlikeness_(stop, option));
      }
      total += nearest;
    }
    return total;
  }

  const Half* smallestServing(GameId goal, const Fit& fit) {
    const Half* best = nullptr;
    for (const Half& half : served_) {
      if ((best == nullptr || half.size() < best->size()) && half.misfits(fit) == 0 && serves(half, goal))
        best = &half;
    }
    return best;
  }

  /// Moves what lies from some column on by one stop, either way, to make room for a stop or take one out.
  void stretch(SmallPosition& stones, std::size_t stops) {
    const int column = 2 + random_.below(2 * stops + 1);
    const Cell shift = random_.below(3) == 0 ? 2 * kWest : 2 * kEast;
    SmallPosition moved;
    for (const auto& [bits, colour] :
         {std::pair(stones.own, Content::Black), {stones.enemy, Content::White}}) {
      for (const Cell cell : explorer_.cellsOf(bits)) {
        if (cell.x < column) explorer_.put(moved, cell, colour);
        if (std::min(cell.x, cell.x + shift.x) >= column) explorer_.put(moved, cell + shift, colour);
      }
    }
    if (shift.x > 0) explorer_.put(moved, {column | 1, kFocalPoint.y}, Content::White);
    stones = moved;
  }

  /// Puts the first stops of another half before those of this one, which moves its play away from the focal
  /// point.
  SmallPosition spliced(const Half& first, const Half& second) {
    const Cell shift =
        2 * (1 + random_.below(std::min<std::size_t>(first.stops.size(), kMostStopsSpliced))) * kEast;
    const int lastColumn = shift.x + random_.below(4);
    SmallPosition stones;
    for (const Content colour : {Content::Black, Content::White}) {
      const auto cellsIn = [&](const Half& half) {
        return explorer_.cellsOf(colour == Content::Black ? half.stones.own : half.stones.enemy);
      };
      for (const Cell cell : cellsIn(first)) {
        if (cell.x <= (cell.y == kFocalPoint.y ? shift.x : lastColumn)) explorer_.put(stones, cell, colour);
      }
      for (const Cell cell : cellsIn(second)) explorer_.put(stones, cell + shift, colour);
    }
    explorer_.put(stones, kFocalPoint + shift + kEast, Content::White);
    return stones;
  }

  void anneal(GameId goal, const Fit& fit, int steps) {
    const int temperature = kLeastTemperature + random_.below(kTemperatureRange);
    Half current = evaluate({}).value();
    int nearest = random_.below(kOddsOfFreshStart) == 0 ? 0 : INT_MAX;
    for (const Half& half : served_) {
      if (!half.hasColoursFor(fit)) continue;
      const int away = costOf(half, goal, fit) + random_.below(kFaultWeight);
      if (away < std::exchange(nearest, std::min(nearest, away))) current = half;
    }
    int currentCost = costOf(current, goal, fit);
    int smallest = currentCost;
    for (int step = 0; step < steps; ++step) {
      SmallPosition stones = current.stones;
      // Changes are made near stones, so the runner stands on one of its stops meanwhile.
      const WideBits runner =
          explorer_.bitOf(kFocalPoint + 2 * (1 + random_.below(current.stops.size())) * kEast);
      stones.own |= runner;
      for (int changes = 1 + random_.below(3); changes > 0; --changes)
        mutate(explorer_, random_, stones, current.reach);
      stones = {stones.own & ~runner, stones.enemy & ~runner};
      if (random_.below(kOddsOfStretch) == 0) stretch(stones, current.stops.size());
      if (random_.below(kOddsOfSplice) == 0) {
        const Half& other = served_[random_.below(served_.size())];
        stones = random_.below(2) == 0 ? spliced(other, current) : spliced(current, other);
      }
      if (fit.blackCells != 0) stones = recoloured(stones, fit.blackCells);

      auto next = evaluate(stones);
      if (!next) continue;
      const int cost = costOf(*next, goal, fit);
      // A half that has faults yet is kept too, since a later walk can go on from it.
      if (cost < smallest) {
        smallest = cost;
        keep(*next);
      }
      if (!acceptsUphill(random_, (cost - currentCost + random_.below(temperature)) / temperature)) continue;
      current = std::move(*next);
      currentCost = cost;
    }
  }

  [[nodiscard]] Board joined(const Half& left, const Half& right) const {
    Rect box{kFocalPoint, kFocalPoint};
    for (const Cell cell : explorer_.cellsOf(left.reach)) box.include(cell);
    for (const Cell cell : explorer_.cellsOf(right.reach)) box.include(kMirror(cell));
    Board board(box.width(), box.height());
    const auto draw = [&](const Half& half, const Frame& frame, Content mover) {
      board.set(frame(kFocalPoint) - box.low, mover);
      for (const Cell cell : explorer_.cellsOf(half.stones.own)) board.set(frame(cell) - box.low, mover);
      for (const Cell cell : explorer_.cellsOf(half.stones.enemy))
        board.set(frame(cell) - box.low, opposite(mover));
    };
    draw(left, {}, Content::Black);
    draw(right, kMirror, Content::White);
    return board;
  }

  GameStore& store_;
  const Atlas& atlas_;
  Explorer explorer_;
  Random random_;
  GameIds goals_;
  int maxPositions_;
  WideBits firstColumn_ = 0;
  std::vector<Joint> joints_{{kEdgeFreeBoard, {}}, {kEnding, {}}, {kEnding, {}}};
  std::vector<Half> served_;
  std::map<std::pair<GameIds, std::vector<int>>, std::size_t> places_;
  Unlikeness unlikeness_{store_};
};

}  // namespace

void walkOverHalves(const SearchTask& task) {
  HalfSearch search(task);
  for (int walk = 0; walk < kHalfWalksPerEffort * task.effort; ++walk) search.walk(kStepsOfHalfWalk);
  search.offerJoins(task.collector);
}

}  // namespace konane
