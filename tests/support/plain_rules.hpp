#pragma once

#include <functional>

#include "compiler/game/game_store.hpp"

// These are the rulesets as their rules are worded, on a position's text. They know no parts and no
// symmetries, and share nothing with compiler/rulesets.
namespace konane::plain {

using Positions = std::vector<std::string>;
using Moves = std::function<Positions(const std::string&, Player)>;

/// Rows are joined by `|`, which no piece can enter.
Positions domineering(const std::string& grid, Player player);
Positions clobber(const std::string& grid, Player player);
Positions amazons(const std::string& grid, Player player);
Positions toadsAndFrogs(const std::string& strip, Player player);
/// Each digit is a heap.
Positions nim(const std::string& heaps, Player player);
/// Each edge is three characters: its two ends, and `l`, `r` or `e`. The ground is `A`.
Positions hackenbush(const std::string& edges, Player player);

/// This is the naive recursion. It remembers whole positions.
GameId valueOf(GameStore& store, const std::string& position, const Moves& moves);

}  // namespace konane::plain
