// As in the paper, Left's lane runs up from the focal point and Right's runs down. A plan with many options
// would be taller than a page, so there both lanes run down, side by side.
#include "render/schematics.hpp"

namespace konane {
namespace {

constexpr std::size_t kMostOptionsInLine = 8;
// These are lengths in points.
constexpr double kStretch = 34;   // A lane runs this far before its first stop,
constexpr double kLastLeg = 15;   // and this far from a corner to its option.
constexpr double kClearance = 8;  // A box ends this far before the next responder's lane.
constexpr double kThreat = 13;

class LanePainter {
 public:
  LanePainter(Scene& scene, Point box, const Theme& theme, Legend& legend)
      : scene_(scene), box_(box), theme_(theme), legend_(legend) {}

  /// The lane runs along `ahead`, and its options hang toward `aside`.
  void draw(const std::vector<LanePlan::Branch>& branches, Player mover, Point start, Point ahead,
            Point aside) {
    if (branches.empty()) return;
    legend_.insert(mover == Player::Left ? Sign::LeftsRoute : Sign::RightsRoute);
    const double pitch = kLastLeg + box_.y + kClearance;
    const auto stopOf = [&](std::size_t index) { return start + (kStretch + index * pitch) * ahead; };
    line(start, stopOf(branches.size() - 1), mover, false);
    for (std::size_t index = 0; index < branches.size(); ++index) {
      if (branches[index].isShown) line(start, stopOf(index), mover, true);
    }
    for (std::size_t index = 0; index < branches.size(); ++index) {
      const LanePlan::Branch& branch = branches[index];
      const Point stop = stopOf(index);
      if (branch.isBanded[0])
        spring(stop - (index == 0 ? kStretch - 9 : pitch - 16.5) * ahead, stop - 5.5 * ahead);
      if (branch.hasTurningPoint) {
        turningPoint(branch, mover, stop, ahead, aside);
      } else {
        option(branch, mover, stop + box_.y / 2 * ahead);
      }
    }
  }

  /// On a checkerboard a lane has one good stop. For several options it ends at a further focal point, where
  /// the opponent's lane leads to a fork.
  void drawWithFork(const std::vector<LanePlan::Branch>& branches, Player mover, bool hasWindow, Point start,
                    Point ahead, Point aside) {
    if (branches.empty()) return;
    legend_.insert({Sign::LeftsRoute, Sign::RightsRoute});
    const bool isShown = std::ranges::any_of(branches, &LanePlan::Branch::isShown);
    const Point end = start + kStretch * ahead;
    line(start, end, mover, isShown);
    if (hasWindow) window(start + 9 * ahead, start + 24 * ahead);
    if (branches.size() == 1) return option(branches[0], mover, end + box_.y / 2 * ahead);
    const Point fork = end + kStretch * aside;
    const double pitch = box_.y + kClearance;
    const auto stopOf = [&](std::size_t index) {
      return fork + (kLastLeg + box_.y / 2 + index * pitch) * ahead;
    };
    line(end, end + kLastLeg * ahead, mover, false);
    line(end, fork, opponent(mover), isShown);
    window(end + 9 * aside, end + 24 * aside);
    line(fork, stopOf(branches.size() - 1), mover, false);
    for (std::size_t index = 0; index < branches.size(); ++index) {
      if (branches[index].isShown) line(fork, stopOf(index), mover, true);
    }
    for (std::size_t index = 0; index < branches.size(); ++index) {
      const Point stop = stopOf(index);
      addSpring(scene_, index == 0 ? fork + 6 * ahead : stopOf(index - 1) + 3 * ahead, stop - 3 * ahead,
                theme_);
      line(stop, stop + kLastLeg * aside, mover, branches[index].isShown);
      option(branches[index], mover, stop + (kLastLeg + box_.x / 2) * aside);
    }
    legend_.insert(Sign::PlannedForkBand);
    sign(Sign::PlannedStairs, end + (kLastLeg + 4) * ahead);
    sign(Sign::FocalPoint, end);
    sign(Sign::Fork, fork);
  }

