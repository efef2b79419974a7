#pragma once

#include "compiler/prover/advisor.hpp"
#include "compiler/prover/rough_bounds.hpp"
#include "compiler/prover/sorted_options.hpp"

namespace konane {

/// How far the search believes its advisor.
enum class Trust : std::uint8_t {
  Advice,  // It tries only the moves that are said to win, and may miss a proof.
  Nobody,  // It tries every move, and finds a proof if there is one.
};

/// Looks for one player's winning strategy in the difference of a board and a game.
class StrategySearch {
 public:
  StrategySearch(GameStore& store, Stage& stage, Advisor& advisor, Player prover);

  [[nodiscard]] const LemmaBook& lemmas() const { return lemmas_; }
  RoughBounds& rough() { return rough_; }

  /// Forgets the failures so far, and keeps the lemmas.
  void restart(Trust trust);

  const Advisor::Opinion* opinionOf(const LiveJumps& live) {
    return advisor_.opinionOf(live, stateKey(live));
  }
  bool isAdvisedToWin(const LiveJumps& live, GameId target) {
    return adviceOn(live, target) != Advice::Loses;
  }
  std::optional<LemmaId> winMovingSecond(const LiveJumps& live, GameId target);
  /// `threat` is the opponent's last move, if it was on the board. `likely` is a move to try early.
  std::optional<Answer> winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat = {},
                                       BoardMove likely = {});

 private:
  enum class Advice : std::uint8_t { Loses, None, Wins };
  /// A safe move cannot be captured, and a quiet one leaves the opponent no jump at all.
  enum class Care : std::uint8_t { Any, Safe, Quiet };
  /// The prover is to find a winning first move.
  struct Question {
    const LiveJumps& live;
    GameId target;
    BoardMove threat;
    Advice leastAdvice;  // A move with worse advice than this is not tried.
  };

  [[nodiscard]] std::uint64_t stateKey(const LiveJumps& live) const;

  Advice adviceOn(const LiveJumps& live, GameId target);
  bool seemsRefuted(Square landing, const LiveJumps& live, GameId target);
  [[nodiscard]] bool isOwn(Jump jump) const { return stage_.position().mover(jump) == colourOf(prover_); }
  [[nodiscard]] bool hasSleepers() const { return !advisor_.sleepers().empty(); }

  std::optional<LemmaId> proveByParts(std::vector<Part> parts, GameId target);
  std::optional<LemmaId> proveSum(std::span<const Part> parts, GameId target,
                                  std::optional<std::size_t>& clash);
  std::optional<LemmaId> proveByPlay(const LiveJumps& live, GameId target);
  GameId numberBeyond(const GameIds& games);
  bool answerOptions(const LiveJumps& live, GameId target, std::vector<Answer>& answers);

  std::optional<Answer> tryOnBoard(const Question& question, int choice, int wanted, Care care);
  std::optional<Answer> trySingleJumps(const LiveJumps& live, GameId target);
  std::optional<Answer> tryMoves(const Question& question, BoardMove likely);

  // These are in strategy_search_runs.cpp.
  struct LemmaStart;
  [[nodiscard]] std::uint64_t keyOf(const Stage::Run& run) const;
  [[nodiscard]] bool isCapture(const Answer& answer) const;
  bool areGoodEnough(std::span<const Answer> answers, GameId target);
  GameId bestTargetOfLane(const LiveJumps& atEnd, const Answer& capture, GameId needed);
  bool answerRun(Jump first, const LiveJumps& live, GameId target, std::vector<Answer>& all);

  GameStore& store_;
  Stage& stage_;
  Advisor& advisor_;
  Player prover_;
  LemmaBook lemmas_;
  RoughBounds rough_;
  SortedOptions options_;

  Trust trust_ = Trust::Advice;
  std::uint64_t salt_ = 0;
  tsl::robin_set<std::uint64_t, MixedHash> failures_;
};

}  // namespace konane
