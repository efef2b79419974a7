#include "layout/crossbar/drawing.hpp"

#include "base/errors.hpp"

namespace konane::crossbar {
namespace {

// The first balance stands this far above the top row, which clears that row's switch.
constexpr int kBalanceHeight = 5;

class Drawer {
 public:
  Drawer(const Plan& plan, const Design& design)
      : plan_(plan), states_(design.states), grid_(design.grid), subgames_(states_.size(), kNoSubgame) {}

  Construction draw(Budget& budget) {
    board_.subgames.push_back({kNoSubgame, {}, Player::Left, focalPointOf(0), {}, {}});
    subgames_[0] = 0;
    for (const StateId row : grid_.rows) addOptions(row);
    for (StateId state = 0; state < states_.size(); ++state) {
      if (const auto& ending = states_[state].ending; ending && !ending->ready) addOptionsOfEnding(state);
    }
    for (StateId state = 0; state < states_.size(); ++state) {
      const std::size_t before = board_.spots.size();
      drawState(state);
      budget.tick(board_.spots.size() - before);
    }

    const Player first = states_[0].mover;
    board_.add({focalPointOf(0), colourOf(first), Gadget::FocalPoint, 0});
    if (const std::int64_t balance = states_[0].balance[first]; balance != 0)
      board_.append(freeMoves(balance), {{board_.bounds.low.x, kBalanceHeight}}, 0);

    board_.subgames[0].region = board_.bounds;
    const std::vector<int> firsts = firstVisits(board_.subgames);
    for (std::size_t index = 0; index < firsts.size(); ++index)
      board_.subgames[index].region = board_.subgames[firsts[index]].region;
    Construction built = std::move(board_).finish();
    built.kind = Construction::Kind::Crossbar;
    const auto [lo, hi] = plan_.position(PlanNode{}).bounds;
    built.bounds = {lo, hi, hi - lo};
    return built;
  }

 private:
  [[nodiscard]] Cell focalPointOf(StateId state) const {
    return {static_cast<int>(grid_.places[state].x), static_cast<int>(grid_.places[state].y)};
  }
  static Cell wayOf(Player player) { return signOf(player) * kEast; }

  void addOptions(StateId state) {
    const Cell focalPoint = focalPointOf(state);
    const Player arrived = states_[state].mover;
    const Cell partner = focalPoint + wayOf(arrived);
    for (const Player player : kPlayers) {
      const Move flip{partner + 2 * (player == arrived ? kNorth : kSouth), partner};
      for (const StateId option : states_[state].options[player]) {
        const Cell target = focalPointOf(option);
        const Cell turn{target.x, focalPoint.y};
        if (subgames_[option] == kNoSubgame) subgames_[option] = static_cast<int>(board_.subgames.size());
        board_.subgames.push_back({subgames_[state],
                                   states_[option].node,
                                   player,
                                   target,
                                   {},
                                   {{player == arrived ? focalPoint : partner, turn}, flip, {turn, target}}});
      }
    }
  }

  /// Each player has one jump there, which leaves an integer.
  void addOptionsOfEnding(StateId state) {
    const Cell focalPoint = focalPointOf(state);
    const Player arrived = states_[state].mover;
    for (const Player player : kPlayers) {
      const Cell from = player == arrived ? focalPoint : focalPoint + wayOf(arrived);
      const Cell to = from + 2 * wayOf(player);
      for (const PlanNode option : plan_.position(states_[state].node).options[player])
        board_.subgames.push_back({subgames_[state], option, player, to, {to, to}, {{from, to}}});
    }
  }

  void drawState(StateId state) {
    const Player mover = states_[state].mover;
    const Cell focalPoint = focalPointOf(state);
    Shape shape;
    const Pen pen(shape, mover, Gadget::Crossway, {focalPoint, wayOf(mover), kNorth});
    if (states_[state].ending) {
      drawEnding(pen, *states_[state].ending);
    } else {
      drawSwitch(pen, static_cast<int>(states_[state].swing()), state != 0);
    }
    board_.subgames[subgames_[state]].region = shape.bounds;
    if (state != 0) {
      const int height = static_cast<int>(grid_.topOf(state)) - focalPoint.y + 2;
      for (int v = 1; v < height; v += 2) pen.opponent({0, v});
      pen.landing({0, height});
    }
    for (const Player player : kPlayers) {
      if (!states_[state].ending) drawLane(shape, state, player);
    }
    board_.append(shape, {}, subgames_[state]);
  }

  void drawLane(Shape& shape, StateId state, Player player) const {
    const Place& place = grid_.places[state];
    const auto penAt = [&](std::int64_t x) {
      return Pen(shape, player, Gadget::Crossway,
                 {{static_cast<int>(x), static_cast<int>(place.y)}, wayOf(player), kNorth});
    };
    const Pen pen = penAt(place.x);
    const int end = static_cast<int>(std::abs(grid_.places[place.lastOption[player]].x - place.x)) + 2;
    for (int u = player == states_[state].mover ? 3 : 2; u < end; u += 2) pen.opponent({u, 0});
    pen.landing({end, 0});
    for (const Window& window : place.windows[player]) {
      drawWindowOpening(penAt(window.opening), static_cast<int>(window.depth));
      drawWindowRepayment(penAt(window.repayment), static_cast<int>(window.depth));
    }
  }

  const Plan& plan_;
  const std::vector<State>& states_;
  const Grid& grid_;
  Shape board_;
  std::vector<int> subgames_;  // This is the first sub-game that leads to each state.
};

}  // namespace

Construction layOut(const Plan& plan, const Design& design, Budget& budget) {
  // Every coordinate is less than twice the number of stones, and must fit in an int.
  requireFewCells(static_cast<std::int64_t>(design.grid.stones));
  Construction layout = Drawer(plan, design).draw(budget);
  ensure(static_cast<double>(layout.stones.size()) == design.grid.stones,
         "a crossbar has the stones that were counted");
  return layout;
}

}  // namespace konane::crossbar
