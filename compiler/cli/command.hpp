#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "compiler/cli/status.hpp"

namespace konane {

/// The help lists flags in this order. It describes the hidden `--no-` switches all at once.
enum class Group : std::uint8_t { Common, Layout, Board, Figure, Limits, Hidden };

constexpr const char* headingOf(Group group) {
  return std::array{
      "Options", "Layout", "Reading and changing a board", "Figure (--no-NAME turns a switch off)",
      "Limits",  ""}[static_cast<int>(group)];
}

/// Declares a flag once, for the parser, the help, the man page and the shell's completion.
struct Flag {
  std::string names;     // These are separated by commas, as in "-o,--output".
  std::string argument;  // This is a placeholder, or the choices separated by '|'. A switch has none.
  std::string help;
  std::function<void(const std::string& value)> take;
  bool repeats = false;
  bool required = false;
  Group group = Group::Common;
  std::string excludes;  // This names an earlier flag that may not be given with this one.
};

using Operands = std::vector<std::string>;

/// A command, with its flags. The flags fill in options that `run` shares with them.
struct Command {
  std::string name;  // A command within a group has two words, as in "atlas list".
  std::string summary;
  std::vector<std::string> examples;
  std::string operandName;  // A command that takes no operands has none.
  std::string operandHelp;
  bool operandsAreGames = false;  // Such an operand may start with a minus.
  std::vector<Flag> flags;
  std::function<Status(const Operands&)> run;

  void add(Flag flag, Group group = Group::Common) {
    flag.group = group;
    flags.insert(std::ranges::upper_bound(flags, group, {}, &Flag::group), std::move(flag));
  }
  [[nodiscard]] std::string examplesText() const;
};

Command compileCommand();
Command solveCommand();
Command verifyCommand();
Command explainCommand();
Command analyseCommand();
Command renderCommand();
Command evalCommand();
Command gadgetCommand();
Command searchCommand();
Command atlasBuildCommand();
Command atlasMergeCommand();
Command atlasListCommand();
Command fibNimCommand();
Command generateCommand();

/// Gives every command, in the order of the help.
std::vector<Command> allCommands();

}  // namespace konane
