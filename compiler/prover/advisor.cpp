// A proof has to answer every move of the opponent, but needs only one move of the prover each time. Finding
// that move by trial would cost far more than the proof, so the prover asks the estimator. On a crowded board
// estimates cost as much as exact values, so the advisor has an allowance of work, and the prover goes on
// without it when that is spent.
#include "compiler/prover/advisor.hpp"

#include "compiler/game/game_graph.hpp"

namespace konane {
namespace {

// This is about a tenth of a second, and several times what any construction needs for each stone.
constexpr std::uint64_t kLeastAllowance = 500'000;
constexpr std::uint64_t kAllowancePerStone = 20'000;

}  // namespace

Advisor::Advisor(GameStore& store, Position& position, int stones)
    : store_(store),
      estimator_(store, position, stones < kSmallBoard),
      steps_(kLeastAllowance + kAllowancePerStone * stones),
      allowance_(store.budget(), {steps_}) {}

void Advisor::addLandmarks(GameId claimed) {
  for (const GameId game : GameGraph(store_, claimed).games()) {
    landmarks_.insert(withoutInteger(game));
    for (const Player player : kPlayers) estimator_.expect(store_.stop(game, player));
  }
}

void Advisor::survey(const Board& board, const LiveJumps& live) {
  if (board.stoneCount() < kSmallBoard) return;
  if (board.isCheckerboard()) allowance_.spendOn([&] { estimator_.findSleepers(live); });
  // Each term of a sum is proved by itself. Playing hot terms together multiplies their positions, and on a
  // checkerboard a punishment outweighs only its own term.
  const Opinion* opinion = opinionOf(live, 0);
  if (opinion == nullptr || (opinion->parts.size() == 1 && sleepers().empty())) return;
  for (const Part& part : opinion->parts) addLandmarks(part.value);
}

GameId Advisor::withoutInteger(GameId game) {
  return store_.subtract(game, store_.number(store_.stop(game, Player::Left).floor()));
}

bool Advisor::isLandmark(GameId game) {
  return store_.isInteger(game) || landmarks_.contains(withoutInteger(game));
}

bool Advisor::takeMoreCare() {
  if (!estimator_.takeMoreCare()) return false;
  known_.clear();
  return true;
}

const Advisor::Opinion* Advisor::opinionOf(const LiveJumps& live, std::uint64_t key) {
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const Opinion* opinion = nullptr;
  try {
    allowance_.spendOn([&] {
      Opinion fresh{estimator_.partsOf(live), GameId::Zero};
      for (const Part& part : fresh.parts) fresh.value = store_.add(fresh.value, part.value);
      opinion = known_[key] = &opinions_.emplace_back(std::move(fresh));
    });
  } catch (const HugeNumber&) {
    known_[key] = nullptr;
  }
  return opinion;
}

}  // namespace konane
