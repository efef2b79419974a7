#pragma once

#include "compiler/cli/items.hpp"

namespace konane {

Status compileCommand(const Arguments& arguments);
Status renderCommand(const Arguments& arguments);
Status gadgetCommand(const Arguments& arguments);
Status solveCommand(const Arguments& arguments);
Status verifyCommand(const Arguments& arguments);
Status evalCommand(const Arguments& arguments);
Status atlasBuildCommand(const Arguments& arguments);
Status atlasListCommand(const Arguments& arguments);
Status fibNimCommand(const Arguments& arguments);
Status generateCommand(const Arguments& arguments);

}  // namespace konane
