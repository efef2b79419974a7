#pragma once

#include "compiler/cli/arguments.hpp"
#include "compiler/cli/json_line.hpp"

namespace konane {

/// In order of precedence: a run's status is the greatest of its items'.
enum class Status : std::uint8_t { Ok, LimitReached, BadInput, Differs };

int exitCode(Status status);
Status statusOf(const Error& error);
Status statusOf(const Verdict& verdict);

/// What one item has to say. Items finish in any order, and their reports are printed in the order given.
struct Report {
  std::string out;
  std::string err;
  Status status = Status::Ok;

  void raise(Status other) { status = std::max(status, other); }
  void addNotes(const std::vector<std::string>& notes);
  /// As JSON, as a batch's line, or as a diagnostic, whichever the arguments call for.
  void addError(const Error& error, const Arguments& arguments);
  /// Throws if standard output cannot be written.
  void print() const;
};

/// A stranger's spec must not send escape sequences to the terminal, or break a line in two.
std::string printable(std::string text);

/// "file:line:column: message", on one line.
std::string oneLine(const Error& error);
/// The same, then the source line, cut to fit, and a caret.
std::string diagnostic(const Error& error);
JsonObject::Nested errorJson(const Error& error);

/// Unicode stones on a terminal, and plain rows in a pipe.
std::string boardForStdout(const Board& board);

/// Shows work that lasts over a second, on a terminal only. Threads may share it.
std::function<void(const Progress&)> progressDisplay();

/// Makes Ctrl-C exit with 130, at once or as soon as no file is half written.
void handleInterrupts();
void writeOutputFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace konane
