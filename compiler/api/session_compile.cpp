// The calls of a session that lay a game out. The chooser decides which board that is.
#include "compiler/api/engine.hpp"
#include "compiler/api/verdicts.hpp"
#include "compiler/strategy/chooser.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// The game must be the engine's own.
BoardRequest requestOf(GameStore& store, const Game& game, const CompileOptions& options) {
  WrittenValues values(store);
  if (const auto& written = Access::originOf(game).written) values.of(*written);
  return {Access::idOf(game),
          options.strategy,
          {options.edgeFree, options.checkerboard},
          options.effort,
          values.sums()};
}

}  // namespace

Layout Session::layOut(const Game& game, const CompileOptions& options) {
  Engine& engine = Access::engineOf(*this);
  const Game own = adopt(game);
  return engine.call([&] {
    BuiltBoard built = chooseBoard(engine.knownBoards(), requestOf(engine.store(), own, options)).board;
    ensure(!options.checkerboard || built.layout.board.isCheckerboard(),
           "a strategy gives the checkerboard asked for");
    ensure(!options.edgeFree || built.edges == 0, "a strategy gives the edge-free board asked for");
    return wrapped(engine, std::move(built));
  });
}

std::pair<Layout, Verdict> compileWithVerdict(Session& session, const Game& game,
                                              const CompileOptions& options, const VerifyOptions& report,
                                              const std::function<void(const Layout&)>& laidOut) {
  Engine& engine = Access::engineOf(session);
  const Game own = session.adopt(game);
  VerifyOptions claim = report;
  claim.edgeFree = options.edgeFree;
  claim.checkerboard = options.checkerboard || options.strategy == Strategy::Checkerboard;
  return engine.call([&] {
    Verdict last;
    const auto verify = [&](const BuiltBoard& candidate, std::uint64_t steps) {
      const Layout layout = wrapped(engine, candidate);
      if (laidOut) laidOut(layout);
      // Asking for a proof must not change the board, so it can be asked for at once only if there is no
      // choice.
      const bool isOnlyBoard = options.strategy.value_or(Strategy::Compact) != Strategy::Compact;
      std::optional<Verdict> verdict = detail::verdictWithin(engine, &layout, Game(), own, claim,
                                                             {.wantsProof = claim.withProof && isOnlyBoard,
                                                              .steps = steps,
                                                              .solverSteps = candidate.solverSteps});
      if (!verdict) return false;
      if (verdict->limit) throw Error(verdict->failure().value());
      last = *std::move(verdict);
      return true;
    };
    ChosenBoard chosen = chooseBoard(engine.knownBoards(), requestOf(engine.store(), own, options), verify);
    const Layout layout = wrapped(engine, std::move(chosen.board));
    if (chosen.limit)
      return std::pair(layout, Verdict{.explanation = chosen.limit->what(), .limit = chosen.limit->limit()});
    if (last.kind == Verdict::Kind::Fails && layout.strategy() == Strategy::Compact &&
        !engine.atlasFile().empty())
      last.explanation +=
          "; the atlas " + engine.atlasFile() + " may be wrong, and merging it would show where";
    else if (claim.withProof && last.proof.empty())
      last = session.verify(layout, own, claim);
    return std::pair(layout, std::move(last));
  });
}

Layout Session::compile(const Game& game, const CompileOptions& options) {
  const auto [layout, verdict] = compileWithVerdict(*this, game, options, {});
  if (const auto failure = verdict.failure()) throw Error(*failure);
  return withValue(layout, verdict.found.value());
}

}  // namespace konane
