#pragma once

#include "compiler/cli/items.hpp"

// The commands compile, render and gadget take their items through the same passes, and write them alike.
namespace konane {

/// Says which boards the report describes.
enum class Summary : std::uint8_t { Always, OfClaims, WithSolvedValue };

/// Adds the flags of a command that may lay out, verify and draw.
void addWritingFlags(Command& command, Options& options);

Status writeBoards(std::vector<Item> items, const Options& options, Summary summary);

}  // namespace konane
