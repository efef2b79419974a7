#pragma once

#include "compiler/cli/command.hpp"
#include "compiler/pipeline/reading.hpp"

// These are the flags that several commands share. A flag of one command alone stands beside that command.
namespace konane {

/// What the shared flags ask for.
struct Options {
  SpecEntry entry;  // This holds the game, the board, the definitions and the changes that flags give.
  Overrides overrides;
  std::optional<std::string> batch;
  std::vector<std::string> outputs;
  std::string outDir = "out";
  std::string atlasFile;
  bool json = false;
  Limits limits;
  std::optional<int> threads;
};

Flag switchFlag(std::string names, std::string help, bool& target);
Flag textFlag(std::string names, std::string argument, std::string help, std::optional<SourceText>& target);
/// Makes a flag that takes a whole number from `least` to `most`.
Flag countFlag(const std::string& name, std::string help, std::int64_t least, std::int64_t most,
               const std::function<void(std::int64_t)>& take);

void addBatchFlag(Command& command, Options& options);
void addDefineFlag(Command& command, Options& options);
void addAtlasFlag(Command& command, Options& options);
/// Adds `--pad`, `--remove`, `--place` and `--play`.
void addBoardChangeFlags(Command& command, Options& options);
/// Adds `-b`, and the changes to a board.
void addBoardFlags(Command& command, Options& options);
void addStrategyFlags(Command& command, Options& options);
/// Adds `-o`, and a flag for each figure option.
void addFigureFlags(Command& command, Options& options);
void addLimitFlags(Command& command, Options& options);
/// Adds `--notation`, `--json` and the limits.
void addReportFlags(Command& command, Options& options);

}  // namespace konane
