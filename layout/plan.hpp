#pragma once

#include <memory>

#include "layout/gadgets.hpp"

namespace konane {

/// One value for each colour of stone.
template <typename Value>
struct PerColour {
  Value black{};
  Value white{};

  Value& operator[](Content colour) { return colour == Content::Black ? black : white; }
  const Value& operator[](Content colour) const { return colour == Content::Black ? black : white; }
};

struct PlanPosition {
  std::int64_t birthday = 0;
  std::optional<std::int64_t> integer;  // in Black's favour; such a position has no options in the plan
  PerColour<int> punishment;            // what an unwanted stop on that colour's lane must cost
  /// A ready-made position that an arriving stone of that colour completes. It is used where it is smaller.
  PerColour<std::optional<Shape>> readyEnding;
};

struct PlanOption {
  PlanNode target{};
  Content mover = Content::Black;
  TurningStrengths strengths;
};

/// The positions of a canonical form, each once, joined by their options. It holds no game values.
class Plan {
 public:
  Plan();
  Plan(Plan&& other) noexcept;
  Plan& operator=(Plan&& other) noexcept;
  ~Plan();

  PlanNode add(PlanPosition position);
  void connect(PlanNode from, const PlanOption& option);

  [[nodiscard]] const PlanPosition& position(PlanNode node) const;
  /// In the order in which they were connected.
  [[nodiscard]] std::vector<PlanOption> options(PlanNode node, Content mover) const;

  /// The punishments of a position and the strengths of its options, for changing in place.
  std::vector<int*> strengths(PlanNode node);

  /// For each node, about how many stones it takes, counting gadgets and the shortest lanes.
  [[nodiscard]] std::vector<double> predictStones() const;

 private:
  struct Graph;  // Boost.Graph's headers are slow to compile
  std::unique_ptr<Graph> graph_;
};

}  // namespace konane
