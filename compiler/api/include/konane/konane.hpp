#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "konane/board.hpp"
#include "konane/error.hpp"
#include "konane/fibnim.hpp"
#include "konane/format.hpp"
#include "konane/game.hpp"
#include "konane/layout.hpp"
#include "konane/limits.hpp"
#include "konane/notation.hpp"
#include "konane/record_analysis.hpp"
#include "konane/resources.hpp"
#include "konane/search.hpp"
#include "konane/source_text.hpp"
#include "konane/strategy.hpp"
#include "konane/verdict.hpp"
#include "konane/winning_strategy.hpp"

namespace konane {

struct CompileOptions {
  /// Without one, the board is the paper's if that is quick to verify, and otherwise another edge-free one. A
  /// checkerboard or an effort makes it `Compact`.
  std::optional<Strategy> strategy{};
  /// Asks for a board that keeps its value however many empty cells are put around it.
  bool edgeFree = false;
  /// Asks for a board that is legal in traditional Konane.
  bool checkerboard = false;
  /// `Compact` goes on for so many rounds of the guided search, of a few seconds each. They are seeded.
  int effort = 0;
};

/// Drawing options by name, as under a spec's `figure`: {{"theme", "color"}, {"annotate", "true"}}.
using FigureSettings = std::vector<std::pair<std::string, std::string>>;

/// One of several boards that are drawn side by side.
struct Panel {
  Layout layout;
  FigureSettings settings{};
};

/// Where a board fails to be the game that is claimed.
struct Diagnosis {
  std::vector<std::string> findings{};  // Each has been seen on the board, solved or proved.
  std::string path{};         // This leads to the deepest option that was found wrong, as in L:^*/R:0.
  std::vector<Cell> cells{};  // These differ from the board's annotations.
  FigureSettings figure{};    // These settings draw the place.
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

/// What a text that holds a game or a comparison comes to.
struct Evaluation {
  Game game{};                       // Of a comparison, this is the left side.
  std::optional<bool> answer{};      // Only a comparison has an answer.
  std::vector<std::string> steps{};  // These tell how each pair of braces was simplified.
};

/// A value of the atlas, with its smallest board.
struct AtlasRow {
  Game value{};
  Board board{};
  std::vector<std::string> neededEdges{};
};

/// The values that occur on the boards of a class.
struct Census {
  struct Row {
    Game value{};
    Board board{};  // No board of the class has this value with fewer stones.
    Game temperature{};
  };
  std::vector<Row> rows{};
  std::optional<Error>
      limit{};  // If there is one, values may be missing, and a board may not be the smallest.
};

/// What a guided search has found so far.
struct GuidedResult {
  std::optional<Board> board{};  // The solver has confirmed its value.
  std::vector<std::string> neededEdges{};
  std::optional<Game> nearest{};  // Without a board, this is the most similar value that has one.
  int rounds = 0;                 // These are the whole rounds of this call.
  std::optional<Error> limit{};   // If there is one, it has ended the search early.
};

/// Makes games, and compiles, solves, verifies and draws. What it has worked out speeds up its later calls.
///
/// A session does one thing at a time, so each thread should have its own. Every call throws `Error` on bad
/// input or at a limit, and has the whole time limit to itself.
class KONANE_EXPORT Session {
 public:
  /// Sessions that are given no resources all share the same.
  explicit Session(const Limits& limits = {});
  Session(const Limits& limits, const Resources& resources);
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Reads a game in any notation.
  Game parse(const std::string& text, const Definitions& definitions = {});
  /// Reads a comparison, in which one side may be the word `board`.
  Claim parseClaim(const std::string& text, const Definitions& definitions = {});

  /// Reads a game or a comparison. Its steps are recorded only if a notation is given for them.
  Evaluation calculate(const std::string& text, const Definitions& definitions = {},
                       std::optional<Notation> stepsIn = {});

  /// Gives the canonical form of {left | right}.
  Game make(const std::vector<Game>& left, const std::vector<Game>& right);

  /// Reads what `Game::pack` gave, in this or any earlier version.
  Game unpack(const std::vector<std::int64_t>& numbers);

  /// Gives the game as one of this session's, so that it works under these limits and keeps no other
  /// session's storage alive.
  Game adopt(const Game& game);

  /// Lays the game out and verifies the board. Throws unless the board is found to have that value.
  Layout compile(const Game& game, const CompileOptions& options = {});
  /// Gives the first board that `compile` would try, and does not verify it.
  Layout layOut(const Game& game, const CompileOptions& options = {});
  /// Finds the exact value of a board.
  Game solve(const Board& board);
  /// Compares a board with 0, so `Greater` means that Left wins and `Confused` that the first player does.
  /// This and the next can be far quicker than `solve`.
  Order outcome(const Board& board);
  bool winsMovingFirst(const Board& board, Player player);
  /// Finds who wins the board and whether each move wins, and their values too if asked. At a limit it does
  /// not throw, but leaves out what it has not found.
  SolvedBoard solveMoves(const Board& board, bool withValues = true);
  /// Says how the winner wins if `first` starts. It follows the loser for `depth` moves, or else as far as 40
  /// lines reach.
  WinningStrategy winningStrategy(const Board& board, Player first, std::optional<int> depth = std::nullopt);

