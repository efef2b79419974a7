#pragma once

#include <mutex>

#include "base/errors.hpp"
#include "compiler/api/internal/calls.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/solver/solver.hpp"
#include "compiler/strategy/built_board.hpp"
#include "compiler/strategy/compact/known_boards.hpp"

// This is what stands behind the public types. No front end sees it.
namespace konane::detail {

/// What stands behind `Resources`. Threads may share it.
class Shared {
 public:
  Shared(int threads, std::string file)
      : cores(std::make_shared<Cores>(threads)), atlasFile(std::move(file)) {}

  const std::shared_ptr<Cores> cores;
  const std::string atlasFile;  // Without one, the atlas is the built-in one.

  /// Reads the atlas when it is first asked for.
  const Atlas& atlas();
  [[nodiscard]] bool hasReadAtlas();

 private:
  std::mutex mutex_;
  std::optional<Atlas> atlas_;
};

class Engine;

/// A game that a program builds from others keeps how it was built, up to so many parts. Beyond that a
/// running total, or a recursion over positions, would hold all its history.
inline constexpr std::int64_t kMostPartsKept = 1000;

/// Where a game lives, and how it was written, unless it was computed.
struct Origin {
  std::shared_ptr<Engine> engine;
  std::optional<WrittenGame> written;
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
  KnownBoards& knownBoards() { return knownBoards_; }
  [[nodiscard]] const std::string& atlasFile() const { return shared_->atlasFile; }
  std::vector<std::string>& notes() { return notes_; }
  Game wrap(GameId game, std::optional<WrittenGame> written = {});
  std::optional<Game> wrap(std::optional<GameId> game) {
    return game ? std::optional(wrap(*game)) : std::nullopt;
  }

  /// Gives the game's handle in this engine. A game of another engine is copied, which must happen outside
  /// `run`: two threads that each held one engine while waiting for the other would wait for ever.
  GameId adopt(const Game& game);
  GameIds adopt(const std::vector<Game>& games);
  /// Does the same, and keeps how the game was written.
  Game adoptAsWritten(const Game& game);

 private:
  static const Resources& usualResources();
  [[nodiscard]] bool isRunning() const;

  std::mutex mutex_;
  std::shared_ptr<Shared> shared_;
  Budget budget_;
  GameStore store_;
  Solver solver_;
  KnownBoards knownBoards_;
  std::vector<std::string> notes_;
};

/// Opens the public types to the rest of the library.
struct Access {
  static Game game(std::shared_ptr<const Origin> origin, GameId id, std::uint64_t fingerprint);
  /// The origin of a game that was default-constructed has no engine.
  static const Origin& originOf(const Game& game);
  static GameId idOf(const Game& game) { return static_cast<GameId>(game.id_); }

  static Layout layout(LayoutParts parts);
  static const LayoutParts& partsOf(const Layout& layout) { return *layout.parts_; }

  static Engine& engineOf(const Session& session);
  static std::shared_ptr<Shared> sharedOf(const Resources& resources) { return resources.shared_; }
};

/// Makes a layout of what a strategy has built. Call it within `run`.
Layout wrapped(Engine& engine, BuiltBoard built);

/// The built-in functions and these names. Throws if a definition is bad, even if no game uses it.
Scope checkedScope(GameStore& store, const Definitions& definitions);

/// Reads a game or a comparison, and keeps its notes. Call it within `run`.
Reading readGame(Engine& engine, const SourceText& source, const Scope& scope, ParseOptions options = {});

}  // namespace konane::detail
