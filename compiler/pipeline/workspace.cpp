#include "compiler/pipeline/workspace.hpp"

#include "compiler/atlas/atlas_file.hpp"
#include "compiler/fibnim/fibnim.hpp"
#include "layout/base/files.hpp"

namespace konane {
namespace {

Game fibNim(GameStore& store, const std::vector<std::int64_t>& arguments) {
  if (arguments.size() > 2)
    throw Error(ErrorKind::BadInput, "FibNim takes a pile, and perhaps the last move");
  const std::int64_t nimber =
      fibNimNimber(arguments[0], arguments.size() == 2 ? std::optional(arguments[1]) : std::nullopt);
  store.budget().tick(arguments[0] * arguments[0] / 1000);
  return store.nimber(nimber);
}

}  // namespace

const Atlas& LazyAtlas::get() {
  const std::lock_guard lock(mutex_);
  if (!atlas_) {
    Budget budget;
    atlas_ = file_.empty() ? parseAtlas(builtInAtlasText(), "the built-in atlas", budget)
                           : parseAtlas(readTextFile(file_), file_, budget);
  }
  return *atlas_;
}

Scope builtInScope() { return {{}, {{"FibNim", fibNim}}}; }

}  // namespace konane
