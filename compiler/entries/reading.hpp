#pragma once

#include "compiler/api/internal/calls.hpp"
#include "compiler/spec/spec.hpp"

// The first pass turns an entry's text into values.
namespace konane {

/// The words that the tables of strategies and of figure options lend to specs and flags.
const Vocabulary& vocabulary();

/// What the caller asks of every entry. It overrides the spec.
struct Overrides {
  std::optional<SourceText> strategy;
  std::optional<int> effort;
  bool edgeFree = false;
  bool checkerboard = false;
  bool verify = true;
  bool withProof = false;
  Notation notation = Notation::Text;
  std::vector<FigureSetting> figure;
  std::function<void(const Layout&)> laidOut;  // This is shown each new board before it is verified.
};

/// One entry without panels, read and checked. It has a claim, a given board, or both.
struct Task {
  std::optional<Game> game;         // The board is claimed to be worth this.
  std::optional<Claim> comparison;  // This is any other claim.
  std::string written{};            // This is the text of the game or the claim, on one line.
  std::optional<Layout> given;
  CompileOptions options;
  FigureSettings figure;

  /// Gives the text as it was written, unless it differs from `printed` only in its spaces.
  [[nodiscard]] std::optional<std::string> writtenUnlike(const std::string& printed) const;
  [[nodiscard]] bool claims() const { return game || comparison; }
};

/// Says whether the entry pads its board, removes or places a stone, or plays a move.
bool changesBoard(const SpecEntry& entry);

Task readTask(Session& session, const SpecEntry& entry, const Overrides& overrides);

/// Checks the entry's figure settings and then the caller's, and gives them in that order.
FigureSettings readFigure(const SpecEntry& entry, const Overrides& overrides);

}  // namespace konane
