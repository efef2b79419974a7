#pragma once

#include <memory>
#include <string>

#include "konane/export.hpp"

namespace konane {

namespace detail {
struct Access;
class Shared;
}  // namespace detail

/// What sessions have in common: their threads and their atlas. Copies stand for the same, in any thread.
class KONANE_EXPORT Resources {
 public:
  /// With 0 there is a thread for each core. No result depends on their number. Without a file the atlas is
  /// the built-in one, and a file is read when it is first needed.
  explicit Resources(int threads = 0, const std::string& atlasFile = {});
  Resources(const Resources&) = default;
  Resources& operator=(const Resources&) = default;
  ~Resources() = default;

  [[nodiscard]] int threads() const;
  [[nodiscard]] bool hasReadAtlas() const;

 private:
  friend struct detail::Access;

  std::shared_ptr<detail::Shared> shared_;
};

/// Lets all pictures use the fonts in a folder, besides those of the system. Call it before the first is
/// drawn.
KONANE_EXPORT void addFonts(const std::string& folder);

}  // namespace konane
