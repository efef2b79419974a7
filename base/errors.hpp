#pragma once

#include <optional>
#include <string_view>

#include "konane/source_text.hpp"

namespace konane {

/// Throws an error of the kind `BadInput`.
[[noreturn]] void refuse(const std::string& message, const Place& place = {});

/// The error for a fault of our own, which says how to report it.
Error internalFault(std::string_view symptom);

[[noreturn]] void reportBrokenInvariant(std::string_view invariant);

/// Checks an invariant, in release builds too: stopping is better than printing a wrong answer.
inline void ensure(bool holds, std::string_view invariant) {
  if (!holds) reportBrokenInvariant(invariant);
}

/// The error that stands for `std::bad_alloc`.
Error outOfMemory();

/// An error of the same kind and limit, with another message and place.
Error restated(const Error& error, const std::string& message, const Place& place);

/// Does the work, and gives the limit that has ended it, if one has. Any other error passes.
template <typename Work>
std::optional<Error> limitReachedBy(Work work) try {
  work();
  return std::nullopt;
} catch (const Error& error) {
  if (error.kind() != ErrorKind::Limit) throw;
  return error;
}

/// The line and column of the character at `offset`.
Place placeAt(std::u32string_view text, std::size_t offset);

/// Moves an error in a piece of text to its place in the file where that text starts at `start`. An error
/// that already names a file is kept as it is.
Error placedWithin(const Error& error, const Place& start);

/// Calls `action`, and places any error that it throws relative to `start`.
template <typename Action>
auto placingErrorsAt(const Place& start, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw placedWithin(error, start);
  }
}

/// Calls `read` on the text, and places any error where the text was written.
template <typename Read>
auto interpret(const SourceText& source, Read read) {
  return placingErrorsAt(source.place, [&] { return read(source.text); });
}

}  // namespace konane
