#pragma once

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "compiler/notation/lexer.hpp"

namespace konane {

/// The tokens of one text, a place among them, and the errors that point at them.
class TokenStream {
 public:
  TokenStream(std::string_view text, const Letters& letters)
      : text_(decodeUtf8(text)), tokens_(tokenize(text_, letters)) {}

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  [[nodiscard]] const Token& previous() const { return tokens_[next_ == 0 ? 0 : next_ - 1]; }
  [[nodiscard]] bool at(Symbol symbol, std::size_t ahead = 0) const { return peek(ahead).symbol == symbol; }
  /// Says whether that symbol follows with no space before it.
  [[nodiscard]] bool touching(Symbol symbol, std::size_t ahead = 0) const {
    return at(symbol, ahead) && !peek(ahead).spaced;
  }

  /// Says whether a letter with a range follows at once, as in 2n.
  [[nodiscard]] bool atFactor() const { return peek().letter != 0 && !atVisibleSpace(); }

  /// Says whether a space that a reader would see comes next. LaTeX ignores spaces beside its commands.
  [[nodiscard]] bool atVisibleSpace() const { return peek().spaced && !peek().latex && !previous().latex; }
  /// Says whether the text is LaTeX source, where a caret starts a superscript.
  [[nodiscard]] bool isLatex() const { return isLatex_; }

  /// Remembers a space within what is read as one option, where a comma may have been forgotten.
  void noteGap() {
    if (gap_ == nullptr && atVisibleSpace()) gap_ = &peek();
  }
  /// Replaces the token after the first such space, and gives the old one.
  const Token* exchangeGap(const Token* gap) { return std::exchange(gap_, gap); }

  const Token& take() {
    const Token& token = peek();
    if (token.symbol != Symbol::End) ++next_;
    return token;
  }
  bool accept(Symbol symbol) {
    const bool found = at(symbol);
    if (found) take();
    return found;
  }
  /// Makes the parser pass over a token ahead, by moving the tokens before it up. Earlier tokens stay in
  /// place.
  void erase(std::size_t ahead) {
    const auto next = tokens_.begin() + static_cast<std::ptrdiff_t>(next_++);
    std::rotate(next, next + static_cast<std::ptrdiff_t>(ahead),
                next + static_cast<std::ptrdiff_t>(ahead) + 1);
  }
  const Token& expect(Symbol symbol, const std::string& wanted) {
    if (!at(symbol)) unexpected(wanted);
    return take();
  }

  /// Takes one digit of a run, which is all that a LaTeX argument without braces takes.
  Token takeOneDigit() {
    Token digit = peek();
    if (!at(Symbol::Digits)) unexpected("a digit");
    digit.text.resize(1);
    Token& rest = tokens_[next_];
    if (rest.text.size() == 1 || rest.letter != 0) return take();
    rest.text.erase(0, 1);
    ++rest.offset;
    return digit;
  }

  /// Gives the source from `first` to the last token taken.
  [[nodiscard]] std::string since(const Token& first) const {
    return encodeUtf8(text_.substr(first.offset, std::max(previous().end, first.offset) - first.offset));
  }

  /// Gives the source from `first` up to `next`.
  [[nodiscard]] std::string between(const Token& first, const Token& next) const {
    return encodeUtf8(text_.substr(first.offset, next.offset - first.offset));
  }

  [[noreturn]] void fail(const Token& token, const std::string& message) const {
    refuse(message, placeAt(text_, token.offset));
  }
  [[noreturn]] void fail(const Token& token, const Error& error) const {
    throw restated(error, error.what(), placeAt(text_, token.offset));
  }
  [[noreturn]] void unexpected(const std::string& wanted) const {
    fail(peek(),
         "expected " + wanted + ", but " +
             (at(Symbol::End)
                  ? "the text ends"
                  : "found '" + (peek().letter != 0 ? std::string(1, peek().letter) : peek().text) + "'"));
  }

 private:
  std::u32string text_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  bool isLatex_ = text_.find_first_of(U"\\$") != std::string::npos;
  const Token* gap_ = nullptr;
};

}  // namespace konane
