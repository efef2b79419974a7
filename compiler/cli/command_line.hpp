#pragma once

#include "compiler/cli/command.hpp"

namespace konane {

/// Parses the words that follow the program's name, and runs their command or prints the help that they ask
/// for. Throws on bad usage.
Status runCommandLine(std::vector<std::string> words);

}  // namespace konane