 private:
  void window(Point from, Point to) {
    addWindow(scene_, from, to, theme_);
    legend_.insert(Sign::PlannedWindow);
  }

  void line(Point from, Point to, Player player, bool isBold) {
    if (isBold) scene_.addLine(from, to, {{}, theme_.page, 1.2});
    scene_.addLine(from, to, theme_.lineOf(player, isBold ? 1.9 : 0.9));
  }

  void spring(Point from, Point to) {
    addSpring(scene_, from, to, theme_);
    legend_.insert(Sign::PlannedBand);
  }

  void sign(Sign kind, Point centre) {
    addSign(scene_, kind, centre, theme_);
    legend_.insert(kind);
  }

  void threat(const char* name, Point from, Point way) {
    scene_.addArrow(from, from + kThreat * way, {{}, theme_.text, 0.5});
    scene_.add(
        Label{{name, std::string("$") + name + "$"}, from + (kThreat + 4) * way, kLabelSize, theme_.text});
    legend_.insert(Sign::PlannedThreat);
  }

  void turningPoint(const LanePlan::Branch& branch, Player mover, Point stop, Point ahead, Point aside) {
    const double reach = std::max(box_.x + 14, 52.0);
    const Point corner = stop + reach * aside;
    line(stop, corner, opponent(mover), branch.isShown);
    line(corner, corner + kLastLeg * ahead, mover, branch.isShown);
    legend_.insert({Sign::LeftsRoute, Sign::RightsRoute});
    if (branch.isBanded[1]) spring(stop + (reach / 2 - 11) * aside, stop + (reach / 2 + 11) * aside);
    if (branch.isBanded[2]) spring(corner + 3.5 * ahead, corner + (kLastLeg - 2.5) * ahead);
    threat("s", stop, -1 * aside);
    threat("t", corner, aside);
    if (branch.hasTaps) sign(Sign::PlannedTaps, stop + 9 * ahead);
    sign(Sign::PlannedTurn, stop);
    option(branch, mover, corner + (kLastLeg + box_.y / 2) * ahead);
  }

  void option(const LanePlan::Branch& branch, Player mover, Point centre) {
    scene_.addBox(Box::around(centre, box_),
                  {theme_.washOf(mover), theme_.inkOf(mover), branch.isShown ? 1.6 : 0.7});
    scene_.place(branch.content, centre - 0.5 * branch.content.bounds().size());
  }

  Scene& scene_;
  Point box_;
  const Theme& theme_;
  Legend& legend_;
};

}  // namespace

Scene drawLanePlan(const LanePlan& plan, const Theme& theme, Legend& legend) {
  Point box{30, 0};
  for (const Player player : kPlayers) {
    for (const LanePlan::Branch& branch : plan.lanes[player]) {
      const Point size = branch.content.bounds().size() + Point{10, 3};
      box = {std::max(box.x, size.x), std::max(box.y, size.y)};
    }
  }
  Scene scene;
  LanePainter painter(scene, box, theme, legend);
  Label name{plan.name, {}, kTitleSize, theme.text};
  const bool isFolded = plan.lanes.left.size() + plan.lanes.right.size() > kMostOptionsInLine;
  for (const Player player : kPlayers) {
    const Point aside{-1.0 * signOf(player), 0};
    const Point start = isFolded ? std::max(box.x / 2 + 6, kThreat + 14) * aside : Point{};
    if (!plan.lanes[player].empty() && isFolded) scene.addLine({}, start, theme.lineOf(player, 0.9));
    const Point ahead{0, isFolded ? 1.0 : -signOf(player)};
    if (plan.withWindow) {
      painter.drawWithFork(plan.lanes[player], player, plan.withWindow == player, start, ahead, aside);
    } else {
      painter.draw(plan.lanes[player], player, start, ahead, aside);
    }
  }
  addSign(scene, Sign::FocalPoint, {}, theme);
  legend.insert(Sign::FocalPoint);
  name.centre = isFolded ? Point{0, -12} : Point{8 + name.box().width() / 2, 0};
  scene.add(name);
  return scene;
}

}  // namespace konane
