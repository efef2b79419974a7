#pragma once

#include "compiler/notation/parser.hpp"
#include "konane/notation.hpp"

namespace konane {

/// Tells in words which options were removed or bypassed on the way to each canonical form, and why.
std::vector<std::string> derivationLines(GameStore& store, const std::vector<Derivation>& derivations,
                                         Notation notation);

}  // namespace konane
