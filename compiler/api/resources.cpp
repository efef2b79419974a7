#include "konane/resources.hpp"

#include <filesystem>

#include "base/platform/platform.hpp"
#include "compiler/api/engine.hpp"
#include "render/lettering.hpp"

namespace konane {

Resources::Resources(int threads, const std::string& atlasFile)
    : shared_(std::make_shared<detail::Shared>(
          detail::Shared{std::make_shared<Cores>(threads == 0 ? platform::coreCount() : threads),
                         std::make_shared<AtlasSource>(atlasFile)})) {
  if (threads < 0) refuse("the number of threads is positive, or 0 for all cores");
}

int Resources::threads() const { return shared_->cores->count; }
bool Resources::hasReadAtlas() const { return shared_->atlas->hasBeenRead(); }

void addFonts(const std::string& folder) {
  if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored))
    refuse("there is no folder of fonts at " + folder);
  useFontsIn(folder);
}

}  // namespace konane
