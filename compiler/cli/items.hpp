#pragma once

#include "compiler/cli/report.hpp"

namespace konane {

/// One thing to work on, or the error that reading it gave, which is reported in its turn.
struct Item {
  SpecEntry entry;
  std::optional<Error> error;
  std::vector<std::filesystem::path> outputs;

  /// Throws the item's error, if it has one.
  [[nodiscard]] const SpecEntry& checkedEntry() const {
    if (error) throw Error(*error);
    return entry;
  }
};

/// Gives items one at a time. It is called from a thread of its own, so it owns all that it uses.
struct ItemSource {
  std::function<std::optional<Item>()> next;
  std::optional<std::size_t> count;  // A batch does not know its length.
};

ItemSource sourceOf(std::vector<Item> items);

/// Gives one item for each line of the batch as it is read, with that line as its `field`.
ItemSource batchSource(const Options& options, std::optional<SourceText> SpecEntry::*field);

/// Gives the entry that the flags describe, under this name.
Item itemFromFlags(const Options& options, std::string name);

/// Gives a file's text. The path `-` is standard input.
SourceText readInput(const std::string& path);

void addSpecItems(const std::string& path, const Options& options, std::vector<Item>& items);

/// Makes each panel an item of its own.
std::vector<Item> withPanelsApart(std::vector<Item> entries);

/// Finds an entry or a panel by the name that `byDistinctNames` gives it.
Item itemNamed(const std::vector<Item>& items, const std::string& name);

/// Gives the one board of `-b` or of the operand, which may be a spec that has one board.
Item boardItem(const Operands& operands, const Options& options);

/// Prints a note for each flag that has an effect on none of the items.
void noteIdleFlags(const std::vector<Item>& items, const Options& options);

/// Throws unless exactly one of the ways to give input was used.
void requireOneSource(std::initializer_list<bool> given, const std::string& ways);

}  // namespace konane
