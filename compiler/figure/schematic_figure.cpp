// A board's plan is read from its annotations, so a frozen spec has one too, and a gadget that the board
// leaves out is not drawn.
#include "compiler/figure/schematic_figure.hpp"

#include <fmt/format.h>

#include "compiler/figure/annotation.hpp"
#include "layout/board/cell_map.hpp"
#include "render/latex_text.hpp"
#include "render/schematics.hpp"

namespace konane {
namespace {

// More boxes than this could not be read, so no further ones are opened.
constexpr int kMostBoxes = 500;

/// Gives a letter to each label that is too wide for an even box, and remembers what it stands for.
class Key {
 public:
  explicit Key(double widest) : widest_(widest) {}

  Text shortened(const Text& label, const char* letter = nullptr) {
    if (Label{label, {}, kTitleSize}.box().width() <= widest_) return label;
    // The letters of the game, the players and the taps are left out.
    constexpr std::string_view kLetters = "ABCDEFHJKMNPQSUVWXYZ";
    const auto [known, isNew] = names_.try_emplace(label.plain);
    // Different values that are too long to print have the same label, so they must not share a name.
    if (!isNew && label.plain != "{…}") return known->second;
    const std::size_t round = lettersUsed_ / kLetters.size();
    const std::string name = letter != nullptr ? letter
                                               : kLetters[lettersUsed_++ % kLetters.size()] +
                                                     (round == 0 ? "" : std::to_string(round));
    known->second = {name, "$" + name + "$"};
    lines_.push_back(known->second + Text{" = ", {}} + label);
    return known->second;
  }

  [[nodiscard]] const Lines& lines() const { return lines_; }

 private:
  double widest_;
  std::map<std::string, Text> names_;
  std::size_t lettersUsed_ = 0;
  Lines lines_;
};

/// Draws plans within plans. `Position` is a sub-game or a game.
template <typename Position>
class LanePlanner {
 public:
  struct Option {
    Position position;
    Text label;
    LanePlan::Branch branch;
  };
  using Options = std::function<std::vector<Option>(Position, Player)>;

  using WindowOwner = std::function<std::optional<Player>(Position)>;

  LanePlanner(Options options, const Theme& theme, WindowOwner windowOwner = {})
      : options_(std::move(options)), windowOwner_(std::move(windowOwner)), theme_(theme) {}

  Sketch sketch(Position top, const Text& value, int depth) {
    Text name = key_.shortened(value, "G");
    if (key_.lines().empty()) name = Text{"G = ", "$G={}$"} + value;
    Scene scene = *planOf(top, name, depth, true);
    if (boxes_ > kMostBoxes)
      remarks_.notices.push_back(fmt::format("the schematic stops opening its boxes after {}", kMostBoxes));
    return diagramSketch(withCaption(std::move(scene), key_.lines(), kTextWidth - 2 * kPageMargin, theme_),
                         remarks_);
  }

 private:
  std::optional<Scene> planOf(Position position, const Text& name, int depth, bool isTop) {
    LanePlan plan{name, {}, windowOwner_ ? windowOwner_(position) : std::nullopt};
    for (const Player player : kPlayers) {
      for (Option& option : depth > 0 ? options_(position, player) : std::vector<Option>()) {
        const Text label = key_.shortened(option.label);
        const auto inner =
            ++boxes_ <= kMostBoxes ? planOf(option.position, label, depth - 1, false) : std::nullopt;
        if (inner) {
          option.branch.content = *inner;
        } else {
          option.branch.content.add(Label{label, {}, kTitleSize, theme_.text});
        }
        plan.lanes[player].push_back(std::move(option.branch));
      }
    }
    if (!isTop && plan.lanes.left.empty() && plan.lanes.right.empty()) return std::nullopt;
    return drawLanePlan(plan, theme_, remarks_.legend);
  }

