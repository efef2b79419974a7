// Each gadget is drawn by its construction's own code. It is turned so that it grows up and to the right, and
// given a fixed corner, so that a lemma can name the same cells for every size.
#include "compiler/strategy/gadgets.hpp"

#include "base/errors.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "layout/carvalho_santos/gadgets.hpp"
#include "layout/checkerboard/parts.hpp"
#include "layout/crossbar/parts.hpp"

namespace konane {
namespace {

using Counts = std::span<const int>;

constexpr Frame kMirrored{{}, kWest, kNorth};
constexpr Frame kFlipped{{}, kEast, kSouth};

/// Gives the shape that `draw` makes with a pen of Left's. It reaches at least to `corner`.
template <typename Draw>
Shape drawn(Cell corner, const Frame& frame, Draw draw) {
  Shape shape;
  Pen(shape, Player::Left, Gadget::Lane).landing(corner);
  draw(Pen(shape, Player::Left, Gadget::Lane, frame));
  return shape;
}

Shape loneRubberBand(Counts counts) {
  return drawn({}, {{0, 1}}, [&](const Pen& pen) { drawRubberBand(pen, counts[0]); });
}

Shape loneTaps(Counts counts) {
  return drawn({}, {}, [&](const Pen& pen) { drawTaps(pen, counts[0]); });
}

Shape loneSwitch(Counts counts) {
  return drawn({-2, -3}, kMirrored, [&](const Pen& pen) { crossbar::drawSwitch(pen, counts[0], false); });
}

Shape loneCrossbarWindow(Counts counts) {
  return drawn({-1, -1}, {}, [&](const Pen& pen) {
    pen.as(Gadget::Crossway).picture({-1, 0}, {"+O+O+O+"});
    crossbar::drawWindowOpening(pen, counts[0]);
    crossbar::drawWindowRepayment(pen.within({{4, 0}}), counts[0]);
  });
}

BuiltBoard loneEnding(GameStore& store, GameId game) {
  // A larger ending could be neither solved nor drawn.
  constexpr std::int64_t kLargest = 10'000;
  const auto countOf = [&](const GameIds& games) {
    const bool isInteger = games.size() == 1 && store.isInteger(games[0]);
    const std::int64_t count = isInteger ? store.stop(games[0], Player::Left).numerator() : -1;
    if (count < 0 || count > kLargest)
      refuse("an ending is an integer, or a game {a|b} of two integers, each from 0 to 10000");
    return count;
  };
  const crossbar::Ending ending = store.isInteger(game)
                                      ? crossbar::Ending{countOf({game}), std::nullopt}
                                      : crossbar::Ending{countOf(store.sortedOptions(game, Player::Left)),
                                                         countOf(store.sortedOptions(game, Player::Right))};
  return loneGadget(drawn({-2, -2}, kFlipped, [&](const Pen& pen) { crossbar::drawEnding(pen, ending); }));
}

Shape loneStairs(Counts counts) {
  return drawn({-2, -2}, {},
               [&](const Pen& pen) { checkerboard::drawStairs(pen.as(Gadget::Ending), counts[0]); });
}

Shape loneArm(Counts counts) {
  return drawn({}, {{}, kNorth, kEast}, [&](const Pen& pen) {
    checkerboard::drawArm(pen.as(Gadget::Switch), {0, 1}, counts[0]);
    pen.landing({0, 2 * counts[0] + 2});
  });
}

Shape loneWindow(Counts counts) {
  return drawn({-4, 0}, kMirrored, [&](const Pen& pen) { checkerboard::drawWindow(pen, counts[0]); });
}

Shape loneBand(Counts counts) {
  const int stops = counts.size() > 1 ? counts[1] : 3;
  return drawn({-2, 0}, kMirrored,
               [&](const Pen& pen) { checkerboard::drawBandedLane(pen, 2 * stops, counts[0]); });
}

/// A fork needs the last stones of the lane that leads to it, and the band of the lane that leaves it. Their
/// stairs run opposite ways, so no turn gives its cells fixed names.
Shape loneFork(Counts counts) {
  const int swing = counts[0];
  return drawn({-2 * swing - 8, -swing - 6}, {}, [&](const Pen& pen) {
    pen.picture({0, -6}, {"O", "+", "O", "+", "O", "+"});
    checkerboard::drawFork(pen, swing);
    checkerboard::drawBandedLane(pen.swapped().within(checkerboard::kLaneOfFork), 6, swing);
  });
}

BuiltBoard loneTurningPoint(GameStore& store, GameId game) {
  return buildTurningPoint(store, GameGraph(store, game));
}
BuiltBoard loneFocalPoint(GameStore& store, GameId game) {
  return buildCarvalhoSantos(store, GameGraph(store, game));
}

// clang-format off
constexpr auto kGadgets = std::to_array<GadgetRow>({
    {"rubber-band", "N", "the paper's P_N", loneRubberBand},
    {"taps", "N", "the paper's T_N", loneTaps},
    {"turning-point", "GAME", "the paper's way to that option", nullptr, loneTurningPoint},
    {"focal-point", "GAME", "the paper's whole board", nullptr, loneFocalPoint},
    {"switch", "N", "the crossbar's; {N|0} once 1,3 is empty", loneSwitch},
    {"crossbar-window", "N", "the crossbar's; -N once 1,1 is empty, and 0 again once 5,1 is", loneCrossbarWindow},
    {"ending", "GAME", "the crossbar's; GAME, which is k or {a|b} of integers from 0, with a black stone on 2,2", nullptr, loneEnding},
    {"stairs", "N", "the checkerboard's; N with a black stone on 2,2", loneStairs},
    {"arm", "N", "the checkerboard's, without guards; -N", loneArm},
    {"window", "N", "the checkerboard's; -N once 4,3 is empty", loneWindow},
    {"band", "N[,STOPS]", "the checkerboard's; with a black stone on 2,2 or 2,4 or 2,6, Right can move to -N - 1", loneBand, nullptr, 2},
    {"fork", "N", "the checkerboard's; {N|-N-1} once Left has run up to 2N+8,N+6 and her partner has run east", loneFork},
});
// clang-format on

}  // namespace

std::span<const GadgetRow> gadgetTable() { return kGadgets; }

BuiltBoard loneGadget(Shape shape) {
  shape.subgames.push_back({kNoSubgame, {}, Player::Left, {}, shape.bounds, {}});
  Construction layout = std::move(shape).finish();
  layout.kind = kindByStones(layout);
  return {std::move(layout), {GameId::Zero}};
}

}  // namespace konane
