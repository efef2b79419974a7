#pragma once

#include <array>

namespace konane {

/// How one game stands to another. Games are only partly ordered: two are confused if the player who moves
/// first wins their difference.
enum class Order { Less, Equal, Greater, Confused };

/// Names the outcome of a game that stands in this order to 0: R, P, L or N.
constexpr const char* outcomeLetter(Order order) {
  return std::array{"R", "P", "L", "N"}[static_cast<int>(order)];
}

/// What can be claimed of two games. The last three are written `<>`, `<|` and `|>`.
enum class Relation {
  Equal,
  NotEqual,
  Less,
  AtMost,
  Greater,
  AtLeast,
  Confused,
  LessOrConfused,
  GreaterOrConfused
};

/// Says whether games that stand in this order have the relation.
constexpr bool holds(Relation relation, Order order) {
  const bool atMost = order == Order::Less || order == Order::Equal;
  const bool atLeast = order == Order::Greater || order == Order::Equal;
  switch (relation) {
    case Relation::Equal: return atMost && atLeast;
    case Relation::NotEqual: return !atMost || !atLeast;
    case Relation::Less: return atMost && !atLeast;
    case Relation::AtMost: return atMost;
    case Relation::Greater: return atLeast && !atMost;
    case Relation::AtLeast: return atLeast;
    case Relation::Confused: return !atMost && !atLeast;
    case Relation::LessOrConfused: return !atLeast;
    default: return !atMost;
  }
}

}  // namespace konane
