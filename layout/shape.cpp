#include "layout/shape.hpp"

#include <map>
#include <span>

#include "base/errors.hpp"

namespace konane {
namespace {

Subgame moved(Subgame subgame, const auto& frame) {
  subgame.focalPoint = frame(subgame.focalPoint);
  if (!subgame.region.empty())
    subgame.region = Rect::spanning(frame(subgame.region.low), frame(subgame.region.high));
  for (Move& run : subgame.exchange) run = {frame(run.from), frame(run.to)};
  return subgame;
}

}  // namespace

void Shape::add(const Spot& spot) {
  spots.push_back(spot);
  bounds.include(spot.cell);
  if (isStone(spot.content)) ++stones;
}

void Shape::append(const Shape& part, const Frame& frame, int owner) {
  append(part, frame, owner, 0);
  bounds.include(frame(part.bounds));
  stones += part.stones;
}

void Shape::append(const Shape& part, const Frame& frame, int owner, int firstNewSubgame) {
  const int offset = static_cast<int>(subgames.size()) - firstNewSubgame;
  const auto renumbered = [&](int subgame) { return subgame < firstNewSubgame ? owner : subgame + offset; };
  for (const Spot& spot : part.spots)
    spots.push_back({frame(spot.cell), spot.content, spot.gadget, renumbered(spot.subgame)});
  for (const Subgame& subgame : std::span(part.subgames).subspan(firstNewSubgame)) {
    subgames.push_back(moved(subgame, frame));
    subgames.back().parent = renumbered(subgame.parent);
  }
  for (const Inset& inset : part.insets)
    insets.push_back({inset.shape, frame(inset.frame), renumbered(inset.owner)});
}

void Shape::fold() {
  const auto inner = std::make_shared<const Shape>(std::move(*this));
  *this = {{}, {inner->subgames.at(0)}, {{inner, {}, 0}}, inner->bounds, inner->stones, inner->nextStop};
}

void Shape::unfold() {
  while (!insets.empty()) {
    const Inset inset = insets.back();
    insets.pop_back();
    append(*inset.shape, inset.frame, inset.owner, 1);
  }
}

Shape Shape::turnedWide() const {
  Shape wide;
  wide.append(*this, kSymmetries[bounds.height() > bounds.width() ? 1 : 0], kNoSubgame);
  return wide;
}

void requireFewCells(std::int64_t cells) {
  if (cells > kMaxCells) throw Error(LimitKind::Size, "the board would have more than 250 million cells");
}

Construction Shape::finish() && {
  requireFewCells(bounds.area());
  unfold();
  const Frame toBoard{Cell{} - bounds.low};
  Construction result{Board(bounds.width(), bounds.height()), {}, {}};
  for (const Spot& spot : spots) {
    const Cell cell = toBoard(spot.cell);
    if (!isStone(spot.content)) continue;
    // Gadgets share some stones, such as caps. The one drawn first keeps them.
    ensure(result.board.at(cell) != opposite(spot.content),
           "gadgets agree on the colour of a stone that they share");
    if (isStone(result.board.at(cell))) continue;
    result.board.set(cell, spot.content);
    result.stones.push_back({cell, spot.content, spot.gadget, std::max(spot.subgame, 0)});
  }
  for (const Subgame& subgame : subgames) result.subgames.push_back(moved(subgame, toBoard));
  return result;
}

std::vector<int> firstVisits(const std::vector<Subgame>& subgames) {
  std::map<std::pair<int, int>, int> visited;
  std::vector<int> firsts;
  firsts.reserve(subgames.size());
  for (const Subgame& subgame : subgames) {
    const auto [x, y] = subgame.focalPoint;
    firsts.push_back(visited.try_emplace({x, y}, static_cast<int>(firsts.size())).first->second);
  }
  return firsts;
}

Construction::Kind kindByStones(const Construction& layout) {
  using Kind = Construction::Kind;
  const auto has = [&](Gadget gadget) {
    return std::ranges::count(layout.stones, gadget, &Spot::gadget) > 0;
  };
  if (has(Gadget::Crossway)) return Kind::Crossbar;
  // An integer or a lone gadget has no focal point, and only the checkerboard's keep to their colours.
  if (!has(Gadget::FocalPoint) && !has(Gadget::Term) && layout.board.isCheckerboard())
    return Kind::Checkerboard;
  if (!has(Gadget::Switch) && !has(Gadget::Window)) return Kind::Nested;
  return has(Gadget::Guard) ? Kind::Checkerboard : Kind::Crossbar;
}

void Construction::pad(int margin) {
  board = padded(board, margin);
  moveAnnotations([&](Cell cell) { return cell + Cell{margin, margin}; });
}

void Construction::moveAnnotations(const std::function<Cell(Cell)>& place) {
  for (Spot& stone : stones) stone.cell = place(stone.cell);
  for (Subgame& subgame : subgames) subgame = moved(subgame, place);
}

void Pen::picture(Cell corner, std::initializer_list<std::string_view> rows) const {
  int v = static_cast<int>(rows.size());
  for (const std::string_view row : rows) {
    --v;
    for (int u = 0; u < std::ssize(row); ++u) {
      if (row[u] == 'M') mover(corner + Cell{u, v});
      if (row[u] == 'O') opponent(corner + Cell{u, v});
      if (row[u] == '+') landing(corner + Cell{u, v});
    }
  }
}

}  // namespace konane