  Options options_;
  WindowOwner windowOwner_;
  const Theme& theme_;
  Key key_{64};
  Remarks remarks_;
  int boxes_ = 0;
};

/// Reads the plan off the stones beside the exchanges.
class PlanReader {
 public:
  PlanReader(GameStore& store, const Subject& subject, const FigureOptions& options)
      : store_(store),
        subject_(subject),
        subgames_(subject.layout.subgames),
        firsts_(firstVisits(subgames_)),
        children_(subgames_.size()),
        names_(store, subject, options.relabel),
        options_(options),
        top_(subgameAt(store, subject, options.crop.path)) {
    for (const Spot& stone : subject.layout.stones) gadgets_[stone.cell] = stone.gadget;
    for (int index = 1; index < std::ssize(subgames_); ++index)
      children_[subgames_[index].parent].push_back(index);
    if (!options.showOption.empty()) shown_ = followPath(store, subject, options.showOption);
  }

  Sketch sketch() {
    Sketch plan = subject_.layout.kind == Construction::Kind::Crossbar ? crossbar() : lanes();
    plan.draw = [draw = plan.draw, unused = unusedLabels()](Scale scale, Remarks& remarks) {
      remarks.notices.insert(remarks.notices.end(), unused.begin(), unused.end());
      return draw(scale, remarks);
    };
    return plan;
  }

 private:
  [[nodiscard]] std::vector<std::string> unusedLabels() const {
    std::vector<std::string> notices;
    names_.noteUnused(notices);
    return notices;
  }

  [[nodiscard]] bool has(Cell cell, Gadget gadget) const {
    return gadgets_.contains(cell) && gadgets_.at(cell) == gadget;
  }
  [[nodiscard]] bool isBeside(Cell cell, Gadget gadget) const {
    return std::ranges::any_of(kDirections, [&](Cell step) { return has(cell + step, gadget); });
  }
  [[nodiscard]] bool isShown(int subgame) const { return std::ranges::count(shown_, subgame) > 0; }

  /// Says whether a band stands beside one of the stops that the run passes.
  [[nodiscard]] bool isBanded(Move run) const {
    if (!isStraight(run)) return false;
    for (Cell stop = run.from + 2 * stepOf(run); stop != run.to; stop = stop + 2 * stepOf(run)) {
      if (isBeside(stop, Gadget::RubberBand)) return true;
    }
    return false;
  }

  std::vector<LanePlanner<int>::Option> optionsOf(int parent, Player player) {
    std::vector<LanePlanner<int>::Option> lane;
    std::optional<Cell> lastStop;
    for (const int index : children_[parent]) {
      const std::vector<Move>& exchange = subgames_[index].exchange;
      if (subgames_[index].mover != player) continue;
      LanePlan::Branch branch{.hasTurningPoint = exchange.size() > 1, .isShown = isShown(index)};
      // A lone turning point has no lane that leads to it.
      const bool hasLane = exchange.size() % 2 == 1;
      const Cell stop = hasLane ? exchange[0].to : subgames_[parent].focalPoint;
      if (hasLane) branch.isBanded[0] = isBanded({lastStop.value_or(exchange[0].from), stop});
      if (branch.hasTurningPoint) {
        branch.hasTaps = isBeside(stop, Gadget::Taps);
        branch.isBanded[1] = isBanded(exchange[exchange.size() - 2]);
        branch.isBanded[2] = isBanded(exchange.back());
      }
      lastStop = stop;
      lane.push_back({index, names_.of(index), std::move(branch)});
    }
    return lane;
  }

  /// On a checkerboard the window is in the lane of the player who has not just arrived.
  [[nodiscard]] std::optional<Player> windowOwnerAt(int subgame) const {
    const Construction& layout = subject_.layout;
    if (layout.kind != Construction::Kind::Checkerboard) return std::nullopt;
    const auto first = std::ranges::find(layout.stones, subgames_[0].focalPoint, &Spot::cell);
    const bool hasStone = subgame == 0 && first != layout.stones.end();
    return opponent(hasStone ? ownerOf(first->content) : subgames_[subgame].mover);
  }

