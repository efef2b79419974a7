#pragma once

#include "compiler/cli/items.hpp"

namespace konane {

/// The files that a run will write, settled before any work is done.
class OutputFiles {
 public:
  /// `-o` takes the place of a spec's `outputs`. An item whose files are bad, or are another's, gets an
  /// error.
  OutputFiles(std::vector<Item>& items, const Options& options);

  /// Encodes all of the item's files before it writes any, and returns their paths.
  std::vector<std::string> write(
      std::size_t item, const std::function<std::string(const std::filesystem::path&)>& encode) const;

 private:
  std::vector<std::vector<std::filesystem::path>> files_;
  bool makesFolders_;
};

}  // namespace konane
