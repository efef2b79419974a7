#pragma once

#include <tsl/robin_set.h>

#include "compiler/prover/estimator.hpp"

namespace konane {

/// On a board with fewer stones than this, play may change anything nearby, so nothing is judged by its looks
/// alone.
inline constexpr int kSmallBoard = 60;

/// Tells the prover what positions are probably worth. Its word is never trusted.
class Advisor {
 public:
  Advisor(GameStore& store, Position& position, int stones);

  /// The jumps split into parts that seem independent, each with its value.
  struct Opinion {
    std::vector<Part> parts;
    GameId value{};
  };

  /// Gives null if finding out takes too long. The opinion stays valid as long as the advisor.
  const Opinion* opinionOf(const LiveJumps& live, std::uint64_t key);

  /// Finds the terms of the first position, if that is large, and on a checkerboard its sleepers.
  void survey(const Board& board, const LiveJumps& live);
  [[nodiscard]] const Sleepers& sleepers() const { return estimator_.sleepers(); }

  /// Makes the positions of this game landmarks.
  void addLandmarks(GameId claimed);
  /// A *landmark* is an integer, or a position of the claimed game plus an integer. A lemma with such a
  /// target is likely to be wanted again.
  bool isLandmark(GameId game);

  /// Forgets all opinions and forms them more carefully from now on. Says whether that was possible.
  bool takeMoreCare();
  /// This is the allowance of one turn. Setting it starts a new one.
  [[nodiscard]] std::uint64_t allowedSteps() const { return steps_; }
  void allow(std::uint64_t steps) { allowance_.renew(steps_ = steps); }
  void renewAllowance() { allowance_.renew(steps_); }

 private:
  GameId withoutInteger(GameId game);

  GameStore& store_;
  Estimator estimator_;
  tsl::robin_set<GameId> landmarks_;
  tsl::robin_map<std::uint64_t, const Opinion*, MixedHash> known_;
  std::deque<Opinion> opinions_;
  std::uint64_t steps_;
  Allowance allowance_;
};

}  // namespace konane