  Sketch lanes() {
    LanePlanner<int> planner([&](int parent, Player player) { return optionsOf(parent, player); },
                             *options_.theme, [&](int subgame) { return windowOwnerAt(subgame); });
    return planner.sketch(top_,
                          top_ == 0 && subject_.value && subject_.played.empty()
                              ? valueText(store_, *subject_.value)
                              : names_.of(top_),
                          options_.depth.value_or(1));
  }

  /// A window's two plugs are the stones of its lane that have a tap above them.
  [[nodiscard]] std::vector<std::pair<int, int>> windowsOf(int state) const {
    std::set<int> plugs;
    for (const int option : children_[state]) {
      if (subgames_[option].exchange.empty()) continue;
      const Move run = subgames_[option].exchange[0];
      Rect::spanning(run.from, run.to).forEach([&](Cell cell) {
        if (has(cell + kNorth, Gadget::Window) && has(cell, Gadget::Crossway)) plugs.insert(cell.x);
      });
    }
    const std::vector<int> ordered(plugs.begin(), plugs.end());
    std::vector<std::pair<int, int>> windows;
    for (std::size_t index = 1; index < ordered.size(); index += 2)
      windows.emplace_back(ordered[index - 1], ordered[index]);
    return windows;
  }

  Sketch crossbar() {
    const Theme& theme = *options_.theme;
    Key key(subgames_.size() > 24 ? 24 : 50);
    CrossbarPlan plan;
    std::vector<std::pair<int, int>> queue;  // These are the sub-game and the depth of each state.
    std::map<int, std::size_t> states;
    const auto stateOf = [&](int subgame, int depth) {
      const auto [state, isNew] = states.try_emplace(subgame, states.size());
      if (!isNew) return state->second;
      const Text label = key.shortened(names_.of(subgame), queue.empty() ? "G" : nullptr);
      plan.states.push_back({label,
                             subgames_[subgame].focalPoint,
                             subgames_[subgame].mover,
                             !shown_.empty() && firsts_[shown_.back()] == subgame,
                             {}});
      queue.emplace_back(subgame, depth);
      return state->second;
    };
    for (std::size_t from = stateOf(top_, 0); from < queue.size(); ++from) {
      const auto [parent, depth] = queue[from];
      if (depth >= options_.depth.value_or(INT_MAX)) continue;
      plan.states[from].windows = windowsOf(parent);
      for (const int option : children_[parent]) {
        if (subgames_[option].exchange.size() > 1)
          plan.choices.push_back({from, stateOf(firsts_[option], depth + 1), isShown(option)});
      }
    }
    return {[plan, lines = key.lines(), &theme](Scale scale, Remarks& remarks) {
      return withCaption(drawCrossbarPlan(plan, scale.width, theme, remarks.legend), lines, scale.width,
                         theme);
    }};
  }

  GameStore& store_;
  const Subject& subject_;
  const std::vector<Subgame>& subgames_;
  std::vector<int> firsts_;
  std::vector<std::vector<int>> children_;
  CellMap<Gadget> gadgets_;
  OptionNames names_;
  const FigureOptions& options_;
  int top_;
  std::vector<int> shown_;
};

}  // namespace

Sketch schematicSketch(GameStore& store, const Subject& subject, const FigureOptions& options) {
  requireAnnotations(subject);
  return PlanReader(store, subject, options).sketch();
}

Sketch schematicSketch(GameStore& store, GameId game, const FigureOptions& options) {
  const auto optionsOf = [&](GameId position, Player player) {
    std::vector<LanePlanner<GameId>::Option> lane;
    if (store.isInteger(position)) return lane;
    const GameIds all = store.sortedOptions(position, player);
    if (all.size() > kMostBoxes)
      throw Error(LimitKind::Picture,
                  fmt::format("a schematic shows at most {} options of one player", kMostBoxes));
    for (const GameId option : all) {
      const bool turns = option != all.back();
      lane.push_back({option, valueText(store, option), {{}, turns, turns, {true, turns, turns}}});
    }
    return lane;
  };
  return LanePlanner<GameId>(optionsOf, *options.theme)
      .sketch(game, valueText(store, game), options.depth.value_or(1));
}

}  // namespace konane
