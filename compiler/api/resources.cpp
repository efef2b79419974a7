#include "konane/resources.hpp"

#include <filesystem>

#include "base/platform/platform.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/atlas/atlas_file.hpp"
#include "render/lettering.hpp"

namespace konane {

const Atlas& detail::Shared::atlas() {
  const std::lock_guard lock(mutex_);
  if (!atlas_) atlas_ = readAtlas(atlasFile);
  return *atlas_;
}

bool detail::Shared::hasReadAtlas() {
  const std::lock_guard lock(mutex_);
  return atlas_.has_value();
}

Resources::Resources(int threads, const std::string& atlasFile)
    : shared_(std::make_shared<detail::Shared>(threads == 0 ? platform::coreCount() : threads, atlasFile)) {
  if (threads < 0) refuse("the number of threads is positive, or 0 for all cores");
}

int Resources::threads() const { return shared_->cores->count; }
bool Resources::hasReadAtlas() const { return shared_->hasReadAtlas(); }

void addFonts(const std::string& folder) {
  if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored))
    refuse("there is no folder of fonts at " + folder);
  useFontsIn(folder);
}

}  // namespace konane
