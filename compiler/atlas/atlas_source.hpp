#pragma once

#include <mutex>

#include "compiler/atlas/atlas_index.hpp"

namespace konane {

/// An atlas that is read when it is first needed, since most commands need none. Threads may share it.
class AtlasSource {
 public:
  /// Without a file, this is the built-in atlas.
  explicit AtlasSource(std::string file = {}) : file_(std::move(file)) {}

  [[nodiscard]] const std::string& file() const { return file_; }
  const AtlasIndex& get();
  [[nodiscard]] bool hasBeenRead() {
    const std::lock_guard lock(mutex_);
    return atlas_.has_value();
  }

 private:
  std::string file_;
  std::mutex mutex_;
  std::string text_;  // This is the file, checked and written afresh.
  std::optional<AtlasIndex> atlas_;
};

}  // namespace konane
