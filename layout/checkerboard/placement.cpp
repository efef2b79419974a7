// The board is the game's tree, built from the leaves up. Each piece is what a travelling stone finds at the
// end of its lane. It keeps clear of that lane, and slides along it until it touches nothing else.
#include "layout/checkerboard/placement.hpp"

#include <map>

#include "layout/checkerboard/parts.hpp"
#include "layout/site.hpp"

namespace konane::checkerboard {
namespace {

// Each balance lies so far beyond its bound, since the threat in a fork falls short of the swing by that.
constexpr int kMargin = 2;
constexpr Rect kLaneBehind{{-1, -kFarRow}, {1, 0}};
constexpr Rect kLaneAhead{{-1, 0}, {1, kFarRow}};
constexpr Rect kBandedLaneAhead{{-5, 0}, {3, kFarRow}};
// Copying this many spots takes as long as one step of search.
constexpr int kSpotsCopiedPerStep = 16;
// A window has more than so many stones for each move of the swing.
constexpr int kWindowStonesPerMove = 7;

struct TooLarge {};

/// Puts moves before the exchange of each option that a piece leads to.
void leadInto(std::span<Subgame> subgames, std::initializer_list<Move> moves) {
  for (Subgame& option : subgames) {
    if (option.parent == kNoSubgame) option.exchange.insert(option.exchange.begin(), moves);
  }
}

class TreePlacer {
 public:
  TreePlacer(const Plan& plan, std::int64_t mostStones, Budget& budget)
      : plan_(plan),
        swing_(static_cast<int>(plan.bounds.right - plan.bounds.left) + 2 * kMargin),
        mostStones_(mostStones),
        budget_(budget) {}

  [[nodiscard]] int swing() const { return swing_; }

  /// Gives the first stone, and the stairs that set the first balance, to the piece of the whole game.
  Shape wholeBoard(Player mover) {
    Shape board = arrival(PlanNode{}, mover);
    Pen(board, mover, Gadget::FocalPoint).mover({0, 0});
    if (const std::int64_t balance = debtOf(mover); balance != 0) {
      const Player owner = balance > 0 ? Player::Left : Player::Right;
      Shape stairs;
      const Pen pen(stairs, owner, Gadget::Ending);
      pen.mover({0, 0});
      drawStairs(pen, static_cast<int>(std::abs(balance)));
      Site site;
      site.add(board, {}, kNoSubgame);
      // The lane that would lead to the first focal point is empty, and its cells have the mover's colour.
      Frame place{{0, owner == mover ? 0 : 1}, kEast, kSouth};
      for (std::size_t hint = 0; !site.fits(stairs, place, {}, hint);) place.origin.y -= 2;
      board.append(stairs, place, 0);
    }
    board.subgames[0].region = board.bounds;
    requireFew(board);
    return board;
  }

 private:
  /// This is the balance while the player's stone travels.
  [[nodiscard]] std::int64_t debtOf(Player player) const {
    return plan_.bounds[player] - kMargin * signOf(player);
  }
  [[nodiscard]] const Position& positionOf(PlanNode node) const {
    return plan_.positions[static_cast<std::size_t>(node)];
  }

  void requireFew(const Shape& shape) const {
    budget_.tick(shape.spots.size() / kSpotsCopiedPerStep);
    if (shape.stones > mostStones_) throw TooLarge();
  }

  [[nodiscard]] Shape stairsTo(std::int64_t value, Player mover) const {
    Shape stairs;
    drawStairs(Pen(stairs, mover, Gadget::Ending), static_cast<int>(std::abs(value - debtOf(mover))));
    return stairs;
  }

  const Shape& arrival(PlanNode node, Player mover) {
    if (const auto found = arrivals_.find({node, mover}); found != arrivals_.end()) return found->second;
    const Budget::Level level(budget_);
    Shape shape;
    shape.subgames.push_back({kNoSubgame, node, mover, {}, {}, {}});
    const auto integer = positionOf(node).integer;
    shape.append(integer ? stairsTo(*integer, mover)
                         : focalPoint(mover, optionsOf(node, mover), optionsOf(node, opponent(mover))),
                 {}, 0);
    shape.subgames[0].region = shape.bounds;
    requireFew(shape);
    return arrivals_[{node, mover}] = std::move(shape);
  }

  /// A lane has one good stop, its end. For several options the mover makes a threat there, and the answer
  /// runs into a fork.
  Shape optionsOf(PlanNode node, Player mover) {
    const std::vector<PlanNode>& options = positionOf(node).options[mover];
    if (options.size() == 1) return arrival(options[0], mover);
    return focalPoint(mover, stairsTo(plan_.bounds[opponent(mover)], mover), fork(options, mover));
  }

  Shape focalPoint(Player mover, const Shape& ownEnd, const Shape& partnersEnd) {
    Shape core;
    const Pen pen(core, mover, Gadget::FocalPoint);
    pen.picture({0, 0}, {"+O"});
    const int pastWindow = drawWindow(pen.swapped().within(kLaneOfPartner), swing_);
    Site site;
    site.add(core, {}, kNoSubgame);
    site.keepClear(kLaneBehind);
    site.keepClear(kLaneOfPartner(kLaneAhead));
    hang(site, kLaneOverPartner, mover, 2, ownEnd, false);
    site.releaseLast();
    hang(site, kLaneOfPartner, opponent(mover), pastWindow, partnersEnd, false);
    return std::move(site.shape());
  }

