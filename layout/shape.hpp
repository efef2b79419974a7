#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "layout/construction.hpp"

namespace konane {

/// Part of a board in coordinates of its own. It hangs on a lane by the stop (0, 0), which the mover reaches
/// travelling toward +v.
struct Shape {
  /// Another shape that is part of this one, without being copied. Its sub-game 0 is this one's `owner`.
  struct Inset {
    std::shared_ptr<const Shape> shape;
    Frame frame;
    int owner = kNoSubgame;
  };

  std::vector<Spot> spots;
  std::vector<Subgame> subgames;
  std::vector<Inset> insets;
  Rect bounds;  // This and the count of stones take in the insets.
  std::int64_t stones = 0;
  int nextStop = 2;  // The lane is free to go on from this row.

  void add(const Spot& spot);
  /// Adds `part` through `frame`. What belongs to no sub-game in it goes to `owner`.
  void append(const Shape& part, const Frame& frame, int owner);
  /// Moves all but sub-game 0 into one inset, which makes the shape cheap to copy.
  void fold();
  /// Copies in what the insets hold.
  void unfold();
  /// Gives the shape turned, if it is tall, since pages and screens take a wide board better.
  [[nodiscard]] Shape turnedWide() const;
  /// Makes the smallest board that holds the spots.
  [[nodiscard]] Construction finish() &&;

 private:
  void append(const Shape& part, const Frame& frame, int owner, int firstNewSubgame);
};

/// Throws if no board may be so large.
void requireFewCells(std::int64_t cells);

/// Draws in a lane's frame: the mover travels along u = 0 toward +v, and its band lies toward +u.
class Pen {
 public:
  Pen(Shape& shape, Player mover, Gadget gadget, Frame frame = {})
      : shape_(&shape), mover_(mover), gadget_(gadget), frame_(frame) {}

  [[nodiscard]] Pen as(Gadget gadget) const { return {*shape_, mover_, gadget, frame_}; }
  [[nodiscard]] Pen swapped() const { return {*shape_, konane::opponent(mover_), gadget_, frame_}; }
  [[nodiscard]] Pen within(const Frame& frame) const { return {*shape_, mover_, gadget_, frame_(frame)}; }

  void mover(Cell cell) const { put(cell, colourOf(mover_)); }
  void opponent(Cell cell) const { put(cell, opposite(colourOf(mover_))); }
  void landing(Cell cell) const { put(cell, Content::Empty); }

  /// Draws rows from the top down, the last starting at `corner`: M is the mover, O the opponent, + a
  /// landing.
  void picture(Cell corner, std::initializer_list<std::string_view> rows) const;

  /// Draws the spots of a shape in which Left is the mover.
  void copy(const Shape& shape) const {
    for (const Spot& spot : shape.spots)
      put(spot.cell, mover_ == Player::Left ? spot.content : opposite(spot.content));
  }

 private:
  void put(Cell cell, Content content) const { shape_->add({frame_(cell), content, gadget_, kNoSubgame}); }

  Shape* shape_;
  Player mover_;
  Gadget gadget_;
  Frame frame_;
};

}  // namespace konane
