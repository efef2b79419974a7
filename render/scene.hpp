#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace konane {

/// A point is measured in 1/72 inch, which TeX calls `bp`, with y growing downward.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double times, Point p) { return {times * p.x, times * p.y}; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
  /// Gives the vector of the same length, a quarter turn on.
  [[nodiscard]] Point across() const { return {-y, x}; }
};

/// This is TeX's `pt`, 1/72.27 inch.
inline constexpr double kTexPoint = 72 / 72.27;

struct Box {
  Point low{1e18, 1e18};
  Point high{-1e18, -1e18};

  static Box around(Point centre, Point size) { return {centre - 0.5 * size, centre + 0.5 * size}; }
  static Box between(Point a, Point b);
  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] Point size() const { return high - low; }
  [[nodiscard]] Point centre() const { return 0.5 * (low + high); }
  [[nodiscard]] Box grown(double margin) const {
    return {low - Point{margin, margin}, high + Point{margin, margin}};
  }
  [[nodiscard]] bool meets(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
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

/// Says what an item is to the stones of a board.
enum class Role : std::uint8_t {
  Other,    // It keeps clear of every stone.
  Ground,   // It lies beneath the stones.
  Stone,    //
  OnStone,  // It marks one stone, and lies within that stone.
};

enum class Stroke : std::uint8_t {
  Open,
  Closed,
  Area,    // The closed lines bound one shape, and those that run against the first are its holes.
  Curved,  // After a line's first point, each three are the two controls and the end of a cubic curve.
};

using Line = std::vector<Point>;

struct Paths {
  std::vector<Line> lines;
  Stroke form = Stroke::Open;
  Paint paint;
  Role role = Role::Other;

  [[nodiscard]] bool isClosed() const { return form == Stroke::Closed || form == Stroke::Area; }
};

struct Discs {
  std::vector<Point> centres;
  double radius = 0;
  Paint paint;
  Role role = Role::Other;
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
  [[nodiscard]] bool hasCells() const { return std::isfinite(finestDetail_); }
  void noteDetail(double size) { finestDetail_ = size < finestDetail_ ? size : finestDetail_; }

  void add(Primitive item);
  void addLine(Point from, Point to, const Paint& paint, Role role = Role::Other) {
    add(Paths{{{from, to}}, Stroke::Open, paint, role});
  }
  void addBox(const Box& box, const Paint& paint, Role role = Role::Other) {
    add(Paths{{box.corners()}, Stroke::Closed, paint, role});
  }
  /// Widens the bounds, and draws nothing.
  void makeRoom(const Box& box) { bounds_.include(box); }
  /// The line is drawn with `paint`, and its head is filled with the same ink.
  void addArrow(Point from, Point to, const Paint& paint, Role role = Role::Other);
  /// Adds another scene with the top left corner of its bounds at `corner`, and returns where it lies.
  Box place(const Scene& other, Point corner);
  /// Adds another scene under this one, centred.
  Box placeBelow(const Scene& other, double gap);
  /// Scales everything, lines and lettering too.
  void scale(double factor);

 private:
  std::vector<Primitive> items_;
  Box bounds_;
  double finestDetail_ = HUGE_VAL;
};

/// A scene, with the words that stand for it where it cannot be seen.
struct Picture {
  Scene scene;
  std::string title;
  std::string description;
};

}  // namespace konane
