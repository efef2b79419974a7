#pragma once

#include <variant>

#include "compiler/prover/prover.hpp"

namespace konane {

/// A game in the statement of a proof: an integer, or the index of one of its definitions.
using StatedTerm = std::variant<std::int64_t, std::size_t>;

/// One line `game NAME = …` of the statement.
struct StatedGame {
  enum class Kind : std::uint8_t { Braces, Sum, Difference, Negative };

  Kind kind = Kind::Braces;
  /// These are the options. Of a sum or a difference, they are the two terms. A negative has only the second.
  PerPlayer<std::vector<StatedTerm>> terms;
  std::string name;
};

/// The games of a statement, each after those that it uses.
struct StatedGames {
  std::vector<StatedGame> definitions;
  StatedTerm left;
  StatedTerm right;
};

/// Writes the steps that lead from each stated game to its canonical form, and gives the names of those
/// forms.
GameNames writeSimplification(Budget& budget, const StatedGames& stated, const StepSink& sink);

}  // namespace konane
