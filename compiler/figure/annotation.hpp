#pragma once

#include <set>
#include <span>

#include "compiler/figure/figure_options.hpp"
#include "compiler/figure/subject.hpp"
#include "render/overlay.hpp"

namespace konane {

/// Names sub-games by their values, or as the options relabel them.
class OptionNames {
 public:
  OptionNames(GameStore& store, const Subject& subject, const std::map<std::string, Text>& relabel);

  Text of(int subgame);
  /// Adds a note for each label of the user's that was not asked for.
  void noteUnused(std::vector<std::string>& notices) const;

 private:
  GameStore& store_;
  const Subject& subject_;
  std::vector<int> firsts_;
  std::map<int, Text> labels_;
  std::set<int> used_;
};

/// What a figure says about the parts of a laid-out board, below the sub-game `top`.
class Annotation {
 public:
  Annotation(GameStore& store, const Subject& subject, const FigureOptions& options, int top,
             std::vector<std::string>& notices);

  /// Gives the overlay for the board on which these moves have been played. It has only the routes that are
  /// still open.
  [[nodiscard]] Overlay after(std::span<const Move> played, const Board& board) const;

 private:
  void chooseOptions(int depth);
  /// Gives, for each sub-game that can still be reached, how many moves of its exchange are spent.
  [[nodiscard]] std::map<int, std::size_t> stillOpen(std::span<const Move> played) const;

  const Construction& layout_;
  std::vector<int> firsts_;
  int top_;
  bool showsPunishedStops_;
  std::vector<int> options_;  // The ways to these sub-games are drawn.
  std::set<int> withFocalPoint_;
  Overlay fixed_;
};

}  // namespace konane
