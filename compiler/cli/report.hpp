#pragma once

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
  /// Throws if standard output cannot be written.
  void print() const;
};

/// Gives the error's cause, with the flag that would raise its limit.
std::string messageOf(const Error& error);

/// Gives "file:line:column: message" on one line.
std::string oneLine(const Error& error);
/// Gives that line, then the source line, cut to fit, and a caret under the fault.
std::string diagnostic(const Error& error);
std::string errorJsonLine(const Error& error);

}  // namespace konane
