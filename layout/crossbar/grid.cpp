// The order of the rows decides all else. A column is alive from its highest parent's row down to its own, or
// to its lowest parent's if it leads to an ending. At each row, Left's live columns stand to the east of the
// focal point and Right's to the west, so a column that ends higher stands further in. Endings stand outside
// all of those, and there the one that ends higher stands further out, where no lower lane reaches it. Each
// column then takes the innermost x that keeps its distance from those before it.
#include "layout/crossbar/grid.hpp"

#include <algorithm>
#include <utility>

namespace konane::crossbar {
namespace {

// A switch reaches two cells outward, and one empty cell must follow.
constexpr std::int64_t kColumnGap = 4;
// A window opens three cells before a column, and no nearer to the one before.
constexpr std::int64_t kWindowLead = 3;
// Two switches, of three cells up and three down, are never one above the other.
constexpr std::int64_t kRowGap = 6;

std::int64_t roundedUpToEven(std::int64_t number) { return number + (number & 1); }

class Arranger {
 public:
  Arranger(const Plan& plan, std::span<const State> states, std::vector<StateId> rows, Budget& budget)
      : plan_(plan),
        states_(states),
        budget_(budget),
        grid_{std::move(rows), std::vector<Place>(states.size())},
        ranks_(states.size()),
        gaps_(states.size()) {}

  std::optional<Grid> run(double mostStones) {
    rankColumns();
    if (leastStones() > mostStones) return std::nullopt;
    sweep();
    placeColumns();
    placeRows();
    countStones();
    return std::move(grid_);
  }

 private:
  /// A column stands at least this far outward of another state's focal point.
  struct Gap {
    StateId inner;
    std::int64_t cells;
  };

  Place& place(StateId state) { return grid_.places[state]; }
  [[nodiscard]] int outward(StateId state) const { return signOf(states_[state].mover); }

  void rankColumns() {
    for (std::size_t row = 0; row < grid_.rows.size(); ++row) {
      for (const Player player : kPlayers) {
        for (const StateId option : states_[grid_.rows[row]].options[player]) {
          place(option).firstParent = std::min(place(option).firstParent, row);
          place(option).lastParent = row;
        }
      }
    }
    for (StateId state = 1; state < states_.size(); ++state) {
      if (states_[state].ending) endings_.push_back(state);
    }
    std::ranges::stable_sort(endings_, {}, [&](StateId state) {
      return std::pair(SIZE_MAX - place(state).lastParent, states_[state].ending->outward());
    });
    std::size_t rank = 0;
    for (const StateId state : grid_.rows) ranks_[state] = rank++;
    for (const StateId state : endings_) ranks_[state] = rank++;
  }

  /// Counts the stones of the columns at their shortest. The rest of the work is in proportion to this.
  double leastStones() {
    double rowsPassed = 0;
    for (StateId state = 1; state < states_.size(); ++state) {
      const std::size_t end = states_[state].ending ? place(state).lastParent : ranks_[state];
      rowsPassed += static_cast<double>(end - place(state).firstParent);
    }
    return rowsPassed * kRowGap / 2;
  }

  /// Gives the distance from a focal point to the last cell of its switch, on the side of the player's lane.
  [[nodiscard]] std::int64_t reachOfSwitch(StateId state, Player player) const {
    return states_[state].mover == player ? 2 : 2 * states_[state].swing();
  }

  /// Goes down the rows, and notes the windows and the gaps that each needs between its live columns.
  void sweep() {
    PerPlayer<std::vector<StateId>> alive;
    for (std::size_t row = 0; row < grid_.rows.size(); ++row) {
      const StateId state = grid_.rows[row];
      for (const Player player : kPlayers) {
        std::vector<StateId>& columns = alive[player];
        std::erase_if(columns, [&](StateId column) {
          return states_[column].ending ? place(column).lastParent < row : column == state;
        });
        for (const StateId option : states_[state].options[player]) {
          if (place(option).firstParent == row) columns.push_back(option);
        }
        std::ranges::sort(columns, {}, [&](StateId column) { return ranks_[column]; });
        budget_.tick(columns.size());
        findWindows(state, player, columns);
        gaps_[columns[0]].push_back({state, reachOfSwitch(state, player) + 2});
        for (std::size_t index = 1; index < columns.size(); ++index)
          gaps_[columns[index]].push_back({columns[index - 1], kColumnGap});
        for (const Window& window : place(state).windows[player])
          gaps_[window.first].push_back({window.before, firstOpening(state, player, window) + kWindowLead});
      }
    }
  }

  /// A stone that strays down a column brings the balance of the row that it left.
  [[nodiscard]] std::int64_t windowDepth(const State& row, const State& column) const {
    const Player player = column.mover;
    return plan_.windowDepth(row.node, player, column.node,
                             signOf(player) * (row.balance[player] - column.balance[player]));
  }

  /// All the harmful columns between two options share one window.
  void findWindows(StateId state, Player player, std::span<const StateId> columns) {
    std::vector<StateId> options = states_[state].options[player];
    std::ranges::sort(options, {}, [&](StateId option) { return ranks_[option]; });
    place(state).lastOption[player] = options.back();
    std::vector<Window>& windows = place(state).windows[player];
    bool isOpen = false;
    for (std::size_t index = 0, reached = 0; reached < options.size(); ++index) {
      const StateId column = columns[index];
      if (column == options[reached]) {
        ++reached;
        isOpen = false;
      } else if (const auto depth = windowDepth(states_[state], states_[column]); depth > 0) {
        if (!std::exchange(isOpen, true))
          windows.push_back({0, index == 0 ? state : columns[index - 1], column});
        windows.back().depth = std::max(windows.back().depth, depth);
        windows.back().last = column;
      }
    }
  }

