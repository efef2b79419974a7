// The store interns canonical forms, so two positions are equal exactly when their handles are. A walk that
// remembers the handles it has met therefore gives each position one vertex. Every option is born before its
// parent, so the graph has no cycle and can be sorted topologically.
#include "compiler/game/game_graph.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/topological_sort.hpp>
#include <set>

#include "base/text.hpp"

namespace konane {

struct GraphPosition {
  GameId game{};
  std::optional<std::int64_t> integer;
};

namespace {

// The graph of *n has about n² edges. This many are found within a second, and no strategy could lay them
// out.
constexpr std::int64_t kMostOptions = 1'000'000;

using AdjacencyList =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, GraphPosition, Player>;

class GraphBuilder {
 public:
  GraphBuilder(GameStore& store, AdjacencyList& graph) : store_(store), graph_(graph) {}

  GameGraph::Vertex vertexFor(GameId game) {
    if (const auto found = vertices_.find(game); found != vertices_.end()) return found->second;
    const Budget::Level level(store_.budget());
    const GameGraph::Vertex vertex = vertices_[game] = boost::add_vertex(GraphPosition{game, {}}, graph_);
    if (store_.isInteger(game)) {
      graph_[vertex].integer = store_.stop(game, Player::Left).numerator();
      return vertex;
    }
    // A huge nimber is refused before its options are even listed.
    const NumberUpStar* value = store_.numberUpStar(game);
    if (value != nullptr && value->star > 0 && value->star > kMostOptions / value->star) refuseAsTooLarge();
    for (const Player player : kPlayers) {
      for (const GameId option : store_.sortedOptions(game, player)) {
        if (++options_ > kMostOptions) refuseAsTooLarge();
        boost::add_edge(vertex, vertexFor(option), player, graph_);
      }
    }
    return vertex;
  }

 private:
  [[noreturn]] static void refuseAsTooLarge() {
    throw Error(LimitKind::Size, "the positions of the game have more than " +
                                     counted(kMostOptions, "option") +
                                     " in all, which is too many for a board or a proof");
  }

  GameStore& store_;
  AdjacencyList& graph_;
  tsl::robin_map<GameId, GameGraph::Vertex> vertices_;
  std::int64_t options_ = 0;
};

}  // namespace

struct GameGraph::Graph {
  AdjacencyList list;
};

GameGraph::GameGraph(GameStore& store, GameId root) : graph_(std::make_unique<Graph>()) {
  GraphBuilder(store, graph_->list).vertexFor(root);
}

GameGraph::~GameGraph() = default;

std::size_t GameGraph::size() const { return boost::num_vertices(graph_->list); }

GameId GameGraph::game(Vertex vertex) const { return graph_->list[vertex].game; }

std::optional<std::int64_t> GameGraph::integer(Vertex vertex) const { return graph_->list[vertex].integer; }

std::vector<GameGraph::Vertex> GameGraph::options(Vertex vertex, Player player) const {
  std::vector<Vertex> targets;
  for (const auto edge : boost::make_iterator_range(boost::out_edges(vertex, graph_->list))) {
    if (graph_->list[edge] == player) targets.push_back(boost::target(edge, graph_->list));
  }
  return targets;
}

std::vector<GameGraph::Vertex> GameGraph::optionsFirst() const {
  std::vector<Vertex> order;
  boost::topological_sort(graph_->list, std::back_inserter(order));
  return order;
}

GameIds GameGraph::games() const {
  GameIds all;
  for (Vertex vertex = 0; vertex < size(); ++vertex) all.push_back(game(vertex));
  return all;
}

GameIds positionsOf(GameStore& store, const GameIds& games) {
  GameIds positions;
  std::set<GameId> seen;
  for (const GameId game : games) {
    const GameGraph graph(store, game);
    for (const GameGraph::Vertex vertex : graph.optionsFirst()) {
      if (!graph.integer(vertex) && seen.insert(graph.game(vertex)).second)
        positions.push_back(graph.game(vertex));
    }
  }
  return positions;
}

}  // namespace konane
