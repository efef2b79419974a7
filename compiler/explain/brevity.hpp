#pragma once

#include "base/allowance.hpp"
#include "compiler/game/game_store.hpp"
#include "konane/notation.hpp"

// The verdict on a false claim is settled already, so its explanation must be neither slow nor long.
namespace konane {

/// Gives nothing if the work is slow, or meets a limit.
template <typename Work>
auto ifQuick(Budget& budget, Work work, std::uint64_t steps = 5'000'000)
    -> std::optional<decltype(work())> try {
  return within(budget, {steps}, work);
} catch (const Error& error) {
  if (error.kind() != ErrorKind::Limit) throw;
  return std::nullopt;
}

/// Gives nothing for a game that is too long to take in at a glance.
std::optional<std::string> shortText(GameStore& store, GameId game, Notation notation);

/// Describes a long game by its stops.
std::string briefText(GameStore& store, GameId game, Notation notation);

}  // namespace konane
