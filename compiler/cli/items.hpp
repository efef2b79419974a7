#pragma once

#include "compiler/cli/console.hpp"

namespace konane {

/// One thing to work on, or the error that reading it gave, which is reported in its turn.
struct Item {
  SpecEntry entry;
  std::optional<Error> error;
};

/// An entry with the command line's definitions and changes to the board.
SpecEntry entryFromFlags(const Arguments& arguments, std::string name);

/// A file's text; `-` is standard input.
Written readInput(const std::string& path);

void addSpecItems(const std::string& path, const Arguments& arguments, std::vector<Item>& items);
/// The one board of `-b` or of the operand.
Item boardItem(const Arguments& arguments);
/// One item for each line, with the line as its `field`.
std::vector<Item> batchItems(const Arguments& arguments, std::optional<Written> SpecEntry::*field);

/// Throws unless exactly one of the ways to give input was used.
void requireOneSource(std::initializer_list<bool> given, const std::string& ways);

using ItemWork = std::function<void(Workspace&, std::size_t index, Report&)>;

/// Works on the items on all threads, prints their reports in order, and goes on after a failure.
Status runItems(std::size_t count, const Arguments& arguments, const ItemWork& work);

}  // namespace konane
