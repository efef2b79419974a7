// A half is a lane without bands: stones east of a focal point that have no move until Black's stone has run
// among them. It serves a game G if none of its stops is >= G, and each Left option of G is <= some stop. A
// half that serves G, joined to the negated mirror image of one that serves -G, is worth G: play in either
// stays on its own side, and the first move takes the other player's only stone that could move. Most small
// boards have that shape, so the search starts from the halves of those in the atlas, and tries each with
// every other.
#include "compiler/search/half_search.hpp"

#include "compiler/game/families.hpp"
#include "compiler/search/annealing.hpp"

namespace konane {
namespace {

// A lane is long and narrow, and the window may have at most 128 cells.
constexpr int kWidth = 14;
constexpr int kHeight = 9;
constexpr Cell kFocalPoint{0, kHeight / 2};
constexpr Frame kMirror{{1, 0}, kWest, kNorth};
// Halves found for one goal often serve another, so one search takes several.
constexpr int kGoalsPerSearch = 48;
constexpr int kHalfStepsPerEffort = 2000;

// A half with a larger tree, or with more stones, is slow to explore and seldom beats the construction.
constexpr int kHalfMaxPositions = 80;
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
constexpr int kOddsOfFreshStart = 4;
// Up to so many values are drawn, and the one whose best board is largest becomes the goal.
constexpr int kHalfGoalsSampled = 400;

/// What a half must be like to be joined in some way.
struct Fit {
  WideBits keptClear = 0;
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
    return countBits(reach & fit.keptClear) + (hasColoursFor(fit) ? 0 : 1);
  }
};

/// One way to join two halves.
struct Joint {
  Quest quest;
  PerPlayer<Fit> fits;
};

class HalfSearch {
 public:
  HalfSearch(GameStore& store, const Atlas& atlas, std::uint64_t seed)
      : store_(store),
        atlas_(atlas),
        explorer_(store, kWidth, kHeight),
        random_(seed),
        goals_(gamesBornBy(store, kCompleteDay)) {
    explorer_.window().forEach([&](Cell cell) {
      if (cell.x == 0) firstColumn_ |= explorer_.bitOf(cell);
      // The band of the lane that leads to an ending may lie on either side.
      for (const int side : {1, -1}) {
        const auto isInTheWay = [&](Cell at) {
          return isInTheWayOfLane({side * at.x, at.y - kFocalPoint.y});
        };
        PerPlayer<Fit>& fits = joints_[side > 0 ? 1 : 2].fits;
        if (isInTheWay(cell)) fits.left.keptClear |= explorer_.bitOf(cell);
        if (isInTheWay(kMirror(cell))) fits.right.keptClear |= explorer_.bitOf(cell);
      }
    });
    const Fit checkerboard{0, explorer_.darkCells()};
    joints_.push_back({Quest::Checkerboard, {checkerboard, checkerboard}});
    keep(evaluate({}).value());
    for (const auto& [fingerprint, record] : atlas.records()) {
      if (record.birthday > kCompleteDay + 1) continue;
      for (const auto& entry : {record.board({true, false}), record.board({true, true}), record.ending}) {
        if (!entry) continue;
        takeHalfOf(entry->board);
        takeHalfOf(negated(entry->board));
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
        if (right == nullptr || left->size() + right->size() + 2 >= stonesKnown(atlas_, store_, goal, quest))
          continue;
        const Board board = joined(*left, *right);
        const auto entry = quest == Quest::Ending ? asEnding(board, store_.budget()) : AtlasEntry{board};
        if (entry) collector.offer(goal, *entry);
      }
    }
  }

 private:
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
      const auto after =
          explorer_.explore({stones.own | explorer_.bitOf(stop), stones.enemy}, kHalfMaxPositions);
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
                                        : unlikeness(stop, option));
      }
      total += nearest;
    }
    return total;
  }

  int unlikeness(GameId stop, GameId option) {
    const auto [place, isNew] = unlikeness_.try_emplace(pairKey(stop, option));
    if (isNew) place.value() = kUnmatchedOption + distance(printsOf(store_, stop), printsOf(store_, option));
    return place->second;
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

  void anneal(GameId goal, const Fit& fit, int steps) {
    const int temperature = kLeastTemperature + random_.below(kTemperatureRange);
    const auto costOf = [&](const Half& half) {
      return kFaultWeight * (faults(half, goal) + kCellInTheWay * half.misfits(fit)) + half.size();
    };
    Half current = evaluate({}).value();
    int nearest = random_.below(kOddsOfFreshStart) == 0 ? 0 : INT_MAX;
    for (const Half& half : served_) {
      if (!half.hasColoursFor(fit)) continue;
      const int away = costOf(half) + random_.below(kFaultWeight);
      if (away < std::exchange(nearest, std::min(nearest, away))) current = half;
    }
    int currentCost = costOf(current);
    int smallest = INT_MAX;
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
      if (fit.blackCells != 0) stones = recoloured(stones, fit.blackCells);

      auto next = evaluate(stones);
      if (!next) continue;
      const int cost = costOf(*next);
      if (cost < smallest && serves(*next, goal)) {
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
  WideBits firstColumn_ = 0;
  std::vector<Joint> joints_{{Quest::EdgeFree, {}}, {Quest::Ending, {}}, {Quest::Ending, {}}};
  std::vector<Half> served_;
  std::map<std::pair<GameIds, std::vector<int>>, std::size_t> places_;
  tsl::robin_map<std::uint64_t, int, MixedHash> unlikeness_;
};

}  // namespace

void searchHalves(GameStore& store, Collector& collector, const Atlas& atlas, std::uint64_t seed,
                  int effort) {
  HalfSearch search(store, atlas, seed);
  for (int goal = 0; goal < kGoalsPerSearch; ++goal) search.walk(kHalfStepsPerEffort * effort);
  search.offerJoins(collector);
}

}  // namespace konane
