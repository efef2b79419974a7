// An entry's board holds every cell that its play can reach. With an empty column between two of them, no
// stone of one ever stands beside a stone of the other, so their values add.
#include "compiler/strategy/compact/sums.hpp"

#include "compiler/notation/parser.hpp"
#include "layout/carvalho_santos/gadgets.hpp"

namespace konane {
namespace {

// Only this many of the smallest entries are tried as a second term, since each costs a subtraction.
constexpr std::size_t kSummands = 250;
// A sum is born no later than its terms' birthdays added, and the atlas's values are young.
constexpr std::int64_t kOldestSum = 12;
constexpr Sides kLeftAndBottom = 0b1100;

/// Turns the entry so that it needs no edge but the left and the bottom, if that can be done.
std::optional<AtlasEntry> inCorner(const AtlasEntry& entry) {
  for (const Frame& symmetry : kSymmetries) {
    AtlasEntry turned = entry.transformed(symmetry);
    if ((turned.edges & ~kLeftAndBottom) == 0) return turned;
  }
  return std::nullopt;
}

void keepSmaller(std::vector<Term>& best, std::vector<Term> terms) {
  if (best.empty() || stonesIn(terms) < stonesIn(best)) best = std::move(terms);
}

}  // namespace

int stonesIn(const std::vector<Term>& terms) {
  int stones = 0;
  for (const Term& term : terms) stones += term.entry.board.stoneCount();
  return stones;
}

Term SumFinder::integerTerm(std::int64_t value, bool checkerboard) {
  const int moves = static_cast<int>(std::abs(value));
  Shape row;
  const Pen pen(row, value > 0 ? Player::Left : Player::Right, Gadget::Ending);
  pen.landing({0, 0});
  if (checkerboard) {  // The row for 2 is .oxoxo.
    for (int pair = 0; pair < moves; ++pair) pen.picture({2 * pair + 1, 0}, {"OM"});
    pen.picture({2 * moves + 1, 0}, {"O+"});
  } else {
    drawTap(pen, {0, 0}, kEast, moves);
  }
  return {store_.number(value), {std::move(row).finish().board, 0, std::nullopt}};
}

std::optional<Term> SumFinder::single(GameId game, BoardNeeds needs) {
  if (auto entry = atlas_.findBoard(store_, game, needs)) return Term{game, std::move(*entry)};
  return std::nullopt;
}

const std::vector<SumFinder::Summand>& SumFinder::summands() {
  if (!summands_.empty()) return summands_;
  std::vector<std::pair<std::size_t, const AtlasRecord*>> ranked;
  for (const auto& [fingerprint, record] : atlas_.records()) {
    const auto& entry = record.board({.edgeFree = true});
    if (entry && record.birthday > 0)
      ranked.emplace_back(entry->board.stoneCount() + record.birthday, &record);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& pair) { return pair.first; });
  ranked.resize(std::min(ranked.size(), kSummands));
  for (const auto& [rank, record] : ranked) {
    const GameId game = parseGame(store_, {record->value, {}}).game;
    const int stones = record->board({.edgeFree = true})->board.stoneCount();
    summands_.push_back({stones, game});
    summands_.push_back({stones, store_.negate(game)});
  }
  return summands_;
}

std::vector<Term> SumFinder::oneOrTwo(GameId game, BoardNeeds needs) {
  std::vector<Term> best;
  if (auto term = single(game, needs)) best = {*term};

  if (store_.birthday(game) > kOldestSum) return best;
  const BoardNeeds edgeFree{true, needs.checkerboard};
  for (const Summand& summand : summands()) {
    if (!best.empty() && 2 * summand.stones >= stonesIn(best)) continue;
    const GameId rest = store_.subtract(game, summand.game);
    auto first = rest == GameId::Zero ? std::nullopt : single(rest, needs);
    if (!first) continue;
    if (!inCorner(first->entry)) first = single(rest, edgeFree);
    const auto second = single(summand.game, edgeFree);
    if (first && second) keepSmaller(best, {*first, *second});
  }
  return best;
}

std::vector<Term> SumFinder::smallestSum(GameId game, BoardNeeds needs) {
  std::vector<Term> best = oneOrTwo(game, needs);
  const std::int64_t middle =
      (store_.stop(game, Player::Left).floor() >> 1) + (store_.stop(game, Player::Right).floor() >> 1);
  for (std::int64_t shift = 2; shift >= -1; --shift) {
    const std::int64_t integer = checkedAdd(middle, shift);
    const auto size = static_cast<std::uint64_t>(std::abs(integer));
    if (size == 0 || size > store_.budget().limits().maxStones / 2) continue;
    // No integer brings so old a game into the atlas, and a fine fraction could overflow in the attempt.
    if (store_.birthday(game) > 2 * std::abs(integer) + 2 * kOldestSum) continue;
    if (!best.empty() && (size < 2 || 2 * size + 1 >= static_cast<std::uint64_t>(stonesIn(best)))) continue;
    const GameId rest = store_.subtract(game, store_.number(integer));
    std::vector<Term> terms = rest == GameId::Zero ? std::vector<Term>() : oneOrTwo(rest, needs);
    if (!terms.empty() && !inCorner(terms[0].entry)) terms = oneOrTwo(rest, {true, needs.checkerboard});
    if (terms.empty() && rest != GameId::Zero) continue;
    terms.push_back(integerTerm(integer, needs.checkerboard));
    keepSmaller(best, std::move(terms));
  }
  return best;
}

AtlasEntry setApart(const std::vector<Term>& terms, bool checkerboard) {
  if (terms.size() == 1) return terms[0].entry;
  AtlasEntry sum = inCorner(terms[0].entry).value();
  for (std::size_t index = 1; index < terms.size(); ++index) {
    const Board& next = terms[index].entry.board;
    for (const int gap : {1, 2}) {
      Board wider(sum.board.width() + gap + next.width(), std::max(sum.board.height(), next.height()));
      paste(wider, sum.board, {0, 0});
      paste(wider, next, {sum.board.width() + gap, 0});
      if (checkerboard && !wider.isCheckerboard()) continue;
      sum.board = std::move(wider);
      break;
    }
  }
  return sum;
}

}  // namespace konane
