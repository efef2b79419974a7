#pragma once

#include <optional>
#include <string>

// Each function prints a Markdown table of docs/measurements.md.
namespace konane {

/// Whole-process times of the solver, beside the naive solver's.
void printSolverRows();
/// How many endgames are solved in time. They are seeded, or come from a file with a board on each line.
void printEndgameRows(const std::optional<std::string>& file);
/// Times of crowded boards on one thread and on two.
void printThreadRows();
/// Times of drawing, of Fibonacci Nim, and of refusals at a limit.
void printOtherTimes();
/// Times and sizes of proofs.
void printProofRows();
void printCrossbarRows();
void printCheckerboardRows();
/// Times of other rulesets, beside a naive recursion.
void printRulesetRows();
/// Stones under each strategy.
void printSizeRows();
/// Stones and times of whole runs of `compile`, for some hard games and for 200 seeded ones.
void printChoiceRows();
void printUnseenRows();
/// What the guided search finds with each of its tasks switched off.
void printTaskRows();

inline constexpr const char* kExample = "{0,^*,+-1|-1,{*|-1}}";

}  // namespace konane
