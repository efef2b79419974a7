#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "konane/export.hpp"

namespace konane {

enum class ErrorKind {
  BadInput,   // A game, board, spec or option cannot be read.
  Io,         // A file cannot be read or written.
  Limit,      // Time, memory or size ran out, so the question is undecided.
  Cancelled,  // The caller's cancel flag was raised.
  Differs,    // A board does not have the value that it should.
  Internal,   // The library has found a fault in itself, and gives no answer that might be wrong.
};

/// Which limit left a question undecided. The first five are set in `Limits`, and the rest are fixed.
enum class LimitKind {
  Time,
  Memory,
  Stones,
  Steps,
  Printed,
  Number,        // A numerator or a denominator does not fit.
  Depth,         // A game or a spec is nested too deeply, or a line of play is too long.
  Size,          // A file, a board, a game's graph or a pile is too large.
  Picture,       // A picture is too large for its format.
  NoKnownBoard,  // No board of the kind that was asked for is known.
};

/// Where in the user's text a fault lies. Lines and columns count characters from 1, and 0 means unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  std::string sourceLine;
};

/// The one exception that the library throws. `what()` is the cause, without the place.
class KONANE_EXPORT Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, const std::string& message, Place place = {})
      : std::runtime_error(message), kind_(kind), place_(std::move(place)) {}
  /// Makes an error of the kind `Limit`.
  Error(LimitKind limit, const std::string& message, Place place = {})
      : std::runtime_error(message), kind_(ErrorKind::Limit), place_(std::move(place)), limit_(limit) {}

  [[nodiscard]] ErrorKind kind() const { return kind_; }
  [[nodiscard]] const Place& place() const { return place_; }
  /// The limit that was reached, if the library threw this error with the kind `Limit`. The message does not
  /// say how to raise it, since only the caller knows what its users would type.
  [[nodiscard]] std::optional<LimitKind> limit() const { return limit_; }

 private:
  ErrorKind kind_;
  Place place_;
  std::optional<LimitKind> limit_;
};

}  // namespace konane
