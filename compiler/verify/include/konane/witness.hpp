#pragma once

namespace konane {

/// Who decided a claim: the exact solver, the checker by accepting a proof, or both.
enum class Witness { Solver, Checker, Both };

}  // namespace konane
