#pragma once

#include <boost/intrusive/list.hpp>

#include "konane/konane.hpp"

// Python sees no sessions. Its games live in one home session, which only the holder of the interpreter's
// lock may use.
namespace konane::python {

/// A game that Python holds. All of them are listed, so that they can move to a new home and let the old one
/// go.
struct Held : Game,
              boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
  /// Moves the game home, so that the session that found it can be freed.
  explicit Held(const Game& game);
  Held(const Held& other) : Held(static_cast<const Game&>(other)) {}
  Held& operator=(const Held&) = delete;
  ~Held() = default;
};

Session& home();

/// Applies to all later calls.
void setLimits(const Limits& limits);
const Limits& currentLimits();

/// Gives the memory that counts against the limit.
std::uint64_t memoryHeld();

/// Frees the games that Python no longer holds, and says whether that gained much.
bool reclaim();
/// Does so only if the home has grown enough to pay for the work.
void reclaimIfGrown();

}  // namespace konane::python
