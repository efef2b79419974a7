#include "render/diagrams.hpp"

#include <algorithm>

namespace konane {
namespace {

/// Draws a subtree, and gives the x of its root with it.
std::pair<Scene, double> drawSubtree(const TreeNode& node, const Theme& theme) {
  constexpr double kGap = 12;
  constexpr double kLeastSlant = 12;
  Scene scene;
  std::vector<double> tops;
  double next = 0;
  for (const TreeNode& child : node.children) {
    const auto [subtree, rootX] = drawSubtree(child, theme);
    tops.push_back(next + rootX - subtree.bounds().low.x);
    next = scene.place(subtree, {next, 0}).high.x + kGap;
  }
  double x = tops.empty() ? 0 : (tops.front() + tops.back()) / 2;
  // Left's moves lean left and Right's right, where all are one player's.
  if (!tops.empty() && node.children.back().mover == Player::Left) x += kLeastSlant;
  if (!tops.empty() && node.children.front().mover == Player::Right) x -= kLeastSlant;
  const double rise = tops.empty() ? 0 : std::clamp((tops.back() - tops.front()) / 6, 24.0, 48.0);
  const Box& own = node.picture.bounds();
  scene.place(node.picture, {x - own.width() / 2, -rise - own.height()});
  for (std::size_t index = 0; index < tops.size(); ++index) {
    scene.addLine({x + (tops[index] - x) / 12, 2 - rise}, {tops[index], -2},
                  theme.lineOf(node.children[index].mover, 0.7));
  }
  return {std::move(scene), x};
}

/// Adds a label unless it would touch an earlier one.
bool addIfClear(Scene& scene, std::vector<Box>& placed, const Label& label) {
  const Box box = label.box().grown(1);
  if (std::ranges::any_of(placed, [&](const Box& other) { return box.meets(other); })) return false;
  placed.push_back(box);
  scene.add(label);
  return true;
}

}  // namespace

Scene drawTree(const TreeNode& root, const Theme& theme) { return drawSubtree(root, theme).first; }

Scene drawThermograph(const ThermographPicture& thermograph, const Theme& theme) {
  const auto& [left, right] = thermograph.walls;
  const Point summit = left.back();
  const double span = left.front().x - right.front().x;
  // One scale for both axes keeps the walls at 45 degrees.
  const double scale = span > 0 ? std::min(190 / span, 130 / summit.y) : 1;
  const auto at = [&](double value, double temperature) {
    return scale * Point{summit.x - value, -temperature};
  };
  const double axisX = at(left.front().x, 0).x - 24;
  const double top = at(0, summit.y).y - (span > 0 ? 36 : 70);
  Scene scene;
  const Paint faint{{}, theme.faintText, 0.5};
  scene.addLine({axisX, 0}, {at(right.front().x, 0).x + 24, 0}, faint);
  scene.addArrow({axisX, 0}, {axisX, top}, faint);
  scene.add(Label{{"t", "$t$"}, {axisX - 6, top + 3}, kLabelSize, theme.text});
  std::vector<Box> placed;
  for (const auto& tick : thermograph.values) {
    const Point foot = at(tick.at, 0);
    if (addIfClear(scene, placed, {tick.label, foot + Point{0, 10}, kTitleSize, theme.text}))
      scene.addLine(foot, foot + Point{0, 3}, faint);
  }
  for (const auto& tick : thermograph.temperatures) {
    Label label{tick.label, {}, kTitleSize, theme.text};
    const double y = at(0, tick.at).y;
    label.centre = {axisX - 5 - label.box().width() / 2, y};
    if (addIfClear(scene, placed, label)) scene.addLine({axisX - 3, y}, {0, y}, {{}, theme.grid, 0.5, true});
  }
  scene.addLine({0, 0}, at(summit.x, summit.y), {{}, theme.grid, 0.5, true});
  for (const auto& [wall, ink] : {std::pair(&left, theme.left), std::pair(&right, theme.right)}) {
    Paths line{{{}}, Stroke::Open, {{}, ink, 1.3}};
    for (const Point corner : *wall) line.lines[0].push_back(at(corner.x, corner.y));
    scene.add(std::move(line));
  }
  scene.addArrow(at(summit.x, summit.y), {0, top}, {{}, theme.text, 1.3});
  return scene;
}

}  // namespace konane
