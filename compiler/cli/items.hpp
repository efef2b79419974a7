#pragma once

#include "compiler/cli/report.hpp"

namespace konane {

/// One thing to work on, or the error that reading it gave, which is reported in its turn.
struct Item {
  SpecEntry entry;
  std::optional<Error> error;

  /// Throws the item's error, if it has one.
  [[nodiscard]] const SpecEntry& checkedEntry() const {
    if (error) throw Error(*error);
    return entry;
  }
};

/// Gives the entry that the flags describe, under this name.
Item itemFromFlags(const Options& options, std::string name);

/// Gives a file's text. The path `-` is standard input.
SourceText readInput(const std::string& path);

void addSpecItems(const std::string& path, const Options& options, std::vector<Item>& items);
/// Gives the one board of `-b` or of the operand.
Item boardItem(const Operands& operands, const Options& options);
/// Gives one item for each line of the batch, with that line as its `field`.
std::vector<Item> batchItems(const Options& options, std::optional<SourceText> SpecEntry::*field);

/// Throws unless exactly one of the ways to give input was used.
void requireOneSource(std::initializer_list<bool> given, const std::string& ways);

}  // namespace konane
