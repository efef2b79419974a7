#include "compiler/cli/command.hpp"

namespace konane {

std::string Command::examplesText() const {
  std::string text = "Examples:";
  for (const std::string& example : examples) text += "\n  konane " + example;
  return text;
}

std::vector<Command> allCommands() {
  return {compileCommand(),    solveCommand(),     verifyCommand(), explainCommand(), analyseCommand(),
          renderCommand(),     evalCommand(),      gadgetCommand(), searchCommand(),  atlasBuildCommand(),
          atlasMergeCommand(), atlasListCommand(), fibNimCommand(), generateCommand()};
}

}  // namespace konane
