#pragma once

#include <map>
#include <span>

#include <functional>
#include "compiler/game/game_store.hpp"
#include "compiler/game/relations.hpp"
#include "compiler/game/written_game.hpp"
#include "compiler/notation/lexer.hpp"
#include "konane/source_text.hpp"

namespace konane {

/// A position of a ruleset, as it was written.
struct WrittenPosition {
  std::string ruleset;
  std::string text;
  std::vector<std::int64_t> numbers;
  GameId value{};
};

/// A function that may be called in a game, such as `Cool`. One that takes games is also a method of the
/// first.
struct GameFunction {
  enum class Takes : std::uint8_t { Games, Integers, Text, TextOrIntegers };
  struct Arguments {
    GameIds games;
    std::string text;
    std::vector<std::string>& notes;
    std::vector<WrittenPosition>* positions = nullptr;  // This is null unless they are wanted.
  };

  std::string name;
  std::string usage;
  Takes takes = Takes::Games;
  std::size_t fewestGames = 0;
  std::size_t mostGames = 0;
  /// An error may name a line and a column of the text.
  std::function<GameId(GameStore&, const Arguments&)> call;
  /// Specs may have used the name of a later function for a game, so a definition hides any that is not
  /// reserved.
  bool isReserved = false;
};

/// The names that a game may use.
struct Scope {
  Definitions definitions;
  std::span<const GameFunction> functions;
  Letters letters{};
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
  WrittenGame written;
};

struct Reading {
  GameId game{};  // Of a comparison, this and the next are the left side.
  WrittenGame written;
  std::optional<Comparison> comparison;
  std::vector<std::string> notes;  // These say how doubtful spellings were read.
  std::vector<Derivation> derivations;
  std::vector<WrittenPosition> positions;
};

struct ParseOptions {
  bool allowComparison = false;
  bool recordDerivations = false;
  bool recordPositions = false;
  bool requireComparison = false;
};

/// Reads the notation of docs/notation.md. Errors name the line and column.
Reading parseGame(GameStore& store, const SourceText& source, const Scope& scope = {},
                  ParseOptions options = {});

/// Throws if a definition has a reserved name or cannot be read, even if no game uses it.
void checkDefinitions(GameStore& store, const Scope& scope);

}  // namespace konane
