#pragma once

#include <memory>

#include "compiler/game/game_store.hpp"

namespace konane {

/// A canonical form as a directed graph. Each distinct position is one vertex, however many lines of play
/// lead to it, and each option is an edge. Integers are leaves, since a board counts them out as free moves.
/// Every strategy starts from this graph.
class GameGraph {
 public:
  /// Vertices are numbered from 0 in the order in which a depth-first walk meets them.
  using Vertex = std::size_t;
  static constexpr Vertex kRoot = 0;

  GameGraph(GameStore& store, GameId root);
  ~GameGraph();

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] GameId game(Vertex vertex) const;
  /// The value of a leaf, and nothing for any other vertex.
  [[nodiscard]] std::optional<std::int64_t> integer(Vertex vertex) const;
  /// The player's options, in the order of `GameStore::sortedOptions`.
  [[nodiscard]] std::vector<Vertex> options(Vertex vertex, Player player) const;

  /// Lists the vertices so that each comes after all of its options.
  [[nodiscard]] std::vector<Vertex> optionsFirst() const;
  /// The game of each vertex.
  [[nodiscard]] GameIds games() const;

 private:
  struct Graph;  // Boost.Graph's headers are slow to compile, so they stay in one source file.
  std::unique_ptr<Graph> graph_;
};

/// Lists the positions of these games that are no integers, each once and after all of its options.
GameIds positionsOf(GameStore& store, const GameIds& games);

}  // namespace konane
