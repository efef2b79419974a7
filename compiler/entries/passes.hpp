#pragma once

#include "compiler/entries/reading.hpp"

// An entry goes through three passes, and each returns a value of its own: reading gives a `Task`, laying out
// a `Layout`, and verifying a `Verdict`.
namespace konane {

/// What the passes made of one board.
struct BoardResult {
  std::string name;
  Task task;
  Layout layout;
  std::optional<Verdict> verdict;  // There is none if nothing is claimed, or if verifying was turned off.

  /// Says whether a claim was judged, and was not found to hold.
  [[nodiscard]] bool fails() const { return verdict && !verdict->holds(); }
};

/// What the passes made of an entry: one board, or one for each of its panels.
struct EntryResult {
  std::string name;
  std::vector<BoardResult> boards;
  std::optional<FigureSettings> panelFigure;  // Only an entry with panels has settings for the whole figure.

  /// Gives the error of the first board that fails.
  [[nodiscard]] std::optional<Error> failure() const;
};

/// Says what the proof takes on konane's word, or gives "" if that is nothing.
std::string uncheckedText(const Verdict& verdict);

/// Does the last two passes.
BoardResult judged(Session& session, const SpecEntry& entry, const Task& task, const Overrides& overrides);
BoardResult runPasses(Session& session, const SpecEntry& entry, const Overrides& overrides);
EntryResult runEntry(Session& session, const SpecEntry& entry, const Overrides& overrides);

}  // namespace konane
