#pragma once

#include <set>

#include "compiler/cli/items.hpp"

namespace konane {

/// Knows the files that a run reads, so that none of them is written over.
class InputFiles {
 public:
  InputFiles(const std::vector<Item>& items, const Operands& operands, const Options& options);

  /// Throws if the file is an input, or cannot be replaced.
  void requireSafeToWrite(const std::filesystem::path& file) const;

 private:
  std::set<std::string> paths_;
};

/// Settles which files each item writes, before any work is done on it. `-o` takes the place of a spec's
/// `outputs`. An item whose files are bad, or are another item's, gets an error.
ItemSource withOutputs(ItemSource source, InputFiles inputs, const Options& options);

/// Encodes all of the item's files, each format once, before it writes any. Returns their paths.
std::vector<std::string> writeOutputs(const Item& item,
                                      const std::function<std::string(const std::filesystem::path&)>& encode);

/// Does the same, but writes a name with `{step}` once for each picture of a strip. `encode` is given the
/// setting that chooses it.
std::vector<std::string> writeOutputs(
    const Item& item, const std::function<std::size_t()>& countSteps,
    const std::function<std::string(const std::filesystem::path&, const FigureSettings&)>& encode);

/// Gives a note for each figure option, of the item or of the flags, that does nothing in the item's files.
std::vector<std::string> idleFigureNotes(const Item& item, const Options& options);

}  // namespace konane
