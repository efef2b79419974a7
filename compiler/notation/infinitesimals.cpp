// CGSuite prints sums without a plus, as in `2*3` and `^3*`, and the same signs mean products and powers
// everywhere else. Where a spelling has only CGSuite's reading among short games, it is read that way, with a
// note if a reader might expect another. Where two readings are both plausible, it is refused and both are
// shown.
#include "compiler/notation/infinitesimals.hpp"

#include <fmt/core.h>

#include "compiler/game/families.hpp"

namespace konane {

bool InfinitesimalReader::atArrow() const {
  return tokens_.at(Symbol::Caret) || tokens_.at(Symbol::Up) || tokens_.at(Symbol::Down);
}

bool InfinitesimalReader::atOne() const { return atArrow() || tokens_.at(Symbol::Star); }

GameId InfinitesimalReader::readRun(const Token& first, const std::optional<Numeral>& number) {
  GameId sum = GameId::Zero;
  bool afterArrow = false;
  for (bool leading = true; atOne(); leading = false) {
    const bool arrow = atArrow();
    const auto before = leading ? number : std::nullopt;
    sum = store_.add(sum, arrow ? readArrow(first, before) : readStar(first, before, afterArrow));
    afterArrow = arrow;
  }
  return sum;
}

GameId InfinitesimalReader::readArrow(const Token& first, const std::optional<Numeral>& number) {
  const bool repeated = &tokens_.peek() != &first && tokens_.previous().symbol == tokens_.peek().symbol;
  const Token& arrow = tokens_.take();
  const bool caret = arrow.symbol == Symbol::Caret;
  const auto signedGame = [&](GameId game) {
    return arrow.symbol == Symbol::Down ? store_.negate(game) : game;
  };
  if (const auto scripted = readArrowScript(arrow)) {
    if (repeated || arrow.count > 1)
      tokens_.fail(arrow, "a power belongs to a single arrow; write the terms with '+'");
    return signedGame(*scripted);
  }
  if (!tokens_.touching(Symbol::Digits) && !(arrow.latex && tokens_.at(Symbol::Digits))) {
    return signedGame(store_.make(NumberUpStar{0, arrow.count, 0}));
  }
  const std::int64_t count = countOf(tokens_, tokens_.take());
  const std::string written = tokens_.since(first);
  if (repeated || arrow.count > 1) tokens_.fail(arrow, "a count belongs to a single arrow, as in ^3");
  if (caret && number) {
    const std::string base = number->value.text();
    if (number->isFraction) {
      tokens_.fail(
          arrow,
          fmt::format("'{}' is ambiguous: write {}/({}^{}) for a power, or {}+^{} for a sum with ups",
                      written, number->value.numerator(), number->value.denominator(), count, base, count));
    }
    if (count <= 2) {
      const GameId power = count == 0 ? store_.number(1)
                                      : multiple(store_, count == 2 ? number->value.numerator() : 1,
                                                 store_.number(number->value));
      tokens_.fail(arrow,
                   fmt::format("'{}' is ambiguous: write {} for the power, or {}+^{} for a sum with ups",
                               written, store_.stop(power, Player::Left).text(), base, count));
    }
    notes_.push_back(fmt::format("'{}' is read as a sum, as CGSuite prints it: {}+^{}, not a power", written,
                                 base, count));
  }
  // Copying from a PDF flattens ↑² to ↑2.
  if (arrow.text == "↑" || arrow.text == "↓") {
    if (count == 2)
      tokens_.fail(
          arrow,
          fmt::format("'{0}2' is ambiguous: write {0}² for the square, or 2·{0} for the double", arrow.text));
    notes_.push_back(
        fmt::format("'{0}{1}' is read as the multiple {1}·{0}, not as a power", arrow.text, count));
  }
  return signedGame(store_.make(NumberUpStar{0, count, 0}));
}

std::int64_t InfinitesimalReader::readScript() {
  const bool braced = tokens_.accept(Symbol::OpenBrace);
  const std::int64_t number = countOf(tokens_, tokens_.expect(Symbol::Digits, "a whole number"));
  if (braced) tokens_.expect(Symbol::CloseBrace, "'}'");
  return number;
}

/// Reads ↑^n and ↑^[n]. Downs may carry the n as a subscript, as in Winning Ways.
std::optional<GameId> InfinitesimalReader::readArrowScript(const Token& arrow) {
  const bool down = arrow.symbol == Symbol::Down;
  const auto power = [&](std::int64_t exponent) {
    if (exponent == 0) tokens_.fail(arrow, "the powers of up start at 1");
    return upPower(store_, exponent);
  };
  if (tokens_.touching(Symbol::Superscript) || (down && tokens_.touching(Symbol::Subscript))) {
    return power(countOf(tokens_, tokens_.take()));
  }
  const bool scriptFollows =
      tokens_.at(Symbol::Digits, 1) || tokens_.at(Symbol::OpenBrace, 1) || tokens_.at(Symbol::OpenBracket, 1);
  const bool raised =
      arrow.symbol != Symbol::Caret && arrow.text[0] != 'v' && tokens_.at(Symbol::Caret) && scriptFollows;
  if (raised || (down && tokens_.at(Symbol::Underscore))) {
    tokens_.take();
    if (!tokens_.at(Symbol::OpenBracket) && !tokens_.at(Symbol::OpenBracket, 1)) return power(readScript());
  } else if (!tokens_.touching(Symbol::OpenBracket)) {
    return std::nullopt;
  }
  const bool braced = tokens_.accept(Symbol::OpenBrace);
  tokens_.expect(Symbol::OpenBracket, "'['");
  const std::int64_t terms = countOf(tokens_, tokens_.expect(Symbol::Digits, "a whole number"));
  tokens_.expect(Symbol::CloseBracket, "']'");
  if (braced) tokens_.expect(Symbol::CloseBrace, "'}'");
  return upSum(store_, terms);
}

GameId InfinitesimalReader::readStar(const Token& first, const std::optional<Numeral>& number,
                                     bool afterArrow) {
  const Token& star = tokens_.take();
  const bool typed = star.text == "*";
  if (number && atArrow()) {
    tokens_.take();
    const std::string arrow = tokens_.previous().text;
    tokens_.fail(star,
                 fmt::format("'{0}' is ambiguous: write {1}·{2} for the multiple, or {1}{2}* for the sum",
                             tokens_.since(first), number->value.text(), arrow));
  }
  if (!afterArrow && tokens_.touching(Symbol::Minus) && tokens_.touching(Symbol::Digits, 1)) {
    tokens_.fail(star, "a nimber cannot be negative; to subtract, put spaces around the '-'");
  }
  if (tokens_.at(Symbol::Star))
    tokens_.fail(star, "two stars side by side are ambiguous; write '+' between them");
  std::int64_t heap = 1;
  if (tokens_.at(Symbol::Subscript)) {
    heap = countOf(tokens_, tokens_.take());
  } else if (tokens_.accept(Symbol::Underscore)) {
    heap = readScript();
  } else if (tokens_.at(Symbol::Digits)) {
    if (number && typed && (star.spaced || tokens_.peek().spaced)) {
      tokens_.fail(star,
                   fmt::format("this is ambiguous: write {0}·{1} for the product, or {0}+*{1} for the sum",
                               number->value.text(), tokens_.peek().text));
    }
    heap = countOf(tokens_, tokens_.take());
    if (number && typed) {
      notes_.push_back(fmt::format("'{}' is read as a sum, as CGSuite prints it: {}+*{}, not a product",
                                   tokens_.since(first), number->value.text(), heap));
    }
  }
  return store_.nimber(heap);
}

}  // namespace konane
