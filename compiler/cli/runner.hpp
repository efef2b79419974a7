#pragma once

#include "compiler/cli/items.hpp"

namespace konane {

/// Work on one item. It may be done a second time, with a new report, if the first ran out of memory.
using ItemWork = std::function<void(Session&, const Item&, std::size_t index, Report&)>;

/// Works on the items on all threads as they come, and prints their reports in order. It goes on after a
/// failure.
Status runItems(ItemSource source, const Options& options, const ItemWork& work);

}  // namespace konane
