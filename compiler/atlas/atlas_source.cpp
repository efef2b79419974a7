#include "compiler/atlas/atlas_source.hpp"

#include "compiler/atlas/atlas_file.hpp"

namespace konane {

const AtlasIndex& AtlasSource::get() {
  const std::lock_guard lock(mutex_);
  if (atlas_) return *atlas_;
  if (!file_.empty()) text_ = atlasText(readAtlas(file_));
  return atlas_.emplace(file_.empty() ? builtInAtlasText() : text_);
}

}  // namespace konane
