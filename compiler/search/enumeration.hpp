#pragma once

#include <functional>

#include "compiler/search/explorer.hpp"
#include "konane/search.hpp"

namespace konane {

/// Meets, for each value that occurs in the class, a board with the fewest stones that is worth it or its
/// negative. The work comes in slices, which may be done in any order and by different enumerations.
class Enumeration {
 public:
  using Visitor = std::function<void(const Explorer&, SmallPosition, const Exploration&)>;

  Enumeration(GameStore& store, const BoardClass& boards);

  [[nodiscard]] int sliceCount() const;
  void visitSlice(int slice, const Visitor& visit);

 private:
  /// Two cells side by side. Those that a symmetry of the board maps onto each other have one orbit.
  struct Domino {
    int orbit;
    WideBits first;
    WideBits second;
  };

  void grow(SmallPosition position, SmallPosition ruledOut, std::size_t firstDomino, int depth);
  [[nodiscard]] bool hasEarlierPair(SmallPosition position) const;

  BoardClass boards_;
  Explorer explorer_;
  std::vector<Domino> dominoes_;    // These are in order of their orbits.
  std::vector<std::size_t> roots_;  // This is the first domino of each orbit.
  // These belong to the slice that is being visited.
  const Visitor* visit_ = nullptr;
  std::array<WideBits, 2>
      earlier_{};  // These are the first cells of the earlier dominoes that lie east, and north.
  int branchesDealt_ = 0;
};

}  // namespace konane
