#pragma once

#include "compiler/game/game_store.hpp"

// These follow CGSuite's definitions, each on the canonical form.
namespace konane {

/// Taxes each move by t, and gives the mean if t is above the temperature. Throws unless t is a number above
/// -1.
GameId cooled(GameStore& store, GameId game, GameId t);

/// Cools the game by its own temperature. An integer stays as it is.
GameId frozen(GameStore& store, GameId game);

/// Pays t for each move, until the game is a number.
GameId heated(GameStore& store, GameId game, GameId t);

/// Pays t for each move, until the game is an integer, which then counts copies of s.
GameId overheated(GameStore& store, GameId game, GameId s, GameId t);

/// Gives Norton's product, which counts the game in units of `unit`. Throws unless that is positive.
GameId nortonProduct(GameStore& store, GameId game, GameId unit);

/// Gives the simplest game that differs from this one by an infinitesimal.
GameId reducedCanonicalForm(GameStore& store, GameId game);

/// Gives the gains of both players' moves, without any that is less than another. They are in the order of
/// printing.
GameIds incentivesOf(GameStore& store, GameId game);

}  // namespace konane
