#pragma once

#include <memory>

#include "compiler/game/game_store.hpp"
#include "layout/board/board.hpp"

namespace konane {

/// A bitboard is one machine word, or two.
inline constexpr int kMaxDenseCells = 128;

/// The tests lower these, so that small boards meet every rule.
struct DenseThresholds {
  /// With this few stones, evaluating every option is quicker than comparing by play.
  int fewStones = 12;
  /// Helpers are called once a question has taken this many nodes. Starting one takes a tenth as long.
  std::uint64_t nodesAlone = 2048;
  /// A thread looks this often at its limits, and at what the others have found.
  std::uint64_t nodesBetweenPolls = 256;
};

/// The search of one board of at most `kMaxDenseCells`, on bitboards. A node is one step. If an allowance
/// ends a call, the next call builds on its work.
class DenseSearch {
 public:
  static std::unique_ptr<DenseSearch> of(GameStore& store, const Board& board,
                                         DenseThresholds thresholds = {});
  virtual ~DenseSearch() = default;

  virtual GameId value() = 0;
  virtual bool winsMovingFirst(Player player) = 0;

  /// These two ask about another board of the same size, with the same blocked cells.
  virtual GameId value(const Board& other) = 0;
  virtual bool winsMovingFirst(const Board& other, Player player) = 0;

  /// Says in words what is known of the board so far, if anything is.
  [[nodiscard]] virtual std::string findings() const = 0;
};

}  // namespace konane
