#pragma once

#include <array>
#include <string_view>

#include "konane/order.hpp"

namespace konane {

inline constexpr std::array<Relation, 9> kRelations{
    Relation::Equal,    Relation::NotEqual,       Relation::Less,
    Relation::AtMost,   Relation::Greater,        Relation::AtLeast,
    Relation::Confused, Relation::LessOrConfused, Relation::GreaterOrConfused};

inline constexpr std::array kOrders{Order::Less, Order::Equal, Order::Greater, Order::Confused};

/// Gives the sign that CGSuite uses.
constexpr std::string_view relationSign(Relation relation) {
  return std::array{"==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>"}[static_cast<std::size_t>(relation)];
}

}  // namespace konane
