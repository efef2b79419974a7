// Each claim is decided in a store and by a solver of its own. What a session remembers would change the
// count of steps, and with it the witness. A board that a search has chosen must not borrow that search's
// proofs either.
#include <set>

#include "base/temporarily.hpp"
#include "base/text.hpp"
#include "compiler/api/verdicts.hpp"
#include "compiler/explain/damage.hpp"
#include "compiler/explain/failures.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

/// A layout, and the games of its sub-games in the engine's store.
struct Suspect {
  const LayoutParts& data;
  GameIds games;

  Suspect(Engine& engine, const Layout& layout) : data(partsOf(layout)), games(engine.adopt(data.games)) {}

  /// The annotations of another game say nothing, and after a move the stones that it took would pass for
  /// damage.
  Damage damage(Engine& engine, GameStore& store, Solver& solver, GameId claimed, Notation notation) const {
    const Construction& layout = *data.construction;
    GameIds own;
    for (const GameId game : games) own.push_back(copied(engine.store(), game, store));
    const bool isAnnotated = !layout.subgames.empty() && data.played.empty() &&
                             own.at(static_cast<std::size_t>(layout.subgames[0].node)) == claimed;
    return isAnnotated ? damageByAnnotations(store, solver, layout, own, notation)
                       : damageByValues(store, solver, layout.board, claimed, notation);
  }
};

FigureSettings settingsToShow(const Damage& damage, const Construction& layout) {
  constexpr int kSmallSide = 24;
  constexpr int kMargin = 4;
  constexpr std::size_t kMostMarked = 20;
  FigureSettings settings;
  Rect place;
  std::set<std::string> labels;
  for (const auto& [cell, label] :
       std::span(damage.cells).first(std::min(damage.cells.size(), kMostMarked))) {
    settings.emplace_back("marks", cellText(cell));
    if (labels.insert(label).second) settings.emplace_back("labels", cellText(cell) + "=" + label);
    place.include(Rect{cell, cell});
  }
  if (damage.subgame && !damage.path.empty()) {
    settings.emplace_back("show-option", damage.path);
  } else {
    for (const Move& move : damage.moves)
      settings.emplace_back("arrows", move.text() + "=" + std::to_string(&move - damage.moves.data() + 1));
  }
  if (place.empty() && !damage.moves.empty()) place = Rect{damage.moves.back().to, damage.moves.back().to};
  const Rect board = boundsOf(layout.board);
  place = place.empty() ? board : place.grown(kMargin).intersection(board);
  if (std::max(board.width(), board.height()) > kSmallSide &&
      std::max(place.width(), place.height()) < kSmallSide)
    settings.emplace_back("inset", Move{place.low, place.high}.text());
  if (!damage.findings.empty()) settings.emplace_back("caption", join(damage.findings, "; "));
  return settings;
}

/// Fills the verdict in as its parts become known, so that a limit takes away nothing that is settled. Says
/// whether the procedure's steps were enough.
bool judge(Engine& engine, GameStore& store, const Statement& statement, const VerifyOptions& options,
           Procedure procedure, const std::optional<Suspect>& suspect, Verdict& verdict) {
  const Board* const board = statement.board;
  const auto fail = [&](std::string explanation) {
    verdict.kind = Verdict::Kind::Fails;
    verdict.explanation = std::move(explanation);
  };
  if (options.checkerboard && !board->isCheckerboard()) fail(explainColours(*board));

  Solver solver(store);
  // The solver counts the crossbar of an integer at once, and it has already solved one that was pruned.
  procedure.isBeyondSolver = suspect && suspect->data.construction->kind == Construction::Kind::Crossbar &&
                             suspect->data.construction->subgames.size() > 1 &&
                             suspect->data.strategy != Strategy::Compact && !store.isInteger(statement.right);
  std::optional<Decision> decided = decide(store, solver, statement, procedure);
  if (!decided) return false;
  Decision& decision = *decided;
  const bool isProvedEqual =
      board != nullptr && decision.proof && decision.proof->proved.relation == Relation::Equal;
  const std::optional<GameId> value = isProvedEqual ? statement.right : decision.solved;
  verdict.witness = decision.witness();
  if (value) verdict.found = engine.wrap(copied(store, *value, engine.store()));
  if (decision.proof) verdict.unchecked = decision.proof->text.unchecked();
  if (options.withProof && decision.proof) verdict.proof = std::move(decision.proof->text).take();

  if (!decision.holds) {
    fail(statement.relation == Relation::Equal ? "the board has another value than the claimed one"
                                               : "the comparison is false");
    fail(explainFalsehood(store, solver, statement, decision, options.notation));
    if (!suspect) return true;
    if (statement.relation == Relation::Equal) {
      Damage damage = suspect->damage(engine, store, solver, statement.right, options.notation);
      // What the annotations tell is what an author wants to read first.
      const bool leads = damage.subgame || !damage.cells.empty();
      damage.findings.insert(leads ? damage.findings.end() : damage.findings.begin(), verdict.explanation);
      fail(join(damage.findings, "; "));
    }
    verdict.moves = quickStories(store, solver, *board, statement.right, options.notation);
  }
  // The proof of a true comparison says nothing about why the claim fails.
  const auto dropProof = [&] {
    verdict.proof.clear();
    verdict.unchecked.clear();
    if (verdict.witness == Witness::Both) verdict.witness = Witness::Solver;
  };
  if (verdict.kind == Verdict::Kind::Fails) {
    if (decision.holds) dropProof();
    return true;
  }

  if (statement.edgeFree && decision.proof && !decision.proof->proved.edgeFree)
    verdict.unchecked.emplace_back("edge-free");
  if (statement.edgeFree && !(isProvedEqual && decision.proof->proved.edgeFree)) {
    if (const auto margins = marginsThatChangeValue(solver, *board, value ? *value : solver.solve(*board))) {
      dropProof();
      fail("the board is not edge-free");
      fail(explainEdge(store, solver, *board, *margins, options.notation));
      return true;
    }
  }
  verdict.kind = Verdict::Kind::Holds;
  return true;
}

}  // namespace

