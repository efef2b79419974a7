// Some values, such as *4, are too rare to stumble on. This search keeps a population with one board for each
// value that is not far from its goal. It picks a parent that is near and has seldom been met, since new
// values lie next to rare ones, and tries boards that differ from it by a change or two. It only proposes
// boards: each value is computed from the whole game tree, so a poor choice loses time and nothing else.
#include <bit>

#include "compiler/game/families.hpp"
#include "compiler/search/mutation.hpp"
#include "compiler/search/tasks.hpp"

namespace konane {
namespace {

// A child shares most of its positions with its parent, which the explorer still remembers for about so many.
constexpr int kChildrenPerParent = 25;
// The parent is the best of so many drawn. Always taking the very best would soon exhaust its neighbours.
constexpr int kParentsDrawn = 8;
// A board with a few idle stones often leads further than the smallest of its value.
constexpr int kSpareStones = 2;
// A value that is four missing options further than the nearest one would never be drawn.
constexpr int kWidthOfPopulation = 12 * DistanceToGoal::kOneOption;
// So many of the atlas's boards start a search, for the goal and again for all its options together.
constexpr std::size_t kStarts = 60;

/// How long a search is, in parents for a second, and how many new positions a child may have. A board of a
/// later value has a larger tree, and takes longer.
struct Pace {
  int parents;
  int positions;
};
constexpr Pace kPaceForYoungValues{4000, 50};
constexpr Pace kPaceForLaterValues{800, 300};

// These are the half turns of the square window, between two cells and about one. Boards that such a turn
// negates are the only ones on which *4 has been found. The first keeps a checkerboard one.
constexpr std::array<Frame, 2> kHalfTurns{{{{9, 10}, kWest, kSouth}, {{10, 10}, kWest, kSouth}}};

class Evolution {
 public:
  /// Gives the distance from the goal of a value that is worth keeping.
  using Distance = std::function<std::optional<int>(GameId)>;

  Evolution(const SearchTask& task, Random& random, const Target& target, Pace pace, Distance distance)
      : task_(task),
        random_(random),
        target_(target),
        pace_(pace),
        distance_(std::move(distance)),
        explorer_(task.store, target.box.value_or(kSquare).x, target.box.value_or(kSquare).y) {
    consider({}, 1);
  }

  /// Starts from the atlas's boards of these values. If a mover is given, it starts from the positions in
  /// which one jump of that player leads to such a board.
  void startFrom(const GameIds& values, std::optional<Player> mover = std::nullopt) {
    for (const GameId value : values) {
      const auto known = task_.atlas.smallest(task_.store, value, {target_.needs});
      const auto entry = known ? target_.fitted(*known) : std::nullopt;
      const auto position = entry ? explorer_.place(*entry) : std::nullopt;
      if (position && !mover) consider(*position, positionsOfParent());
      if (!position || !mover) continue;
      for (const Cell stone : explorer_.cellsOf(mover == Player::Left ? position->own : position->enemy)) {
        for (const Cell step : kDirections)
          consider(beforeJump(explorer_, *position, stone, step, colourOf(*mover)), positionsOfParent());
      }
    }
  }

  /// If a turn is given, each change is repeated in the other colour on the cells that it leads to.
  void run(int length, const std::optional<Frame>& turn = std::nullopt) {
    for (int parents = length * pace_.parents; parents > 0; --parents) {
      const SmallPosition parent = drawParent();
      const auto explored = explorer_.explore(parent, positionsOfParent());
      const WideBits dark = explorer_.darkCells();
      const WideBits blackCells = (parent.own & dark) != 0 || (parent.enemy & ~dark) != 0 ? dark : ~dark;
      for (int children = explored ? kChildrenPerParent : 0; children > 0; --children) {
        SmallPosition child = parent;
        for (int changes = 1 + random_.below(2); changes > 0; --changes)
          mutate(explorer_, random_, child, explored->reach());
        if (turn) child = withChangesTurned(child, parent, *turn);
        if (target_.needs.checkerboard) child = recoloured(child, blackCells);
        if (child != parent) consider(child, pace_.positions);
      }
    }
  }

 private:
  static constexpr Cell kSquare{Explorer::kSide, Explorer::kSide};

  struct Member {
    int distance = 0;
    SmallPosition position;
    int fewestStones = INT_MAX;
    unsigned meetings = 0;

