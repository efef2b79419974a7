// Most small boards have one focal point, with a lane for each player. A *half* is one such lane: stones east
// of a focal point that have no move until Black's stone has run among them. It *serves* a game G if none of
// its stops is >= G, and each Left option of G is <= some stop. Join a half that serves G to the negated
// mirror image of one that serves -G, and the board is worth G: play in either stays on its own side, and the
// first move takes the other player's only stone that could move. One half serves many games. So this search
// takes the halves of the atlas's boards, improves them by simulated annealing, and tries each with every
// other.
#include "compiler/game/families.hpp"
#include "compiler/search/mutation.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// A lane is long and narrow, and the window may have at most 128 cells.
constexpr int kWidth = 14;
constexpr int kHeight = 9;
constexpr Cell kFocalPoint{0, kHeight / 2};
constexpr Frame kMirror{{1, 0}, kWest, kNorth};
// One run of annealing has so many steps, and takes about an eighth of a second.
constexpr int kStepsOfAnnealing = 40'000;
constexpr int kRunsPerSecond = 8;
// A half with a larger tree, or with more stones, is slow to explore and seldom beats the construction.
constexpr int kMostPositionsOfHalf = 80;
constexpr int kMostStonesOfHalf = 40;

// A half's cost is its stones, and so many more for each fault. The weights rank the faults by how hard they
// are to mend: a cell that is in the way takes one change, a stop that is too good takes a guard, and an
// option takes a new piece, unless some stop resembles it.
constexpr int kCostOfCellInTheWay = 12;
constexpr int kCostOfTooGoodStop = 8 * kCostOfCellInTheWay;
constexpr int kCostOfMissingOption = 24 * kCostOfCellInTheWay;

/// What a half must be like to be part of one kind of entry.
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

/// One kind of entry, with what it asks of each player's half.
struct Joint {
  EntryKind kind;
  PerPlayer<Fit> fits;
};

class HalfSearch {
 public:
  explicit HalfSearch(const SearchTask& task)
      : store_(task.store),
        atlas_(task.atlas),
        explorer_(store_, kWidth, kHeight),
        random_(task.seed),
        goals_(gamesBornBy(store_, kCompleteDay)) {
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
    keep(evaluate({}).value());
    for (const GameId goal : goals_) {
      for (const AtlasEntry& entry : atlas_.entriesOf(store_, goal)) {
        if (entry.edges != 0) continue;
        takeHalfOf(entry.board);
        if (entry.arrival) takeHalfOf(negated(entry.board));
      }
    }
  }

  /// Picks a value that has a large board or none, and works on the worse of its two halves.
  void improveOneHalf() {
    const Joint& joint = joints_[random_.below(joints_.size())];
    const GameId goal = valueWithLargeEntry(store_, atlas_, goals_, joint.kind, random_);
    const PerPlayer<GameId> sides{goal, store_.negate(goal)};
    const auto sizeFor = [&](Player player) {
      const Half* half = smallestServing(sides[player], joint.fits[player]);
      return half == nullptr ? INT_MAX : half->size();
    };
    const Player worse = sizeFor(Player::Left) > sizeFor(Player::Right) ? Player::Left : Player::Right;
    anneal(sides[worse], joint.fits[worse]);
  }

  void offerJoins(Collector& collector) {
    for (const auto& [kind, fits] : joints_) {
      for (const GameId goal : goals_) {
        const Half* left = smallestServing(goal, fits.left);
        const Half* right = left == nullptr ? nullptr : smallestServing(store_.negate(goal), fits.right);
        if (right == nullptr || left->size() + right->size() + 2 >= atlas_.fewestStones(store_, goal, kind))
          continue;
        const Board board = joined(*left, *right);
        const auto entry = kind.isEnding ? asEnding(board, store_.budget()) : AtlasEntry{board};
        if (entry) collector.offer(goal, *entry);
      }
    }
  }

