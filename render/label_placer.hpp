#pragma once

#include "render/scene.hpp"

namespace konane {

/// Finds room for labels on and around a picture, so that they cover nothing that was reserved, nor each
/// other.
class LabelPlacer {
 public:
  struct Place {
    Box box;
    Point anchor;
  };

  explicit LabelPlacer(const Box& picture);

  void reserve(const Box& box) { mark(box, Use::Picture); }
  void reserve(const Line& line);

  /// Reserves the free place of this size that is best for naming one of the anchors, and the way from it to
  /// that anchor.
  std::optional<Place> place(Point size, const std::vector<Point>& anchors);

 private:
  enum class Use : std::uint8_t { Free, Picture, Label };

  void mark(const Box& box, Use use);
  [[nodiscard]] bool isFree(const Box& box) const;
  /// Rates what a line from a label to its anchor would cross.
  [[nodiscard]] double costOfLeader(Point from, Point to) const;
  [[nodiscard]] int columnAt(double x) const;
  [[nodiscard]] int rowAt(double y) const;

  Box picture_;
  Box area_;
  double pixel_;
  int columns_;
  int rows_;
  std::vector<Use> uses_;
};

}  // namespace konane
