#pragma once

#include "compiler/pipeline/claim_reading.hpp"
#include "compiler/pipeline/sessions.hpp"
#include "compiler/spec/spec.hpp"
#include "konane/konane.hpp"

// The first pass turns an entry's text into values.
namespace konane {

/// The words that the tables of strategies and of figure options lend to specs and flags.
const Vocabulary& vocabulary();
std::string_view nameOf(Strategy strategy);

/// What the caller asks of every entry. It overrides the spec.
struct Overrides {
  std::optional<SourceText> strategy;
  bool edgeFree = false;
  bool checkerboard = false;
  bool verify = true;
  bool withProof = false;
  bool useTwoThreads = true;
  Notation notation = Notation::Text;
  std::vector<FigureSetting> figure;
};

/// One entry without panels, read and checked. It has a claim, a given board, or both.
struct Task {
  std::optional<Game> claim;
  std::optional<Layout> given;
  CompileOptions options;
  FigureSettings figure;
  std::optional<ClaimedComparison> comparison;  // This is any claim but that a board equals a game.
  std::vector<TypedSum> sums{};                 // These were typed in the entry's game.
};

Task readTask(Session& session, const SpecEntry& entry, const Overrides& overrides);

/// Checks the entry's figure settings and then the caller's, and gives them in that order.
FigureSettings readFigure(const SpecEntry& entry, const Overrides& overrides);

/// What `eval` is asked.
struct Question {
  Game game;                       // Of a comparison, this is the left side.
  std::optional<bool> answer;      // Only a comparison has an answer.
  std::vector<std::string> steps;  // These tell how each pair of braces was simplified.
};

/// Reads the entry's game or comparison. The steps are recorded only if a notation is given for them.
Question readQuestion(Session& session, const SpecEntry& entry, std::optional<Notation> stepsIn);

}  // namespace konane
