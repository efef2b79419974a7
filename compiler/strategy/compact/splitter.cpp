// No rule tells the terms of a sum from its value, so the splitter guesses a term and subtracts it. A guess
// is good if what is left has a known board, or has fewer positions than before. The work is limited by the
// size of the game, and not by steps, since the steps of a subtraction depend on what the store remembers.
#include "compiler/strategy/compact/splitter.hpp"

#include <set>

#include "compiler/game/families.hpp"
#include "compiler/game/thermograph.hpp"

namespace konane {
namespace {

// Subtracting every summand from a game with more positions than this takes over a tenth of a second.
constexpr std::int64_t kMostPositionsForAllTerms = 64;
// With more than this, even the few likeliest subtractions take that long.
constexpr std::int64_t kMostPositions = 4000;
// The atlas has few values past day 6, so a sum of two of them is seldom older than this.
constexpr std::int64_t kOldestPair = 12;
// Every board but that of 0 has at least this many stones.
constexpr int kFewestStones = 2;
// The atlas has the nimbers below this one as they are.
constexpr std::int64_t kFirstLargeNimber = 4;

/// Counts the positions of a game, in which a number is a leaf. It stops soon after `most`.
std::int64_t positionsIn(GameStore& store, GameId game, std::int64_t most) {
  std::set seen{game};
  std::int64_t count = 0;
  for (GameIds open{game}; !open.empty();) {
    const GameId position = open.back();
    open.pop_back();
    const NumberUpStar* value = store.numberUpStar(position);
    count += value == nullptr ? 1 : 1 + std::min(std::abs(value->ups), most) + std::min(value->star, most);
    for (const Player player : kPlayers) {
      if (value != nullptr) break;
      for (const GameId option : store.options(position, player)) {
        if (seen.insert(option).second) open.push_back(option);
      }
    }
    if (count > most) return most + 1;
  }
  return count;
}

/// Gives a number, ups with the star that their family has, a small nimber, and a nimber for each higher bit.
GameIds piecesOf(GameStore& store, NumberUpStar value) {
  const std::int64_t starOfUps = value.ups != 0 && value.ups % 2 == 0 ? 1 : 0;
  const std::int64_t star = value.star ^ starOfUps;
  GameIds pieces{store.number(value.number), store.make(NumberUpStar{0, value.ups, starOfUps}),
                 store.nimber(star % kFirstLargeNimber)};
  for (std::int64_t bits = star - star % kFirstLargeNimber; bits != 0; bits &= bits - 1)
    pieces.push_back(store.nimber(bits & -bits));
  std::erase(pieces, GameId::Zero);
  return pieces;
}

bool mayBeat(const std::optional<Sum>& best, std::int64_t stones) { return !best || stones < best->stones; }

/// A guess whose arithmetic overflows is no more than a bad guess.
template <typename Work>
void unlessOverflowing(Work work) {
  try {
    work();
  } catch (const HugeNumber&) {
    return;
  }
}

class Splitter {
 public:
  Splitter(KnownBoards& known, BoardNeeds needs) : store_(known.store()), known_(known), needs_(needs) {}

  /// A value that is taken from a game, and what is left.
  struct Split {
    GameId taken;
    GameId rest;
  };

  /// Looks for sums in which the terms `taken` are followed by terms that are worth `rest`, and replaces
  /// `best` whenever it finds a smaller one.
  void splitFurther(const Sum& taken, GameId rest, std::optional<Sum>& best);
  std::vector<Split> shiftsOf(GameId game);
  /// Lists the splits that leave fewer positions, the best first.
  std::vector<Split> simplifyingSplitsOf(GameId game);

 private:
  void splitInTwo(const Sum& taken, GameId rest, std::optional<Sum>& best);
  const std::optional<Sum>& splitNumber(GameId number);
  /// Adds a term that has a known board, or the terms of a number.
  std::optional<Sum> plus(const std::optional<Sum>& sum, GameId game);
  std::vector<Split> splitsOf(GameId game, const GameIds& values);