  /// Gives the least distance from what stands before a window to the plug that opens it.
  [[nodiscard]] std::int64_t firstOpening(StateId state, Player player, const Window& window) const {
    if (window.before != state) return kWindowLead;
    return reachOfSwitch(state, player) + (states_[state].mover == player ? 3 : 2);
  }

  void placeColumn(StateId state) {
    std::int64_t distance = INT64_MIN;
    for (const auto& [inner, cells] : gaps_[state])
      distance = std::max(distance, outward(state) * place(inner).x + cells);
    // Left's columns are on even x, and Right's on odd.
    const int parity = states_[state].mover == Player::Left ? 0 : 1;
    place(state).x = outward(state) * (roundedUpToEven(distance - parity) + parity);
  }

  void placeColumns() {
    place(0).x = states_[0].mover == Player::Left ? 0 : 1;
    for (std::size_t row = 1; row < grid_.rows.size(); ++row) placeColumn(grid_.rows[row]);
    PerPlayer<std::optional<StateId>> previous;
    for (const StateId state : endings_) {
      // An ending hangs below its lowest parent, and must clear that row's switch and all lower lanes.
      const Player mover = states_[state].mover;
      const std::int64_t margin = 2 + states_[state].ending->inward();
      const std::size_t lastRow =
          previous[mover] ? place(*previous[mover]).lastParent : grid_.rows.size() - 1;
      for (std::size_t row = place(state).lastParent; row <= lastRow; ++row)
        gaps_[state].push_back({grid_.rows[row], reachOfSwitch(grid_.rows[row], mover) + margin});
      if (const auto inner = std::exchange(previous[mover], state))
        gaps_[state].push_back(
            {*inner, std::max<std::int64_t>(2, states_[*inner].ending->outward()) + margin});
      placeColumn(state);
    }
  }

  /// Says how far the parts of a row reach below it, at x or beside that.
  std::int64_t reachBelow(StateId state, std::int64_t x) {
    const std::int64_t u = outward(state) * (x - place(state).x);
    if (u >= 0 && u <= 2) return 3;
    if (u >= -2 * states_[state].swing() - 1 && u <= 3) return 2;
    const auto isNear = [&](const Window& window) { return std::abs(window.opening - x) <= 1; };
    return std::ranges::any_of(place(state).windows.left, isNear) ||
                   std::ranges::any_of(place(state).windows.right, isNear)
               ? 1
               : 0;
  }

  /// Opens the window where the row above leaves it most room.
  void placeWindow(StateId state, Player player, Window& window, StateId above) {
    const int sign = signOf(player);
    const std::int64_t earliest = sign * place(window.before).x + firstOpening(state, player, window);
    window.repayment = place(window.last).x + sign;
    window.opening = place(window.first).x - sign * kWindowLead;
    for (std::int64_t x = window.opening; sign * x >= earliest && reachBelow(above, window.opening) > 0;
         x -= 2 * sign) {
      budget_.tick();
      if (reachBelow(above, x) < reachBelow(above, window.opening)) window.opening = x;
    }
  }

  void placeRows() {
    for (std::size_t row = 1; row < grid_.rows.size(); ++row) {
      const StateId state = grid_.rows[row];
      const StateId above = grid_.rows[row - 1];
      std::int64_t gap = kRowGap;
      const auto clear = [&](std::int64_t x, std::int64_t height) {
        gap = std::max(gap, height + 2 + reachBelow(above, x));
      };
      for (const Player player : kPlayers) {
        for (Window& window : place(state).windows[player]) {
          placeWindow(state, player, window, above);
          clear(window.opening, 2 * window.depth + 1);
          clear(window.repayment, 2 * window.depth + 2);
        }
        for (const StateId option : states_[state].options[player]) {
          if (place(option).firstParent == row) clear(place(option).x, 2);
        }
      }
      place(state).y = place(above).y - roundedUpToEven(gap);
    }
    for (const StateId state : endings_)
      place(state).y =
          place(grid_.rows[place(state).lastParent]).y - roundedUpToEven(2 + states_[state].ending->upward());
  }

  void countStones() {
    const auto add = [&](std::int64_t stones) { grid_.stones += static_cast<double>(stones); };
    add(1 + tapStones(std::abs(states_[0].balance[states_[0].mover])));
    for (StateId state = 0; state < states_.size(); ++state) {
      if (state != 0) add((grid_.topOf(state) - place(state).y) / 2 + 1);
      add(states_[state].ending ? states_[state].ending->stones()
                                : switchStones(states_[state].swing(), state != 0));
    }
    for (const StateId state : grid_.rows) {
      const Place& row = place(state);
      add((place(row.lastOption.left).x - place(row.lastOption.right).x + 1) / 2);
      for (const Player player : kPlayers) {
        for (const Window& window : row.windows[player]) add(windowStones(window.depth));
      }
    }
  }

  const Plan& plan_;
  std::span<const State> states_;
  Budget& budget_;
  Grid grid_;
  std::vector<StateId> endings_;  // These are in order from the inside out.
  std::vector<std::size_t>
      ranks_;  // Of two live columns on one side, the one of lower rank stands further in.
  std::vector<std::vector<Gap>> gaps_;
};

}  // namespace

std::optional<Grid> arrange(const Plan& plan, std::span<const State> states, std::vector<StateId> rows,
                            double mostStones, Budget& budget) {
  return Arranger(plan, states, std::move(rows), budget).run(mostStones);
}

}  // namespace konane::crossbar
