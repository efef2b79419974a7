#pragma once

#include <unordered_map>

#include "compiler/prover/advisor.hpp"
#include "compiler/prover/rough_bounds.hpp"

namespace konane {

/// How far the search believes its advisor.
enum class Trust : std::uint8_t {
  Advice,  // It tries only the moves that are said to win, and may miss a proof.
  Nobody,  // It tries every move, and finds a proof if there is one.
};

/// Looks for one player's winning strategy in the difference of a board and a game.
class StrategySearch {
 public:
  StrategySearch(GameStore& store, Stage& stage, Advisor& advisor, Player prover, int stones);

  [[nodiscard]] const LemmaBook& lemmas() const { return lemmas_; }

  /// Forgets the failures so far, and keeps the lemmas.
  void restart(Trust trust);

  const Advisor::Opinion* opinionOf(const LiveJumps& live) {
    return advisor_.opinionOf(live, stateKey(live));
  }
  bool isAdvisedToWin(const LiveJumps& live, GameId target) {
    return adviceOn(live, target) != Advice::Loses;
  }
  std::optional<LemmaId> winMovingSecond(const LiveJumps& live, GameId target);
  /// `threat` is the opponent's last move, if it was on the board.
  std::optional<Answer> winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat = {});

 private:
  enum class Advice : std::uint8_t { Wins, Loses, None };

  [[nodiscard]] std::uint64_t stateKey(const LiveJumps& live) const;

  Advice adviceOn(const LiveJumps& live, GameId target);
  bool seemsRefuted(Square landing, const LiveJumps& live, GameId target);
  [[nodiscard]] bool isOwn(Jump jump) const { return stage_.position().mover(jump) == colourOf(prover_); }
  [[nodiscard]] bool hasSleepers() const { return !advisor_.sleepers().empty(); }
  const GameIds& optionsOf(GameId game, Player player);

  std::optional<LemmaId> proveByParts(std::vector<Part> parts, GameId target);
  std::optional<LemmaId> proveSum(std::span<const Part> parts, GameId target,
                                  std::optional<std::size_t>& clash);
  std::optional<LemmaId> proveByPlay(const LiveJumps& live, GameId target);
  template <typename IsWanted>
  std::optional<Answer> tryMoves(const LiveJumps& live, GameId target, BoardMove threat, IsWanted isWanted);

  GameStore& store_;
  Stage& stage_;
  Advisor& advisor_;
  Player prover_;
  LemmaBook lemmas_;
  RoughBounds rough_;

  Trust trust_ = Trust::Advice;
  std::uint64_t salt_ = 0;
  tsl::robin_set<std::uint64_t, MixedHash> failures_;
  std::unordered_map<std::uint64_t, GameIds> options_;
};

}  // namespace konane
