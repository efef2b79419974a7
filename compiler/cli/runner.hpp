#pragma once

#include "compiler/cli/report.hpp"

namespace konane {

using ItemWork = std::function<void(Session&, std::size_t index, Report&)>;

/// Works on the items on all threads, and prints their reports in order. It goes on after a failure.
Status runItems(std::size_t count, const Options& options, const ItemWork& work);

}  // namespace konane
