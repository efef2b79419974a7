#pragma once

#include "compiler/spec/spec.hpp"

namespace konane {

/// Gives the JSON Schema of a spec, for editors. It checks keys, their company, types, choices and ranges as
/// the reader does. It cannot check the text of a game, a board or a cell.
std::string specSchema(const Vocabulary& vocabulary);

}  // namespace konane
