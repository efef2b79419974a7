#pragma once

#include <functional>
#include <map>

#include "compiler/game/game_store.hpp"
#include "compiler/game/relations.hpp"
#include "compiler/game/typed_sums.hpp"
#include "konane/source_text.hpp"

namespace konane {

/// A function of integers that may be called in a game, such as `FibNim`.
struct GameFunction {
  std::string name;
  std::function<GameId(GameStore&, const std::vector<std::int64_t>&)> call;
};

/// The names that a game may use.
struct Scope {
  Definitions definitions;
  std::vector<GameFunction> functions;
};

/// How one written pair of braces came to its canonical form.
struct Derivation {
  Form form;
  std::vector<Simplification> steps;
  GameId result{};
};

/// The sign and the right side of a comparison.
struct Comparison {
  Relation relation = Relation::Equal;
  GameId right{};
};

struct Reading {
  GameId game{};  // Of a comparison, this is the left side.
  std::optional<Comparison> comparison;
  std::vector<std::string> notes;  // These say how doubtful spellings were read.
  std::vector<Derivation> derivations;
  TypedSums sums;
};

struct ParseOptions {
  bool allowComparison = false;
  bool recordDerivations = false;
};

/// Reads the notation of docs/notation.md. Errors name the line and column.
Reading parseGame(GameStore& store, const SourceText& source, const Scope& scope = {},
                  ParseOptions options = {});

/// Throws if a definition shadows a built-in or cannot be read, even if no game uses it.
void checkDefinitions(GameStore& store, const Scope& scope);

}  // namespace konane
