#pragma once

#include <vector>

#include "layout/diagram.hpp"

namespace konane {

/// A graph of coloured edges, all connected to the ground, which is vertex 0.
struct Bush {
  struct Edge {
    int from;
    int to;
    std::optional<Player> owner;

    [[nodiscard]] int beyond(int vertex) const { return from + to - vertex; }
  };

  std::vector<Edge> edges;
  std::vector<std::vector<int>> edgesAt;  // These are in the order of the text.
};

/// Reads CGSuite's text for a graph, in which `l`, `r` and `e` are edges, `(A;B)` branches, and `:A` or
/// `:{name}` names a vertex.
Bush readBush(const std::string& text);

Diagram bushDiagram(const Bush& bush);

}  // namespace konane
