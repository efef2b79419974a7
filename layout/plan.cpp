#include "layout/plan.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/topological_sort.hpp>

namespace konane {
namespace {

double tapStones(double moves) { return moves > 0 ? 2 * moves + 2 : 0; }

/// The shortest stretch of lane between two pieces.
double laneStones(double punishment) { return punishment > 0 ? 7 * std::max(punishment, 2.0) - 3 : 1; }

double turningPointStones(const TurningStrengths& strengths, double punishment) {
  const double responder = strengths.responderPunishment;
  return 4.0 * strengths.taps + 14 + tapStones(strengths.threat) + tapStones(strengths.counterThreat) +
         tapStones(punishment) + tapStones(responder) + (responder > 0 ? 20 : 0) + laneStones(responder);
}

}  // namespace

struct Plan::Graph
    : boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, PlanPosition, PlanOption> {};

Plan::Plan() : graph_(std::make_unique<Graph>()) {}
Plan::Plan(Plan&& other) noexcept = default;
Plan& Plan::operator=(Plan&& other) noexcept = default;
Plan::~Plan() = default;

PlanNode Plan::add(PlanPosition position) {
  const auto vertex = boost::add_vertex(*graph_);
  (*graph_)[vertex] = std::move(position);
  return static_cast<PlanNode>(vertex);
}

void Plan::connect(PlanNode from, const PlanOption& option) {
  boost::add_edge(static_cast<std::size_t>(from), static_cast<std::size_t>(option.target), option, *graph_);
}

const PlanPosition& Plan::position(PlanNode node) const { return (*graph_)[static_cast<std::size_t>(node)]; }

std::vector<PlanOption> Plan::options(PlanNode node, Content mover) const {
  std::vector<PlanOption> found;
  for (const auto edge :
       boost::make_iterator_range(boost::out_edges(static_cast<std::size_t>(node), *graph_))) {
    if ((*graph_)[edge].mover == mover) found.push_back((*graph_)[edge]);
  }
  return found;
}

std::vector<int*> Plan::strengths(PlanNode node) {
  const auto vertex = static_cast<std::size_t>(node);
  std::vector<int*> all{&(*graph_)[vertex].punishment.black, &(*graph_)[vertex].punishment.white};
  for (const auto edge : boost::make_iterator_range(boost::out_edges(vertex, *graph_))) {
    TurningStrengths& turn = (*graph_)[edge].strengths;
    all.insert(all.end(), {&turn.responderPunishment, &turn.cornerPunishment, &turn.taps, &turn.threat,
                           &turn.counterThreat});
  }
  return all;
}

std::vector<double> Plan::predictStones() const {
  std::vector<std::size_t> optionsFirst;
  boost::topological_sort(static_cast<const Graph::adjacency_list&>(*graph_),
                          std::back_inserter(optionsFirst));
  std::vector<double> stones(optionsFirst.size());
  for (const std::size_t vertex : optionsFirst) {
    const PlanPosition& here = (*graph_)[vertex];
    stones[vertex] = here.integer ? tapStones(std::abs(static_cast<double>(*here.integer))) : 1;
    for (const Content mover : {Content::Black, Content::White}) {
      const auto punishment = static_cast<double>(here.punishment[mover]);
      const std::vector<PlanOption> lane = options(static_cast<PlanNode>(vertex), mover);
      // A lone integer fits on the first stop, and so needs no band.
      const bool isBare = lane.size() == 1 && position(lane[0].target).integer;
      for (const PlanOption& option : lane) {
        const auto& ready = position(option.target).readyEnding[mover];
        stones[vertex] +=
            (isBare ? 0 : laneStones(punishment)) +
            (ready ? static_cast<double>(ready->stones) : stones[static_cast<std::size_t>(option.target)]);
        if (&option != &lane.back()) stones[vertex] += turningPointStones(option.strengths, punishment);
      }
    }
  }
  return stones;
}

}  // namespace konane
