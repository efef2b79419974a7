// This file decides whether two parts of a board are independent. A proof of a part's value is a strategy,
// and its footprint covers every position that the strategy can reach. If two footprints share no cell, and
// no jump across both could be legal whatever each has done, then the two strategies can be followed side by
// side in the whole position. So the values add.
#include "compiler/solver/footprints.hpp"

#include <numeric>
#include <utility>

namespace konane {

// calloc leaves pages untouched until they are used, and most of a large board is never played on.
Trail::Trail(const Position& position)
    : position_(position),
      scratch_(static_cast<Claim*>(std::calloc(position.size(), sizeof(Claim))), std::free) {
  if (!scratch_) throw std::bad_alloc();
}

std::span<const Mark> Trail::condenseFrom(std::size_t begin) {
  std::size_t kept = begin;
  for (std::size_t index = begin; index < marks_.size(); ++index) {
    const Mark mark = marks_[index];
    Claim& seen = scratch_[mark.square];
    if (seen.contents == 0) marks_[kept++] = mark;
    seen.contents |= mark.contents;
  }
  marks_.resize(kept);
  for (std::size_t index = begin; index < kept; ++index) {
    marks_[index].contents = std::exchange(scratch_[marks_[index].square], {}).contents;
  }
  return marksOf({begin, kept});
}

std::optional<std::pair<int, int>> Trail::claim(std::span<const Footprint> footprints) {
  for (int index = 0; index < std::ssize(footprints); ++index) {
    for (const Mark mark : marksOf(footprints[index])) {
      Claim& claim = scratch_[mark.square];
      const int owner = static_cast<int>(claim.owner) - 1;
      if (owner >= 0 && owner != index) return std::pair(owner, index);
      claim.owner = index + 1;
      claim.contents |= mark.contents;
    }
  }
  return std::nullopt;
}

bool Trail::couldBeLegal(Square from, int step) const {
  const auto mayHold = [&](Square square, Content content) {
    return position_.at(square) == content || (scratch_[square].contents & bitOf(content)) != 0;
  };
  return mayHold(from + 2 * step, Content::Empty) &&
         ((mayHold(from, Content::Black) && mayHold(from + step, Content::White)) ||
          (mayHold(from, Content::White) && mayHold(from + step, Content::Black)));
}

std::optional<int> Trail::rivalAcrossJump(Square square) const {
  const unsigned owner = scratch_[square].owner;
  for (const int step : position_.steps()) {
    for (const int distance : {1, 2}) {
      const unsigned rival = scratch_[square + distance * step].owner;
      if (rival == 0 || rival == owner) continue;
      for (int back = 0; back <= 2 - distance; ++back) {
        const Square first = square - back * step;
        if (couldBeLegal(first, step) || couldBeLegal(first + 2 * step, -step)) return rival - 1;
      }
    }
  }
  return std::nullopt;
}

std::optional<std::pair<int, int>> Trail::findConflict(std::span<const Footprint> footprints) {
  auto conflict = claim(footprints);
  // A crossing jump is seen from both sides, so the largest footprint need not look.
  const Footprint* largest =
      &*std::ranges::max_element(footprints, {}, [](Footprint f) { return f.end - f.begin; });
  for (int index = 0; index < std::ssize(footprints) && !conflict; ++index) {
    if (&footprints[index] == largest) continue;
    for (const Mark mark : marksOf(footprints[index])) {
      if (const auto rival = rivalAcrossJump(mark.square)) {
        conflict = std::minmax(index, *rival);
        break;
      }
    }
  }
  for (const Footprint footprint : footprints) {
    for (const Mark mark : marksOf(footprint)) scratch_[mark.square] = {};
  }
  return conflict;
}

std::vector<LiveJumps> clustersOf(const Position& position, const LiveJumps& live) {
  const auto touches = [&](Jump jump, Square square) {
    return Position::from(jump) == square || position.over(jump) == square || position.to(jump) == square;
  };
  boost::container::small_vector<int, 16> leader(live.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&](int index) {
    while (leader[index] != index) index = leader[index] = leader[leader[index]];
    return index;
  };
  const int reach = 4 * position.stride();
  for (int later = 1; later < std::ssize(live); ++later) {
    const Jump jump = live[later];
    for (int earlier = later - 1; earlier >= 0; --earlier) {
      const Jump other = live[earlier];
      if (Position::from(jump) - Position::from(other) > reach) break;
      if (touches(other, Position::from(jump)) || touches(other, position.over(jump)) ||
          touches(other, position.to(jump))) {
        const int first = leaderOf(earlier);
        const int second = leaderOf(later);
        leader[std::max(first, second)] = std::min(first, second);
      }
    }
  }
  std::vector<LiveJumps> clusters;
  boost::container::small_vector<std::size_t, 16> clusterOf(live.size());
  for (int index = 0; index < std::ssize(live); ++index) {
    const int first = leaderOf(index);
    if (first == index) {
      clusterOf[index] = clusters.size();
      clusters.emplace_back();
    }
    clusters[clusterOf[first]].push_back(live[index]);
  }
  return clusters;
}

}  // namespace konane
