// A player cuts an edge of their own, or one that belongs to both. Whatever no longer reaches the ground
// falls.
#include "compiler/game/families.hpp"
#include "compiler/rulesets/bush.hpp"
#include "compiler/rulesets/rulesets.hpp"
#include "compiler/rulesets/valuer.hpp"

namespace konane {
namespace {

struct Hackenbush {
  /// This is the vertex that stands for the ground, and the edges that are left, in order.
  using Position = std::pair<int, std::vector<int>>;

  const Bush& bush;

  void forEachOption(const Position& position, Player player, auto visit) const {
    for (const int edge : position.second) {
      if (bush.edges[edge].owner == opponent(player)) continue;
      Position next = position;
      std::erase(next.second, edge);
      visit(next);
    }
  }

  /// Each part hangs together without the ground. What has fallen is in none.
  void forEachPart(const Position& position, auto visit) const {
    const int ground = position.first;
    std::vector<bool> isLeft(bush.edges.size());
    for (const int edge : position.second) isLeft[edge] = true;
    for (const int first : bush.edgesAt[ground]) {
      std::vector<int> part;
      const auto take = [&](int edge) {
        if (isLeft[edge]) part.push_back(edge);
        isLeft[edge] = false;
      };
      take(first);
      for (std::size_t index = 0; index < part.size(); ++index) {  // NOLINT(modernize-loop-convert): it grows
        for (const int end : {bush.edges[part[index]].from, bush.edges[part[index]].to}) {
          if (end != ground) std::ranges::for_each(bush.edgesAt[end], take);
        }
      }
      std::ranges::sort(part);
      if (!part.empty()) visit({ground, std::move(part)});
    }
  }

  /// By the colon principle, a part on a single trunk is the ordinal sum of the trunk and what stands on it.
  std::optional<GameId> shortcut(const Position& part, Valuer<Hackenbush>& valuer) const {
    const auto isTrunk = [&](int edge) {
      return bush.edges[edge].from == part.first || bush.edges[edge].to == part.first;
    };
    if (std::ranges::count_if(part.second, isTrunk) != 1) return std::nullopt;
    const Bush::Edge& trunk = bush.edges[*std::ranges::find_if(part.second, isTrunk)];
    Position crown{trunk.beyond(part.first), part.second};
    std::erase_if(crown.second, isTrunk);
    GameStore& store = valuer.store();
    return ordinalSum(store, trunk.owner ? store.number(signOf(*trunk.owner)) : store.nimber(1),
                      valuer.valueOf(crown));
  }
};

}  // namespace

RulesetPosition readHackenbush(const PositionText& written) {
  const Bush bush = readBush(written.text);
  const auto value = [bush](GameStore& store) {
    Hackenbush::Position whole;
    for (int edge = 0; edge < std::ssize(bush.edges); ++edge) whole.second.push_back(edge);
    return Valuer(store, Hackenbush{bush}).valueOf(whole);
  };
  return {value, [bush] { return bushDiagram(bush); }};
}

}  // namespace konane
