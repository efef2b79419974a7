#include "render/signs.hpp"

#include "render/cell_shapes.hpp"

namespace konane {
namespace {

// clang-format off
constexpr auto kNames = std::to_array<const char*>({
    "rubber band", "taps", "turning point", "guard", "switch", "window", "free moves", "band", "arm", "stairs",
    "Left’s lane", "Right’s lane", "focal point", "fork", "intended stop", "punished stop",
    "Black’s move", "White’s move", "captured", "threat",
    "rubber band", "taps", "turning point", "threat", "switch", "window", "band", "stairs"});
// clang-format on
static_assert(kNames.size() == static_cast<std::size_t>(Sign::PlannedStairs) + 1);

}  // namespace

const char* nameOf(Sign sign) { return kNames.at(static_cast<std::size_t>(sign)); }

Line diamond(Point centre, double radius) {
  return {centre + Point{radius, 0}, centre + Point{0, radius}, centre - Point{radius, 0},
          centre - Point{0, radius}};
}

Line triangle(Point centre, double radius) {
  return {centre + radius * Point{0, 1}, centre + radius * Point{-0.9, -0.65},
          centre + radius * Point{0.9, -0.65}};
}

std::vector<Line> cross(Point centre, double radius) {
  const Line corners = Box{centre, centre}.grown(radius * std::sqrt(0.5)).corners();
  return {{corners[0], corners[2]}, {corners[1], corners[3]}};
}

void addSpring(Scene& scene, Point from, Point to, const Theme& theme) {
  const double length = (to - from).length();
  const int bends = std::max(3, static_cast<int>(std::lround(length / 2.2)));
  const Point swing = (2.3 / length) * (to - from).across();
  Line spring{from};
  for (int bend = 0; bend < bends; ++bend)
    spring.push_back(from + ((bend + 0.5) / bends) * (to - from) + (bend % 2 == 0 ? 1 : -1) * swing);
  spring.push_back(to);
  const Point side = 1.3 * swing;
  scene.add(Paths{{{from + side, to + side, to - side, from - side}}, Stroke::Closed, {theme.tints[0].fill}});
  scene.add(Paths{{spring}, Stroke::Open, {{}, theme.text, 0.5}});
}

void addWindow(Scene& scene, Point from, Point to, const Theme& theme) {
  const Point side = (2.2 / (to - from).length()) * (to - from).across();
  addTinted(scene, {Box::between(from - side, to + side).corners()}, theme.tints[2], theme, 5);
}

void addSign(Scene& scene, Sign sign, Point centre, const Theme& theme) {
  const Point half{kSignSize.x / 2, 0};
  const Box patch = Box::around(centre, {12, 7.5});
  const Paint thin{{}, theme.text, 0.5};
  switch (sign) {
    case Sign::LeftsRoute: return scene.addLine(centre - half, centre + half, theme.lineOf(Player::Left, 1));
    case Sign::RightsRoute:
      return scene.addLine(centre - half, centre + half, theme.lineOf(Player::Right, 1));
    case Sign::FocalPoint:
      scene.add(Discs{{centre}, 3.2, {theme.page, theme.accent, 0.9}});
      return scene.add(Discs{{centre}, 1.1, {theme.accent}});
    case Sign::Fork: return scene.add(Paths{{triangle(centre, 3.6)}, Stroke::Closed, {theme.accent}});
    case Sign::IntendedStop: return scene.add(Paths{{diamond(centre, 2.8)}, Stroke::Closed, {theme.accent}});
    case Sign::PunishedStop:
      return scene.add(Paths{{diamond(centre, 2.5)}, Stroke::Closed, {theme.board, theme.accent, 0.5}});
    case Sign::BlacksMove:
    case Sign::WhitesMove: {
      const Ink ink = sign == Sign::BlacksMove ? theme.left : theme.right;
      const Point base = centre + 0.35 * half;
      scene.addLine(centre - half, base, {{}, ink, 1.1});
      return scene.add(Paths{{{centre + half, base + Point{0, 1.9}, base - Point{0, 1.9}}},
                             Stroke::Closed,
                             {sign == Sign::BlacksMove ? ink : theme.whiteStone, ink, 0.7}});
    }
    case Sign::Captured: return scene.add(Paths{cross(centre, 2.8), Stroke::Open, {{}, theme.text, 0.8}});
    case Sign::Threat: return scene.addArrow(centre - half, centre + half, {{}, theme.text, 0.6, true});
    case Sign::PlannedStairs:
      return scene.add(Paths{{{centre + Point{-4.5, 4}, centre + Point{-4.5, 1.3}, centre + Point{-1.5, 1.3},
                               centre + Point{-1.5, -1.3}, centre + Point{1.5, -1.3}, centre + Point{1.5, -4},
                               centre + Point{4.5, -4}, centre + Point{4.5, 4}}},
                             Stroke::Closed,
                             {theme.tints[4].fill, theme.text, 0.5}});
    case Sign::PlannedForkBand:
    case Sign::PlannedBand: return addSpring(scene, centre - half, centre + half, theme);
    case Sign::PlannedTaps:
      scene.addBox(Box::around(centre, {8, 8}), {theme.tints[1].fill, theme.text, 0.5});
      return scene.add(Label{{"T", {}}, centre, kSmallSize, theme.text});
    case Sign::PlannedTurn: return scene.add(Discs{{centre}, 2.3, {theme.text}});
    case Sign::PlannedThreat: return scene.addArrow(centre - 0.8 * half, centre + 0.8 * half, thin);
    case Sign::PlannedSwitch:
      return scene.add(Paths{{{centre + Point{-2.2, -3.4}, centre + Point{2.2, -3.4},
                               centre + Point{-2.2, 3.4}, centre + Point{2.2, 3.4}}},
                             Stroke::Closed,
                             {theme.tints[1].fill, theme.text, 0.5}});
    case Sign::PlannedWindow: return addWindow(scene, centre - half, centre + half, theme);
    default:
      for (const GadgetTint& row : kGadgetTints) {
        if (row.sign == sign || row.signOnCheckerboard == sign)
          addTinted(scene, {patch.corners()}, theme.tints.at(row.tint), theme, 6);
      }
  }
}

}  // namespace konane
