#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "konane/error.hpp"
#include "konane/limits.hpp"
#include "konane/notation.hpp"

namespace konane {

enum class Strategy { CarvalhoSantos, Compact };

enum class Format { Svg, Png, Pdf, Tikz };

/// Drawing options by name, as under a spec's `figure`: {{"theme", "color"}, {"annotate", "true"}}.
using FigureSettings = std::vector<std::pair<std::string, std::string>>;

/// A board that has been solved back to the value of its game.
struct Compiled {
  std::string game;   // the canonical form
  std::string board;  // rows of x, o and '.', from the top down
  std::string spec;   // a frozen spec, with the board's annotations
  int width = 0;
  int height = 0;
  int stones = 0;
};

/// Holds the games and proofs of one thread. Sessions share nothing, so each thread may have its own.
/// Every call throws `Error` on bad input or at a limit, and has the whole time limit to itself.
class __attribute__((visibility("default"))) Session {
 public:
  explicit Session(const Limits& limits = {});
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Parses a game and prints its canonical form. Equal games print alike.
  std::string evaluate(const std::string& game, Notation notation = Notation::Text);
  Compiled compile(const std::string& game, Strategy strategy = Strategy::CarvalhoSantos);
  /// The value of a board, given as rows.
  std::string solve(const std::string& board, Notation notation = Notation::Text);

  /// The bytes of a picture file.
  std::string render(const Compiled& compiled, Format format, const FigureSettings& settings = {});
  std::string render(const std::string& board, Format format, const FigureSettings& settings = {});

  /// What the last call had to say: how a doubtful spelling was read, or that a picture was scaled.
  [[nodiscard]] const std::vector<std::string>& notes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace konane
