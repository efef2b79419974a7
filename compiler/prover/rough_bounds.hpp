#pragma once

#include "compiler/prover/lemmas.hpp"
#include "compiler/prover/sleepers.hpp"

namespace konane {

/// Proves a bound on a position, without advice, for a prover who captures whatever she can and otherwise
/// counts her free moves. Each call leaves the evidence of its result on the trail.
class RoughBounds {
 public:
  RoughBounds(GameStore& store, Stage& stage, LemmaBook& lemmas, const Sleepers& sleepers, Player prover)
      : store_(store), stage_(stage), lemmas_(lemmas), sleepers_(sleepers), prover_(prover) {}

  /// A *fight* is a pair of stones that can capture each other. The bound on it is an integer, which assumes
  /// that the opponent moves there first, or else a switch {a | b}. With two fights she gets the first move
  /// in one, and only the sum of two switches shows that.
  enum class Kind : std::uint8_t { Integer, Switch };

  LemmaId bound(const LiveJumps& live, Kind kind = Kind::Integer);

  /// These give nothing unless the bound is as good as the target.
  std::optional<LemmaId> winMovingSecond(const LiveJumps& live, GameId target);
  std::optional<Answer> winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat);

 private:
  /// A move of the prover, with the bound after it.
  struct Reply {
    BoardMove move;
    int choice = 0;
    LemmaId lemma{};
  };

  [[nodiscard]] std::int64_t leadOf(LemmaId lemma) const;
  [[nodiscard]] std::int64_t leadOf(const Answer& answer) const;
  GameId integer(std::int64_t lead) { return store_.number(signOf(prover_) * lead); }
  [[nodiscard]] bool isOwn(Jump jump) const { return stage_.position().mover(jump) == colourOf(prover_); }
  [[nodiscard]] bool isInFight(Jump jump, const LiveJumps& live) const {
    return stage_.position().canBeCaptured(Position::from(jump), live);
  }
  [[nodiscard]] std::uint64_t keyOf(const LiveJumps& live, Kind kind) const;
  std::optional<LemmaId> known(const LiveJumps& live, Kind kind);

  std::optional<LemmaId> boundBySum(const LiveJumps& live, const LiveJumps& part, bool isPlayed, Kind kind);
  LiveJumps disturbedBy(const LiveJumps& part, const LiveJumps& rest, Kind kind);
  LemmaId boundByPlay(const LiveJumps& live, Kind kind);
  LemmaId integerByPlay(const LiveJumps& live);
  std::optional<LemmaId> switchByPlay(const LiveJumps& live);

  std::vector<Reply> captures(const LiveJumps& live, Square victim);
  bool isPunished(BoardMove move);
  [[nodiscard]] std::vector<Reply> escapes(const LiveJumps& live) const;
  std::vector<Reply> freeMoves(const LiveJumps& live, const LiveJumps& among);
  LemmaId boundAfter(const Reply& reply, const LiveJumps& live, Kind kind);
  std::optional<Reply> best(std::vector<Reply> replies, const LiveJumps& live, std::int64_t enough);
  std::optional<Reply> escapeWith(const LiveJumps& live, std::int64_t enough);
  Reply waitingMove(const LiveJumps& live, std::int64_t enough);

  GameStore& store_;
  Stage& stage_;
  LemmaBook& lemmas_;
  const Sleepers& sleepers_;
  Player prover_;
};

}  // namespace konane