  GameStore& store_;
  KnownBoards& known_;
  BoardNeeds needs_;
  std::map<GameId, std::optional<Sum>> numbers_;
};

std::optional<Sum> Splitter::plus(const std::optional<Sum>& sum, GameId game) {
  if (!sum || game == GameId::Zero) return sum;
  std::vector<Term> terms = sum->terms;
  if (!store_.isNumber(game)) {
    terms.push_back(known_.termOf(game));
  } else if (const std::optional<Sum>& number = splitNumber(game)) {
    terms.insert(terms.end(), number->terms.begin(), number->terms.end());
  } else {
    return std::nullopt;
  }
  return sumOf(std::move(terms), needs_);
}

/// The last binary digit is taken away or added, so that a run of ones costs two terms.
const std::optional<Sum>& Splitter::splitNumber(GameId number) {
  if (const auto found = numbers_.find(number); found != numbers_.end()) return found->second;
  store_.budget().tick();
  std::optional<Sum> best = sumOf({known_.termOf(number)}, needs_);
  const Dyadic value = store_.stop(number, Player::Left);
  const auto tryTerm = [&](Dyadic term) {
    unlessOverflowing([&] {
      const std::optional<Sum> first = sumOf({known_.termOf(store_.number(term))}, needs_);
      keepSmaller(best, plus(first, store_.number(value - term)));
    });
  };
  if (!value.isInteger()) {
    const Dyadic unit = Dyadic::fraction(1, value.exponent());
    const Dyadic fraction = value - value.floor();
    for (const Dyadic term : {fraction, fraction - 1, unit, -unit, 1 - unit, unit - 1}) tryTerm(term);
  }
  return numbers_[number] = std::move(best);
}

std::vector<Splitter::Split> Splitter::splitsOf(GameId game, const GameIds& values) {
  std::vector<Split> splits;
  for (const GameId value : values) {
    if (value == GameId::Zero || std::ranges::count(splits, value, &Split::taken) > 0) continue;
    unlessOverflowing([&] { splits.push_back({value, store_.subtract(game, value)}); });
  }
  return splits;
}

/// The known games lie near 0, and many of them have a stop or their mean there.
std::vector<Splitter::Split> Splitter::shiftsOf(GameId game) {
  GameIds numbers;
  const Dyadic left = store_.stop(game, Player::Left);
  const Dyadic right = store_.stop(game, Player::Right);
  unlessOverflowing([&] {
    numbers = {store_.number(right), store_.number(left)};
    for (int shift = -1; shift <= 2; ++shift)
      numbers.push_back(store_.number(checkedAdd((left.floor() >> 1) + (right.floor() >> 1), shift)));
    if (left != right) numbers.push_back(store_.number(thermographOf(store_, game).mean));
  });
  return splitsOf(game, numbers);
}

std::vector<Splitter::Split> Splitter::simplifyingSplitsOf(GameId game) {
  const std::int64_t positions = positionsIn(store_, game, kMostPositions);
  GameIds values{store_.nimber(1), store_.nimber(2), store_.nimber(3), store_.nimber(kFirstLargeNimber)};
  for (const int ups : {1, -1}) values.push_back(store_.make(NumberUpStar{0, ups, 0}));
  unlessOverflowing([&] {
    // The hottest term of a sum of switches has the sum's temperature.
    const Dyadic heat = thermographOf(store_, game).temperature;
    if (heat <= 0) return;
    values.push_back(store_.make(plusMinus(store_, {store_.number(heat)})));
    values.push_back(store_.make(Form{{store_.number(heat + heat)}, {GameId::Zero}}));
  });
  for (const KnownBoards::Summand& summand : known_.summands()) {
    if (positions <= kMostPositionsForAllTerms) values.push_back(summand.game);
  }
  std::multimap<std::int64_t, Split> ranked;
  for (const Split& split : splitsOf(game, values)) {
    const std::int64_t left = positionsIn(store_, split.rest, positions);
    if (left < positions && plus(Sum(), split.taken)) ranked.emplace(left, split);
  }
  std::vector<Split> splits;
  splits.reserve(ranked.size());
  for (const auto& [left, split] : ranked) splits.push_back(split);
  return splits;
}

void Splitter::splitInTwo(const Sum& taken, GameId rest, std::optional<Sum>& best) {
  keepSmaller(best, plus(taken, rest));
  if (const NumberUpStar* value = store_.numberUpStar(rest)) {
    std::optional<Sum> sum = taken;
    for (const GameId piece : piecesOf(store_, *value)) sum = plus(sum, piece);
    keepSmaller(best, std::move(sum));
  }
  if (store_.birthday(rest) > kOldestPair ||
      positionsIn(store_, rest, kMostPositionsForAllTerms) > kMostPositionsForAllTerms)
    return;
  for (const auto& [summand, stones] : known_.summands()) {
    // It is enough to guess the smaller of the two terms.
    if (!mayBeat(best, taken.stones + 2 * stones)) continue;
    const GameId other = store_.subtract(rest, summand);
    if (!known_.termOf(other).boards->empty()) keepSmaller(best, plus(plus(taken, other), summand));
  }
}

void Splitter::splitFurther(const Sum& taken, GameId rest, std::optional<Sum>& best) {
  splitInTwo(taken, rest, best);
  if (store_.isNumber(rest) || !mayBeat(best, taken.stones + 2 * kFewestStones)) return;
  const bool isNamed = store_.numberUpStar(rest) != nullptr;
  if (!isNamed && positionsIn(store_, rest, kMostPositions) > kMostPositions) return;
  for (const Split& shift : shiftsOf(rest)) {
    const std::optional<Sum> shifted = plus(taken, shift.taken);
    if (shifted && mayBeat(best, shifted->stones + kFewestStones)) splitInTwo(*shifted, shift.rest, best);
  }
  // Three terms or more seldom beat a board of the atlas.
  if (isNamed || plus(taken, rest)) return;
  const std::vector<Split> splits = simplifyingSplitsOf(rest);
  if (splits.empty()) return;
  if (const auto further = plus(taken, splits[0].taken)) splitFurther(*further, splits[0].rest, best);
}

}  // namespace

std::optional<Sum> smallestKnownSum(KnownBoards& known, GameId game, BoardNeeds needs,
                                    std::optional<Sum> best) {
  Splitter(known, needs).splitFurther({}, game, best);
  if (best && best->terms.size() == 1) return best;
  // With stricter needs fewer boards are known, so the splitter goes other ways, which may end in fewer
  // stones.
  for (const BoardNeeds stricter : {BoardNeeds{true, false}, {false, true}, {true, true}}) {
    if (stricter == needs || !stricter.includes(needs)) continue;
    std::optional<Sum> sum;
    Splitter(known, stricter).splitFurther({}, game, sum);
    if (sum) keepSmaller(best, sumOf(std::move(sum->terms), needs));
  }
  return best;
}

std::vector<GameIds> simplerSums(KnownBoards& known, GameId game, BoardNeeds needs) {
  GameStore& store = known.store();
  if (const NumberUpStar* value = store.numberUpStar(game)) {
    GameIds pieces = piecesOf(store, *value);
    return pieces.size() > 1 ? std::vector<GameIds>{std::move(pieces)} : std::vector<GameIds>();
  }
  std::vector<GameIds> sums;
  if (positionsIn(store, game, kMostPositions) > kMostPositions) return sums;
  Splitter splitter(known, needs);
  for (const auto& splits : {splitter.shiftsOf(game), splitter.simplifyingSplitsOf(game)}) {
    for (const auto& [taken, rest] : splits) sums.push_back({rest, taken});
  }
  return sums;
}

}  // namespace konane
