#include "compiler/prover/bound_prover.hpp"

#include "compiler/prover/proof_writer.hpp"

namespace konane {
namespace {

// This is several times what the proof of a whole construction takes.
constexpr std::uint64_t kStepsPerStone = 60'000;

}  // namespace

BoundProver::BoundProver(GameStore& store, const Board& start)
    : store_(store),
      stones_(start.stoneCount()),
      stage_(start),
      advisor_(store, stage_.position(), stones_),
      searches_{{store, stage_, advisor_, Player::Left}, {store, stage_, advisor_, Player::Right}} {
  advisor_.survey(start, stage_.position().allJumps());
}

LiveJumps BoundProver::setUp(const Board& board) {
  stage_.show(board);
  advisor_.renewAllowance();
  return stage_.position().allJumps();
}

std::optional<GameId> BoundProver::guess(const Board& board) {
  const Advisor::Opinion* opinion = searches_.left.opinionOf(setUp(board));
  return opinion == nullptr ? std::nullopt : std::optional(opinion->value);
}

std::optional<GameId> BoundProver::roughBound(const Board& board, Player player) {
  if (!hasSleepers()) return std::nullopt;
  StrategySearch& search = searches_[player];
  return withinSteps(store_.budget(), kStepsPerStone * stones_,
                     [&] { return search.lemmas()[search.rough().bound(setUp(board))].target; });
}

void BoundProver::prove(const Board& board, Player player, GameId bound, const GameNames& names,
                        const StepSink& sink) {
  advisor_.addLandmarks(bound);
  StrategySearch& search = searches_[player];
  const auto lemma = withinSteps(store_.budget(), kStepsPerStone * stones_, [&] {
    const LiveJumps live = setUp(board);
    const std::optional<LemmaId> rough =
        hasSleepers() ? search.rough().winMovingSecond(live, bound) : std::nullopt;
    return rough ? rough : search.winMovingSecond(live, bound);
  });
  if (!lemma || !*lemma) return;
  ProofWriter writer(store_, {bound}, names, player, sink);
  writer.startStrategy(player);
  writer.concludeSecond(search.lemmas(), stage_.position(), **lemma, bound);
}

}  // namespace konane
