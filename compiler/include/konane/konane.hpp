#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "konane/board.hpp"
#include "konane/error.hpp"
#include "konane/format.hpp"
#include "konane/game.hpp"
#include "konane/layout.hpp"
#include "konane/limits.hpp"
#include "konane/notation.hpp"
#include "konane/source_text.hpp"
#include "konane/strategy.hpp"
#include "konane/verdict.hpp"

namespace konane {

struct CompileOptions {
  /// The default is `CarvalhoSantos`, or `Compact` if a checkerboard is wanted.
  std::optional<Strategy> strategy{};
  /// Asks for a board that keeps its value however many empty cells are put around it.
  bool edgeFree = false;
  /// Asks for a board that is legal in traditional Konane.
  bool checkerboard = false;
};

/// Drawing options by name, as under a spec's `figure`: {{"theme", "color"}, {"annotate", "true"}}.
using FigureSettings = std::vector<std::pair<std::string, std::string>>;

/// One of several boards that are drawn side by side.
struct Panel {
  Layout layout;
  FigureSettings settings{};
};

/// What compiling a game's text gives. The board has been verified.
struct Compiled {
  std::string game;   // This is the canonical form.
  std::string board;  // These are rows of x, o and '.', from the top down.
  std::string spec;   // This is a frozen spec, with the board's annotations.
  int width = 0;
  int height = 0;
  int stones = 0;
};

/// Makes games, and compiles, solves, verifies and draws. What it has worked out speeds up its later calls.
///
/// A session does one thing at a time, so each thread should have its own. Every call throws `Error` on bad
/// input or at a limit, and has the whole time limit to itself.
class KONANE_EXPORT Session {
 public:
  explicit Session(const Limits& limits = {});
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Reads a game in any notation.
  Game parse(const std::string& text, const Definitions& definitions = {});
  /// Gives the canonical form of {left | right}.
  Game make(const std::vector<Game>& left, const std::vector<Game>& right);

  /// Lays the game out and verifies the board. Throws unless the board is found to have that value.
  Layout compile(const Game& game, const CompileOptions& options = {});
  /// Lays the game out, and does not verify the board.
  Layout layOut(const Game& game, const CompileOptions& options = {});
  /// Finds the exact value of a board.
  Game solve(const Board& board);
  /// Compares a board with 0, so `Greater` means that Left wins and `Confused` that the first player does.
  /// This and the next can be far quicker than `solve`.
  Order outcome(const Board& board);
  bool winsMovingFirst(const Board& board, Player player);
  /// Checks that a board has the claimed value. At a limit it does not throw, but gives `Undecided`.
  Verdict verify(const Layout& board, const Game& claimed, const VerifyOptions& options = {});
  /// Does the same for a comparison of two games, which only a checked proof can decide.
  Verdict verify(const Game& left, const Game& right, const VerifyOptions& options = {});
  /// Says what each legal move has to do with the board's value.
  Explanation explain(const Board& board, Notation notation = Notation::Text);

  /// Each of these gives the bytes of a picture file.
  std::string render(const Layout& board, Format format, const FigureSettings& settings = {});
  /// `settings` gives the whole figure's title, size and arrangement. A panel is drawn by its own settings
  /// alone.
  std::string render(const std::vector<Panel>& panels, Format format, const FigureSettings& settings = {});
  /// A game is drawn as its thermograph, unless the view is `game-tree` or `schematic`. For a page it is
  /// compiled.
  std::string render(const Game& game, Format format, const FigureSettings& settings = {});

  /// These do the same work on text, for callers who need no values.
  std::string evaluate(const std::string& game, Notation notation = Notation::Text);
  Compiled compile(const std::string& game, Strategy strategy = Strategy::CarvalhoSantos);
  std::string solve(const std::string& board, Notation notation = Notation::Text);
  std::string render(const Compiled& compiled, Format format, const FigureSettings& settings = {});
  std::string render(const std::string& board, Format format, const FigureSettings& settings = {});

  /// What the last call had to say, such as how a doubtful spelling was read or that a picture was scaled.
  [[nodiscard]] const std::vector<std::string>& notes() const;

 private:
  friend struct detail::Access;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace konane
