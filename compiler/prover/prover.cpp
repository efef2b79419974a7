// Any relation between a board and a game is settled by two questions: does Left win their difference moving
// second, and does Right? If a player does not, then the other wins it moving first. So each question ends in
// a strategy, and those are the two halves of a proof. Each half has a game store and a board of its own, so
// the halves can be found at the same time, and nothing that was worked out earlier can change their text.
#include "compiler/prover/prover.hpp"

#include "base/errors.hpp"
#include "base/threads.hpp"
#include "compiler/game/game_graph.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/game/relations.hpp"
#include "compiler/prover/proof_writer.hpp"
#include "compiler/prover/strategy_search.hpp"

namespace konane {
namespace {

// Below this many stones, starting a thread takes a good part of the time that it would save.
constexpr int kStonesWorthAThread = 200;

struct Half {
  bool winsSecond = false;
  std::optional<WinningMove> winningMove;
  std::string text;
};

/// Answers one player's question.
class HalfProver {
 public:
  HalfProver(Budget& budget, const PortableGame& left, const PortableGame& right, Player player)
      : store_(budget),
        left_(left.into(store_)),
        right_(right.into(store_)),
        player_(player),
        writer_(store_) {
    // The statement has defined these games already, under the same names.
    writer_.nameOf(left_);
    writer_.nameOf(right_);
    writer_.take();
  }

  Half decideGames() {
    const bool winsSecond = store_.atLeastAsGood(player_, left_, right_);
    start(winsSecond);
    writer_.conclude(left_, right_, !winsSecond);
    return {winsSecond, std::nullopt, writer_.take()};
  }

  Half decideBoard(const Board& board) {
    store_.budget().require(kBytesPerCell * boundsOf(board).area());
    const int stones = board.stoneCount();
    Stage stage(board);
    const Position& position = stage.position();
    Advisor advisor(store_, stage.position(), stones);
    advisor.addLandmarks(right_);
    StrategySearch second(store_, stage, advisor, player_, stones);
    StrategySearch first(store_, stage, advisor, opponent(player_), stones);
    const LiveJumps live = position.allJumps();
    for (Trust trust = Trust::Advice;; advisor.allowMore()) {
      second.restart(trust);
      first.restart(trust);
      if (const auto lemma = trust == Trust::Nobody || second.isAdvisedToWin(live, right_)
                                 ? second.winMovingSecond(live, right_)
                                 : std::nullopt) {
        start(true);
        writer_.concludeSecond(second.lemmas(), position, *lemma, right_);
        return {true, std::nullopt, writer_.take()};
      }
      if (const auto answer = first.winMovingFirst(live, right_)) {
        start(false);
        writer_.concludeFirst(first.lemmas(), position, *answer);
        return {false, winningMoveOf(*answer, position), writer_.take()};
      }
      if (!advisor.takeMoreCare()) trust = Trust::Nobody;
    }
  }

 private:
  // The position takes one byte a cell, and up to twice that with its rows rounded up to a power of 2.
  static constexpr int kBytesPerCell = 3;

  void start(bool winsSecond) {
    writer_.startStrategy(winsSecond ? player_ : opponent(player_), player_ == Player::Left ? "l" : "r");
  }

  [[nodiscard]] WinningMove winningMoveOf(const Answer& answer, const Position& position) const {
    if (answer.reply.jumps == 0)
      return {opponent(player_), std::nullopt, static_cast<std::size_t>(answer.choice)};
    const Cell from = position.cellOf(Position::from(answer.reply.first));
    return {opponent(player_),
            Move{from, from + 2 * answer.reply.jumps * kDirections[answer.reply.first & 3]}};
  }

  GameStore store_;
  GameId left_;
  GameId right_;
  Player player_;
  ProofWriter writer_;
};

using Halves = PerPlayer<std::optional<Half>>;

/// Says whether each order that the halves leave possible has the relation, or lacks it if `wanted` is false.
bool settles(const Halves& halves, Relation relation, bool wanted) {
  return std::ranges::all_of(kOrders, [&](Order order) {
    const bool isPossible = (!halves.left || halves.left->winsSecond == holds(Relation::AtLeast, order)) &&
                            (!halves.right || halves.right->winsSecond == holds(Relation::AtMost, order));
    return !isPossible || holds(relation, order) == wanted;
  });
}

bool isDecided(const Halves& halves, Relation relation) {
  return settles(halves, relation, true) || settles(halves, relation, false);
}

Relation strongestOf(const Halves& halves) {
  constexpr std::array kStrongestFirst{
      Relation::Equal,  Relation::Less,    Relation::Greater,        Relation::Confused,
      Relation::AtMost, Relation::AtLeast, Relation::LessOrConfused, Relation::GreaterOrConfused};
  return *std::ranges::find_if(kStrongestFirst,
                               [&](Relation relation) { return settles(halves, relation, true); });
}

Halves findHalves(GameStore& store, const Statement& statement, std::uint64_t steps, bool inParallel) {
  const PortableGame left(store, statement.left);
  const PortableGame right(store, statement.right);
  const Relation relation = statement.relation;
  std::atomic<bool> leftDecides = false;
  const auto find = [&](Player player) {
    Budget budget = store.budget().helper(player == Player::Right ? &leftDecides : nullptr);
    const Budget::StepLimit limit(budget, steps);
    HalfProver prover(budget, left, right, player);
    return statement.board != nullptr ? prover.decideBoard(*statement.board) : prover.decideGames();
  };
  Halves halves;
  const bool needsLeft = relation != Relation::AtMost && relation != Relation::GreaterOrConfused;
  const bool needsRight = relation != Relation::AtLeast && relation != Relation::LessOrConfused;
  if (!inParallel || !needsLeft || !needsRight || statement.board == nullptr ||
      statement.board->stoneCount() < kStonesWorthAThread) {
    if (needsLeft) halves.left = find(Player::Left);
    if (!isDecided(halves, relation)) halves.right = find(Player::Right);
    return halves;
  }
  // Right's half counts only if Left's leaves the statement open, just as when they are found in turn.
  std::exception_ptr rightFailure;
  runBeside(
      [&] {
        try {
          halves.left = find(Player::Left);
          leftDecides = isDecided({Half{halves.left->winsSecond}, std::nullopt}, relation);
        } catch (...) {
          leftDecides = true;
          throw;
        }
      },
      [&] {
        try {
          halves.right = find(Player::Right);
        } catch (...) {
          rightFailure = std::current_exception();
        }
      });
  if (leftDecides) halves.right.reset();
  if (!leftDecides && rightFailure) std::rethrow_exception(rightFailure);
  return halves;
}

}  // namespace

Certificate prove(GameStore& store, const Statement& statement, std::uint64_t steps, bool inParallel) {
  // The graph refuses a game with too many options to write.
  for (const GameId side : {statement.left, statement.right}) GameGraph(store, side);
  const Halves halves = findHalves(store, statement, steps, inParallel);
  Certificate certificate{settles(halves, statement.relation, true)};
  certificate.proved = certificate.holds ? statement.relation : strongestOf(halves);
  ProofWriter writer(store);
  writer.writeStatement({statement.board, statement.left, certificate.proved, statement.right});
  certificate.text = writer.take();
  for (const Player player : kPlayers) {
    if (!halves[player]) continue;
    certificate.text += halves[player]->text;
    if (!certificate.winningMove) certificate.winningMove = halves[player]->winningMove;
  }
  return certificate;
}

}  // namespace konane
