// Sources offer candidate boards, and this file holds all policy on them: which sources are asked, in what
// order, and how long each candidate may take to verify. Work is counted in steps, so the choice is the same
// on every machine. The user's limits play no part in it until one is reached. The search then ends, and the
// board that was verified last is the answer.
#include "compiler/strategy/chooser.hpp"

#include <fmt/format.h>

#include <list>

#include "base/growing_turns.hpp"
#include "base/text.hpp"
#include "compiler/strategy/carvalho_santos.hpp"
#include "compiler/strategy/compact/compactor.hpp"
#include "compiler/strategy/compact/sources.hpp"
#include "compiler/strategy/crossbar.hpp"
#include "compiler/strategy/strategy.hpp"
#include "layout/carvalho_santos/placement.hpp"

namespace konane {
namespace {

// The solver takes 2 to 8 million steps in a second. These suffice for the paper's boards of *9 and of
// {120|{0|-120}}+*2, which take about five seconds.
constexpr std::uint64_t kStepsForPaper = 40'000'000;
// A crossbar of up to so many stones is proved within a second.
constexpr std::uint64_t kStonesOfQuickCrossbar = 8000;
// The solver finishes most boards of `compact` within this, which is a fraction of a second. The prover can
// be far slower on them, since its shortcuts are made for the constructions.
constexpr double kSolverStepsOfCompact = 1'000'000;

std::uint64_t stonesOf(const BuiltBoard& board) { return board.layout.board.stoneCount(); }

void addToMethod(BuiltBoard& board, const std::string& words) {
  board.method += (board.method.empty() ? "" : "; ") + words;
}

/// The proof of a construction takes up to 300 steps for each stone, after the solver has had up to 750. A
/// small board gets half a second.
std::uint64_t firstTurnOf(std::uint64_t stones) { return 4'000'000 + 1100 * stones; }

/// The candidates that have no verdict yet, and the last that has one.
class Candidates {
 public:
  using Place = std::list<BuiltBoard>::iterator;

  explicit Candidates(const Verifier& verify) : verify_(verify) {}

  [[nodiscard]] bool isEmpty() const { return open_.empty() && !outOfMemory_ && !decided_; }
  [[nodiscard]] bool hasVerdict() const { return decided_.has_value(); }

  Place add(BuiltBoard board) {
    return open_.insert(std::ranges::upper_bound(open_, stonesOf(board), {}, stonesOf), std::move(board));
  }

  /// Says whether the board gets a verdict within the steps. If not, it stays for later turns, unless it has
  /// run out of memory.
  bool takesTurn(Place board, std::uint64_t steps) try {
    if (verify_ && !verify_(*board, steps)) return false;
    decided_ = std::move(*board);
    open_.clear();
    return true;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Limit || error.limit() == LimitKind::Time ||
        error.limit() == LimitKind::Depth)
      throw;
    outOfMemory_ = {std::move(*board), error};
    open_.erase(board);
    return false;
  }

  /// Gives turns of growing length to the candidates, the smallest first, until one has a verdict. If a
  /// larger board has one already, a single turn each must do.
  void decide() {
    if (open_.empty()) return;
    inGrowingTurns(firstTurnOf(stonesOf(open_.front())), [&](std::uint64_t steps) {
      for (auto next = open_.begin(); next != open_.end();) {
        const bool isOnlyHope = open_.size() == 1 && !decided_;
        if (takesTurn(next++, isOnlyHope ? Allowance::kEndless : steps)) return true;
      }
      if (decided_) open_.clear();
      return open_.empty();
    });
  }

  /// `limit` is the one that has ended the search, if any has.
  ChosenBoard take(std::optional<Error> limit) && {
    if (!decided_)
      return open_.empty() ? std::move(outOfMemory_).value() : ChosenBoard{std::move(open_.front()), limit};
    if (!limit && outOfMemory_) limit = outOfMemory_->limit;
    if (limit) addToMethod(*decided_, fmt::format("the best so far, since {}", limit->what()));
    return {*std::move(decided_)};
  }

 private:
  const Verifier& verify_;
  std::list<BuiltBoard> open_;
  std::optional<ChosenBoard> outOfMemory_;
  std::optional<BuiltBoard> decided_;
};

class Chooser {
 public:
  Chooser(KnownBoards& known, const BoardRequest& request, const Verifier& verify)
      : known_(known),
        store_(known.store()),
        request_(request),
        graph_(store_, request.game),
        candidates_(verify) {}

  ChosenBoard choose() && {
    const std::optional<Error> limit = limitReachedBy([&] {
      const bool wantsSearch = request_.needs.checkerboard || request_.effort != 0;
      if (!request_.strategy && !wantsSearch) return takeFirstThatVerifies();
      const Strategy strategy = request_.strategy.value_or(Strategy::Compact);
      requireSuitable(strategy, request_.needs.checkerboard, request_.effort);
      return strategy == Strategy::Compact ? takeSmallest() : takeConstruction(strategy);
    });
    if (candidates_.isEmpty()) refuseWithoutBoard(limit);
    // The caller has yet to write the board.
    if (limit && candidates_.hasVerdict()) store_.budget().restart();
    ChosenBoard chosen = std::move(candidates_).take(limit);
    if (!remark_.empty()) addToMethod(chosen.board, remark_);
    return chosen;
  }

