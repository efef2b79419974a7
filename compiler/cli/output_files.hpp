#pragma once

#include "compiler/cli/items.hpp"

namespace konane {

/// The files that a run will write, settled before any work is done.
class OutputFiles {
 public:
  /// `-o` takes the place of a spec's `outputs`. An item whose files are bad, or are another's, gets an
  /// error.
  OutputFiles(std::vector<Item>& items, const Arguments& arguments);

  [[nodiscard]] bool any(std::size_t item) const { return !files_[item].empty(); }

  /// Draws all of the item's files before it writes any, and returns their paths.
  std::vector<std::string> write(Workspace& workspace, std::size_t item, const Job& job,
                                 Report& report) const;

 private:
  std::vector<std::vector<std::filesystem::path>> files_;
  bool makesFolders_;
};

}  // namespace konane
