#include "compiler/notation/calls.hpp"

#include <fmt/format.h>

#include "base/repeats.hpp"

namespace konane {
namespace {

using Takes = GameFunction::Takes;

/// Gives a token for the character within the quotes that the place names.
Token withinQuotes(Token quoted, const Place& place) {
  const std::u32string text = decodeUtf8(quoted.text);
  std::size_t start = 0;
  for (int line = 1; line < place.line; ++line) start = text.find(U'\n', start) + 1;
  quoted.offset += start + place.column;
  return quoted;
}

}  // namespace

bool CallReader::atDottedName(std::size_t ahead) const {
  return tokens_.peek(ahead).text == "." && tokens_.at(Symbol::Dot, ahead) &&
         tokens_.at(Symbol::Name, ahead + 1);
}

void CallReader::skipPackage() {
  if (tokens_.peek().text != "game" || scope_.definitions.contains("game") || !atDottedName(1) ||
      !atDottedName(3))
    return;
  const std::vector<std::string> packages{"graph", "grid", "heap", "strip"};
  const Token& package = tokens_.peek(2);
  if (std::ranges::count(packages, package.text) == 0)
    tokens_.fail(package,
                 fmt::format("unknown package '{}'{}", package.text, suggestion(package.text, packages)));
  for (int taken = 0; taken < 4; ++taken) tokens_.take();
}

std::size_t CallReader::argumentsAhead(std::size_t ahead) const {
  if (!tokens_.at(Symbol::OpenParen, ahead) || tokens_.at(Symbol::CloseParen, ahead + 1)) return 0;
  std::size_t count = 1;
  for (int depth = 1; depth > 0 && !tokens_.at(Symbol::End, ++ahead);) {
    if (tokens_.at(Symbol::OpenParen, ahead) || tokens_.at(Symbol::OpenBrace, ahead)) ++depth;
    if (tokens_.at(Symbol::CloseParen, ahead) || tokens_.at(Symbol::CloseBrace, ahead)) --depth;
    if (tokens_.at(Symbol::Comma, ahead) && depth == 1) ++count;
  }
  return count;
}

// `2.Freeze(G)` is two copies of `Freeze(G)`, and `2.Freeze` a method. The number of arguments tells them
// apart.
const GameFunction* CallReader::methodAhead() const {
  if (!atDottedName() || scope_.definitions.contains(tokens_.peek(1).text)) return nullptr;
  const auto function = std::ranges::find(scope_.functions, tokens_.peek(1).text, &GameFunction::name);
  const bool isMethod = function != scope_.functions.end() && function->takes == Takes::Games &&
                        argumentsAhead(2) < function->mostGames;
  return isMethod ? &*function : nullptr;
}

// In the same way, `2.Tiny(3)` is a product, and `2.Tiny` a method.
bool CallReader::atTinyMethod() const {
  const Token& word = tokens_.peek(1);
  if (tokens_.peek().text != "." || (word.text != "Tiny" && word.text != "Miny")) return false;
  if (tokens_.at(Symbol::OpenParen, 2)) return tokens_.at(Symbol::CloseParen, 3);
  constexpr std::array kEnds{Symbol::End,  Symbol::CloseBrace, Symbol::CloseParen, Symbol::Comma,
                             Symbol::Bars, Symbol::Comparison, Symbol::Dot,        Symbol::Colon,
                             Symbol::Plus, Symbol::Minus,      Symbol::PlusMinus};
  return std::ranges::count(kEnds, tokens_.peek(2).symbol) > 0;
}

bool CallReader::atMethod() const { return atTinyMethod() || methodAhead() != nullptr; }

Parsed CallReader::withMethods(Parsed game, const Token& first) {
  Composer compose(store_);
  while (atMethod()) {
    const GameFunction* method = methodAhead();
    tokens_.take();
    const Token& name = tokens_.take();
    if (method != nullptr) {
      GameFunction::Arguments arguments = blank_;
      arguments.games.push_back(game.value);
      const GameId value = finishCall(name, *method, std::move(arguments));
      game = compose.computed(value, tokens_.since(first));
    } else {
      if (tokens_.accept(Symbol::OpenParen)) tokens_.take();
      game = name.symbol == Symbol::Tiny ? compose.tiny(game) : compose.negative(compose.tiny(game));
    }
  }
  return game;
}

void CallReader::refuseMethod(bool followsInteger) const {
  const Token& name = tokens_.peek(1);
  if (atMethod())
    tokens_.fail(name,
                 fmt::format("a sign before a method is ambiguous: write (-G).{0} or -(G.{0})", name.text));
  if (followsInteger || !atDottedName() || scope_.definitions.contains(name.text)) return;
  std::vector<std::string> methods;
  for (const GameFunction& function : scope_.functions) {
    if (function.takes != Takes::Games) continue;
    if (function.name == name.text)
      tokens_.fail(name, "as a method, this has one argument too many: write " + function.usage);
    methods.push_back(function.name);
  }
  tokens_.fail(name, fmt::format("unknown method '{}'{}", name.text, suggestion(name.text, methods)));
}

/// CGSuite writes a grid as `Grid.Empty(4, 4)` or `Grid(…)`. This gives the number of brackets to close.
int CallReader::takeGridBrackets() {
  if (!tokens_.at(Symbol::Name) || tokens_.peek().text != "Grid" || scope_.definitions.contains("Grid"))
    return 1;
  tokens_.take();
  if (atDottedName() && tokens_.peek(1).text == "Empty" && tokens_.accept(Symbol::Dot)) tokens_.take();
  tokens_.expect(Symbol::OpenParen, "Grid.Empty(ROWS, COLUMNS)");
  return 2;
}

GameId CallReader::called(const Token& name, const GameFunction& function) {
  if (!tokens_.at(Symbol::OpenParen)) tokens_.unexpected("'(' after " + name.text);
  return finishCall(name, function, blank_);
}

GameId CallReader::finishCall(const Token& name, const GameFunction& function,
                              GameFunction::Arguments arguments) {
  const auto refuseUse = [&](const Token& token) { tokens_.fail(token, "write " + function.usage); };
  const bool takesText = function.takes == Takes::Text || function.takes == Takes::TextOrIntegers;
  int brackets = !tokens_.accept(Symbol::OpenParen) ? 0 : takesText ? takeGridBrackets() : 1;
  const Token* quoted = tokens_.at(Symbol::Quoted) ? &tokens_.take() : nullptr;
  if (quoted != nullptr) {
    if (!takesText) refuseUse(*quoted);
    arguments.text = quoted->text;
  } else if (function.takes == Takes::Text || (takesText && tokens_.at(Symbol::Dot))) {
    refuseUse(tokens_.peek());
  } else if (brackets > 0 && !tokens_.at(Symbol::CloseParen)) {
    do {
      const Token& first = tokens_.peek();
      arguments.games.push_back(readGame_());
      if (function.takes != Takes::Games && !store_.isInteger(arguments.games.back()))
        tokens_.fail(first, name.text + " takes integers");
    } while (tokens_.accept(Symbol::Comma));
  }
  if (brackets > 0 && tokens_.at(Symbol::Bars))
    tokens_.fail(tokens_.peek(), "a game with a bar needs its braces within " + name.text + "(…)");
  for (; brackets > 0; --brackets) tokens_.expect(Symbol::CloseParen, "')'");
  if (quoted == nullptr &&
      (arguments.games.size() < function.fewestGames || arguments.games.size() > function.mostGames))
    refuseUse(name);
  try {
    if (!hasRepeats(arguments.text)) return function.call(store_, arguments);
    // These are the letters that some ruleset takes for a piece.
    const auto isCell = [](char32_t sign) {
      return std::u32string_view(U"befglrtwBEFGLORTWX").find(sign) != std::string::npos;
    };
    return WrittenOut(arguments.text, scope_.letters, isCell).readBy([&](const std::string& text) {
      arguments.text = text;
      return function.call(store_, arguments);
    });
  } catch (const Error& error) {
    tokens_.fail(quoted != nullptr && error.place().column > 0 ? withinQuotes(*quoted, error.place()) : name,
                 error);
  }
}

}  // namespace konane
