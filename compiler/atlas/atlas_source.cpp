#include "compiler/atlas/atlas_source.hpp"

#include "base/files.hpp"
#include "compiler/atlas/atlas_file.hpp"

namespace konane {

const Atlas& AtlasSource::get() {
  const std::lock_guard lock(mutex_);
  if (!atlas_) {
    Budget budget;
    atlas_ = file_.empty() ? parseAtlas(builtInAtlasText(), "the built-in atlas", budget)
                           : parseAtlas(readTextFile(file_), file_, budget);
  }
  return *atlas_;
}

}  // namespace konane
