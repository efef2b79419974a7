#include "compiler/game/written_game.hpp"

#include <numeric>

#include "base/overloaded.hpp"
#include "compiler/game/families.hpp"

namespace konane {
namespace {

// A larger multiple has no terms, since a short text could then fill the memory.
constexpr std::int64_t kMostCopies = 1000;

bool hasCopiesAsTerms(const WrittenGame::Multiple* multiple) {
  return multiple != nullptr && !multiple->isOneValue && multiple->times >= -kMostCopies &&
         multiple->times <= kMostCopies;
}

}  // namespace

WrittenGame::WrittenGame(Shape shape, std::vector<WrittenGame> parts)
    : node_(new Node{std::move(shape), std::move(parts)}, destroy) {
  const auto* number = as<Number>();
  node_->isArithmetic = number != nullptr ? number->value.isInteger()
                                          : as<Sum>() != nullptr || as<Negative>() != nullptr ||
                                                as<Multiple>() != nullptr || as<Source>() != nullptr;
  for (const WrittenGame& part : node_->parts) {
    node_->size = std::min<std::int64_t>(node_->size + part.size(), INT32_MAX);
    node_->isArithmetic = node_->isArithmetic && part.isArithmetic();
  }
}

/// A deep game may end on a thread with a small stack, so its nodes are deleted in a loop.
void WrittenGame::destroy(Node* node) {
  thread_local std::vector<Node*>* waiting = nullptr;
  if (waiting != nullptr) return waiting->push_back(node);
  std::vector<Node*> nodes;
  waiting = &nodes;
  delete node;
  while (!nodes.empty()) {
    const std::unique_ptr<Node> next(nodes.back());
    nodes.pop_back();
  }
  waiting = nullptr;
}

const WrittenGame::Node& WrittenGame::node() const {
  static const Node zero{Number{}, {}};
  return node_ ? *node_ : zero;
}

std::vector<WrittenGame> WrittenGame::terms() const {
  const WrittenGame* game = this;
  bool isNegated = false;
  for (; game->as<Source>() != nullptr || game->as<Negative>() != nullptr; game = game->parts().data())
    isNegated = isNegated != (game->as<Negative>() != nullptr);
  std::vector<WrittenGame> terms;
  if (const Sum* sum = game->as<Sum>(); sum != nullptr && !sum->isOneValue) terms = game->parts();
  if (const auto* multiple = game->as<Multiple>(); hasCopiesAsTerms(multiple)) {
    terms.assign(std::abs(multiple->times), game->parts()[0]);
    isNegated = isNegated != (multiple->times < 0);
  }
  for (WrittenGame& term : terms) term = isNegated ? WrittenGame(Negative{}, {term}) : term;
  return terms;
}

GameId valueOf(GameStore& store, const WrittenGame::Shape& shape, const GameIds& parts) {
  using Written = WrittenGame;
  const auto add = [&](GameId a, GameId b) { return store.add(a, b); };
  return std::visit(
      Overloaded{[&](Written::Number number) { return store.number(number.value); },
                 [&](Written::Nimber nimber) { return store.nimber(nimber.heap); },
                 [&](Written::UpSum ups) { return upSum(store, ups.terms); },
                 [&](Written::Braces braces) {
                   const auto bar = parts.begin() + static_cast<std::ptrdiff_t>(braces.leftCount);
                   return store.make(Form{{parts.begin(), bar}, {bar, parts.end()}});
                 },
                 [&](Written::Sum /*sum*/) {
                   return std::accumulate(parts.begin(), parts.end(), GameId::Zero, add);
                 },
                 [&](Written::Negative /*negative*/) { return store.negate(parts[0]); },
                 [&](Written::Multiple copies) { return multiple(store, copies.times, parts[0]); },
                 [&](const Written::Source& /*source*/) { return parts[0]; },
                 [&](const Written::Computed& computed) { return computed.value.into(store); }},
      shape);
}

GameIds termsOf(GameStore& store, const TypedSums& sums, GameId game) {
  if (const auto found = sums.find(game); found != sums.end()) return found->second;
  const auto found = sums.empty() ? sums.end() : sums.find(store.negate(game));
  GameIds terms = found == sums.end() ? GameIds() : found->second;
  for (GameId& term : terms) term = store.negate(term);
  return terms;
}

GameId WrittenValues::of(const WrittenGame& game) {
  if (const auto known = values_.find(game.identity()); known != values_.end()) return known->second;
  const Budget::Level level(store_.budget());
  GameIds parts;
  for (const WrittenGame& part : game.parts()) parts.push_back(of(part));
  const GameId value = valueOf(store_, game.shape(), parts);

  GameIds terms;
  if (const auto* sum = game.as<WrittenGame::Sum>(); sum != nullptr && !sum->isOneValue) terms = parts;
  if (const auto* copies = game.as<WrittenGame::Multiple>(); hasCopiesAsTerms(copies))
    terms.assign(std::abs(copies->times), copies->times < 0 ? store_.negate(parts[0]) : parts[0]);
  std::erase(terms, GameId::Zero);
  if (terms.size() > 1) sums_[value] = std::move(terms);
  return values_[game.identity()] = value;
}

}  // namespace konane
