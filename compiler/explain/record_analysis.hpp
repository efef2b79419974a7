#pragma once

#include "compiler/solver/solver.hpp"
#include "konane/notation.hpp"
#include "konane/record_analysis.hpp"

namespace konane {

/// Works back from the end of the game, until all is decided or a limit is reached.
RecordAnalysis analyseRecord(GameStore& store, Solver& solver, const Record& record, Notation notation);

/// Says in a sentence or two who wins a position and how, and whether the move that was played threw that
/// away.
std::string remarkOn(const RecordAnalysis& analysis, std::size_t position);

}  // namespace konane
