#pragma once

#include "compiler/solver/bitboard.hpp"

// These are guesses at how much work it would take to show that the player to move loses. They only order
// moves, so a wrong one costs time and nothing else. All is in integers, so that the order is the same on
// every machine.
namespace konane {

/// A cost is a hundred times the natural logarithm of a number of nodes, and more where the player may win
/// after all.
inline constexpr int kLeastCost = -300;
inline constexpr int kMostCost = 4000;

/// Turns a cost into a quantity that can be added. It grows more slowly than the nodes, since lines of play
/// overlap.
constexpr std::uint64_t effortOf(int cost) {
  constexpr int kDoubling = 97;
  const int above = cost - kLeastCost;
  return static_cast<std::uint64_t>(kDoubling + above % kDoubling) << (above / kDoubling);
}

template <typename Bits>
class Prospects {
 public:
  /// `lead` is how many free moves `own`, who is to move, has beside the board.
  [[gnu::always_inline]] static int costOf(const BitGrid<Bits>& grid, Stones<Bits> stones, int lead) {
    // The weights were fitted on 20,000 positions of random games on 8 x 8 with 22 to 33 stones. The first of
    // each pair is from a logistic regression of who wins, and the second from a linear one of the logarithm
    // of the nodes in a loss. The program that did this is lost.
    constexpr std::array<std::pair<int, int>, kTraits> kOwn{
        {{31, 48}, {37, 33}, {35, 40}, {50, 6}, {-14, 12}, {30, 17}, {23, 25}}};
    constexpr std::array<std::pair<int, int>, kTraits> kEnemy{
        {{-22, 7}, {-37, 2}, {-35, -2}, {-51, -26}, {16, 23}, {-30, -5}, {-20, 2}}};
    constexpr int kChanceOfAMove = 140;
    const Traits own = traitsOf(grid, stones);
    if (own[0] == 0 && lead <= 0) return kLeastCost;
    const Traits enemy = traitsOf(grid, stones.swapped());
    int chance = kChanceOfAMove * lead - 43;
    int cost = -419;
#pragma GCC unroll 7
    for (std::size_t trait = 0; trait < kTraits; ++trait) {
      chance += kOwn[trait].first * own[trait] + kEnemy[trait].first * enemy[trait];
      cost += kOwn[trait].second * own[trait] + kEnemy[trait].second * enemy[trait];
    }
    // This follows the logarithm of the odds against a loss.
    constexpr int kBend = 280;
    const int risk = chance <= -kBend  ? 0
                     : chance >= kBend ? chance
                                       : (chance + kBend) * (chance + kBend) / (4 * kBend);
    return std::clamp(cost + 3 * risk / 5, kLeastCost + 1, kMostCost);
  }

 private:
  static constexpr std::size_t kTraits = 7;
  using Traits = std::array<int, kTraits>;

  /// Counts the stones that can move, those that they can capture, the landings from which a jump can go on,
  /// the stones that can land safely, all stones, the jumps that lack at most a landing, and the landings
  /// from which a stone can turn.
  [[gnu::always_inline]] static Traits traitsOf(const BitGrid<Bits>& grid, Stones<Bits> stones) {
    const Bits empty = grid.emptyCells(stones);
    std::array<Bits, 4> ready{};
    std::array<Bits, 4> exposed{};
    std::array<Bits, 4> landings{};
    Bits movers = 0;
    Bits victims = 0;
    int contacts = 0;
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) {
      ready[way] = grid.jumpers(~Bits{0}, stones, way);
      exposed[way] = grid.stepped(stones.enemy & grid.starts(way), way) & grid.stepped(empty, way ^ 2);
      const Bits jumped = grid.stepped(stones.own & ready[way], way);
      movers |= stones.own & ready[way];
      victims |= jumped;
      landings[way] = grid.stepped(jumped, way);
      contacts += countBits(stones.own & grid.starts(way) & grid.stepped(stones.enemy, way ^ 2));
    }
    const Bits anyLanding = landings[0] | landings[1] | landings[2] | landings[3];
    Bits onward = 0;
    Bits safe = 0;
    Bits turning = 0;
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) {
      const int back = way ^ 2;
      const Bits danger =
          exposed[way ^ 1] | exposed[way ^ 3] | grid.stepped(stones.enemy & grid.starts(back), back);
      onward |= landings[way] & ready[way];
      safe |= grid.stepped(grid.stepped(landings[way] & ~danger, back), back);
      turning |= anyLanding & ~landings[way] & ready[way];
    }
    return {countBits(movers),     countBits(victims), countBits(onward), countBits(safe),
            countBits(stones.own), contacts,           countBits(turning)};
  }
};

}  // namespace konane
