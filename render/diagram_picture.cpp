#include "render/diagram_picture.hpp"

#include "render/board_view.hpp"

namespace konane {
namespace {

using Look = Diagram::Look;

class DiagramPainter {
 public:
  DiagramPainter(double cell, const Theme& theme) : cell_(cell), theme_(theme) { scene_.noteDetail(cell); }

  Scene draw(const Diagram& diagram) {
    if (diagram.hasGround) drawGround(diagram);
    for (const Diagram::Edge& edge : diagram.edges) drawEdge(edge);
    for (const Diagram::Piece& piece : diagram.pieces) drawPiece(piece);
    for (const auto& [at, text] : diagram.words)
      scene_.add(Label{{text, {}}, pointOf(at), std::min(kLabelSize, 0.7 * cell_), theme_.text});
    return std::move(scene_);
  }

 private:
  [[nodiscard]] Point pointOf(Diagram::Spot spot) const { return cell_ * Point{spot.x, -spot.y}; }
  [[nodiscard]] double rim() const { return std::min(0.6, 0.07 * cell_); }

  void drawGround(const Diagram& diagram) {
    std::vector<double> xs;
    for (const Diagram::Piece& piece : diagram.pieces) xs.push_back(piece.at.x);
    for (const Diagram::Words& words : diagram.words) xs.push_back(words.at.x);
    if (xs.empty()) xs.push_back(0);
    const auto [low, high] = std::ranges::minmax(xs);
    scene_.addLine(pointOf({low - 0.7, 0}), pointOf({high + 0.7, 0}), {{}, theme_.faintText, 1.3 * rim()});
  }

  /// The three kinds differ without colour: Left's is solid, Right's hollow, and a shared one dashed.
  void drawEdge(const Diagram::Edge& edge) {
    constexpr Ink kGreen{0x009e73};
    const auto stroke = [&](Ink ink, double width) {
      scene_.add(
          Paths{{{pointOf(edge.from), pointOf(edge.firstPull), pointOf(edge.secondPull), pointOf(edge.to)}},
                Stroke::Curved,
                {{}, ink, width * cell_, !edge.owner}});
    };
    if (!edge.owner) return stroke(kGreen, 0.09);
    stroke(theme_.inkOf(*edge.owner), 0.17);
    if (edge.owner == Player::Right) stroke(theme_.page, 0.08);
  }

  void drawPiece(const Diagram::Piece& piece) {
    const Point centre = pointOf(piece.at);
    if (piece.look == Look::Cell || piece.look == Look::Blocked) {
      return scene_.addBox(
          Box::around(centre, {cell_, cell_}),
          {piece.look == Look::Cell ? theme_.board : theme_.faintText, theme_.faintText, 0.7 * rim()},
          Role::Ground);
    }
    if (piece.look == Look::Joint) return scene_.add(Discs{{centre}, 0.11 * cell_, {theme_.text}});
    const bool isBlack = piece.owner == Player::Left;
    const Ink fill = !piece.owner ? theme_.tints.front().fill
                     : isBlack    ? theme_.blackStone
                                  : theme_.whiteStone;
    scene_.add(Discs{{centre},
                     kStoneRadius * cell_ - rim() / 2,
                     {fill, isBlack ? theme_.blackRim : theme_.whiteRim, rim()},
                     Role::Stone});
    if (piece.look == Look::Stone) return;
    Line sign = piece.look == Look::Queen ? Line{{-0.18, 0.16}, {-0.24, -0.15}, {-0.1, -0.01}, {0, -0.22},
                                                 {0.1, -0.01},  {0.24, -0.15},  {0.18, 0.16}}
                                          : Line{{-0.15, 0.19}, {-0.06, 0}, {-0.15, -0.19}, {0.25, 0}};
    for (Point& point : sign) point = centre + cell_ * Point{isBlack ? point.x : -point.x, point.y};
    scene_.add(
        Paths{{sign}, Stroke::Closed, {isBlack ? theme_.whiteStone : theme_.blackStone}, Role::OnStone});
  }

  double cell_;
  const Theme& theme_;
  Scene scene_;
};

}  // namespace

Scene drawDiagram(const Diagram& diagram, double cell, const Theme& theme) {
  return DiagramPainter(cell, theme).draw(diagram);
}

Scene inRow(const std::vector<Scene>& pictures, double gap) {
  Scene row;
  double next = 0;
  for (const Scene& picture : pictures) {
    if (!picture.items().empty())
      next = row.place(picture, {next, -picture.bounds().height() / 2}).high.x + gap;
  }
  return row;
}

}  // namespace konane
