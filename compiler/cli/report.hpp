#pragma once

#include <set>

#include "base/unicode.hpp"
#include "compiler/cli/options.hpp"

namespace konane {

/// What one item has to say. Items finish in any order, and their reports are printed in the order given.
struct Report {
  std::string out;
  std::string err;
  Status status = Status::Ok;
  std::vector<std::string> notes;  // These go to standard error, before `err`.

  std::string afterword;  // This goes to standard error, after `out`.
  bool ranOutOfMemory = false;
  std::optional<Error> slip;  // This is a fault in the input, which `err` describes.
  Place entry;                // The values of one range share this place in their spec.

  void raise(Status other) { status = std::max(status, other); }
  void raise(const Error& error) {
    raise(statusOf(error));
    ranOutOfMemory = ranOutOfMemory || error.limit() == LimitKind::Memory;
  }
  void raise(const Verdict& verdict) {
    raise(statusOf(verdict));
    ranOutOfMemory = ranOutOfMemory || verdict.limit == LimitKind::Memory;
  }
  /// Adds the error as JSON, as a batch's line, or as a diagnostic, whichever the options call for.
  void addError(const Error& error, const Options& options);
  /// Adds the error as a diagnostic.
  void addDiagnostic(const Error& error);
  /// Throws if standard output cannot be written.
  void print() const;
};

/// A slip in a spec fails each value of its range, and each entry that inherits it. This lets only the first
/// report tell of it, and does the same for notes, and for the board and the moves of a failure.
class RepeatFilter {
 public:
  void apply(Report& report);

 private:
  std::set<std::string> told_;
};

/// Says whether the error is a fault at a known line of the input.
inline bool isSlip(const Error& error) {
  return error.kind() == ErrorKind::BadInput && error.place().line > 0;
}

/// Tells slips apart, by their place and their message. The values of a range change only its numbers.
std::string identityOf(const Error& slip);

/// Gives "file:line:column", or as much of it as is known.
std::string placeText(const Place& place);

/// Gives the error's cause, with the flag that would raise its limit.
std::string messageOf(const Error& error);

/// Gives "file:line:column: message" on one line.
std::string oneLine(const Error& error);
/// Gives that line, then the source line, cut to fit, and a caret under the fault.
std::string diagnostic(const Error& error);
std::string errorJsonLine(const Error& error);

}  // namespace konane
