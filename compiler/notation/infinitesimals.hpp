#pragma once

#include "compiler/notation/numerals.hpp"
#include "compiler/notation/parsed.hpp"

namespace konane {

/// Reads runs of ups, downs and stars, and refuses the spellings that could mean two things.
class InfinitesimalReader {
 public:
  /// `readParenthesized` reads a game in parentheses, for the heap of `*(3+5)`.
  InfinitesimalReader(GameStore& store, TokenStream& tokens, std::vector<std::string>& notes,
                      std::function<Parsed()> readParenthesized)
      : store_(store),
        compose_(store),
        tokens_(tokens),
        notes_(notes),
        readParenthesized_(std::move(readParenthesized)) {}

  [[nodiscard]] bool atOne() const;

  /// Call this just after a numeral.
  void refusePowerOfZero(const Numeral& number) const;

  /// Reads the run and adds it up. `first` begins the term, and `number` is the numeral just before the run,
  /// if any.
  Parsed readRun(const Token& first, const std::optional<Numeral>& number);

 private:
  [[nodiscard]] bool atArrow() const;
  Parsed readArrow(const Token& first, const std::optional<Numeral>& number);
  std::optional<Parsed> readArrowScript(const Token& arrow);
  std::int64_t readScript();
  void skipRaisingCaret(const Token& first);
  void refuseProductWithStar(const Token& first, const Token& star, const std::optional<Numeral>& number);
  Parsed readNimber(const Token& first, const Token& star, const std::optional<Numeral>& number);
  Parsed readStar(const Token& first, const std::optional<Numeral>& number);

  GameStore& store_;
  Composer compose_;
  TokenStream& tokens_;
  std::vector<std::string>& notes_;
  std::function<Parsed()> readParenthesized_;
};

}  // namespace konane
