#pragma once

#include <optional>

#include "konane/board.hpp"
#include "konane/bounds.hpp"
#include "konane/game.hpp"
#include "konane/strategy.hpp"

namespace konane {

struct LayoutParts;

/// A board, with what is known about it: how it was made, and what each stone is for. Annotated figures need
/// that knowledge. Like a game, a layout is cheap to copy, never changes, and serves in any session.
class KONANE_EXPORT Layout {
 public:
  /// Any board is a layout about which nothing more is known.
  Layout(Board board);  // NOLINT(google-explicit-constructor)
  Layout(const Layout&) = default;
  Layout& operator=(const Layout&) = default;
  ~Layout() = default;

  [[nodiscard]] const Board& board() const;
  /// The board's value, if it has been verified.
  [[nodiscard]] std::optional<Game> value() const;

  /// The strategy that made the board, if one did.
  [[nodiscard]] std::optional<Strategy> strategy() const;
  /// Says in words how the strategy found the board, or why it was chosen, where there is something to say.
  [[nodiscard]] const std::string& method() const;
  /// The strategy's board has its value only while it ends on these sides: "left", "right", "top" or
  /// "bottom".
  [[nodiscard]] const std::vector<std::string>& neededEdges() const;
  /// Says whether an exhaustive search, which `method` names, has found no board with fewer stones.
  [[nodiscard]] bool isMinimal() const;
  /// The strategies crossbar and checkerboard have these, unless the game is an integer.
  [[nodiscard]] std::optional<Bounds> bounds() const;

 private:
  friend struct detail::Access;

  std::shared_ptr<const LayoutParts> parts_;
};

}  // namespace konane
