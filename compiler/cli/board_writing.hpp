#pragma once

#include "compiler/cli/items.hpp"

// The commands compile, render and gadget take their items through the same passes, and write them alike.
namespace konane {

/// Says which boards the report describes.
enum class Summary : std::uint8_t { Always, OfClaims, WithSolvedValue };

/// Adds the flags of a command that may lay out, verify and draw.
void addWritingFlags(Command& command, Options& options);

/// Works on the items, or else on the batch that the options name. `inputs` are the files that the items came
/// from.
Status writeBoards(std::vector<Item> items, const Operands& inputs, const Options& options, Summary summary);

}  // namespace konane
