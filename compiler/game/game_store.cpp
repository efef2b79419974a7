// Every short game has exactly one canonical form. The store keeps each such form once, so two games are
// equal exactly when their handles are. A number plus ups plus a nimber is always recognized and stored as
// that triple, and its options are written out only on demand. That is what makes `*1000000` or a large
// integer cost nothing.
#include "compiler/game/game_store.hpp"

#include <algorithm>
#include <tuple>

#include "base/errors.hpp"
#include "compiler/game/simplify.hpp"

namespace konane {

std::size_t GameStore::Hash::operator()(const NumberUpStar& value) const {
  const std::uint64_t number = combineHash(value.number.numerator(), value.number.exponent());
  return combineHash(combineHash(number, value.ups), value.star);
}

std::size_t GameStore::Hash::operator()(const Form& form) const {
  std::uint64_t hash = form.left.size();
  for (const Player player : kPlayers) {
    for (const GameId option : form[player]) hash = combineHash(hash, static_cast<std::uint64_t>(option));
  }
  return hash;
}

GameStore::GameStore(Budget& budget) : budget_(budget) { make(NumberUpStar{}); }

GameId GameStore::append(Node fresh) {
  if (nodes_.size() == UINT32_MAX) throw Error(LimitKind::Size, "more than 2^32 different games were met");
  nodes_.push_back(&storage_.emplace_back(std::move(fresh)));
  return static_cast<GameId>(nodes_.size() - 1);
}

GameId GameStore::make(const NumberUpStar& value) {
  if (const auto found = byValue_.find(value); found != byValue_.end()) return found->second;
  Node fresh;
  fresh.value = value;
  fresh.stops = {value.number, value.number};
  fresh.fingerprint = Hash()(value);
  return byValue_[value] = append(std::move(fresh));
}

GameId GameStore::make(Form form, std::vector<Simplification>* steps) {
  for (const Player player : kPlayers) removeDominated(*this, form, player, steps);
  if (steps == nullptr) {
    if (const auto found = byForm_.find(form); found != byForm_.end()) return found->second;
  }
  Form canonical = form;
  bypassReversible(*this, canonical, steps);
  const GameId game = internCanonical(canonical);
  byForm_.emplace(std::move(form), game);
  return game;
}

GameId GameStore::internCanonical(const Form& form) {
  if (const auto value = recognize(form)) return make(*value);
  if (const auto found = byForm_.find(form); found != byForm_.end()) return found->second;
  ensure(!form.left.empty() && !form.right.empty(),
         "a game that is not a number has options for both players");
  Node fresh;
  fresh.form = form;
  fresh.hasForm = true;
  fresh.stops = {stop(form.left.at(0), Player::Right), stop(form.right.at(0), Player::Left)};
  for (const GameId option : form.left)
    fresh.stops.left = std::max(fresh.stops.left, stop(option, Player::Right));
  for (const GameId option : form.right)
    fresh.stops.right = std::min(fresh.stops.right, stop(option, Player::Left));
  ensure(fresh.stops.left >= fresh.stops.right, "Left's stop is at least Right's");
  for (const Player player : kPlayers) {
    std::uint64_t unordered = 0;
    for (const GameId option : form[player]) {
      fresh.birthday = std::max(fresh.birthday, checkedAdd(birthday(option), 1));
      unordered += mixBits(fingerprint(option));
    }
    fresh.fingerprint = combineHash(fresh.fingerprint, unordered);
  }
  return byForm_[form] = append(std::move(fresh));
}

std::optional<NumberUpStar> GameStore::recognize(const Form& form) const {
  PerPlayer<std::optional<Dyadic>> bounds;
  bool allNumbers = true;
  for (const Player player : kPlayers) {
    for (const GameId option : form[player]) {
      if (numberUpStar(option) == nullptr) return std::nullopt;
      allNumbers = allNumbers && isNumber(option);
      bounds[player] = stop(option, player);
    }
  }
  if (allNumbers && (!bounds.left || !bounds.right || *bounds.left < *bounds.right)) {
    return NumberUpStar{simplestBetween(bounds.left, bounds.right)};
  }
  const Dyadic base = bounds.left.value();
  const auto isHeapsBelow = [&](const GameIds& games, std::int64_t heap) {
    return std::ssize(games) == heap && std::ranges::all_of(games, [&](GameId game) {
             const NumberUpStar& value = *numberUpStar(game);
             return value.number == base && value.ups == 0 && value.star < heap;
           });
  };
  const std::int64_t heap = std::ssize(form.left);
  if (isHeapsBelow(form.left, heap) && isHeapsBelow(form.right, heap)) return NumberUpStar{base, 0, heap};
  for (const Player player : kPlayers) {
    const int sign = signOf(player);
    const GameIds& replies = form[opponent(player)];
    if (isHeapsBelow(form[player], 2) && isHeapsBelow(replies, 1)) return NumberUpStar{base, sign, 1};
    if (!isHeapsBelow(form[player], 1) || replies.size() != 1) continue;
    const NumberUpStar& reply = *numberUpStar(replies[0]);
    if (reply.number == base && reply.ups * sign >= 0) return reply + NumberUpStar{0, sign, 1};
  }
  return std::nullopt;
}

Form GameStore::formOf(const NumberUpStar& value) {
  Form form;
  if (value.isNumber()) {
    if (const auto left = value.number.leftOption()) form.left = {number(*left)};
    if (const auto right = value.number.rightOption()) form.right = {number(*right)};
  } else if (value.ups == 0) {
    for (std::int64_t heap = 0; heap < value.star; ++heap) {
      // A node is large, so it counts as several steps. The limit on steps then bounds memory too.
      constexpr int kStepsPerNode = 8;
      budget_.tick(kStepsPerNode);
      form.left.push_back(make(NumberUpStar{value.number, 0, heap}));
    }
    form.right = form.left;
  } else {
    const Player ahead = value.ups > 0 ? Player::Left : Player::Right;
    const NumberUpStar reply = value + NumberUpStar{0, value.ups > 0 ? -1 : 1, 1};
    form[ahead] = {number(value.number)};
    form[opponent(ahead)] = {make(reply)};
    if (reply.isNumber()) form[ahead].push_back(make(NumberUpStar{value.number, 0, 1}));
  }
  return form;
}

const GameIds& GameStore::options(GameId game, Player player) {
  Node& found = node(game);
  if (!found.hasForm) {
    found.form = formOf(*found.value);
    found.hasForm = true;
  }
  return found.form[player];
}

std::int64_t GameStore::birthday(GameId game) const {
  return node(game).value ? node(game).value->birthday() : node(game).birthday;
}

bool GameStore::precedes(GameId a, GameId b) {
  const NumberUpStar* first = numberUpStar(a);
  const NumberUpStar* second = numberUpStar(b);
  if ((first == nullptr) != (second == nullptr)) return first != nullptr;
  if (first != nullptr) {
    const auto key = [](const NumberUpStar& value) {
      return std::tuple(!value.isNumber(), value.number, value.ups != 0, value.ups, value.star);
    };
    return key(*first) < key(*second);
  }
  const auto key = [&](GameId game) {
    return std::tuple(birthday(game),
                      options(game, Player::Left).size() + options(game, Player::Right).size(),
                      -stop(game, Player::Left), -stop(game, Player::Right), fingerprint(game));
  };
  return key(a) < key(b);
}

GameIds GameStore::sorted(GameIds games) {
  std::ranges::sort(games, [this](GameId a, GameId b) { return precedes(a, b); });
  return games;
}

}  // namespace konane
