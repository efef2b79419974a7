#pragma once

#include <mutex>

#include "base/errors.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/solver/solver.hpp"
#include "compiler/strategy/strategy.hpp"
#include "konane/konane.hpp"

// This is what stands behind the public types. No front end sees it.
namespace konane::detail {

struct Shared {
  std::shared_ptr<Cores> cores;
  std::shared_ptr<AtlasSource> atlas;
};

class Engine;

/// Where a game lives, and the sums that it was written with.
struct Origin {
  std::shared_ptr<Engine> engine;
  TypedSums sums;
};

/// All the state of a session. The session and each of its games share it, so it lives as long as any of
/// them.
class Engine : public std::enable_shared_from_this<Engine> {
 public:
  explicit Engine(const Limits& limits = {}, const Resources& resources = usualResources());

  /// Does one piece of work, alone in this engine, on a deep stack and with a fresh deadline. Work that is
  /// started from within other work of this engine is simply part of that.
  void run(const std::function<void()>& work);

  template <typename Work>
  auto compute(Work work) {
    std::optional<decltype(work())> result;
    run([&] { result.emplace(work()); });
    return *std::move(result);
  }

  /// The same for a call of the session, which starts with no notes.
  template <typename Work>
  auto call(Work work) {
    return compute([&, isOutermost = !isRunning()] {
      if (isOutermost) notes_.clear();
      return work();
    });
  }

  /// Drops what only the session needs. The caller's cancel flag and callback may not outlive it.
  void endSession();

  /// Everything below may be used only within `run`.
  GameStore& store() { return store_; }
  Solver& solver() { return solver_; }
  Workbench& bench() { return bench_; }
  std::vector<std::string>& notes() { return notes_; }
  Game wrap(GameId game, TypedSums sums = {});
  std::optional<Game> wrap(std::optional<GameId> game) {
    return game ? std::optional(wrap(*game)) : std::nullopt;
  }

  /// Gives the game's handle in this engine. A game of another engine is copied, which must happen outside
  /// `run`: two threads that each held one engine while waiting for the other would wait for ever.
  GameId adopt(const Game& game);
  GameIds adopt(const std::vector<Game>& games);
  /// Does the same, and keeps the game's terms.
  Game adoptWithTerms(const Game& game);

 private:
  static const Resources& usualResources();
  [[nodiscard]] bool isRunning() const;

  std::mutex mutex_;
  Budget budget_;
  GameStore store_;
  Solver solver_;
  Workbench bench_;
  std::vector<std::string> notes_;
};

struct LayoutData {
  std::shared_ptr<const Construction> construction;
  std::vector<Game> games;  // This is the game of each `PlanNode` that the sub-games name.
  std::optional<Game> value;
  Definitions names;  // The paths in a figure's settings may use these.
  std::optional<Strategy> strategy;
  std::string method;
  std::vector<std::string> neededEdges;
  bool minimal = false;
  bool hasOtherRanks = false;  // The board's text had labels that do not count its rows from 1 at the bottom.
  std::vector<Move> played;    // These moves led from `beforePlay` to the board.
  std::shared_ptr<const Board> beforePlay;
};

/// Opens the public types to the rest of the library.
struct Access {
  static Game game(std::shared_ptr<const Origin> origin, GameId id, std::uint64_t fingerprint);
  /// The origin of a game that was default-constructed has no engine.
  static const Origin& originOf(const Game& game);
  static GameId idOf(const Game& game) { return static_cast<GameId>(game.id_); }

  static Layout layout(LayoutData data);
  static const LayoutData& dataOf(const Layout& layout) { return *layout.data_; }

  static Engine& engineOf(const Session& session);
  static const Shared& sharedOf(const Resources& resources) { return *resources.shared_; }
};

/// Records a value that has been verified, so that figures need not solve the board again.
Layout withValue(const Layout& layout, const Game& value);

/// Under a time limit, this spends a part of it on a guided search, and gives the first board that it finds.
std::optional<BuiltBoard> huntedWithSpareTime(Engine& engine, GameId game, BoardNeeds needs);

/// Wraps what a strategy has built. Call it within `run`.
LayoutData layoutDataOf(Engine& engine, BuiltBoard built);

/// The built-in functions and these names. Throws if a definition is bad, even if no game uses it.
Scope checkedScope(GameStore& store, const Definitions& definitions);

/// Reads a game or a comparison, and keeps its notes. Call it within `run`.
Reading readGame(Engine& engine, const SourceText& source, const Scope& scope, ParseOptions options = {});

}  // namespace konane::detail
