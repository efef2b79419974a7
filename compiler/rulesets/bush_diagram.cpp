// A vertex stands as high as its distance from the ground. The shortest ways up form a tree, whose leaves get
// a column each. Where ways join, what grows from the joint is moved between them.
#include <algorithm>
#include <cmath>
#include <map>

#include "compiler/rulesets/bush.hpp"

namespace konane {
namespace {

using Spot = Diagram::Spot;

constexpr double kRise = 1.2;
constexpr double kLeastGap = 0.7;

class BushArtist {
 public:
  explicit BushArtist(const Bush& bush) : bush_(bush), vertices_(bush.edgesAt.size()) {
    vertices_[0].depth = 0;
    for (std::size_t index = 0; index < order_.size(); ++index) {
      const int vertex = order_[index];
      for (const int edge : bush.edgesAt[vertex]) {
        const int next = bush.edges[edge].beyond(vertex);
        if (vertices_[next].depth >= 0) continue;
        vertices_[next].depth = vertices_[vertex].depth + 1;
        vertices_[vertex].children.push_back(next);
        order_.push_back(next);
      }
    }
    for (const int vertex : order_) centreOverParents(vertex);
  }

  [[nodiscard]] Diagram diagram() const {
    Diagram diagram{.hasGround = true};
    std::map<std::pair<int, int>, std::vector<std::optional<Player>>> bundles;
    for (const Bush::Edge& edge : bush_.edges) bundles[std::minmax(edge.from, edge.to)].push_back(edge.owner);
    for (const auto& [ends, owners] : bundles) {
      for (int index = 0; index < std::ssize(owners); ++index) {
        diagram.edges.push_back(curve(ends.first, ends.second, index, static_cast<int>(owners.size())));
        diagram.edges.back().owner = owners[index];
        for (const Spot end : {diagram.edges.back().from, diagram.edges.back().to})
          diagram.pieces.push_back({end, Diagram::Look::Joint});
      }
    }
    return diagram;
  }

 private:
  struct Vertex {
    int depth = -1;
    double x = 0;
    std::vector<int> children;
  };

  void spread(int vertex) {
    const std::vector<int>& children = vertices_[vertex].children;
    for (const int child : children) spread(child);
    vertices_[vertex].x =
        children.empty() ? columns_++ : (vertices_[children.front()].x + vertices_[children.back()].x) / 2;
  }

  void centreOverParents(int vertex) {
    if (vertex == 0) return spread(0);
    double sum = 0;
    int parents = 0;
    for (const int edge : bush_.edgesAt[vertex]) {
      const Vertex& other = vertices_[bush_.edges[edge].beyond(vertex)];
      if (other.depth == 0 || other.depth >= vertices_[vertex].depth) continue;
      sum += other.x;
      ++parents;
    }
    if (parents < 2) return;
    const double shift = sum / parents - vertices_[vertex].x;
    move(vertex, shift);
    if (isCrowded()) move(vertex, -shift);
  }

  void move(int vertex, double shift) {
    vertices_[vertex].x += shift;
    for (const int child : vertices_[vertex].children) move(child, shift);
  }

  [[nodiscard]] bool isCrowded() const {
    return std::ranges::adjacent_find(order_, [&](int a, int b) {
             return vertices_[a].depth == vertices_[b].depth && vertices_[b].x - vertices_[a].x < kLeastGap;
           }) != order_.end();
  }

  [[nodiscard]] Spot spotOf(int vertex) const {
    return {vertices_[vertex].x, kRise * vertices_[vertex].depth};
  }

  /// Gives one of the `count` edges that join two vertices. The ground is wherever it is needed.
  [[nodiscard]] Diagram::Edge curve(int lower, int upper, int index, int count) const {
    const Spot to = upper == 0 ? Spot{columns_ + index, 0} : spotOf(upper);
    if (lower == upper) {
      const double size = upper == 0 ? 0.9 : 0.8 + 0.5 * index;
      const bool isTip = upper == 0 || vertices_[upper].children.empty();
      return {to,
              {to.x + (isTip ? -size : size), to.y + size},
              {to.x + size, to.y + (isTip ? size : -size)},
              to,
              {}};
    }
    const Spot from = lower == 0 ? Spot{to.x, 0} : spotOf(lower);
    const Spot way{to.x - from.x, to.y - from.y};
    const double length = std::hypot(way.x, way.y);
    // A long level edge must clear the vertices between its ends.
    const double arch = way.y == 0 && length > 1.5 ? std::copysign(0.5, way.x) : 0;
    const double bend = (arch + 0.6 * (index - (count - 1) / 2.0)) / length;
    const auto pull = [&](double share) {
      return Spot{from.x + share * way.x - bend * way.y, from.y + share * way.y + bend * way.x};
    };
    return {from, pull(0.3), pull(0.7), to, {}};
  }

  const Bush& bush_;
  std::vector<Vertex> vertices_;
  std::vector<int> order_{0};  // This goes level by level, each from the left.
  double columns_ = 0;
};

}  // namespace

Diagram bushDiagram(const Bush& bush) { return BushArtist(bush).diagram(); }

}  // namespace konane
