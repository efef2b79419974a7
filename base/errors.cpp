#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace konane {

void refuse(const std::string& message, const Place& place) {
  throw Error(ErrorKind::BadInput, message, place);
}

Error internalFault(std::string_view symptom) {
  return {
      ErrorKind::Internal,
      fmt::format(
          "this is a fault in konane, and not in your input: {}. No answer is given. Please open an issue "
          "where you got konane, with this message, the version, and the command or call with its input",
          symptom)};
}

void reportBrokenInvariant(std::string_view invariant) {
  throw internalFault(fmt::format("it should hold that {}", invariant));
}

Error outOfMemory() { return {LimitKind::Memory, "the machine has run out of memory"}; }

Error restated(const Error& error, const std::string& message, const Place& place) {
  return error.limit() ? Error(*error.limit(), message, place) : Error(error.kind(), message, place);
}

Place placeAt(std::u32string_view text, std::size_t offset) {
  const std::u32string_view before = text.substr(0, offset);
  const std::size_t start = before.rfind(U'\n') + 1;
  return {.file = {},
          .line = static_cast<int>(std::ranges::count(before, U'\n')) + 1,
          .column = static_cast<int>(before.size() - start) + 1,
          .sourceLine = encodeUtf8(text.substr(start, text.find(U'\n', start) - start))};
}

Error placedWithin(const Error& error, const Place& start) {
  Place place = error.place();
  if (!place.file.empty() || start.file.empty()) return error;
  if (place.line == 0) return restated(error, error.what(), start);
  const int indent = std::max(start.column, 1) - 1;
  // A start without a source line is that of a block, all of whose lines are indented alike.
  if (start.sourceLine.empty()) {
    place.column += indent;
    place.sourceLine.insert(0, indent, ' ');
  } else if (place.line == 1) {
    place.column += indent;
    place.sourceLine = start.sourceLine;
  }
  place.file = start.file;
  place.line += std::max(start.line, 1) - 1;
  return restated(error, error.what(), place);
}

}  // namespace konane
