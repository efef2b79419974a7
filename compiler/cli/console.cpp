#include "compiler/cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>

#include "base/files.hpp"
#include "base/text.hpp"

namespace konane {
namespace {

constexpr int kSignalExits = 128;
constexpr const char* kEraseLine = "\r\033[K";

// A signal handler can reach only globals.
std::atomic<int> filesBeingWritten = 0;
std::atomic<int> fatalSignal = 0;
std::atomic<bool> progressShown = false;

/// Ends the process as the signal would have, so that the shell sees the usual status.
[[noreturn]] void dieOf(int signal) {
  if (signal != SIGINT) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  _exit(kSignalExits + signal);
}

void onFatalSignal(int signal) {
  fatalSignal = signal;
  if (filesBeingWritten == 0) dieOf(signal);
}

bool takesEscapes(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string terminalBoard(const Board& board, bool colour) {
  constexpr std::array<const char*, 4> kPlain{"· ", "● ", "○ ", "▒ "};
  // On a background of their own, the stones are black and white whatever the terminal's colours.
  constexpr std::array<const char*, 4> kColoured{"\033[38;5;95m· ", "\033[38;5;16m● ", "\033[38;5;231m● ",
                                                 "\033[38;5;95m▒ "};
  std::string text;
  for (int y = board.height() - 1; y >= 0; --y) {
    if (colour) text += "\033[48;5;137m ";
    for (int x = 0; x < board.width(); ++x)
      text += (colour ? kColoured : kPlain)[static_cast<int>(board.at({x, y}))];
    text += colour ? "\033[0m\n" : "\n";
  }
  return text;
}

}  // namespace

void print(std::string_view out, std::string_view err) {
  const std::string toStderr = (progressShown.exchange(false) ? kEraseLine : "") + std::string(err);
  std::fwrite(toStderr.data(), 1, toStderr.size(), stderr);
  if (std::fwrite(out.data(), 1, out.size(), stdout) != out.size() || std::fflush(stdout) != 0) {
    throw Error(ErrorKind::Io, "cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void printNote(const std::string& note) { print("", "note: " + note + "\n"); }

std::string boardForStdout(const Board& board) {
  if (isatty(STDOUT_FILENO) == 0) return board.text();
  const char* noColour = std::getenv("NO_COLOR");
  return terminalBoard(board, takesEscapes(STDOUT_FILENO) && (noColour == nullptr || *noColour == '\0'));
}

std::function<void(const std::string&)> statusDisplay() {
  using Clock = std::chrono::steady_clock;
  return [isShown = takesEscapes(STDERR_FILENO), start = Clock::now(),
          shownTenths = std::make_shared<std::atomic<int>>(9)](const std::string& status) {
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    const int tenths = static_cast<int>(seconds * 10);
    if (!isShown || tenths <= *shownTenths) return;
    *shownTenths = tenths;
    progressShown = true;
    fmt::print(stderr, "{}working: {:.1f} s, {}", kEraseLine, seconds, status);
  };
}

std::function<void(const Progress&)> progressDisplay() {
  if (!takesEscapes(STDERR_FILENO)) return {};
  return [show = statusDisplay()](const Progress& progress) {
    show(fmt::format("{}, {} MB", counted(progress.steps, "step"), progress.residentBytes >> 20));
  };
}

void handleInterrupts() {
  std::signal(SIGINT, onFatalSignal);
  for (const int signal : {SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, onFatalSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // A file-size limit is then a failed write, which is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
}

void writeUninterrupted(const std::function<void()>& write) {
  ++filesBeingWritten;
  std::exception_ptr failure;
  try {
    if (fatalSignal == 0) write();
  } catch (const Error&) {
    failure = std::current_exception();
  }
  if (--filesBeingWritten == 0 && fatalSignal != 0) dieOf(fatalSignal);
  if (failure) std::rethrow_exception(failure);
}

void writeOutputFile(const std::filesystem::path& path, std::string_view bytes) {
  // A stream leaves nothing to clean up, and may block for ever, so it must not hold a signal back.
  if (isStream(path)) return appendToStream(path, bytes);
  writeUninterrupted([&] { writeFileAtomically(path, bytes); });
}

}  // namespace konane
