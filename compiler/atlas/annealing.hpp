#pragma once

#include "compiler/atlas/explorer.hpp"

// What the random walks through small positions have in common.
namespace konane {

using OptionPrints = PerPlayer<std::vector<std::uint64_t>>;
OptionPrints printsOf(GameStore& store, Game game);

/// How unlike the target a value is. An option that is missing is harder to mend than one too many.
int distance(const OptionPrints& value, const OptionPrints& target);

/// Makes one small change near a stone.
void mutate(const Explorer& explorer, Random& random, SmallPosition& position);

/// Each point uphill is taken one time in three.
bool acceptsUphill(Random& random, int rise);

}  // namespace konane
