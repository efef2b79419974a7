// A lane is a row of the opponent's stones, one on every other cell, along which the mover can run and stop
// anywhere. Pieces hang on it in order, each at the first stop where it touches nothing. Every stop between
// two pieces is unwanted, so a chain of rubber bands of at least the lane's punishment is laid beside them.
#include "layout/carvalho_santos/lane.hpp"

#include "layout/carvalho_santos/gadgets.hpp"

namespace konane {
namespace {

constexpr Frame kMirror{{}, kWest, kNorth};
// A stop takes one stone of the lane, and about four of the band and its blockers.
constexpr int kStonesPerBandedStop = 5;

/// Gives the n of each P_n in a chain that guards `stops` stops, or nothing if no chain is strong enough.
/// Short bands take fewer stones for each stop than long ones.
std::optional<std::vector<int>> bandChain(int stops, int punishment) {
  if (stops == 0) return std::vector<int>();
  const int shortest = std::max(2, punishment + punishment % 2);
  if (stops < shortest) return std::nullopt;
  std::vector<int> chain(stops / shortest, shortest - 1);
  chain.back() += stops % shortest;
  if (rubberBandStrength(chain.back()) >= punishment) return chain;
  if (chain.size() == 1) return std::nullopt;
  chain[chain.size() - 2] += chain.back() + 1;
  chain.pop_back();
  return chain;
}

/// Draws a band with its blockers, and marks the cells where a stone that captures the mover lands.
Shape bandShape(Player mover, int n) {
  Shape shape;
  const Pen pen(shape, mover, Gadget::Lane);
  drawRubberBand(pen, n);
  for (int stop = 0; stop <= n; ++stop) {
    pen.landing({-1, 2 * stop});
    if (stop < n) pen.opponent({-1, 2 * stop + 1});
  }
  return shape;
}

class LaneBuilder {
 public:
  LaneBuilder(Site& site, const Lane& lane) : site_(site), lane_(lane) {}

  void hang(const Shape& piece, bool isEnding) {
    std::optional<Placement> best = firstFit(piece, isEnding, firstStop_);
    if (!best) {
      // Only a lane that goes past its first stop needs the guard there.
      if (guardIsDue()) site_.add(*lane_.guard, {}, lane_.owner);
      if (guardIsDue()) firstBandedStop_ = firstStop_ + 2 * lane_.guardedStops;
      best = firstFit(piece, isEnding, kFarRow);
    }
    commit(piece, *best);
    firstStop_ = firstBandedStop_ = best->row + piece.nextStop;
  }

 private:
  struct Placement {
    int row = 0;
    bool mirrored = false;  // The last band before the piece is mirrored with it.
    std::vector<int> bands;
    std::int64_t cost = 0;
  };

  [[nodiscard]] bool guardIsDue() const { return firstStop_ == 2 && lane_.punishment > 0 && lane_.guard; }

  [[nodiscard]] Frame frameAt(int row, bool mirrored) const {
    return lane_.frame(Frame{{0, row}}(mirrored ? kMirror : Frame{}));
  }

  /// Finds the first fit. For an ending it also finds the first mirrored fit that is not much further on, and
  /// takes the cheaper.
  std::optional<Placement> firstFit(const Shape& piece, bool mayMirror, int lastRow) const {
    // Mirroring saves cells, which seldom pays for more than a dozen further stops.
    constexpr int kMirrorLeeway = 24;
    std::optional<Placement> plain = slide(piece, false, lastRow);
    if (!mayMirror || lane_.mirroring == Mirroring::Never) return plain;
    auto mirrored = slide(piece, true, plain ? std::min(lastRow, plain->row + kMirrorLeeway) : lastRow);
    if (lane_.mirroring == Mirroring::IfPossible && (mirrored || lastRow != kFarRow)) return mirrored;
    return mirrored && (!plain || mirrored->cost < plain->cost) ? mirrored : plain;
  }

  std::optional<Placement> slide(const Shape& piece, bool mirrored, int lastRow) const {
    std::size_t hint = 0;
    for (int row = firstBandedStop_; row <= lastRow; row += 2) {
      const auto bands = bandChain(lane_.punishment > 0 ? (row - firstBandedStop_) / 2 : 0, lane_.punishment);
      if (!bands) continue;
      Rect unmirroredBands;
      if (mirrored && !bands->empty()) {
        const int lastBandRow = row - 2 * (bands->back() + 1);
        std::size_t bandHint = 0;
        if (!site_.fits(bandShape(lane_.mover, bands->back()), frameAt(lastBandRow, true), {}, bandHint))
          continue;
        if (bands->size() > 1)
          unmirroredBands = lane_.frame(Rect{{0, firstBandedStop_ - 2}, {5, lastBandRow}});
      }
      if (!site_.fits(piece, frameAt(row, mirrored), unmirroredBands, hint)) continue;
      Rect bounds = site_.extent();
      bounds.include(frameAt(row, mirrored)(piece.bounds));
      return Placement{
          row, mirrored, *bands,
          layoutCost(row / 2 * std::int64_t{lane_.punishment > 0 ? kStonesPerBandedStop : 1}, bounds)};
    }
    return std::nullopt;
  }

  void commit(const Shape& piece, const Placement& placement) {
    Shape stretch;
    const Pen pen(stretch, lane_.mover, Gadget::Lane);
    for (int stop = firstStop_; stop <= placement.row; stop += 2) {
      if (stop > 2) pen.opponent({0, stop - 1});
      pen.landing({0, stop});
    }
    site_.add(stretch, lane_.frame, lane_.owner);
    int row = firstBandedStop_;
    for (const int& n : placement.bands) {
      site_.add(bandShape(lane_.mover, n), frameAt(row, placement.mirrored && &n == &placement.bands.back()),
                lane_.owner);
      row += 2 * (n + 1);
    }
    const std::size_t option = site_.shape().subgames.size();
    site_.add(piece, frameAt(placement.row, placement.mirrored), lane_.owner);
    std::vector<Move>& exchange = site_.shape().subgames[option].exchange;
    exchange.insert(exchange.begin(), {lane_.frame.origin, lane_.frame(Cell{0, placement.row})});
  }

  Site& site_;
  const Lane& lane_;
  int firstStop_ = 2;
  int firstBandedStop_ = 2;
};

}  // namespace

void layLane(Site& site, const Lane& lane, std::span<const Shape* const> turningPoints, const Shape& ending) {
  LaneBuilder builder(site, lane);
  for (const Shape* turningPoint : turningPoints) builder.hang(*turningPoint, false);
  builder.hang(ending, true);
}

std::vector<Rect> corridor(bool banded, int firstRow, int lastRow) {
  if (!banded) return {{{-1, firstRow}, {1, lastRow}}};
  // A band is narrower at its two ends than between them, so it takes two rectangles.
  return {{{-2, firstRow}, {2, lastRow}}, {{-2, firstRow + 2}, {5, lastRow - 2}}};
}

std::int64_t layoutCost(std::int64_t stones, const Rect& bounds) {
  // A construction has about five cells for each stone, so this lets the stones decide most choices.
  constexpr int kCellsPerStone = 8;
  return kCellsPerStone * stones + bounds.area();
}

}  // namespace konane
