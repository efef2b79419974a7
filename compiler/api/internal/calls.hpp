#pragma once

#include "base/budget.hpp"
#include "konane/konane.hpp"

// Specs need these calls besides the public ones. They are not installed, so they may change freely. Like the
// public ones, they show no store, no solver and no handle of a game.
namespace konane {

struct Construction;
struct GadgetRow;

/// All that a `Layout` holds.
struct LayoutParts {
  std::shared_ptr<const Construction> construction;
  std::vector<Game> games;  // This is the game of each `PlanNode` that the sub-games name.
  std::optional<Game> value;
  Definitions names;  // The paths in a figure's settings may use these.
  std::optional<Strategy> strategy;
  std::string method;
  std::vector<std::string> neededEdges;
  bool minimal = false;
  bool hasOtherRanks = false;  // The board's text had labels that do not count its rows from 1 at the bottom.
  std::vector<Move> played;    // These moves led from `beforePlay` to the board.
  std::shared_ptr<const Board> beforePlay;
};

const LayoutParts& partsOf(const Layout& layout);
Layout layoutOf(LayoutParts parts);
/// Records the names that the paths in a figure's settings may use.
Layout withNames(const Layout& layout, const Definitions& names);
/// Records a value that the session has solved or verified, so that figures need not find it again.
Layout withValue(const Layout& layout, const Game& value);

/// Does the work under the session's limits.
void runWithBudget(Session& session, const std::function<void(Budget&)>& work);

/// Reads each text, and places its errors. Throws if a definition is bad, even if no game uses it.
std::vector<Game> parseGames(Session& session, const std::vector<SourceText>& texts,
                             const Definitions& definitions);

/// Lays out a gadget from the texts of its counts, or of its game.
Layout gadgetLayout(Session& session, const GadgetRow& gadget, const std::vector<std::string>& arguments,
                    const Definitions& definitions);

/// Does what `Session::compile` does, but gives the verdict in place of throwing it. `laidOut` is shown each
/// board before it is verified.
std::pair<Layout, Verdict> compileWithVerdict(Session& session, const Game& game,
                                              const CompileOptions& options, const VerifyOptions& report,
                                              const std::function<void(const Layout&)>& laidOut = {});

/// Does what `Session::solve` does, and says whose word the value is.
std::pair<Game, Witness> solveWithWitness(Session& session, const Board& board);

/// Counts the moves that a figure shows: those that were played, and those that lead to its option.
std::size_t movesShown(Session& session, const Layout& layout, const FigureSettings& settings);

/// These are for a page that asks the program: the data of a board, and the words for a value.
std::string pageData(Session& session, const Layout& layout);
std::string pageData(Session& session, const RecordAnalysis& analysis);
std::string pageWords(const Game& value);

}  // namespace konane
