#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace konane {

/// A point is measured in printer's points, with y growing downward.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double times, Point p) { return {times * p.x, times * p.y}; }
};

struct Box {
  Point low{1e18, 1e18};
  Point high{-1e18, -1e18};

  static Box around(Point centre, Point size) { return {centre - 0.5 * size, centre + 0.5 * size}; }
  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] Point centre() const { return 0.5 * (low + high); }
  [[nodiscard]] Box grown(double margin) const {
    return {low - Point{margin, margin}, high + Point{margin, margin}};
  }
  [[nodiscard]] Point nearestTo(Point point) const;
  [[nodiscard]] std::vector<Point> corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
  void include(const Box& other);
};

/// An ink is written 0xRRGGBB.
enum class Ink : std::uint32_t {};

struct Paint {
  std::optional<Ink> fill;
  std::optional<Ink> stroke;
  double width = 0;
  bool dashed = false;
};

/// Words to print. They are printed as typed, but TikZ takes `latex` in their place where there is any.
struct Text {
  std::string plain;
  std::string latex;

  [[nodiscard]] bool empty() const { return plain.empty() && latex.empty(); }
  /// Cairo cannot set LaTeX, so without plain words it prints the source.
  [[nodiscard]] Text orSource() const { return {plain.empty() ? latex : plain, latex}; }
};

struct Paths {
  std::vector<std::vector<Point>> lines;
  bool closed = false;
  Paint paint;
};

struct Discs {
  std::vector<Point> centres;
  double radius = 0;
  Paint paint;
};

struct Label {
  Text text;
  Point centre;
  double size = 0;
  Ink ink{};

  [[nodiscard]] Box box() const;
};

using Primitive = std::variant<Paths, Discs, Label>;

/// A picture, described once for every back end. Later items cover earlier ones.
class Scene {
 public:
  [[nodiscard]] const std::vector<Primitive>& items() const { return items_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// The side of the smallest cell drawn, which decides how many pixels a PNG needs.
  [[nodiscard]] double finestDetail() const { return finestDetail_; }
  void noteDetail(double size) { finestDetail_ = size < finestDetail_ ? size : finestDetail_; }

  void add(Primitive item);
  void addLine(Point from, Point to, const Paint& paint) { add(Paths{{{from, to}}, false, paint}); }
  void addBox(const Box& box, const Paint& paint) { add(Paths{{box.corners()}, true, paint}); }
  void addArrow(Point from, Point to, Ink ink, double width, bool dashed = false);
  /// Adds another scene with the top left corner of its bounds at `corner`, and returns where it lies.
  Box place(const Scene& other, Point corner);

 private:
  std::vector<Primitive> items_;
  Box bounds_;
  double finestDetail_ = 1e18;
};

}  // namespace konane
