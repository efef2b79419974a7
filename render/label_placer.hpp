#pragma once

#include "render/scene.hpp"

namespace konane {

/// Finds room for labels on and around a picture, so that they cover nothing that was reserved, nor each
/// other.
class LabelPlacer {
 public:
  explicit LabelPlacer(const Box& picture);

  void reserve(const Box& box);
  void reserveOutline(const Box& box);

  /// Reserves the free place of this size that is best for naming `subject`: inside it, or else near it.
  std::optional<Box> place(Point size, const Box& subject);

 private:
  [[nodiscard]] int columnAt(double x) const;
  [[nodiscard]] int rowAt(double y) const;

  Box picture_;
  Box area_;
  double pixel_;
  int columns_;
  int rows_;
  std::vector<std::uint8_t> taken_;
};

}  // namespace konane
