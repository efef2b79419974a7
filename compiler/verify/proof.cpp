// Any relation between a board and a game is settled by two questions: does Left win their difference moving
// second, and does Right? If a player does not, then the other wins it moving first. So each question ends in
// a strategy, and those are the two halves of a proof, which can be found at the same time.
#include "compiler/verify/proof.hpp"

#include "base/text.hpp"
#include "base/threads.hpp"
#include "compiler/game/relations.hpp"

namespace konane {
namespace {

// Below this many stones, starting a thread takes a good part of the time that it would save.
constexpr int kStonesWorthAThread = 200;

using Halves = PerPlayer<std::optional<Steps>>;
/// Says of each player whether they win moving second, where that has been answered.
using Answers = PerPlayer<std::optional<bool>>;

std::optional<bool> answerIn(const std::optional<Steps>& half) {
  if (!half) return std::nullopt;
  ensure(half->conclusion().has_value(), "the prover comes to a conclusion");
  return !half->conclusion()->firstMove;
}

/// Says whether each order that the answers leave possible has the relation, or lacks it if `wanted` is
/// false.
bool settles(const Answers& answers, Relation relation, bool wanted) {
  return std::ranges::all_of(kOrders, [&](Order order) {
    return answers.left == !holds(Relation::AtLeast, order) ||
           answers.right == !holds(Relation::AtMost, order) || holds(relation, order) == wanted;
  });
}

Relation strongestOf(const Answers& answers) {
  constexpr std::array kStrongestFirst{
      Relation::Equal,  Relation::Less,    Relation::Greater,        Relation::Confused,
      Relation::AtMost, Relation::AtLeast, Relation::LessOrConfused, Relation::GreaterOrConfused};
  return *std::ranges::find_if(kStrongestFirst,
                               [&](Relation relation) { return settles(answers, relation, true); });
}

/// A half that is not needed is missing, and so is one that has run out of steps.
Halves findHalves(GameStore& store, const Statement& statement, const GameNames& names, std::uint64_t steps,
                  const Prover& prover) {
  const Difference difference{statement.board, {store, statement.left}, {store, statement.right}, names};
  const Relation relation = statement.relation;
  const bool needsLeft = relation != Relation::AtMost && relation != Relation::GreaterOrConfused;
  Halves halves;
  std::atomic<bool> isRightIdle = relation == Relation::AtLeast || relation == Relation::LessOrConfused;
  const auto find = [&](Player player, Budget budget) {
    halves[player] = within(budget, {steps}, [&] {
      Steps half;
      prover(budget, difference, player, [&](std::string_view line) { half.add(line); });
      return half;
    });
  };
  const auto findLeft = [&] {
    try {
      find(Player::Left, store.budget().helper(nullptr));
      const Answers answers{answerIn(halves.left), std::nullopt};
      isRightIdle = !halves.left || settles(answers, relation, true) || settles(answers, relation, false);
    } catch (...) {
      isRightIdle = true;
      throw;
    }
  };

  if (store.budget().cores().count < 2 || !needsLeft || isRightIdle || statement.board == nullptr ||
      statement.board->stoneCount() < kStonesWorthAThread) {
    if (needsLeft) findLeft();
    if (!isRightIdle) find(Player::Right, store.budget().helper(nullptr));
    return halves;
  }

  // Right's half counts only if Left's leaves the statement open, just as when they are found in turn.
  std::exception_ptr rightFailure;
  runBeside(findLeft, [&] {
    try {
      find(Player::Right, store.budget().helper(&isRightIdle));
    } catch (...) {
      rightFailure = std::current_exception();
    }
  });
  if (isRightIdle) halves.right.reset();
  if (!isRightIdle && rightFailure) std::rethrow_exception(rightFailure);
  return halves;
}

/// Reads a first move that the checker has accepted: `tK>M`, or `JxK>M` with J counted among all legal jumps.
WinningMove winningMoveOf(const Board& board, Player winner, std::string_view answer) {
  const auto numbers = split(answer.substr(0, answer.find('>')), answer[0] == 't' ? 't' : 'x');
  const auto last = toInteger(numbers.at(1)).value();
  if (answer[0] == 't') return {winner, std::nullopt, static_cast<std::size_t>(last)};
  std::vector<Move> jumps;
  boundsOf(board).forEach([&](Cell from) {
    for (const Cell way : kDirections) {
      if (isStone(board.at(from)) && isLegal(board, {from, from + 2 * way}))
        jumps.push_back({from, from + 2 * way});
    }
  });
  const auto [from, to] = jumps.at(toInteger(numbers[0]).value());
  return {winner, Move{from, from + static_cast<int>(last) * (to - from)}};
}

}  // namespace

std::optional<Proof> checkedProof(GameStore& store, const Statement& statement, std::uint64_t steps,
                                  const Prover& prover, const Simplifier& simplifier) {
  ProofText text(store, statement, simplifier);
  Halves halves = findHalves(store, statement, text.names(), steps, prover);
  const Answers answers{answerIn(halves.left), answerIn(halves.right)};
  Proof proof{settles(answers, statement.relation, true), statement, std::nullopt, std::move(text)};
  if (!proof.holds && !settles(answers, statement.relation, false)) return std::nullopt;
  if (!proof.holds) proof.proved.relation = strongestOf(answers);

  std::optional<Steps::Conclusion> byFirstMove;
  for (const Player player : kPlayers) {
    if (!halves[player]) continue;
    if (answers[player] == false && !byFirstMove) byFirstMove = halves[player]->conclusion();
    proof.text.append(*std::move(halves[player]));
  }
  if (!statement.edgeFree || !proof.holds || !proof.text.proves(store, proof.proved)) {
    proof.proved.edgeFree = false;
    ensure(proof.text.proves(store, proof.proved), "the checker accepts what the prover writes");
  }
  if (byFirstMove && statement.board != nullptr)
    proof.winningMove = winningMoveOf(*statement.board, byFirstMove->winner, byFirstMove->firstMove.value());
  return proof;
}

}  // namespace konane
