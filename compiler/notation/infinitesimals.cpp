// CGSuite prints sums without a plus, as in `2*3` and `^3*`, and the same signs mean products and powers
// everywhere else. Where a spelling has only CGSuite's reading among short games, it is read that way, with a
// note if a reader might expect another. Where two readings are both plausible, it is refused and both are
// shown.
#include "compiler/notation/infinitesimals.hpp"

#include <fmt/format.h>

#include "compiler/game/families.hpp"

namespace konane {
namespace {

/// Says whether the sign is an arrow from a book or from LaTeX, and not from CGSuite's plain text.
bool isTypeset(const Token& sign) {
  const bool isArrow = sign.symbol == Symbol::Up || sign.symbol == Symbol::Down;
  return isArrow && (sign.latex || static_cast<unsigned char>(sign.text[0]) >= 0x80);
}

}  // namespace

bool InfinitesimalReader::atArrow() const {
  return tokens_.at(Symbol::Caret) || tokens_.at(Symbol::Up) || tokens_.at(Symbol::Down);
}

bool InfinitesimalReader::atOne() const { return atArrow() || tokens_.at(Symbol::Star); }

void InfinitesimalReader::refusePowerOfZero(const Numeral& number) const {
  const bool isRaised = tokens_.touching(Symbol::Superscript) ||
                        (tokens_.touching(Symbol::Caret) &&
                         (tokens_.touching(Symbol::Digits, 1) || tokens_.touching(Symbol::OpenBrace, 1)));
  if (number.value != 0 || number.hasLetter || !isRaised) return;
  tokens_.fail(tokens_.peek(),
               "a power of 0 is ambiguous: books write {0^2|G} for {0||0|G}, which must be written out here; "
               "for a multiple of up, leave the 0 out");
}

Parsed InfinitesimalReader::readRun(const Token& first, const std::optional<Numeral>& number) {
  ParsedList terms;
  for (bool leading = true; atOne(); leading = false) {
    // The words "up star" cannot be written without their space.
    const bool isWord = lowercase(tokens_.peek().text) == "star" && !leading;
    if (&tokens_.peek() != &first && !isWord) tokens_.noteGap();
    skipRaisingCaret(first);
    const auto before = leading ? number : std::nullopt;
    terms.push_back(atArrow() ? readArrow(first, before) : readStar(first, before));
  }
  return compose_.sum(terms, true);
}

/// People often raise a star, as in \uparrow^* and 1^\ast. That caret is no up.
void InfinitesimalReader::skipRaisingCaret(const Token& first) {
  if (!tokens_.at(Symbol::Caret) || &tokens_.peek() == &first) return;
  const bool afterArrow = isTypeset(tokens_.previous());
  if (tokens_.at(Symbol::OpenBrace, 1) && tokens_.at(Symbol::Star, 2) && tokens_.at(Symbol::CloseBrace, 3)) {
    tokens_.erase(3);
    tokens_.erase(1);
  } else if (!tokens_.at(Symbol::Star, 1) || !(afterArrow || tokens_.peek(1).latex)) {
    if (afterArrow || (tokens_.isLatex() && tokens_.previous().symbol != Symbol::Caret)) {
      tokens_.fail(tokens_.peek(),
                   "this '^' is ambiguous: it may be an up or start a superscript; write an up as ↑ or "
                   "\\uparrow, and a star without '^'");
    }
    return;
  }
  tokens_.take();
}

Parsed InfinitesimalReader::readArrow(const Token& first, const std::optional<Numeral>& number) {
  const bool repeated = &tokens_.peek() != &first && tokens_.previous().symbol == tokens_.peek().symbol;
  const Token& arrow = tokens_.take();
  const bool caret = arrow.symbol == Symbol::Caret;
  const bool isDown = arrow.symbol == Symbol::Down;
  const bool isWhole = number && !number->isFraction && (number->hasLetter || number->value > 1);
  if (isWhole && isTypeset(arrow) && arrow.count == 1) {
    notes_.push_back(fmt::format("'{0}{1}' is read as the sum {0} + {1}; for the multiple, write {0}·{1}",
                                 trim(tokens_.between(first, arrow)), arrow.text));
  }
  if (const auto scripted = readArrowScript(arrow)) {
    if (repeated || arrow.count > 1)
      tokens_.fail(arrow, "a power belongs to a single arrow; write the terms with '+'");
    return isDown ? compose_.negative(*scripted) : *scripted;
  }
  const bool signedNumberFollows = (tokens_.touching(Symbol::Minus) || tokens_.touching(Symbol::Plus)) &&
                                   tokens_.touching(Symbol::Digits, 1);
  if (caret && &arrow != &first && !repeated && signedNumberFollows) {
    tokens_.fail(arrow, fmt::format("this is ambiguous: a power is written as a fraction, such as 1/(2^3); "
                                    "for a sum with an up, put spaces around the '{}'",
                                    tokens_.peek().text));
  }
  if (!tokens_.touching(Symbol::Digits) && !(arrow.latex && tokens_.at(Symbol::Digits))) {
    return compose_.arrows(arrow.count, isDown);
  }
  const std::int64_t count = readCount(tokens_);
  const std::string written = tokens_.since(first);
  if (repeated || arrow.count > 1) tokens_.fail(arrow, "a count belongs to a single arrow, as in ^3");
  if (caret && number) {
    const std::string base = number->value.text();
    if (const char letter = tokens_.previous().letter;
        letter != 0 && (number->value == 2 || number->isFraction)) {
      tokens_.fail(arrow, fmt::format("'{0}' is ambiguous: a power stands only in a denominator, as in "
                                      "1/(2^{1}); for a sum with ups, write {2}+^{1}",
                                      written, letter, base));
    }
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
  if (isTypeset(arrow)) {
    const char* sign = arrow.symbol == Symbol::Up ? "↑" : "↓";
    if (count == 2)
      tokens_.fail(
          arrow,
          fmt::format("'{0}2' is ambiguous: write {0}² for the square, or 2·{0} for the double", sign));
    notes_.push_back(fmt::format("'{0}{1}' is read as the multiple {1}·{0}, not as a power", sign, count));
  }
  return compose_.arrows(count, isDown);
}

std::int64_t InfinitesimalReader::readScript() {
  return tokens_.accept(Symbol::OpenBrace) ? readEnclosedCount(tokens_, Symbol::CloseBrace)
                                           : readCount(tokens_);
}

/// Reads ↑^n and ↑^[n]. Downs may carry the n as a subscript, as in Winning Ways.
std::optional<Parsed> InfinitesimalReader::readArrowScript(const Token& arrow) {
  const bool down = arrow.symbol == Symbol::Down;
  const auto power = [&](std::int64_t exponent) {
    if (exponent == 0) tokens_.fail(arrow, "the powers of up start at 1");
    return compose_.sum({compose_.upSum(exponent), compose_.subtracted(compose_.upSum(exponent - 1))}, true);
  };
  if (tokens_.touching(Symbol::Superscript) || (down && tokens_.touching(Symbol::Subscript))) {
    return power(readCount(tokens_));
  }
  const bool scriptFollows = tokens_.at(Symbol::Digits, 1) ||
                             (tokens_.at(Symbol::OpenBrace, 1) && !tokens_.at(Symbol::Star, 2)) ||
                             tokens_.at(Symbol::OpenBracket, 1);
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
  const std::int64_t terms = readEnclosedCount(tokens_, Symbol::CloseBracket);
  if (braced) tokens_.expect(Symbol::CloseBrace, "'}'");
  return compose_.upSum(terms);
}

/// A star with a term on each side looks like a product. It is called just after the star has been taken.
void InfinitesimalReader::refuseProductWithStar(const Token& first, const Token& star,
                                                const std::optional<Numeral>& number) {
  if (number && atArrow()) {
    const std::string arrow = tokens_.take().text;
    tokens_.fail(star,
                 fmt::format("'{0}' is ambiguous: write {1}·{2} for the multiple, or {1}{2}* for the sum",
                             tokens_.since(first), number->value.text(), arrow));
  }
  const bool spacedNumber =
      tokens_.at(Symbol::Digits) && !star.latex && (star.spaced || tokens_.peek().spaced);
  if (number && spacedNumber) {
    tokens_.fail(star,
                 fmt::format("this is ambiguous: write {0}·{1} for the product, or {0}+*{1} for the sum",
                             number->value.text(), tokens_.peek().text));
  }
  const bool negativeFactor =
      star.spaced && tokens_.at(Symbol::Minus) && tokens_.peek().spaced && !tokens_.peek(1).spaced;
  if (&star != &first && (atArrow() || spacedNumber || negativeFactor))
    tokens_.fail(star,
                 "this is ambiguous: games cannot be multiplied, and '*' is star; write '+' between the "
                 "terms of a sum");
}

Parsed InfinitesimalReader::readNimber(const Token& first, const Token& star,
                                       const std::optional<Numeral>& number) {
  if (tokens_.at(Symbol::Subscript)) return compose_.nimber(readCount(tokens_));
  if (tokens_.accept(Symbol::Underscore)) return compose_.nimber(readScript());
  if (&star == &first && tokens_.touching(Symbol::OpenParen)) {
    const auto [heap, written] = readParenthesized_();
    if (!store_.isInteger(heap) || store_.stop(heap, Player::Left) < 0)
      tokens_.fail(star, "the heap of a nimber is a whole number, 0 or more");
    const Parsed nimber = compose_.nimber(store_.stop(heap, Player::Left).numerator());
    return written.isArithmetic() ? nimber : compose_.computed(nimber.value, tokens_.since(star));
  }
  if (!tokens_.at(Symbol::Digits)) return compose_.nimber(1);
  tokens_.noteGap();
  if (number && star.text == "*" && (number->hasLetter || tokens_.peek().letter != 0))
    tokens_.fail(star, "'*' is a nimber; write 2n for a product, or 2 + *n for a sum");
  const std::int64_t heap = readCount(tokens_);
  if (number && (star.text == "*" || star.spaced)) {
    notes_.push_back(fmt::format("'{}' is read as a sum, as CGSuite prints it: {}+*{}, not a product",
                                 tokens_.since(first), number->value.text(), heap));
  }
  return compose_.nimber(heap);
}

Parsed InfinitesimalReader::readStar(const Token& first, const std::optional<Numeral>& number) {
  const Symbol before = tokens_.previous().symbol;
  const Token& star = tokens_.take();
  const bool afterArrow = &star != &first && !number && before != Symbol::Name &&
                          before != Symbol::CloseParen && before != Symbol::CloseBrace;
  refuseProductWithStar(first, star, number);
  if (!afterArrow && tokens_.touching(Symbol::Minus) && tokens_.touching(Symbol::Digits, 1))
    tokens_.fail(star, "a nimber cannot be negative; to subtract, put spaces around the '-'");
  if (tokens_.at(Symbol::Star))
    tokens_.fail(star, "two stars side by side are ambiguous; write '+' between them");
  Parsed nimber = readNimber(first, star, number);
  if (tokens_.at(Symbol::Star))
    notes_.emplace_back("nimbers side by side are read as a sum, not as a product or a nim-product");
  return nimber;
}

}  // namespace konane
