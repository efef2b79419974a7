// A program written against the headers of release 520bf8a, in C++17. Every later version must compile it and
// pass its checks, so it is never edited.
#include <atomic>
#include <iostream>
#include <konane/error.hpp>
#include <konane/konane.hpp>
#include <konane/limits.hpp>
#include <konane/notation.hpp>
#include <optional>
#include <thread>

namespace {

int failures = 0;

void check(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "no longer true: " << what << '\n';
  ++failures;
}

template <typename Action>
std::optional<konane::Error> errorOf(Action action) {
  try {
    action();
  } catch (const konane::Error& error) {
    return error;
  }
  return std::nullopt;
}

template <typename Action>
bool fails(konane::ErrorKind kind, Action action) {
  const auto error = errorOf(action);
  return error && error->kind() == kind;
}

bool contains(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

void checkValues() {
  konane::Session session;
  check(session.evaluate("{0,*|0}") == "^*", "evaluate gives the canonical form");
  check(session.evaluate(std::string("^*"), konane::Notation::Unicode) == "↑∗", "Unicode is printed");
  check(session.evaluate("1/2", konane::Notation::Braces) == "{0|1}", "braces are printed");
  check(contains(session.evaluate("1/2", konane::Notation::Latex), "\\frac"), "LaTeX is printed");
  check(session.evaluate("2*3") == "2+*3" && !session.notes().empty(), "a doubtful spelling leaves a note");
  check(session.solve(".xo.", konane::Notation::Text) == "*" && session.notes().empty(), "notes are cleared");
  konane::Session moved = std::move(session);
  session = std::move(moved);
  check(session.solve("xo.\n...\n") == "1", "a session can be moved");
}

void checkBoardsAndPictures() {
  konane::Session session;
  const konane::Compiled compiled = session.compile("FibNim(4)");
  const auto& [game, board, spec, width, height, stones] = compiled;
  check(game == "*3" && session.solve(board) == "*3", "a compiled board solves back");
  check(static_cast<int>(board.size()) == (width + 1) * height && stones > 0, "the board's size is given");
  check(contains(spec, "board:"), "a frozen spec is given");
  check(session.solve(session.compile("*3", konane::Strategy::Compact).board) == "*3", "compact solves back");
  check(session.compile("^", konane::Strategy::CarvalhoSantos).game == "^", "the default can be named");

  const konane::FigureSettings settings{{"annotate", "true"}, {"theme", "color"}};
  check(contains(session.render(compiled, konane::Format::Svg, settings), "<svg"), "SVG is drawn");
  check(contains(session.render(compiled, konane::Format::Tikz), "tikzpicture"), "TikZ is drawn");
  check(contains(session.render(".xo.", konane::Format::Png), "PNG"), "PNG is drawn");
  check(contains(session.render(board, konane::Format::Pdf, {{"title", "T"}}), "%PDF"), "PDF is drawn");
  check(contains(konane::Session().render(compiled, konane::Format::Svg, {}), "<svg"),
        "any session draws it");
}

void checkErrors() {
  konane::Session session;
  const auto error = errorOf([&] { session.evaluate("{0|\n 1/3}"); });
  check(error && error->kind() == konane::ErrorKind::BadInput, "bad input is refused");
  check(error && error->place().line == 2 && error->place().column == 2 && error->place().file.empty() &&
            error->place().sourceLine == " 1/3}",
        "an error has its place");
  check(fails(konane::ErrorKind::BadInput,
              [&] {
                session.render(".xo.", konane::Format::Svg, {{"colour", "red"}});
              }),
        "an unknown figure option is refused");
  const konane::Error own(konane::ErrorKind::Io, "mine", konane::Place{"a.txt", 1, 2, "line"});
  const std::runtime_error& base = own;
  check(std::string(base.what()) == "mine" && own.kind() != konane::ErrorKind::Differs, "errors can be made");
}

void checkLimits() {
  konane::Session small(konane::Limits{0, 0, 10, 5'000'000, 3, nullptr, {}});
  check(fails(konane::ErrorKind::Limit, [&] { small.compile("*3"); }), "stones are limited");
  check(fails(konane::ErrorKind::Limit, [&] { small.evaluate("{0,*|-1}"); }), "printing is limited");

  std::string opening;
  for (int row = 0; row < 9; ++row)
    opening +=
        row == 4 ? "xoxoxoxo..xoxoxoxo|oxoxoxoxoxoxoxoxox\n" : "xoxoxoxoxoxoxoxoxo|oxoxoxoxoxoxoxoxox\n";
  konane::Limits limits;
  limits.timeoutSeconds = 0.05;
  limits.maxMemoryBytes = std::uint64_t{4} << 30;
  limits.maxStones = limits.maxSteps = limits.maxPrinted = 1000;
  check(fails(konane::ErrorKind::Limit, [&] { konane::Session(limits).solve(opening); }), "time is limited");

  std::atomic<bool> cancel = false;
  limits.timeoutSeconds = 0;
  limits.cancel = &cancel;
  limits.progress = [&](const konane::Progress& progress) {
    cancel = progress.seconds > 0 && progress.steps > 0 && progress.residentBytes > 0;
  };
  check(fails(konane::ErrorKind::Cancelled, [&] { konane::Session(limits).solve(opening); }),
        "progress is reported, and work can be cancelled");
}

void checkThreads() {
  std::string other;
  std::thread thread([&] { other = konane::Session().compile("*2").game; });
  const std::string own = konane::Session().compile("^").game;
  thread.join();
  check(own == "^" && other == "*2", "each thread may have a session");
}

}  // namespace

int main() try {
  checkValues();
  checkBoardsAndPictures();
  checkErrors();
  checkLimits();
  checkThreads();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
