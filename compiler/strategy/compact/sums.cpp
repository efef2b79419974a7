// A part's board holds every cell that its play can reach. With an empty row between two of them, no stone of
// one ever stands beside a stone of the other, so their values add. The parts are stacked against the left
// edge, so any number of them may need one edge, and the lowest and the highest may need a corner.
#include "compiler/strategy/compact/sums.hpp"

#include <bit>

#include "layout/shape.hpp"

namespace konane {
namespace {

constexpr Sides kRight = 0b0001;
constexpr Sides kTop = 0b0010;
constexpr Sides kLeft = 0b0100;
constexpr Sides kBottom = 0b1000;
constexpr std::size_t kCorners = 2;
constexpr int kAnyEdges = 4;

/// A part that needs two opposite edges cannot share its board, any more than one that needs all four.
int edgesNeeded(const TermBoard& part) {
  const Sides edges = part.entry.edges;
  const auto spans = [&](Sides opposite) { return (edges & opposite) == opposite; };
  return spans(kLeft | kRight) || spans(kTop | kBottom) ? kAnyEdges : std::popcount(edges);
}

const TermBoard* smallestPart(const Term& term, BoardNeeds needs, int mostEdges) {
  const auto rank = [](const TermBoard& part) {
    return std::tuple(part.stones, boundsOf(part.entry.board).area(), part.entry.edges != 0);
  };
  const TermBoard* best = nullptr;
  for (const TermBoard& part : *term.boards) {
    if (edgesNeeded(part) > (needs.edgeFree ? 0 : mostEdges) || (needs.checkerboard && !part.isCheckerboard))
      continue;
    if (best == nullptr || rank(part) < rank(*best)) best = &part;
  }
  return best;
}

/// Turns the part so that it needs no other edges than these, and lies flat if it can.
AtlasEntry turnedToward(const TermBoard& part, Sides edges) {
  std::optional<AtlasEntry> best;
  for (const Frame& symmetry : kSymmetries) {
    AtlasEntry turned = part.entry.transformed(symmetry);
    if ((turned.edges & ~edges) == 0 && (!best || turned.board.height() < best->board.height()))
      best = std::move(turned);
    if (best && best->board.height() <= best->board.width()) break;
  }
  return std::move(best).value();
}

/// On a checkerboard, this is the parity of x + y for the black stones.
int parityOfBlack(const Board& board) {
  int parity = 0;
  boundsOf(board).forEach([&](Cell cell) {
    if (isStone(board.at(cell))) parity = (cell.x + cell.y + (board.at(cell) == Content::White ? 1 : 0)) & 1;
  });
  return parity;
}

void addGadgets(Construction& whole, const Construction& term, Cell corner) {
  for (const Spot& stone : term.stones)
    whole.stones.push_back({stone.cell + corner, stone.content, stone.gadget, 0});
  whole.subgames = {{.focalPoint = term.subgames.at(0).focalPoint + corner, .region = boundsOf(whole.board)}};
  if (term.kind != Construction::Kind::Nested) whole.kind = term.kind;
}

void addSmallTerm(Construction& whole, const Board& term, Cell corner) {
  boundsOf(term).forEach([&](Cell cell) {
    if (isStone(term.at(cell))) whole.stones.push_back({cell + corner, term.at(cell), Gadget::Term, 0});
  });
}

}  // namespace

TermBoard::TermBoard(AtlasEntry board, Origin from, std::string words)
    : entry(std::move(board)),
      origin(from),
      method(std::move(words)),
      stones(entry.board.stoneCount()),
      isCheckerboard(entry.board.isCheckerboard()) {}

TermBoard::TermBoard(Construction annotated, GameIds positions, std::string words)
    : TermBoard({annotated.board}, Origin::Search, std::move(words)) {
  layout = std::move(annotated);
  games = std::move(positions);
}

std::optional<Sum> sumOf(std::vector<Term> terms, BoardNeeds needs) {
  Sum sum{std::move(terms), {}};
  // The corners go to the terms that gain most by them.
  std::vector<std::pair<std::int64_t, std::size_t>> gains;
  for (const Term& term : sum.terms) {
    const TermBoard* plain = smallestPart(term, needs, 1);
    const TermBoard* cornered = smallestPart(term, needs, 2);
    if (cornered == nullptr) return std::nullopt;
    if (plain == nullptr || cornered->stones < plain->stones)
      gains.emplace_back(plain == nullptr ? INT64_MAX : plain->stones - cornered->stones, sum.chosen.size());
    sum.chosen.push_back(plain);
  }
  std::ranges::sort(gains, std::greater());
  gains.resize(std::min(gains.size(), kCorners));
  for (const auto& [gain, index] : gains) sum.chosen[index] = smallestPart(sum.terms[index], needs, 2);
  for (const TermBoard* part : sum.chosen) {
    if (part == nullptr) return std::nullopt;
    sum.stones += part->stones;
  }
  return sum;
}

std::optional<Sum> alone(const Term& term, BoardNeeds needs) {
  const TermBoard* part = smallestPart(term, needs, kAnyEdges);
  return part == nullptr ? std::nullopt : std::optional(Sum{{term}, {part}, part->stones});
}

void keepSmaller(std::optional<Sum>& best, std::optional<Sum> other) {
  if (other && (!best || other->stones < best->stones)) best = std::move(other);
}

SumBoard setApart(const std::vector<const TermBoard*>& parts, bool checkerboard) {
  if (parts.size() == 1)
    return {parts[0]->layout.value_or(Construction{parts[0]->entry.board}), parts[0]->entry};
  struct Layer : AtlasEntry {
    const Construction* layout = nullptr;
  };
  std::vector<Layer> stack;
  std::vector<const TermBoard*> cornered;
  for (const TermBoard* part : parts) {
    if (part->layout) {
      // A pruned board holds only the cells that its proof reaches, so it is given more room.
      stack.push_back({{padded(part->entry.board, 1)}, &*part->layout});
    } else if (edgesNeeded(*part) > 1) {
      cornered.push_back(part);
    } else {
      stack.push_back({turnedToward(*part, kLeft)});
    }
  }
  // The first term is to stand highest, as it is read first.
  std::ranges::reverse(stack);
  if (!cornered.empty()) stack.insert(stack.begin(), {turnedToward(*cornered.back(), kLeft | kBottom)});
  if (cornered.size() > 1) stack.push_back({turnedToward(*cornered.front(), kLeft | kTop)});

  std::vector<int> rows;
  Cell size{0, -1};
  const int parity = parityOfBlack(stack[0].board);
  for (const AtlasEntry& entry : stack) {
    const int row = size.y + 1;
    rows.push_back(row + (checkerboard ? (row + parityOfBlack(entry.board) + parity) & 1 : 0));
    size = {std::max(size.x, entry.board.width()), rows.back() + entry.board.height()};
  }
  requireFewCells(std::int64_t{size.x} * size.y);
  const bool isAnnotated = std::ranges::any_of(stack, &Layer::layout);
  SumBoard sum{{Board(size.x, size.y)}, {Board(size.x, size.y)}};
  for (std::size_t index = 0; index < stack.size(); ++index) {
    paste(sum.layout.board, stack[index].board, {0, rows[index]});
    if (stack[index].layout != nullptr) {
      addGadgets(sum.layout, *stack[index].layout, {1, rows[index] + 1});
    } else if (isAnnotated) {
      addSmallTerm(sum.layout, stack[index].board, {0, rows[index]});
    }
    if (stack[index].edges != 0) paste(sum.atEdges.board, stack[index].board, {0, rows[index]});
    sum.atEdges.edges |= stack[index].edges;
  }
  // Pages and screens take a wide board better than a tall one.
  if (size.y <= size.x) return sum;
  const Frame& turn = kSymmetries[1];
  sum.layout.moveAnnotations([&](Cell cell) { return turn(cell) + Cell{size.y - 1, 0}; });
  sum.layout.board = transformed(sum.layout.board, turn);
  return {std::move(sum.layout), sum.atEdges.transformed(turn)};
}

}  // namespace konane
