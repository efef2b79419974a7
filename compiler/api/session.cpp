// A session itself, and its calls that solve and explain.
#include "base/threads.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/explain/move_stories.hpp"
#include "compiler/explain/move_values.hpp"
#include "compiler/explain/opponent.hpp"
#include "compiler/explain/strategy_finder.hpp"
#include "compiler/fibnim/fibnim.hpp"
#include "compiler/verify/decision.hpp"

namespace konane {

using detail::Access;
using detail::Engine;

struct __attribute__((visibility("hidden"))) Session::State {
  explicit State(std::shared_ptr<Engine> shared) : engine(std::move(shared)) {}
  ~State() { engine->endSession(); }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  std::shared_ptr<Engine> engine;
};

Engine& Access::engineOf(const Session& session) {
  if (!session.state_) refuse("this session has been moved from");
  return *session.state_->engine;
}

Session::Session(const Limits& limits) : state_(std::make_unique<State>(std::make_shared<Engine>(limits))) {}
Session::Session(const Limits& limits, const Resources& resources)
    : state_(std::make_unique<State>(std::make_shared<Engine>(limits, resources))) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

const std::vector<std::string>& Session::notes() const { return Access::engineOf(*this).notes(); }

void Session::addNote(std::string note) {
  Engine& engine = Access::engineOf(*this);
  engine.run([&] { engine.notes().push_back(std::move(note)); });
}

void Session::asOneCall(const std::function<void()>& work) {
  Access::engineOf(*this).call([&] {
    work();
    return true;
  });
}

void runWithBudget(Session& session, const std::function<void(Budget&)>& work) {
  Engine& engine = Access::engineOf(session);
  engine.run([&] { work(engine.store().budget()); });
}

bool Session::tryQuickly(const std::function<void()>& work) try {
  constexpr std::uint64_t kSteps = 30'000;
  Engine& engine = Access::engineOf(*this);
  bool isDone = false;
  runOnShallowStack([&] {
    isDone = engine.call([&] { return Allowance(engine.store().budget(), {kSteps}).spendOn(work); });
  });
  return isDone;
} catch (const Error& error) {
  if (error.limit() != LimitKind::Depth) throw;
  return false;
}

std::size_t Session::gamesHeld() const {
  Engine& engine = Access::engineOf(*this);
  return engine.compute([&] { return engine.store().size(); });
}

Game Session::adopt(const Game& game) { return Access::engineOf(*this).adoptAsWritten(game); }

std::pair<Game, Witness> solveWithWitness(Session& session, const Board& board) {
  Engine& engine = Access::engineOf(session);
  return engine.call([&] {
    const auto [value, witness] = verifiedValue(engine.store(), engine.solver(), board);
    return std::pair(engine.wrap(value), witness);
  });
}

Game Session::solve(const Board& board) { return solveWithWitness(*this, board).first; }

Order Session::outcome(const Board& board) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] { return verifiedOutcome(engine.store(), engine.solver(), board); });
}

bool Session::winsMovingFirst(const Board& board, Player player) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] { return isVerifiedWin(engine.store(), engine.solver(), board, player); });
}

SolvedBoard Session::solveMoves(const Board& board, bool withValues) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    SolvedBoard solved;
    for (const Valuation& found : valueMoves(engine.store(), engine.solver(), board, withValues)) {
      if (!found.move) solved = {found.outcome, engine.wrap(found.value), found.limit};
      if (found.move)
        solved.moves.push_back(
            {found.player, *found.move, found.wins, engine.wrap(found.value), found.limit});
    }
    return solved;
  });
}

WinningStrategy Session::winningStrategy(const Board& board, Player first, std::optional<int> depth) {
  // The first fits a page, and the second keeps a mistaken depth from filling the memory with boards.
  constexpr std::size_t kUsualLines = 40;
  constexpr std::size_t kMostLines = 10'000;
  if (depth.value_or(0) < 0) refuse("the depth of a winning strategy is at least 0");
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    return findWinningStrategy(engine.store(), engine.solver(), board, first, depth,
                               depth ? kMostLines : kUsualLines);
  });
}

Explanation Session::explain(const Board& board, Notation notation) {
  return explain(board, movesOfBoth(board), notation);
}

Explanation Session::explain(const Layout& board, const std::vector<Move>& moves, Notation notation) {
  Engine& engine = Access::engineOf(*this);
  const std::optional<GameId> known =
      board.value() ? std::optional(engine.adopt(*board.value())) : std::nullopt;
  return engine.call([&] {
    for (const Move move : moves) after(board.board(), move);
    GameStore store(engine.store().budget());
    Solver solver(store);
    Appraiser appraiser(store, solver);
    const GameId value = known ? copied(engine.store(), *known, store) : appraiser.valueOf(board.board());
    return Explanation{engine.wrap(copied(store, value, engine.store())),
                       explainMoves(store, appraiser, board.board(), value, moves, notation)};
  });
}

Choice Session::chooseMove(const Board& board, Player player) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] { return konane::chooseMove(engine.store(), engine.solver(), board, player); });
}

FibNimAnalysis Session::analyseFibNim(const std::string& pile, const std::optional<std::string>& last) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] { return konane::analyseFibNim(pile, last, engine.store().budget()); });
}

}  // namespace konane
