#include "compiler/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "layout/base/files.hpp"
#include "layout/base/text.hpp"
#include "layout/board/board_text.hpp"
#include "render/board_picture.hpp"

namespace konane {
namespace {

constexpr int kInterruptedExit = 130;
constexpr const char* kEraseLine = "\r\033[K";

// A signal handler can reach only globals.
std::atomic<int> filesBeingWritten = 0;
std::atomic<bool> interrupted = false;
std::atomic<bool> progressShown = false;

void onInterrupt(int /*signal*/) {
  interrupted = true;
  if (filesBeingWritten == 0) _exit(kInterruptedExit);
}

std::string excerpt(const Place& place) {
  constexpr std::size_t kWidth = 76;
  if (place.sourceLine.empty() || place.column == 0) return "";
  const std::u32string line = decodeUtf8(printable(place.sourceLine));
  const std::size_t caret = std::min<std::size_t>(place.column - 1, line.size());
  const std::size_t start = line.size() <= kWidth || caret < kWidth / 2 ? 0 : caret - kWidth / 2;
  const std::string lead = start > 0 ? "..." : "";
  return fmt::format("  {}{}{}\n  {}^\n", lead, encodeUtf8(line.substr(start, kWidth)),
                     start + kWidth < line.size() ? "..." : "",
                     std::string(lead.size() + caret - start, ' '));
}

}  // namespace

std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
  return text;
}

int exitCode(Status status) { return std::array{0, 3, 2, 1}[static_cast<int>(status)]; }

Status statusOf(const Error& error) {
  if (error.kind() == ErrorKind::Differs) return Status::Differs;
  return error.kind() == ErrorKind::Limit || error.kind() == ErrorKind::Cancelled ? Status::LimitReached
                                                                                  : Status::BadInput;
}

Status statusOf(const Verdict& verdict) {
  return std::array{Status::Ok, Status::Differs, Status::LimitReached}[static_cast<int>(verdict.kind)];
}

std::string oneLine(const Error& error) {
  const Place& place = error.place();
  std::string where = place.file;
  if (place.line > 0) where += (place.file.empty() ? "line " : ":") + std::to_string(place.line);
  if (place.column > 0) where += (place.file.empty() ? ", column " : ":") + std::to_string(place.column);
  return printable((where.empty() ? "" : where + ": ") +
                   (error.kind() == ErrorKind::Limit ? "undecided: " : "") + error.what());
}

std::string diagnostic(const Error& error) {
  return "error: " + oneLine(error) + "\n" + excerpt(error.place());
}

JsonObject::Nested errorJson(const Error& error) {
  const auto known = [](int number) {
    return number > 0 ? JsonObject::Value(std::int64_t{number}) : nullptr;
  };
  constexpr std::array<const char*, 5> kKinds{"bad-input", "io", "undecided", "cancelled", "differs"};
  JsonObject object;
  object.add("message", std::string(error.what()))
      .add("line", known(error.place().line))
      .add("column", known(error.place().column));
  object.add("kind", std::string(kKinds[static_cast<int>(error.kind())]));
  if (!error.place().file.empty()) object.add("file", error.place().file);
  return {{object}, false};
}

void Report::addNotes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) {
    const std::string line = "note: " + printable(note) + "\n";
    if (err.find(line) == std::string::npos) err += line;
  }
}

void Report::addError(const Error& error, const Arguments& arguments) {
  raise(statusOf(error));
  if (arguments.json) {
    out = JsonObject().add("error", errorJson(error)).line();
  } else if (arguments.batch) {
    out = "error: " + oneLine(error) + "\n";
  } else {
    err += diagnostic(error);
  }
}

void Report::print() const {
  const std::string toStderr = (progressShown.exchange(false) ? kEraseLine : "") + err;
  std::fwrite(toStderr.data(), 1, toStderr.size(), stderr);
  if (std::fwrite(out.data(), 1, out.size(), stdout) != out.size() || std::fflush(stdout) != 0) {
    throw Error(ErrorKind::Io, "cannot write to standard output: " + std::generic_category().message(errno));
  }
}

std::string boardForStdout(const Board& board) {
  if (isatty(STDOUT_FILENO) == 0) return boardRows(board);
  const char* noColour = std::getenv("NO_COLOR");
  return terminalBoard(board, noColour == nullptr || *noColour == '\0');
}

std::function<void(const Progress&)> progressDisplay() {
  if (isatty(STDERR_FILENO) == 0) return {};
  using Clock = std::chrono::steady_clock;
  return
      [start = Clock::now(), shownTenths = std::make_shared<std::atomic<int>>(9)](const Progress& progress) {
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        const int tenths = static_cast<int>(seconds * 10);
        if (tenths <= *shownTenths) return;
        *shownTenths = tenths;
        progressShown = true;
        fmt::print(stderr, "{}working: {:.1f} s, {}, {} MB", kEraseLine, seconds,
                   counted(progress.steps, "step"), progress.residentBytes >> 20);
      };
}

void handleInterrupts() {
  std::signal(SIGINT, onInterrupt);
  // A file-size limit is then a failed write, which is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
}

void writeOutputFile(const std::filesystem::path& path, std::string_view bytes) {
  ++filesBeingWritten;
  std::exception_ptr failure;
  try {
    if (!interrupted) writeFileAtomically(path, bytes);
  } catch (const Error&) {
    failure = std::current_exception();
  }
  if (--filesBeingWritten == 0 && interrupted) _exit(kInterruptedExit);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace konane
