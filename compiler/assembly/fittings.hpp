#pragma once

#include "compiler/assembly/pattern.hpp"

// These are the few patterns that are drawn, and not found.
namespace konane {

/// Lists the stones from which lanes can grow in an environment, each with its centre first.
std::vector<Pattern> coresFor(Environment environment);

/// From this core of a piece, Left can run straight on. That gives her a second lane, whose stops are also
/// stops of the lane that leads here.
Pattern coreThatRunsOn();
bool runsOn(const Pattern& piece);

/// Gives a piece in which the lane's last stone plugs a tap of so many moves.
Pattern pluggedTap(int moves);

/// Gives two guards that run into one lattice, where they have about so many free moves.
Pattern doubleGuard(int moves);

}  // namespace konane
