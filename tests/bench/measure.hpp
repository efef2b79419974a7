#pragma once

#include "compiler/game/game_store.hpp"
#include "tests/support/shell.hpp"

namespace konane {

struct Measurement : Outcome {
  double peakMegabytes = 0;
};

/// The median of some cold runs. GNU time reads the peak, which a child of this process would inherit.
Measurement measure(const Shell& shell, const std::string& command, int status = 0, int count = 3);

/// Gives two cells of a table: the time of the naive work, and its ratio to ours.
std::string naiveCells(const std::function<void(GameStore&)>& work, double ourSeconds);
/// The work is to solve the boards, one on each line.
std::string naiveCells(const std::string& boards, double ourSeconds);

/// As code in a Markdown table.
std::string code(std::string_view text);

}  // namespace konane
