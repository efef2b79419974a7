#pragma once

#include <string>

namespace konane {

/// The JSON Schema of a spec, for editors.
std::string specSchema();

}  // namespace konane