  /// Checks that a board has the claimed value. At a limit it does not throw, but gives `Undecided`.
  Verdict verify(const Layout& board, const Game& claimed, const VerifyOptions& options = {});
  /// Does the same for a comparison of two games, which only a checked proof can decide.
  Verdict verify(const Game& left, const Game& right, const VerifyOptions& options = {});
  /// Looks for the place where a board that is not worth the claimed game goes wrong. `verify` reports the
  /// same findings.
  Diagnosis diagnose(const Layout& board, const Game& claimed, Notation notation = Notation::Text);
  /// Says what each legal move has to do with the board's value.
  Explanation explain(const Board& board, Notation notation = Notation::Text);
  /// Does the same for these moves alone, each of which must be legal. A value that is verified is not found
  /// again.
  Explanation explain(const Layout& board, const std::vector<Move>& moves,
                      Notation notation = Notation::Text);
  /// Finds a winning move, if there is one. At a limit it does not throw, but guesses.
  Choice chooseMove(const Board& board, Player player);

  /// Finds who wins each position of a game, from its end back. At a limit it does not throw, but leaves the
  /// rest undecided.
  RecordAnalysis analyse(const Record& record, Notation notation = Notation::Text);

  /// Finds a board of the class that has this value and the fewest stones, if there is any.
  std::optional<Board> search(const Game& game, const BoardClass& boards,
                              const SearchProgress& progress = {});

  /// Looks at random for a small board of this value. It writes nothing itself, but after each round calls
  /// `save` with the text of the atlas. At a limit it does not throw, but saves and gives what it has found.
  GuidedResult searchGuided(
      const Game& game, const GuidedSearch& search,
      const std::function<void(const GuidedResult&, const std::string& atlas)>& save = {});

  /// Lists the values that occur in the class. At a limit it does not throw, but gives what it has found.
  Census census(const BoardClass& boards, const CensusQuery& query = {}, const SearchProgress& progress = {});
  /// Lists them all as text, by stones and then by birthday, and throws at a limit.
  std::vector<Occurrence> listValues(const BoardClass& boards, Notation notation = Notation::Text,
                                     const SearchProgress& progress = {});

  /// Lists the atlas's values up to a birthday, with the boards that meet the options' needs.
  std::vector<AtlasRow> listAtlas(std::int64_t lastDay, const CompileOptions& options = {});

  /// Goes on with the atlas in a file, or starts one if there is no such file. It writes nothing itself, but
  /// calls `save` after each round, and before it throws at a limit.
  AtlasFile growAtlas(const std::string& file, const AtlasGoal& goal,
                      const std::function<void(const AtlasFile&)>& save);

  /// Gives one atlas with the smallest boards of all these files. The solver confirms each board.
  AtlasFile mergeAtlases(const std::vector<std::string>& files);

  /// `last` is the size of the last move. Without one, the move is the opening.
  FibNimAnalysis analyseFibNim(const std::string& pile, const std::optional<std::string>& last = {});

  /// Each of these gives the bytes of a picture file.
  std::string render(const Layout& board, Format format, const FigureSettings& settings = {});
  /// `settings` gives the whole figure's title, size and arrangement. A panel is drawn by its own settings
  /// alone.
  std::string render(const std::vector<Panel>& panels, Format format, const FigureSettings& settings = {});
  /// A game is drawn as its thermograph, unless the view is `game-tree` or `schematic`. For a page it is
  /// compiled.
  std::string render(const Game& game, Format format, const FigureSettings& settings = {});

  /// An analysis is drawn as its critical position, or with `strip` as all its moves. Its page steps through
  /// the game.
  std::string render(const RecordAnalysis& analysis, Format format, const FigureSettings& settings = {});

  /// These do the same work on text, for callers who need no values.
  std::string evaluate(const std::string& game, Notation notation = Notation::Text);
  Compiled compile(const std::string& game);
  Compiled compile(const std::string& game, Strategy strategy);
  std::string solve(const std::string& board, Notation notation = Notation::Text);
  std::string render(const Compiled& compiled, Format format, const FigureSettings& settings = {});
  std::string render(const std::string& board, Format format, const FigureSettings& settings = {});

  /// What the last call had to say, such as how a doubtful spelling was read or that a picture was scaled.
  [[nodiscard]] const std::vector<std::string>& notes() const;
  void addNote(std::string note);

  /// Makes all the calls within `work` share one deadline, one thread and one list of notes.
  void asOneCall(const std::function<void()>& work);

  /// Does the same on the caller's own thread, which saves some tens of microseconds. Unless the work is
  /// small, it is given up after about a hundredth of a second, and the answer is false.
  bool tryQuickly(const std::function<void()>& work);

  /// A session never forgets a game, so a long run should open a new one when this grows large.
  [[nodiscard]] std::size_t gamesHeld() const;

 private:
  friend struct detail::Access;

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace konane
