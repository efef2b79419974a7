#pragma once

#include <functional>

#include "base/counts.hpp"
#include "base/errors.hpp"

namespace konane {

/// Says whether the text of a position repeats a run of cells, as in `.x(o.)^4`.
bool hasRepeats(std::string_view text);

/// The text of a position with its runs written out.
class WrittenOut {
 public:
  /// `isCell` says which signs are cells, since a count that runs into one has two readings.
  WrittenOut(std::string_view text, const Letters& letters, const std::function<bool(char32_t)>& isCell);

  /// Calls `read` on the long text, and places any error in the text as it was written.
  template <typename Read>
  auto readBy(Read read) const try {
    return read(text_);
  } catch (const Error& error) {
    throw placedInSource(error);
  }

 private:
  [[nodiscard]] Error placedInSource(const Error& error) const;

  std::u32string source_;
  std::string text_;
  std::vector<std::uint32_t> origins_;  // This is the offset in the source of each character of the text.
};

}  // namespace konane
