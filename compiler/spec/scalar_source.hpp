#pragma once

#include <string>
#include <string_view>

// yaml-cpp gives the value of a scalar, but not how it was written. These look at the source for that.
namespace konane {

struct ScalarSource {
  std::size_t start = 0;  // The scalar starts here, after any anchor or tag.
  std::size_t end = 0;    // A '#' before this offset is part of the scalar, and no comment.
  bool isBlock = false;
  bool isQuoted = false;
  bool folded = false;  // YAML has joined lines that the writer may have meant to keep apart.
};

inline constexpr const char* kBackslashAdvice =
    "in double quotes YAML takes a backslash as an escape; use single quotes";

/// Examines the scalar that stands at `offset` and has this value. Throws on a quote that is never closed,
/// and on an escape that is probably LaTeX. In a board, `\n` and `\t` are never LaTeX.
ScalarSource examineScalar(std::string_view source, std::size_t offset, std::string_view value,
                           std::string_view key);

}  // namespace konane
