// These are the calls that everything else goes through: the commands, the passes, and the calls on text.
#include <numeric>

#include "base/threads.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/pipeline/engine.hpp"
#include "compiler/pipeline/passes.hpp"
#include "compiler/pipeline/sessions.hpp"
#include "compiler/verify/move_stories.hpp"
#include "compiler/verify/verdict.hpp"

namespace konane {

using detail::Access;
using detail::Engine;

namespace {

Verdict verdictOn(Engine& engine, Solver& solver, const Claim& claim, const VerifyOptions& options,
                  bool isBeyondSolver = false) {
  Judgement judged =
      judgeClaim(engine.store(), solver, claim,
                 {options.notation, {options.withProof, options.useTwoThreads, isBeyondSolver}});
  Verdict verdict{
      Verdict::Kind::Undecided, std::nullopt,           judged.explanation, judged.limit, judged.witness,
      std::move(judged.proof),  std::move(judged.moves)};
  if (judged.holds) verdict.kind = *judged.holds ? Verdict::Kind::Holds : Verdict::Kind::Fails;
  if (judged.found) verdict.found = engine.wrap(*judged.found);
  return verdict;
}

}  // namespace

struct __attribute__((visibility("hidden"))) Session::State {
  explicit State(std::shared_ptr<Engine> shared) : engine(std::move(shared)) {}
  ~State() { engine->endSession(); }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  std::shared_ptr<Engine> engine;
};

Session Access::session(std::shared_ptr<Engine> engine) {
  Session session;
  session.state_ = std::make_unique<Session::State>(std::move(engine));
  return session;
}

Engine& Access::engineOf(const Session& session) {
  if (!session.state_) refuse("this session has been moved from");
  return *session.state_->engine;
}

Session::Session(const Limits& limits) : state_(std::make_unique<State>(std::make_shared<Engine>(limits))) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

const std::vector<std::string>& Session::notes() const { return Access::engineOf(*this).notes(); }

TypedGame parseTyped(Session& session, const std::string& text, const Definitions& definitions) {
  Engine& engine = Access::engineOf(session);
  const auto read = [&] {
    const Reading reading = readGame(engine, {text}, detail::checkedScope(engine.store(), definitions));
    TypedGame typed{engine.wrap(reading.game), {}};
    for (const auto& [total, terms] : reading.sums) {
      TypedSum& sum = typed.sums.emplace_back(TypedSum{engine.wrap(total), {}});
      for (const GameId term : terms) sum.terms.push_back(engine.wrap(term));
    }
    return typed;
  };
  return engine.compute(read, &Engine::call);
}

Game Session::parse(const std::string& text, const Definitions& definitions) {
  return parseTyped(*this, text, definitions).value;
}

Game Session::make(const std::vector<Game>& left, const std::vector<Game>& right) {
  Engine& engine = Access::engineOf(*this);
  const Form form{engine.adopt(left), engine.adopt(right)};
  return engine.compute([&] { return engine.wrap(engine.store().make(form)); }, &Engine::call);
}

Layout layOutTyped(Session& session, const TypedGame& game, const CompileOptions& options) {
  Engine& engine = Access::engineOf(session);
  const GameId id = engine.adopt(game.value);
  TypedSums sums;
  for (const auto& [total, terms] : game.sums) sums[engine.adopt(total)] = engine.adopt(terms);
  const auto build = [&] {
    const BoardNeeds needs{options.edgeFree, options.checkerboard};
    const StrategyRow& row = chooseStrategy(options.strategy, needs);
    BuiltBoard built =
        buildWithinLimits(row, engine.bench(), GameGraph(engine.store(), id), {needs, std::move(sums)});
    ensure(!needs.checkerboard || built.layout.board.isCheckerboard(),
           "a strategy gives the checkerboard asked for");
    ensure(!needs.edgeFree || built.edges == 0, "a strategy gives the edge-free board asked for");

    detail::LayoutData data = layoutDataOf(engine, std::move(built));
    data.strategy = row.strategy;
    return Access::layout(std::move(data));
  };
  return engine.compute(build, &Engine::call);
}

Layout Session::layOut(const Game& game, const CompileOptions& options) {
  return layOutTyped(*this, {game, {}}, options);
}

Layout compileTyped(Session& session, const TypedGame& game, const CompileOptions& options) {
  Engine& engine = Access::engineOf(session);
  const GameId id = engine.adopt(game.value);
  const auto buildAndVerify = [&] {
    const Game own = engine.wrap(id);
    const Layout layout = layOutTyped(session, {own, game.sums}, options);
    const Verdict verdict = session.verify(layout, own, {options.edgeFree, options.checkerboard});
    if (!verdict.holds()) throw failureOf(verdict);
    return withValue(layout, own);
  };
  return engine.compute(buildAndVerify, &Engine::call);
}

Layout Session::compile(const Game& game, const CompileOptions& options) {
  return compileTyped(*this, {game, {}}, options);
}

Game Session::solve(const Board& board) {
  Engine& engine = Access::engineOf(*this);
  return engine.compute([&] { return engine.wrap(engine.solver().solve(board)); }, &Engine::call);
}

Order Session::outcome(const Board& board) {
  Engine& engine = Access::engineOf(*this);
  return engine.compute([&] { return engine.solver().outcome(board); }, &Engine::call);
}

bool Session::winsMovingFirst(const Board& board, Player player) {
  Engine& engine = Access::engineOf(*this);
  return engine.compute([&] { return engine.solver().winsMovingFirst(board, player); }, &Engine::call);
}

Verdict Session::verify(const Layout& board, const Game& claimed, const VerifyOptions& options) {
  Engine& engine = Access::engineOf(*this);
  const Claim claim{&board.board(),      {}, options.relation, engine.adopt(claimed), options.edgeFree,
                    options.checkerboard};
  const auto judge = [&] {
    // The text is what a user keeps, so it must stand for the very board that is judged.
    ensure(boundsOf(board.board()).empty() || Board::parse(board.board().text()) == board.board(),
           "a board reads back as it was written");
    // A search would keep any board that its solver got wrong, so such a board may borrow no earlier proof.
    Solver fresh(engine.store());
    const bool wasSearched = board.strategy() && rowOf(*board.strategy()).searches;
    return verdictOn(engine, wasSearched ? fresh : engine.solver(), claim, options,
                     board.strategy() == Strategy::Crossbar);
  };
  return engine.compute(judge, &Engine::call);
}

Verdict Session::verify(const Game& left, const Game& right, const VerifyOptions& options) {
  if (options.edgeFree || options.checkerboard) refuse("only a board can be edge-free or a checkerboard");
  Engine& engine = Access::engineOf(*this);
  const Claim claim{nullptr, engine.adopt(left), options.relation, engine.adopt(right)};
  return engine.compute([&] { return verdictOn(engine, engine.solver(), claim, options); }, &Engine::call);
}

Explanation Session::explain(const Board& board, Notation notation) {
  Engine& engine = Access::engineOf(*this);
  const auto tell = [&] {
    Appraiser appraiser(engine.store(), engine.solver());
    const GameId value = appraiser.valueOf(board);
    return Explanation{engine.wrap(value), explainMoves(engine.store(), appraiser, board, value, notation)};
  };
  return engine.compute(tell, &Engine::call);
}

Session SessionFactory::open(const Limits& limits) const {
  return Access::session(std::make_shared<Engine>(limits, atlas_));
}

SessionFactory::SessionFactory(Limits limits, const std::string& atlasFile)
    : limits_(std::move(limits)), atlas_(std::make_shared<AtlasSource>(atlasFile)) {}

bool SessionFactory::hasReadAtlas() const { return atlas_->hasBeenRead(); }

void asOneCall(Session& session, const std::function<void()>& work) { Access::engineOf(session).call(work); }

bool tryQuickly(Session& session, const std::function<void()>& work) try {
  constexpr std::uint64_t kSteps = 30'000;
  Engine& engine = Access::engineOf(session);
  runOnShallowStack([&] {
    engine.call([&] {
      const Budget::Ration ration(engine.store().budget(), kSteps);
      work();
    });
  });
  return true;
} catch (const Error& error) {
  if (error.limit() != LimitKind::Steps && error.limit() != LimitKind::Depth) throw;
  return false;
}

bool isOwnedBy(Session& session, const Game& game) {
  return Access::engineOf(game).get() == &Access::engineOf(session);
}

Game ownedBy(Session& session, const Game& game) {
  Engine& engine = Access::engineOf(session);
  const GameId id = engine.adopt(game);
  return engine.compute([&] { return engine.wrap(id); });
}

std::vector<std::int64_t> packGame(Session& session, const Game& game) {
  Engine& engine = Access::engineOf(session);
  const GameId id = engine.adopt(game);
  return engine.compute([&] { return PortableGame(engine.store(), id).numbers(); });
}

Game unpackGame(Session& session, const std::vector<std::int64_t>& numbers) {
  Engine& engine = Access::engineOf(session);
  return engine.compute([&] { return engine.wrap(PortableGame(numbers).into(engine.store())); });
}

std::vector<std::optional<Error>> shareTimeFairly(Session& session, std::size_t count,
                                                  const std::function<void(std::size_t)>& work) {
  // The first round takes about a tenth of a second for each piece, and each later one four times as long.
  constexpr std::uint64_t kFirstSteps = 500'000;
  constexpr int kGrowth = 4;
  Engine& engine = Access::engineOf(session);
  Budget& budget = engine.store().budget();
  std::vector<std::optional<Error>> errors(count);
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), 0);
  engine.call([&] {
    // Without a deadline no piece can starve another, so none is interrupted.
    for (std::uint64_t steps = budget.limits().timeoutSeconds > 0 ? kFirstSteps : UINT64_MAX; !open.empty();
         steps *= kGrowth) {
      const bool isLast = open.size() == 1;
      std::erase_if(open, [&](std::size_t index) {
        try {
          const Budget::StepLimit limit(budget, isLast ? UINT64_MAX : steps);
          work(index);
        } catch (const Error& error) {
          if (error.kind() != ErrorKind::Limit) throw;
          if (error.limit() == LimitKind::Steps) return false;
          errors[index] = error;
        }
        return true;
      });
    }
  });
  return errors;
}

std::size_t gamesHeldBy(Session& session) {
  Engine& engine = Access::engineOf(session);
  return engine.compute([&] { return engine.store().size(); });
}

}  // namespace konane