 private:
  void takeConstruction(Strategy strategy) {
    const auto error = sizeErrorOf([&] { add(construct(strategy, store_, graph_)); });
    if (error) throw strategy == Strategy::CarvalhoSantos ? withAdvice(*error) : *error;
    candidates_.decide();
  }

  /// The paper's board and the crossbar come first, since they have all their annotations. They never depend
  /// on their edge, and a user who names no strategy may rely on that.
  void takeFirstThatVerifies() {
    if (std::optional<BuiltBoard> paper = paperIfQuick()) {
      if (const auto error = sizeErrorOf([&] { requireFewStones(stonesOf(*paper), store_.budget()); }))
        throw withAdvice(*error);
      if (candidates_.takesTurn(candidates_.add(*std::move(paper)), kStepsForPaper)) return;
      remark_ = "the paper's board was slow to verify";
    }
    const std::optional<std::uint64_t> stones = crossbarStones(store_, graph_, kStonesOfQuickCrossbar);
    if (stones && candidates_.takesTurn(candidates_.add(construct(Strategy::Crossbar, store_, graph_)),
                                        firstTurnOf(*stones)))
      return;
    Compactor compactor(known_, graph_, {.edgeFree = true}, request_.typed);
    ask(compactor, constructionSources(known_));
  }

  void takeSmallest() {
    Compactor compactor(known_, graph_, request_.needs, request_.typed);
    if (request_.needs.checkerboard) {
      // The construction takes longer to prove than assembly takes to fail, so it waits.
      ask(compactor, {assemblySource(known_, true), checkerboardSource(known_)});
    } else {
      ask(compactor, constructionSources(known_));
      ask(compactor, {assemblySource(known_, false)});
      ask(compactor, {pruningSource(known_)});
    }
    bool hasSearched = true;
    const BoardSource search = guidedSearchSource(known_, request_.needs, hasSearched);
    for (int round = 0; round < request_.effort && std::exchange(hasSearched, false); ++round) {
      ask(compactor, {search});
      if (round == 0 && !hasSearched)
        remark_ = "the effort had no effect, since each term is minimal or too large to search for";
    }
  }

  /// Takes each source's board if it is the smallest so far, and then has one of them verified.
  void ask(Compactor& compactor, const std::vector<BoardSource>& sources) {
    for (const BoardSource& source : sources) {
      if (std::optional<BuiltBoard> board = compactor.improveBy(source)) add(*std::move(board));
    }
    candidates_.decide();
  }

  /// A board that is too large is passed over, since a later source may do better.
  void add(BuiltBoard board) {
    tooLarge_ = sizeErrorOf([&] { requireFewStones(stonesOf(board), store_.budget()); });
    if (board.strategy == Strategy::Compact) board.solverSteps = kSolverStepsOfCompact;
    if (!tooLarge_) candidates_.add(std::move(board));
  }

  /// Gives nothing, and records why, if the board is predicted to be slow to solve or is over the usual
  /// limit.
  std::optional<BuiltBoard> paperIfQuick() {
    std::optional<BuiltBoard> paper;
    remark_ = "the paper's board would be far too large";
    sizeErrorOf([&] {
      const Plan plan = planGame(store_, graph_);
      const double stones = plan.predictStones()[0];
      remark_ = fmt::format("the paper's board would take {} or more", roughlyCounted(stones, "stone"));
      if (stones > static_cast<double>(store_.budget().mostStonesCounted())) return;
      if (plan.predictSolverSteps() > kStepsForPaper) {
        remark_ = "the paper's board would be slow to verify";
        return;
      }
      paper = {layOut(plan, store_.budget()), graph_.games(), Strategy::CarvalhoSantos};
      paper->solverSteps = plan.predictSolverSteps();
    });
    if (!paper || stonesOf(*paper) > store_.budget().mostStonesCounted()) return std::nullopt;
    remark_.clear();
    return paper;
  }

  /// Adds what the crossbar would take to the refusal of the paper's board.
  Error withAdvice(const Error& error) {
    if (graph_.integer(GameGraph::kRoot) || error.limit() == LimitKind::Number) return error;
    const auto stones = crossbarStones(store_, graph_, store_.budget().mostStonesCounted());
    const std::string size = stones ? "take " + counted(*stones, "stone") : "also be far too large";
    return restated(error, fmt::format("{}; the strategy crossbar would {}", error.what(), size), {});
  }

  [[noreturn]] void refuseWithoutBoard(const std::optional<Error>& limit) const {
    if (limit || tooLarge_) throw Error(limit ? *limit : *tooLarge_);
    const Error error = limitReachedBy([&] { refuseFarTooManyStones(store_.budget()); }).value();
    const char* cause =
        request_.needs.checkerboard ? "no small checkerboard of this value is known, and " : "";
    throw restated(error, cause + std::string(error.what()), {});
  }

  KnownBoards& known_;
  GameStore& store_;
  const BoardRequest& request_;
  GameGraph graph_;
  Candidates candidates_;
  std::optional<Error> tooLarge_;  // This is the refusal of the smallest board so far.
  std::string remark_;  // This says why the board is not the paper's, or why an effort was in vain.
};

}  // namespace

ChosenBoard chooseBoard(KnownBoards& known, const BoardRequest& request, const Verifier& verify) {
  return Chooser(known, request, verify).choose();
}

}  // namespace konane
