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
  std::optional<std::string> outDir;
  std::string atlasFile;
  bool json = false;
  Limits limits;
  std::optional<int> threads;
  bool notationWasGiven = false;
  bool showsOwnProgress = false;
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
/// Adds `-b`, `--symbols`, and the changes to a board.
void addBoardFlags(Command& command, Options& options);
void addStrategyFlags(Command& command, Options& options);
/// Adds `-o`, and a flag for each figure option.
void addFigureFlags(
    Command& command, Options& options,
    const char* outputHelp = "Write .svg, .png, .pdf, .tex, .html, .txt, .yaml or .proof; may hold {name}");
/// Says whether a command can make a board, and so has any use for `--max-stones`.
enum class LaysOut : std::uint8_t { Perhaps, Never };
void addTimeAndMemoryFlags(Command& command, Options& options);
void addLimitFlags(Command& command, Options& options, LaysOut laysOut);
/// Adds `--notation`, `--json` and the limits.
void addReportFlags(Command& command, Options& options, LaysOut laysOut = LaysOut::Perhaps);

}  // namespace konane