  /// Every stop of the chooser's lane takes stones, and is a move to refute. So the lane is kept short: the
  /// smallest options come first, and the columns do the sliding.
  Shape fork(std::vector<PlanNode> options, Player chooser) {
    std::ranges::stable_sort(options, {}, [&](PlanNode option) { return arrival(option, chooser).stones; });
    Shape core;
    drawFork(Pen(core, opponent(chooser), Gadget::Switch), swing_);
    Site site;
    site.add(core, {}, kNoSubgame);
    site.keepClear(kLaneBehind);
    site.keepClear(kLaneOfFork(kBandedLaneAhead));
    int stop = 2;  // Play at the first stop could reach the switch, so it has no column.
    for (const PlanNode option : options) {
      // A column must pass all that has been laid, with a cell to spare.
      stop = std::max(stop + 2, (site.shape().bounds.high.x + 2) / 2 * 2);
      const Frame column = kLaneOfFork(Frame{{0, stop}})(kColumn);
      const std::size_t first = site.shape().subgames.size();
      hang(site, column, chooser, 2, arrival(option, chooser), option != options.back());
      leadInto(std::span(site.shape().subgames).subspan(first),
               {{kLaneOfFork.origin, column.origin}, {{-1, 1}, {-1, -1}}});
      requireFew(site.shape());
    }
    Shape shape = std::move(site.shape());
    drawBandedLane(Pen(shape, chooser, Gadget::Lane, kLaneOfFork), stop, swing_);
    return shape;
  }

  /// Lays a lane from `firstStop` on, and ends it in the piece or in its mirror image. `staysWest` picks the
  /// one that reaches less far east, and otherwise the cheaper one is taken.
  void hang(Site& site, const Frame& lane, Player mover, int firstStop, const Shape& piece, bool staysWest) {
    // The construction has about so many cells for each stone.
    constexpr int kCellsPerStone = 16;
    std::optional<std::tuple<std::int64_t, int, int>> best;
    const auto frameAt = [&](int stop, int side) { return lane(Frame{{0, stop}, side * kEast, kNorth}); };
    for (const int side : {1, -1}) {
      int stop = firstStop;
      for (std::size_t hint = 0; !site.fits(piece, frameAt(stop, side), {}, hint); stop += 2) budget_.tick();
      Rect bounds = site.extent();
      bounds.include(frameAt(stop, side)(piece.bounds));
      const std::tuple choice{staysWest ? bounds.high.x : kCellsPerStone * stop / 2 + bounds.area(), stop,
                              side};
      if (!best || choice < *best) best = choice;
    }
    const auto [cost, end, side] = *best;
    Shape stones;
    const Pen pen(stones, mover, Gadget::Lane);
    pen.landing({0, firstStop});
    for (int stop = firstStop + 2; stop <= end; stop += 2) pen.picture({0, stop - 1}, {"+", "O"});
    site.add(stones, lane, kNoSubgame);
    const std::size_t first = site.shape().subgames.size();
    site.add(piece, frameAt(end, side), kNoSubgame);
    leadInto(std::span(site.shape().subgames).subspan(first), {{lane.origin, lane(Cell{0, end})}});
  }

  const Plan& plan_;
  int swing_;
  std::int64_t mostStones_;
  Budget& budget_;
  std::map<std::pair<PlanNode, Player>, Shape> arrivals_;
};

/// An integer is one stone on its stairs.
Construction integerBoard(std::int64_t value) {
  Shape stairs;
  const Pen pen(stairs, value < 0 ? Player::Right : Player::Left, Gadget::Ending);
  pen.mover({0, 0});
  drawStairs(pen, static_cast<int>(std::abs(value)));
  stairs.subgames.push_back({kNoSubgame, {}, Player::Left, {}, stairs.bounds, {}});
  Construction built = std::move(stairs).finish();
  built.kind = Construction::Kind::Checkerboard;
  return built;
}

/// Counts the stones of the first balance and of one window for each position of the tree, which is too few.
double leastStones(const Plan& plan) {
  std::vector<double> windows(plan.positions.size());
  for (const PlanNode node : plan.optionsFirst) {
    const auto index = static_cast<std::size_t>(node);
    if (plan.positions[index].integer) continue;
    windows[index] = 1;
    for (const Player player : kPlayers) {
      for (const PlanNode option : plan.positions[index].options[player])
        windows[index] += windows[static_cast<std::size_t>(option)];
    }
  }
  const auto low = static_cast<double>(plan.bounds.left);
  return std::abs(low) +
         windows[0] * kWindowStonesPerMove * (static_cast<double>(plan.bounds.right) - low + 2 * kMargin);
}

}  // namespace

std::optional<Construction> layOut(const Plan& plan, std::int64_t mostStones, Budget& budget) try {
  if (leastStones(plan) > static_cast<double>(std::min(mostStones, kMaxCells))) return std::nullopt;
  if (plan.positions[0].integer) return integerBoard(*plan.positions[0].integer);
  TreePlacer placer(plan, mostStones, budget);
  const Shape black = placer.wholeBoard(Player::Left);
  const Shape white = placer.wholeBoard(Player::Right);
  Construction built = (white.stones < black.stones ? white : black).turnedWide().finish();
  built.kind = Construction::Kind::Checkerboard;
  built.bounds = {plan.bounds.left, plan.bounds.right, placer.swing()};
  return built;
} catch (const TooLarge&) {
  return std::nullopt;
}

}  // namespace konane::checkerboard
