// A family is a board in which a few columns repeat. These were found by repeating columns of small boards
// and solving the results. Nothing here proves that a family goes on for ever, and nothing needs to: each
// member is verified when it is used. Like an entry of the atlas, a member holds every cell that its play can
// reach.
#include "compiler/strategy/compact/board_families.hpp"

#include "base/text.hpp"
#include "compiler/game/families.hpp"

namespace konane {
namespace {

constexpr Sides kNorthEdge = 0b0010;
constexpr Sides kWestEdge = 0b0100;

GameId integer(GameStore& store, std::int64_t n) { return store.number(n); }
GameId halving(GameStore& store, std::int64_t n) {
  return store.number(Dyadic::fraction(1, static_cast<int>(n)));
}
GameId nearOne(GameStore& store, std::int64_t n) {
  return store.subtract(store.number(1), halving(store, n));
}
GameId ups(GameStore& store, std::int64_t n) { return store.make(NumberUpStar{0, n, (n + 1) % 2}); }
GameId upSumStar(GameStore& store, std::int64_t n) {
  GameId sum = store.nimber(1);
  for (std::int64_t term = 0; term < n; ++term) sum = store.make(Form{{GameId::Zero, sum}, {GameId::Zero}});
  return sum;
}
GameId upToThe(GameStore& store, std::int64_t n) {
  return store.make(Form{{GameId::Zero}, {store.negate(upSumStar(store, n - 1))}});
}
GameId tinyInteger(GameStore& store, std::int64_t n) { return tiny(store, store.number(n)); }
GameId evenSwitch(GameStore& store, std::int64_t n) {
  return store.make(plusMinus(store, {store.number(n)}));
}
GameId smallSwitch(GameStore& store, std::int64_t n) {
  return store.make(plusMinus(store, {halving(store, n)}));
}
GameId switchToZero(GameStore& store, std::int64_t n) {
  return store.make(Form{{store.number(n)}, {GameId::Zero}});
}
GameId switchToStar(GameStore& store, std::int64_t n) {
  return store.make(Form{{store.number(n)}, {store.nimber(1)}});
}

// Each value of some series is made from the one before, so a long one is slow to recognise.
constexpr std::int64_t kLongestChain = 500;
constexpr std::int64_t kLongestRow = kMaxCells / 16;

constexpr Series kIntegers{"n", 0, kLongestRow, integer};
constexpr Series kHalvings{"1/(2^n)", 1, Dyadic::kMaxExponent, halving};
constexpr Series kNearOne{"1-1/(2^n)", 1, Dyadic::kMaxExponent, nearOne};
constexpr Series kUps{"n·(^*)+*", 1, kLongestRow, ups};
constexpr Series kUpSums{"^[n]", 1, kLongestChain, upSum};
constexpr Series kUpSumsStar{"^[n]*", 1, kLongestChain, upSumStar};
constexpr Series kUpPowers{"^<n>", 1, kLongestChain, upToThe};
constexpr Series kTinies{"Tiny(n)", 2, kLongestRow, tinyInteger};
constexpr Series kSwitches{"+-n", 1, kLongestRow, evenSwitch};
constexpr Series kSmallSwitches{"+-1/(2^n)", 2, Dyadic::kMaxExponent, smallSwitch};
constexpr Series kSwitchesToZero{"{n|0}", 1, kLongestRow, switchToZero};
constexpr Series kSwitchesToStar{"{n|*}", 1, kLongestRow, switchToStar};

constexpr auto kFamilies = std::to_array<BoardFamily>({
    {&kIntegers, "xo(xo).", kWestEdge},
    {&kIntegers, ".ox(ox)x"},
    {&kIntegers, ".ox(ox)o."},
    {&kHalvings, "x.(x.)xo.", kWestEdge},
    {&kHalvings, "xx.(x.)xo."},
    {&kHalvings, ".ox.(x.).ox.xo.", 0, 2},
    {&kNearOne, "...x(..)....|.o.o(.o).ox.|....(..)....", kNorthEdge, 2},
    {&kNearOne, ".oxo(.o).ox."},
    {&kUps, "....(....).|....(x...).|...x(.x.x).|.ox.(..x.).|....(....).", 0, 1, 1},
    {&kUpSums, "..(..)..|.o(..)..|.x(..)..|..(.o)x."},
    {&kUpSumsStar, ".o.(o.)ox."},
    {&kUpPowers, "..(..)..|.o(..)..|.x(..)..|..(x.)x."},
    {&kTinies, ".(..)......|.(..)....o.|o(ox)oxx.x.|.(..)...x..|.(..)..o...", 0, 2},
    {&kTinies,
     "...........(....).|...xo......(....).|.o.oxoxoxox(oxox).|...........(....).|...........(....).", 0, 2,
     4, 2},
    {&kSwitches, "..(..)....|..(..)xo..|ox(ox)o...|..(..)....|..(..)....", kWestEdge},
    {&kSwitches, "xxoxo(xo).xo(xo)xoo"},
    {&kSmallSwitches, ".xo.o.(o.)x.(x.)xo."},
    {&kSwitchesToZero, "xo(xo).xo.", kWestEdge},
    {&kSwitchesToZero, "xxo(xo).xo."},
    {&kSwitchesToZero, ".......(....).|.......(....).|..oxoxo(xoxo).|.ox....(....).|.......(....).", 0, 2, 4,
     2},
    {&kSwitchesToZero, "......(....).|.x....(....).|.oxoxo(xoxo).|......(....).|......(....).", 0, 1, 4, 2},
    {&kSwitchesToStar, "xo(xo).xoxo.", kWestEdge, 2},
    {&kSwitchesToStar, "xxo(xo).xoxo.", 0, 2},
    {&kSwitchesToStar, ".....(....).|.....(....).|..oxo(xoxo).|.ox..(....).|.....(....).", 0, 1, 4, 2},
    {&kSwitchesToStar, "........(....).|.x......(....).|.oxoxoxo(xoxo).|........(....).|........(....).", 0,
     2, 4, 2},
});

}  // namespace

AtlasEntry BoardFamily::member(std::int64_t n) const {
  const std::int64_t repeated = (n - first) / stride * columns;
  std::string rows;
  for (const std::string_view piece : split(pattern, '(')) {
    const std::size_t close = piece.find(')');
    for (std::int64_t column = 0; close != std::string_view::npos && column < repeated; ++column)
      rows += piece[column % close];
    rows += piece.substr(close + 1);
  }
  return {Board::parse(rows), edges, std::nullopt};
}

std::span<const BoardFamily> boardFamilies() { return kFamilies; }

std::vector<FamilyMember> familyMembersFor(GameStore& store, GameId game) {
  std::vector<FamilyMember> members;
  for (const BoardFamily& family : kFamilies) {
    const std::int64_t n = store.birthday(game) - family.series->delay;
    // Each member has more than n stones.
    if (!family.has(n) || static_cast<std::uint64_t>(n) > store.budget().mostStonesCounted()) continue;
    const GameId value = family.series->value(store, n);
    if (value != game && store.negate(value) != game) continue;
    AtlasEntry entry = family.member(n);
    if (value != game) entry.board = negated(std::move(entry.board));
    members.push_back({family.series, std::move(entry)});
  }
  return members;
}

}  // namespace konane
