// Each claim is decided in a store and by a solver of its own. What a session remembers would change the
// count of steps, and with it the witness. A board that a search has chosen must not borrow that search's
// proofs either.
#include "base/temporarily.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/explain/failures.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// Fills the verdict in as its parts become known, so that a limit takes away nothing that is settled.
void judge(Engine& engine, GameStore& store, const Statement& statement, const VerifyOptions& options,
           bool isBeyondSolver, Verdict& verdict) {
  const Board* const board = statement.board;
  const auto fail = [&](std::string explanation) {
    verdict.kind = Verdict::Kind::Fails;
    verdict.explanation = std::move(explanation);
  };
  if (options.checkerboard && !board->isCheckerboard()) fail(explainColours(*board));

  Solver solver(store);
  Decision decision = decide(store, solver, statement, {options.withProof, isBeyondSolver});
  const bool isProvedEqual =
      board != nullptr && decision.proof && decision.proof->proved.relation == Relation::Equal;
  const std::optional<GameId> value = isProvedEqual ? statement.right : decision.solved;
  verdict.witness = decision.witness();
  if (value) verdict.found = engine.wrap(copied(store, *value, engine.store()));
  if (options.withProof) verdict.proof = std::move(decision.proof.value().text).take();

  if (!decision.holds) {
    fail(statement.relation == Relation::Equal ? "the board has another value than the claimed one"
                                               : "the comparison is false");
    fail(explainFalsehood(store, solver, statement, decision, options.notation));
    if (board != nullptr) verdict.moves = quickStories(store, solver, *board, options.notation);
  }
  if (verdict.kind == Verdict::Kind::Fails) return;

  if (statement.edgeFree && !(isProvedEqual && decision.proof->proved.edgeFree)) {
    if (const auto margins = marginsThatChangeValue(solver, *board, value ? *value : solver.solve(*board))) {
      fail("the board is not edge-free");
      return fail(explainEdge(store, solver, *board, *margins, options.notation));
    }
  }
  verdict.kind = Verdict::Kind::Holds;
}

Verdict verdictOn(Engine& engine, const Layout* layout, const Game& left, const Game& right,
                  const VerifyOptions& options) {
  const GameIds sides = engine.adopt({left, right});
  return engine.call([&] {
    const Board* board = layout == nullptr ? nullptr : &layout->board();
    // The text is what a user keeps, so it must stand for the very board that is judged.
    ensure(board == nullptr || boundsOf(*board).empty() || Board::parse(board->text()) == *board,
           "a board reads back as it was written");
    Budget& budget = engine.store().budget();
    const Temporarily threads(budget.sharedCores(),
                              options.useTwoThreads ? budget.sharedCores() : std::make_shared<Cores>(1));
    Verdict verdict;
    try {
      GameStore store(budget);
      const Statement statement{board, copied(engine.store(), sides[0], store), options.relation,
                                copied(engine.store(), sides[1], store), options.edgeFree};
      judge(engine, store, statement, options, layout != nullptr && layout->strategy() == Strategy::Crossbar,
            verdict);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit) throw;
      if (verdict.kind == Verdict::Kind::Undecided) verdict.limit = error.limit();
      verdict.explanation += (verdict.explanation.empty() ? "" : ", and ") + std::string(error.what());
    }
    return verdict;
  });
}

}  // namespace

Verdict Session::verify(const Layout& board, const Game& claimed, const VerifyOptions& options) {
  return verdictOn(Access::engineOf(*this), &board, Game(), claimed, options);
}

Verdict Session::verify(const Game& left, const Game& right, const VerifyOptions& options) {
  if (options.edgeFree || options.checkerboard) refuse("only a board can be edge-free or a checkerboard");
  return verdictOn(Access::engineOf(*this), nullptr, left, right, options);
}

}  // namespace konane
