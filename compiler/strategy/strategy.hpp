#pragma once

#include <span>

#include "compiler/atlas/atlas_source.hpp"
#include "compiler/game/game_graph.hpp"
#include "compiler/game/typed_sums.hpp"
#include "compiler/strategy/compact/shelf.hpp"
#include "konane/strategy.hpp"
#include "layout/construction.hpp"

namespace konane {

/// What a strategy makes of a game. Nothing has verified it yet.
struct BuiltBoard {
  Construction layout;  // A board that is not made of gadgets has no tagged stones and no sub-games.
  GameIds games;        // This is the game of each `PlanNode` that the sub-games name.
  std::string method;   // A strategy that has several ways says here which one it took.
  Sides edges = 0;      // The board has its value only while it ends on these sides.
  bool minimal = false;
};

/// What the strategies work with. It belongs to one thread, and keeps what is worth keeping between games.
class Workbench {
 public:
  Workbench(GameStore& store, std::shared_ptr<AtlasSource> atlas) : store_(store), atlas_(std::move(atlas)) {}

  GameStore& store() { return store_; }
  [[nodiscard]] const std::string& atlasFile() const { return atlas_->file(); }
  Shelf& shelf() { return shelf_ ? *shelf_ : shelf_.emplace(store_, atlas_->get()); }

 private:
  GameStore& store_;
  std::shared_ptr<AtlasSource> atlas_;
  std::optional<Shelf> shelf_;
};

/// What a strategy is told besides the game.
struct Request {
  BoardNeeds needs;
  TypedSums typed{};
};

/// One row of the table of strategies, which feeds the flag, the spec key, the schema and the help.
struct StrategyRow {
  Strategy strategy;
  std::string_view name;
  std::string_view help;
  bool givesCheckerboards;
  BuiltBoard (*build)(Workbench&, const GameGraph&, const Request&);
};

/// Throws if a board would have more stones than the budget allows.
void requireFewStones(std::uint64_t stones, const Budget& budget);

/// Throws for a board whose stones are too many even to count.
[[noreturn]] void refuseFarTooManyStones(const Budget& budget);

/// The default strategy comes first.
std::span<const StrategyRow> strategyTable();
const StrategyRow& rowOf(Strategy strategy);
/// Builds a board by one strategy. If the paper's is too large, the error says what the crossbar would take.
BuiltBoard buildWithinLimits(const StrategyRow& row, Workbench& bench, const GameGraph& graph,
                             const Request& request);

/// Gives the strategy that was asked for, or else the first that can meet the needs. Throws if the one that
/// was asked for cannot meet them.
const StrategyRow& chooseStrategy(std::optional<Strategy> asked, BoardNeeds needs);

}  // namespace konane
