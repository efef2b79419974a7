#pragma once

#include "konane/konane.hpp"

// A front end that works through many items needs these, beyond the public calls.
namespace konane {

class AtlasSource;

/// Opens sessions that have the same limits and share one atlas. Threads may share it.
class SessionFactory {
 public:
  /// Without a file, the sessions use the built-in atlas.
  SessionFactory(Limits limits, const std::string& atlasFile);

  [[nodiscard]] Session open() const { return open(limits_); }
  [[nodiscard]] Session open(const Limits& limits) const;
  [[nodiscard]] bool hasReadAtlas() const;

 private:
  Limits limits_;
  std::shared_ptr<AtlasSource> atlas_;
};

/// A value that was typed as the sum of these terms.
struct TypedSum {
  Game total;
  std::vector<Game> terms;
};

/// A game, with the sums that its text holds.
struct TypedGame {
  Game value;
  std::vector<TypedSum> sums;
};

/// These do what the session's `parse`, `layOut` and `compile` do, but let a strategy see how the game was
/// typed.
TypedGame parseTyped(Session& session, const std::string& text, const Definitions& definitions);
Layout layOutTyped(Session& session, const TypedGame& game, const CompileOptions& options);
Layout compileTyped(Session& session, const TypedGame& game, const CompileOptions& options);

/// Makes all the calls within `work` share one deadline and one list of notes.
void asOneCall(Session& session, const std::function<void()>& work);

/// Does the same on this thread, if the work is small. Otherwise it gives the work up after about a hundredth
/// of a second, and says false.
bool tryQuickly(Session& session, const std::function<void()>& work);

/// Gives the same game as one of this session's. Call it outside any call of that session.
Game ownedBy(Session& session, const Game& game);
bool isOwnedBy(Session& session, const Game& game);

/// These give a game as numbers to store, and back. Unlike text, they name each position once.
std::vector<std::int64_t> packGame(Session& session, const Game& game);
Game unpackGame(Session& session, const std::vector<std::int64_t>& numbers);

/// Solves `count` boards, one in each call of `work`, so that a hard one cannot take all the time from the
/// easy ones. A call may be interrupted and made again. Gives the limit that each has reached, if any.
std::vector<std::optional<Error>> shareTimeFairly(Session& session, std::size_t count,
                                                  const std::function<void(std::size_t)>& work);

/// A session never forgets a game, so a long batch should open a new one when this grows large.
std::size_t gamesHeldBy(Session& session);

}  // namespace konane