std::optional<Verdict> detail::verdictWithin(Engine& engine, const Layout* layout, const Game& left,
                                             const Game& right, const VerifyOptions& options,
                                             Procedure procedure) {
  const GameIds sides = engine.adopt({left, right});
  const auto suspect = layout == nullptr ? std::nullopt : std::optional(Suspect(engine, *layout));
  return engine.call([&] {
    const Board* board = layout == nullptr ? nullptr : &layout->board();
    // The text is what a user keeps, so it must stand for the very board that is judged.
    ensure(board == nullptr || boundsOf(*board).empty() || Board::parse(board->text()) == *board,
           "a board reads back as it was written");
    Budget& budget = engine.store().budget();
    const Temporarily threads(budget.sharedCores(),
                              options.useTwoThreads ? budget.sharedCores() : std::make_shared<Cores>(1));
    Verdict verdict;
    bool hadSteps = true;
    const std::optional<Error> limit = limitReachedBy([&] {
      GameStore store(budget);
      const Statement statement{board,
                                copied(engine.store(), sides[0], store),
                                options.relation,
                                copied(engine.store(), sides[1], store),
                                options.edgeFree,
                                Access::originOf(left).written,
                                Access::originOf(right).written};
      hadSteps = judge(engine, store, statement, options, procedure, suspect, verdict);
    });
    if (limit) {
      if (verdict.kind == Verdict::Kind::Undecided) verdict.limit = limit->limit();
      verdict.explanation += (verdict.explanation.empty() ? "" : ", and ") + std::string(limit->what());
    }
    return hadSteps ? std::optional(std::move(verdict)) : std::nullopt;
  });
}

Verdict Session::verify(const Layout& board, const Game& claimed, const VerifyOptions& options) {
  return verdictWithin(Access::engineOf(*this), &board, Game(), claimed, options, {options.withProof})
      .value();
}

Diagnosis Session::diagnose(const Layout& board, const Game& claimed, Notation notation) {
  Engine& engine = Access::engineOf(*this);
  const Suspect suspect(engine, board);
  const GameId game = engine.adopt(claimed);
  return engine.call([&] {
    GameStore store(engine.store().budget());
    Solver solver(store);
    const Damage damage =
        suspect.damage(engine, store, solver, copied(engine.store(), game, store), notation);
    Diagnosis diagnosis{damage.findings, damage.path, {}, settingsToShow(damage, *suspect.data.construction)};
    for (const Damage::ChangedCell& changed : damage.cells) diagnosis.cells.push_back(changed.cell);
    return diagnosis;
  });
}

Verdict Session::verify(const Game& left, const Game& right, const VerifyOptions& options) {
  if (options.edgeFree || options.checkerboard) refuse("only a board can be edge-free or a checkerboard");
  return verdictWithin(Access::engineOf(*this), nullptr, left, right, options, {options.withProof}).value();
}

}  // namespace konane