    /// Being met twice as often counts as much as one option too many.
    [[nodiscard]] int cost() const {
      return distance + DistanceToGoal::kOneOption * static_cast<int>(std::bit_width(meetings));
    }
  };

  /// A parent is played out from nothing, and so has several times the new positions of a child.
  [[nodiscard]] int positionsOfParent() const { return 6 * pace_.positions; }

  SmallPosition drawParent() {
    Member* best = &members_[random_.below(members_.size())];
    for (int draws = 1; draws < kParentsDrawn; ++draws) {
      Member& other = members_[random_.below(members_.size())];
      if (other.cost() < best->cost()) best = &other;
    }
    ++best->meetings;
    return best->position;
  }

  [[nodiscard]] SmallPosition withChangesTurned(SmallPosition after, SmallPosition before,
                                                const Frame& turn) const {
    for (const Cell cell : explorer_.cellsOf((after.own ^ before.own) | (after.enemy ^ before.enemy))) {
      explorer_.put(after, turn(cell), opposite(contentOf(after, explorer_.bitOf(cell))));
      if (turn(cell) == cell || !explorer_.window().contains(turn(cell)))
        explorer_.put(after, cell, Content::Empty);
    }
    return after;
  }

  void consider(SmallPosition position, int mostPositions) {
    const auto explored = explorer_.explore(position, mostPositions);
    if (!explored) return;
    task_.collector.consider(explorer_, position, *explored);
    if (target_.needs.edgeFree && explored->edges != 0) return;
    if (!indices_.contains(explored->value)) {
      const std::optional<int> distance = distance_(explored->value);
      if (!distance || *distance - kWidthOfPopulation > nearest_) return;
      nearest_ = std::min(nearest_, *distance);
      indices_[explored->value] = members_.size();
      members_.push_back({*distance});
    }
    Member& member = members_[indices_[explored->value]];
    ++member.meetings;
    member.fewestStones = std::min(member.fewestStones, position.count());
    if (position.count() <= member.fewestStones + kSpareStones) member.position = position;
  }

  const SearchTask& task_;
  Random& random_;
  Target target_;
  Pace pace_;
  Distance distance_;
  Explorer explorer_;
  int nearest_ = INT_MAX;
  std::vector<Member> members_;
  tsl::robin_map<GameId, std::size_t> indices_;
};

/// Says whether the value is born by day 3, or has just one option that is too old for that.
bool isNearlyYoung(GameStore& store, GameId value) {
  if (store.birthday(value) != kCompleteDay + 1) return store.birthday(value) <= kCompleteDay;
  const auto isOld = [&](GameId option) { return store.birthday(option) == kCompleteDay; };
  return std::ranges::count_if(store.options(value, Player::Left), isOld) +
             std::ranges::count_if(store.options(value, Player::Right), isOld) ==
         1;
}

}  // namespace

void evolveTowardGoal(const SearchTask& task) {
  GameStore& store = task.store;
  Random random(task.seed);
  const Target target = task.target.value();
  DistanceToGoal distance(store, target.goal);
  Evolution evolution(task, random, target, kPaceForLaterValues,
                      [&](GameId value) { return distance.of(value); });
  // A goal that is its own negative is far easier to hit among boards that are too, but may have none.
  if (store.negate(target.goal) == target.goal && !target.box && random.below(4) != 0)
    return evolution.run(task.length,
                         kHalfTurns[target.needs.checkerboard ? 0 : random.below(kHalfTurns.size())]);
  evolution.startFrom(distance.nearest(task.similar, kStarts));
  for (const Player player : kPlayers) {
    const GameIds options = store.sortedOptions(target.goal, player);
    for (const GameId option : options)
      evolution.startFrom(DistanceToGoal(store, option).nearest(task.similar, kStarts / 2 / options.size()),
                          player);
  }
  evolution.run(task.length);
}

void evolveRareValues(const SearchTask& task) {
  Random random(task.seed);
  const auto distance = [&](GameId value) {
    return isNearlyYoung(task.store, value) ? std::optional(0) : std::nullopt;
  };
  const BoardNeeds needs{random.below(2) == 0, random.below(2) == 0};
  Evolution evolution(task, random, {.needs = needs}, kPaceForYoungValues, distance);
  evolution.startFrom(gamesBornBy(task.store, kCompleteDay));
  evolution.run(task.length);
}

}  // namespace konane
