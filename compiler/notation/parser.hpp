#pragma once

#include <functional>
#include <map>

#include "compiler/game/game_store.hpp"

namespace konane {

/// A game's text, and where in a file it starts, if it came from one.
struct GameText {
  std::string text;
  Place place;
};

/// A function of integers that may be called in a game, such as `FibNim`.
struct GameFunction {
  std::string name;
  std::function<Game(GameStore&, const std::vector<std::int64_t>&)> call;
};

/// The names that a game may use.
struct Scope {
  std::map<std::string, GameText> definitions;
  std::vector<GameFunction> functions;
};

/// How one written pair of braces came to its canonical form.
struct Derivation {
  Form form;
  std::vector<Simplification> steps;
  Game result{};
};

struct Reading {
  Game game{};                     // for a comparison, its left side
  std::optional<bool> answer;      // set for a comparison
  std::vector<std::string> notes;  // doubtful spellings, and how they were read
  std::vector<Derivation> derivations;
};

struct ParseOptions {
  bool allowComparison = false;
  bool recordDerivations = false;
};

/// Reads the notation of docs/notation.md. Errors name the line and column.
Reading parseGame(GameStore& store, const GameText& source, const Scope& scope = {},
                  ParseOptions options = {});

/// Throws if a definition shadows a built-in or cannot be read, even if no game uses it.
void checkDefinitions(GameStore& store, const Scope& scope);

}  // namespace konane
