#pragma once

#include "compiler/atlas/atlas_builder.hpp"
#include "compiler/pipeline/job.hpp"

namespace konane {

enum class Command : std::uint8_t {
  Compile,
  Solve,
  Verify,
  Render,
  Eval,
  Gadget,
  AtlasBuild,
  AtlasList,
  FibNim,
  Generate
};

struct Arguments {
  Command command = Command::Compile;
  std::vector<std::string> operands;
  std::optional<std::string> game;  // -e, or --equals
  std::optional<std::string> rows;  // -b
  std::optional<std::string> batch;
  std::vector<std::string> definitions;

  std::optional<std::string> pad;
  std::vector<std::string> removals, placements, moves;

  std::vector<std::string> outputs;
  std::string outDir = "out";
  std::optional<std::string> junit;
  bool json = false;
  bool listMoves = false;
  bool info = false;
  bool steps = false;
  std::optional<std::string> last;

  std::string atlasFile;
  AtlasBuildOptions atlasBuild;
  std::optional<int> day;

  JobOptions job;
  Limits limits;
  int threads = 0;
};

/// Nothing if help or the version was asked for, and printed. Throws on bad usage.
std::optional<Arguments> parseArguments(int count, const char* const* words);

/// The commands and their flags, for the man page and the shell's completion.
struct CommandHelp {
  struct Flag {
    std::vector<std::string> names;
    std::string argument;
    std::string help;
  };
  std::string name;
  std::string operands;
  std::string summary;
  std::string examples;
  std::vector<Flag> flags;
};
std::vector<CommandHelp> describeCommands();

}  // namespace konane
