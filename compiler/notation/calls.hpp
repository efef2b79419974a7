#pragma once

#include "compiler/notation/parsed.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/token_stream.hpp"

namespace konane {

/// Reads calls of functions, as in `Cool(G, 1)`, and CGSuite's spelling of them, as in `G.Cool(1)`.
class CallReader {
 public:
  /// `blank` says where notes and positions go. `readGame` reads one argument.
  CallReader(GameStore& store, TokenStream& tokens, const Scope& scope, GameFunction::Arguments blank,
             std::function<GameId()> readGame)
      : store_(store),
        tokens_(tokens),
        scope_(scope),
        blank_(std::move(blank)),
        readGame_(std::move(readGame)) {}

  /// Passes over a package of CGSuite's, such as `game.grid.`.
  void skipPackage();
  /// Reads the brackets after the name, and makes the call.
  GameId called(const Token& name, const GameFunction& function);
  [[nodiscard]] bool atMethod() const;
  /// Applies the methods that follow, if any do, to the game that starts at `first`.
  Parsed withMethods(Parsed game, const Token& first);
  /// Throws if a method follows where none can. Only after an integer may a dot be a product.
  void refuseMethod(bool followsInteger) const;

 private:
  [[nodiscard]] bool atDottedName(std::size_t ahead = 0) const;
  [[nodiscard]] bool atTinyMethod() const;
  [[nodiscard]] const GameFunction* methodAhead() const;
  [[nodiscard]] std::size_t argumentsAhead(std::size_t ahead) const;
  int takeGridBrackets();
  GameId finishCall(const Token& name, const GameFunction& function, GameFunction::Arguments arguments);

  GameStore& store_;
  TokenStream& tokens_;
  const Scope& scope_;
  GameFunction::Arguments blank_;
  std::function<GameId()> readGame_;
};

}  // namespace konane