 private:
  int costOf(const Half& half, GameId goal, const Fit& fit) {
    if (!half.hasColoursFor(fit)) return INT_MAX / 2;
    int cost = half.size() + kCostOfCellInTheWay * half.misfits(fit);
    for (const GameId stop : half.stops) cost += store_.atMost(goal, stop) ? kCostOfTooGoodStop : 0;
    for (const GameId option : store_.options(goal, Player::Left)) {
      int least = kCostOfMissingOption;
      for (const GameId stop : half.stops) {
        const bool matches = store_.atMost(option, stop) && !store_.atMost(goal, stop);
        const int resembling =
            kCostOfMissingOption / 2 + kCostOfCellInTheWay * differenceInOptions(store_, stop, option);
        least = std::min(least, matches ? 0 : resembling);
      }
      cost += least;
    }
    return cost;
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

  /// Of the halves that have the same stops and are as much in the way, only the smallest is kept.
  void keep(const Half& half) {
    std::vector<int> misfits;
    for (const Joint& joint : joints_) {
      for (const Player player : kPlayers) misfits.push_back(half.misfits(joint.fits[player]));
    }
    const auto [place, isNew] = places_.try_emplace({half.stops, misfits}, halves_.size());
    if (isNew) halves_.push_back(half);
    if (half.size() < halves_[place->second].size()) halves_[place->second] = half;
  }

  /// Values each stop of the lane. Gives nothing unless the stones make a half.
  std::optional<Half> evaluate(SmallPosition stones) {
    Half half{stones, {}, stones.own | stones.enemy};
    const WideBits reserved = firstColumn_ | firstColumn_ << 1 | explorer_.bitOf(kFocalPoint + 2 * kEast);
    if ((half.reach & reserved) != 0 || half.size() > kMostStonesOfHalf) return std::nullopt;
    const auto atRest = explorer_.explore(stones, 1);
    if (!atRest || atRest->edges != 0 || explorer_.hasMoves(stones)) return std::nullopt;

    for (Cell stop = kFocalPoint + 2 * kEast;; stop = stop + 2 * kEast) {
      const auto after =
          explorer_.explore({stones.own | explorer_.bitOf(stop), stones.enemy}, kMostPositionsOfHalf);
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

  const Half* smallestServing(GameId goal, const Fit& fit) {
    const Half* best = nullptr;
    for (const Half& half : halves_) {
      if ((best == nullptr || half.size() < best->size()) && half.misfits(fit) == 0 && serves(half, goal))
        best = &half;
    }
    return best;
  }

  /// Puts the first stops of another half before those of this one, which moves its play away from the focal
  /// point.
  SmallPosition spliced(const Half& first, const Half& second) {
    const Cell shift = 2 * (1 + random_.below(first.stops.size())) * kEast;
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

  void anneal(GameId goal, const Fit& fit) {
    // No one temperature suits every goal, so each run draws its own, of about one cell in the way.
    const int temperature = kCostOfCellInTheWay / 3 + random_.below(kCostOfCellInTheWay);
    Half current = evaluate({}).value();
    // One run in four starts from nothing, since the nearest half may be a dead end.
    int nearest = random_.below(4) == 0 ? 0 : INT_MAX;
    for (const Half& half : halves_) {
      const int cost = costOf(half, goal, fit) + random_.below(kCostOfCellInTheWay);
      if (half.hasColoursFor(fit) && cost < std::exchange(nearest, std::min(nearest, cost))) current = half;
    }
    int currentCost = costOf(current, goal, fit);
    int smallest = currentCost;
    for (int step = 0; step < kStepsOfAnnealing; ++step) {
      SmallPosition stones = current.stones;
      // Changes are made near stones, so the runner stands on one of its stops meanwhile.
      const WideBits runner =
          explorer_.bitOf(kFocalPoint + 2 * (1 + random_.below(current.stops.size())) * kEast);
      stones.own |= runner;
      for (int changes = 1 + random_.below(3); changes > 0; --changes)
        mutate(explorer_, random_, stones, current.reach);
      stones = {stones.own & ~runner, stones.enemy & ~runner};
      // Splicing disturbs much, so most steps do without.
      if (random_.below(5) == 0) {
        const Half& other = halves_[random_.below(halves_.size())];
        stones = random_.below(2) == 0 ? spliced(other, current) : spliced(current, other);
      }
      if (fit.blackCells != 0) stones = recoloured(stones, fit.blackCells);

      auto next = evaluate(stones);
      if (!next) continue;
      const int cost = costOf(*next, goal, fit);
      // A half that has faults yet is kept too, since a later run can go on from it.
      if (cost < smallest) {
        smallest = cost;
        keep(*next);
      }
      // A rise in cost of one temperature is accepted one time in three.
      int rise = (cost - currentCost + random_.below(temperature)) / temperature;
      while (rise > 0 && random_.below(3) == 0) --rise;
      if (rise > 0) continue;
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
  WideBits firstColumn_ = 0;
  std::vector<Joint> joints_{{{{.edgeFree = true}}, {}}, {kEnding, {}}, {kEnding, {}}};
  std::vector<Half> halves_;
  std::map<std::pair<GameIds, std::vector<int>>, std::size_t> places_;
};

}  // namespace

void annealHalves(const SearchTask& task) {
  HalfSearch search(task);
  for (int runs = kRunsPerSecond * task.length; runs > 0; --runs) search.improveOneHalf();
  search.offerJoins(task.collector);
}

}  // namespace konane
