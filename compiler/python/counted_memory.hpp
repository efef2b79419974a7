#pragma once

#include <cstdint>

namespace konane {

/// Gives the bytes that the module's own code has allocated and not yet freed.
std::uint64_t countedBytes();

}  // namespace konane
