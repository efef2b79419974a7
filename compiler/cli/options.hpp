#pragma once

#include "compiler/cli/command.hpp"
#include "compiler/entries/reading.hpp"

// These are the flags that several commands share. A flag of one command alone stands beside that command.
namespace konane {

/// What the shared flags ask for.
struct Options {
  SpecEntry entry;  // This holds the game, the board, the definitions and the changes that flags give.
  Overrides overrides;
  std::optional<std::string> batch;
  std::vector<std::string> outputs;
  std::optional<std::string> outDir;
  std::string atlasFile;
  bool json = false;
  std::optional<CellNames> cellNames;
  Limits limits;
  int threads = 0;
  bool notationWasGiven = false;
  bool showsOwnProgress = false;

  [[nodiscard]] Resources resources() const { return Resources(threads, atlasFile); }
};

Flag switchFlag(std::string names, std::string help, bool& target);
Flag textFlag(std::string names, std::string argument, std::string help, std::optional<SourceText>& target);
/// Makes a flag that takes a whole number from `least` to `most`.
Flag countFlag(const std::string& name, std::string help, std::int64_t least, std::int64_t most,
               const std::function<void(std::int64_t)>& take);

void addBatchFlag(Command& command, Options& options);
void addDefineFlag(Command& command, Options& options);
void addAtlasFlag(Command& command, Options& options);
void addCellsFlag(Command& command, Options& options);
/// Adds `--cells`, `--pad`, `--remove`, `--place` and `--play`.
void addBoardChangeFlags(Command& command, Options& options);
/// Adds `-b`, `--opening`, `--symbols`, and the changes to a board.
void addBoardFlags(Command& command, Options& options);
void addStrategyFlags(Command& command, Options& options);
/// Adds `-o`, and a flag for each figure option.
void addFigureFlags(
    Command& command, Options& options,
    const char* outputHelp = "Write .svg, .png, .pdf, .tex, .html, .txt, .yaml or .proof; may hold {name}");

void addTimeAndMemoryFlags(Command& command, Options& options);
void addLimitFlags(Command& command, Options& options);

/// Adds `--notation`, `--json` and the limits.
void addReportFlags(Command& command, Options& options);

/// Takes away shared flags that this command has no use for, and their `--no-` forms. The names are separated
/// by spaces.
void removeFlags(Command& command, std::string_view names);

}  // namespace konane
