#pragma once

#include "compiler/atlas/explorer.hpp"

// These are the parts that all random walks through small positions share.
namespace konane {

using OptionPrints = PerPlayer<std::vector<std::uint64_t>>;
OptionPrints printsOf(GameStore& store, GameId game);

/// Measures how unlike the target a value is, by the options that they do not share.
int distance(const OptionPrints& value, const OptionPrints& target);

/// Makes one small change near a stone.
void mutate(const Explorer& explorer, Random& random, SmallPosition& position);

/// Decides at random whether to accept a step that raises the cost by `rise`.
bool acceptsUphill(Random& random, int rise);

}  // namespace konane
