#include "compiler/game/typed_sums.hpp"

namespace konane {

GameIds termsOf(GameStore& store, const TypedSums& sums, GameId game) {
  if (const auto found = sums.find(game); found != sums.end()) return found->second;
  const auto found = sums.empty() ? sums.end() : sums.find(store.negate(game));
  GameIds terms = found == sums.end() ? GameIds() : found->second;
  for (GameId& term : terms) term = store.negate(term);
  return terms;
}

TypedSums sumsOfSum(GameStore& store, GameId a, const TypedSums& ofA, GameId b, const TypedSums& ofB) {
  if (a == GameId::Zero || b == GameId::Zero) return a == GameId::Zero ? ofB : ofA;
  // Each sum copies what is known of its terms, so a running total must not gather them without end.
  constexpr std::size_t kMostTerms = 1000;
  std::size_t count = 0;
  for (const TypedSums* known : {&ofA, &ofB}) {
    for (const auto& [total, terms] : *known) {
      if ((count += terms.size()) > kMostTerms) return {{store.add(a, b), {a, b}}};
    }
  }
  GameIds terms = termsOf(store, ofA, a);
  if (terms.empty()) terms = {a};
  terms.push_back(b);
  TypedSums sums = ofA;
  sums.erase(a);
  sums.insert(ofB.begin(), ofB.end());
  sums[store.add(a, b)] = std::move(terms);
  return sums;
}

}  // namespace konane
