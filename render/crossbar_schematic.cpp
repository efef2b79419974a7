// Columns and rows keep their order, and are evenly spaced. A box may be nearly two columns wide, since the
// columns beside it pass on to other rows.
#include <map>

#include "render/schematics.hpp"

namespace konane {
namespace {

constexpr double kRowGap = 5;
constexpr double kSwitchWidth = 4.4;

/// Numbers the keys in their order.
template <typename Key>
void rank(std::map<Key, int>& keys) {
  int next = 0;
  for (auto& [key, number] : keys) number = next++;
}

/// Says where the parts of a plan stand in the picture.
class Places {
 public:
  Places(const CrossbarPlan& plan, Point box, double width) {
    for (const CrossbarPlan::State& state : plan.states) columns_[state.focalPoint.x];
    rank(columns_);
    pitch_ = std::clamp((width - box.x) / columns_.size(), box.x / 2 + 4, box.x + 10);
    std::map<std::pair<int, int>, int> perRow;
    std::map<int, int> sharing;
    for (const CrossbarPlan::State& state : plan.states) ++sharing[state.focalPoint.y];
    // Boxes that would touch in one row are drawn on two rows, alternately.
    const auto rowOf = [&](Cell cell) {
      return std::pair(-cell.y, pitch_ < box.x + 3 && sharing[cell.y] > 1 ? columns_[cell.x] % 2 : 0);
    };
    for (const CrossbarPlan::State& state : plan.states) perRow[rowOf(state.focalPoint)];
    rank(perRow);
    const double rowPitch = std::clamp(260.0 / perRow.size(), box.y + kRowGap, 2.4 * box.y);
    for (const CrossbarPlan::State& state : plan.states)
      centres_.push_back({pitch_ * columns_[state.focalPoint.x], rowPitch * perRow[rowOf(state.focalPoint)]});
  }

  [[nodiscard]] Point centreOf(std::size_t state) const { return centres_[state]; }
  /// Gives the place halfway between the two columns that x lies between.
  [[nodiscard]] double between(int x) const {
    return pitch_ * (static_cast<double>(std::distance(columns_.begin(), columns_.lower_bound(x))) - 0.5);
  }

 private:
  std::map<int, int> columns_;
  double pitch_ = 0;
  std::vector<Point> centres_;
};

}  // namespace

Scene drawCrossbarPlan(const CrossbarPlan& plan, double width, const Theme& theme, Legend& legend) {
  const double size = plan.states.size() > 12 ? kSmallSize + 0.5 : kLabelSize + 0.5;
  Point box{0, size + 4};
  for (const CrossbarPlan::State& state : plan.states)
    box.x = std::max(box.x, Label{state.label, {}, size}.box().width() + kSwitchWidth + 4);
  const Places places(plan, box, width);

  std::vector<Box> rows(plan.states.size());
  std::vector<double> tops(plan.states.size(), HUGE_VAL);
  for (const auto& [from, to, isShown] : plan.choices) {
    const Point stop{places.centreOf(to).x, places.centreOf(from).y};
    rows[from].include(Box::between(places.centreOf(from), stop));
    tops[to] = std::min(tops[to], stop.y);
  }
  Scene scene;
  for (std::size_t index = 0; index < plan.states.size(); ++index) {
    const Point centre = places.centreOf(index);
    for (const auto& [first, last] : plan.states[index].windows) {
      const auto clear = [&](double x) {
        return x + std::copysign(std::max(box.x / 2 - std::abs(x - centre.x), 0.0), x - centre.x);
      };
      addWindow(scene, {clear(places.between(first) + 2), centre.y},
                {clear(places.between(last) - 2), centre.y}, theme);
      legend.insert(Sign::PlannedWindow);
    }
  }
  for (std::size_t index = 0; index < plan.states.size(); ++index) {
    const Point centre = places.centreOf(index);
    if (tops[index] < centre.y)
      scene.addLine({centre.x, tops[index]}, centre, theme.lineOf(plan.states[index].mover, 0.6));
    if (rows[index].high.x > centre.x)
      scene.addLine(centre, rows[index].high, theme.lineOf(Player::Left, 0.6));
    if (rows[index].low.x < centre.x)
      scene.addLine(centre, rows[index].low, theme.lineOf(Player::Right, 0.6));
  }
  Paths stops{{}, Stroke::Closed, {theme.accent}};
  for (const auto& [from, to, isShown] : plan.choices) {
    const Point stop{places.centreOf(to).x, places.centreOf(from).y};
    if (isShown)
      scene.add(Paths{{{places.centreOf(from), stop, places.centreOf(to)}},
                      Stroke::Open,
                      {{}, theme.inkOf(plan.states[to].mover), 1.9}});
    stops.lines.push_back(diamond(stop, 2.1));
    legend.insert({plan.states[to].mover == Player::Left ? Sign::LeftsRoute : Sign::RightsRoute,
                   Sign::IntendedStop, Sign::PlannedSwitch});
  }
  scene.add(std::move(stops));
  for (std::size_t index = 0; index < plan.states.size(); ++index) {
    const CrossbarPlan::State& state = plan.states[index];
    const Point centre = places.centreOf(index);
    const bool isWhole = index == 0;
    scene.addBox(Box::around(centre, box),
                 {isWhole ? theme.page : theme.washOf(state.mover),
                  isWhole ? theme.text : theme.inkOf(state.mover), isWhole || state.isShown ? 1.3 : 0.6});
    const bool hasRow = rows[index].width() > 0;
    const Point partner{hasRow ? 1.0 * signOf(state.mover) : 0, 0};
    if (hasRow) addSign(scene, Sign::PlannedSwitch, centre + (box.x - kSwitchWidth - 2) / 2 * partner, theme);
    scene.add(Label{state.label, centre - (kSwitchWidth + 1) / 2 * partner, size, theme.text});
  }
  Label start{{"start", {}}, places.centreOf(0) - Point{0, box.y / 2 + 6}, kSmallSize + 0.5, theme.text};
  scene.add(start);
  return scene;
}

}  // namespace konane
