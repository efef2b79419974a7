// The lexer brings plain text, Unicode and LaTeX to one set of symbols, so that the parser has one grammar.
// Each token remembers whether a space came before it and whether it was a LaTeX command, since both can
// change its meaning.
#include "compiler/notation/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace konane {
namespace {

struct Spelling {
  std::u32string_view text;
  Symbol symbol;
  std::string_view meaning = {};
  int count = 1;
};

// A spelling comes before any other that it begins with.
constexpr auto kSigns = std::to_array<Spelling>({
    {U"+/-", Symbol::PlusMinus},
    {U"+-", Symbol::PlusMinus},
    {U"±", Symbol::PlusMinus},
    {U"==", Symbol::Comparison, "=="},
    {U"=", Symbol::Comparison, "=="},
    {U":=", Symbol::Comparison, "=="},
    {U"≔", Symbol::Comparison, "=="},
    {U"!=", Symbol::Comparison, "!="},
    {U"≠", Symbol::Comparison, "!="},
    {U"<=", Symbol::Comparison, "<="},
    {U"≤", Symbol::Comparison, "<="},
    {U">=", Symbol::Comparison, ">="},
    {U"≥", Symbol::Comparison, ">="},
    {U"<>", Symbol::Comparison, "<>"},
    {U"<|", Symbol::Comparison, "<|"},
    {U"⧏", Symbol::Comparison, "<|"},
    {U"⊲", Symbol::Comparison, "<|"},
    {U"◁", Symbol::Comparison, "<|"},
    {U"|>", Symbol::Comparison, "|>"},
    {U"⧐", Symbol::Comparison, "|>"},
    {U"⊳", Symbol::Comparison, "|>"},
    {U"▷", Symbol::Comparison, "|>"},
    {U"⩽", Symbol::Comparison, "<="},
    {U"⩾", Symbol::Comparison, ">="},
    {U"<", Symbol::Comparison, "<"},
    {U">", Symbol::Comparison, ">"},
    {U"{", Symbol::OpenBrace},
    {U"}", Symbol::CloseBrace},
    {U"(", Symbol::OpenParen},
    {U")", Symbol::CloseParen},
    {U"[", Symbol::OpenBracket},
    {U"]", Symbol::CloseBracket},
    {U",", Symbol::Comma},
    {U"|", Symbol::Bars},
    {U"∣", Symbol::Bars},
    {U"│", Symbol::Bars},
    {U"‖", Symbol::Bars, "", 2},
    {U"∥", Symbol::Bars, "", 2},
    {U"+", Symbol::Plus},
    {U"-", Symbol::Minus},
    {U"−", Symbol::Minus},
    {U"–", Symbol::Minus},
    {U"‑", Symbol::Minus},
    {U"⁻", Symbol::Minus},
    {U":", Symbol::Colon},
    {U"·", Symbol::Dot},
    {U"⋅", Symbol::Dot},
    {U"∙", Symbol::Dot},
    {U".", Symbol::Dot},
    {U"∅", Symbol::Dot},
    {U"×", Symbol::Times},
    {U"/", Symbol::Slash},
    {U"⁄", Symbol::Slash},
    {U"_", Symbol::Underscore},
    {U"*", Symbol::Star},
    {U"∗", Symbol::Star},
    {U"⋆", Symbol::Star},
    {U"^", Symbol::Caret},
    {U"↑", Symbol::Up},
    {U"↓", Symbol::Down},
    {U"⇑", Symbol::Up, "", 2},
    {U"⇓", Symbol::Down, "", 2},
    {U"⤊", Symbol::Up, "", 3},
    {U"⤋", Symbol::Down, "", 3},
    {U"⧾", Symbol::Tiny},
    {U"⧿", Symbol::Miny},
    {U"½", Symbol::Vulgar, "1/2"},
    {U"¼", Symbol::Vulgar, "1/4"},
    {U"¾", Symbol::Vulgar, "3/4"},
    {U"⅛", Symbol::Vulgar, "1/8"},
    {U"⅜", Symbol::Vulgar, "3/8"},
    {U"⅝", Symbol::Vulgar, "5/8"},
    {U"⅞", Symbol::Vulgar, "7/8"},
    {U"⅓", Symbol::Vulgar, "1/3"},
    {U"⅔", Symbol::Vulgar, "2/3"},
});

constexpr auto kCommands = std::to_array<Spelling>({
    {U"{", Symbol::OpenBrace},
    {U"}", Symbol::CloseBrace},
    {U"lbrace", Symbol::OpenBrace},
    {U"rbrace", Symbol::CloseBrace},
    {U"mid", Symbol::Bars},
    {U"vert", Symbol::Bars},
    {U"|", Symbol::Bars, "", 2},
    {U"Vert", Symbol::Bars, "", 2},
    {U"parallel", Symbol::Bars, "", 2},
    {U"pm", Symbol::PlusMinus},
    {U"cdot", Symbol::Dot},
    {U"emptyset", Symbol::Dot},
    {U"varnothing", Symbol::Dot},
    {U"times", Symbol::Times},
    {U"ast", Symbol::Star},
    {U"star", Symbol::Star},
    {U"uparrow", Symbol::Up},
    {U"downarrow", Symbol::Down},
    {U"Uparrow", Symbol::Up, "", 2},
    {U"Downarrow", Symbol::Down, "", 2},
    {U"frac", Symbol::Frac},
    {U"tfrac", Symbol::Frac},
    {U"dfrac", Symbol::Frac},
    {U"cfrac", Symbol::Frac},
    {U"sfrac", Symbol::Frac},
    {U"nicefrac", Symbol::Frac},
    {U"colon", Symbol::Colon},
    {U"coloneqq", Symbol::Comparison, "=="},
    {U"le", Symbol::Comparison, "<="},
    {U"leq", Symbol::Comparison, "<="},
    {U"ge", Symbol::Comparison, ">="},
    {U"geq", Symbol::Comparison, ">="},
    {U"ne", Symbol::Comparison, "!="},
    {U"neq", Symbol::Comparison, "!="},
    {U"leqslant", Symbol::Comparison, "<="},
    {U"geqslant", Symbol::Comparison, ">="},
    {U"lt", Symbol::Comparison, "<"},
    {U"gt", Symbol::Comparison, ">"},
    {U"lhd", Symbol::Comparison, "<|"},
    {U"triangleleft", Symbol::Comparison, "<|"},
    {U"vartriangleleft", Symbol::Comparison, "<|"},
    {U"rhd", Symbol::Comparison, "|>"},
    {U"triangleright", Symbol::Comparison, "|>"},
    {U"vartriangleright", Symbol::Comparison, "|>"},
});

// These commands change only how a game looks. Each name stands between two slashes.
constexpr std::u32string_view kSpacingCommands =
    U"/,/;/:/!/ /(/)/[/]/\\/quad/qquad/displaystyle/textstyle/nonumber/notag/";
// These are passed over together with their argument.
constexpr std::u32string_view kDisplayCommands = U"/begin/end/label/tag/";
constexpr std::u32string_view kDisplays =
    U"/equation/displaymath/math/align/aligned/gather/multline/split/eqnarray/";
constexpr std::u32string_view kSizingCommands =
    U"/left/right/middle/big/bigl/bigr/bigm/Big/Bigl/Bigr/Bigm/bigg/biggl/biggr/biggm/Bigg/Biggl/Biggr/"
    U"Biggm/";
constexpr std::u32string_view kWrappingCommands =
    U"/mathord/mathbin/mathrel/mathop/mathopen/mathclose/ensuremath/mathrm/mathbf/boldsymbol/text/"
    U"operatorname/";

constexpr auto kWords = std::to_array<Spelling>({{U"up", Symbol::Up},
                                                 {U"down", Symbol::Down},
                                                 {U"star", Symbol::Star},
                                                 {U"tiny", Symbol::Tiny},
                                                 {U"miny", Symbol::Miny}});

constexpr std::u32string_view kSuperscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
constexpr std::u32string_view kSubscripts = U"₀₁₂₃₄₅₆₇₈₉";

constexpr std::size_t kLongestFactor = 9;  // Such digits times a letter fit in 64 bits.

bool isDigit(char32_t character) { return character >= U'0' && character <= U'9'; }
bool isLetter(char32_t character) { return (character | 0x20) >= U'a' && (character | 0x20) <= U'z'; }

bool isQuote(char32_t character) {
  return std::u32string_view(U"‘’“”'\"").find(character) != std::string::npos;
}

bool isAmong(std::u32string_view name, std::u32string_view names) {
  return names.find(U'/' + std::u32string(name) + U'/') != std::string::npos;
}

class Lexer {
 public:
  Lexer(const std::u32string& text, const Letters& letters) : text_(narrowed(text)), letters_(letters) {}

  std::vector<Token> run() {
    while (next_ < text_.size()) {
      start_ = next_;
      readToken();
    }
    if (std::ranges::count(openBraces_, true) > 0) fail("a '{' after a LaTeX command is never closed");
    // A game that was copied from a sentence may bring its full stop along, and a display its comma.
    if (tokens_.size() > 1 && (tokens_.back().text == "." || (isDisplay_ && tokens_.back().text == ",")))
      tokens_.pop_back();
    start_ = next_;
    if (isOneFraction_) emit({U"", Symbol::CloseBrace, "}"});
    emit({U"", Symbol::End});
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char32_t peek(std::size_t ahead = 0) const {
    return next_ + ahead < text_.size() ? text_[next_ + ahead] : 0;
  }
  [[nodiscard]] std::u32string_view taken() const {
    return std::u32string_view(text_).substr(start_, next_ - start_);
  }
  [[noreturn]] void fail(const std::string& message) const { refuse(message, placeAt(text_, start_)); }

  template <typename Test>
  void takeWhile(Test test) {
    while (next_ < text_.size() && test(text_[next_])) ++next_;
  }

  void emit(const Spelling& spelling) {
    Token token{spelling.symbol,
                spelling.meaning.empty() ? encodeUtf8(taken()) : std::string(spelling.meaning),
                start_,
                next_,
                spelling.count,
                std::exchange(spaced_, false),
                text_[start_] == U'\\'};
    // Two single bars side by side have no other reading than a double one, and LaTeX ignores spaces.
    if (token.symbol == Symbol::Bars && !tokens_.empty() && tokens_.back().symbol == Symbol::Bars) {
      Token& run = tokens_.back();
      if (!token.spaced || token.latex || run.latex ||
          (run.count == 1 && token.count == 1 && peek() != U'|')) {
        run.count += token.count;
        run.latex = run.latex || token.latex;
        run.end = token.end;
        return;
      }
    }
    tokens_.push_back(std::move(token));
  }

  void readToken() {
    const char32_t first = peek();
    if (isSpace(first) || first == U'$' || first == U'~' || (isDisplay_ && first == U'&')) {
      isDisplay_ = isDisplay_ || (first == U'$' && peek(1) == U'$');
      ++next_;
      spaced_ = true;
    } else if (first == U';' && !tokens_.empty() && atLastSign()) {
      // This ends a statement of CGSuite's, or the clause of a display.
      ++next_;
      emit({U"", Symbol::Dot, "."});
    } else if (isDisplay_ && first == U'%') {
      takeWhile([](char32_t character) { return character != U'\n'; });
    } else if (isQuote(first) && tokens_.size() > 1 && tokens_.back().symbol == Symbol::OpenParen &&
               tokens_.end()[-2].symbol == Symbol::Name) {
      readQuoted();
    } else if (isDigit(first) || (first == U'.' && isDigit(peek(1)))) {
      readNumber();
    } else if (isLetter(first)) {
      if (!readExtreme() && !readLetterOfRange()) readWord();
    } else if (first == U'\\') {
      if (!readExtreme()) readCommand();
    } else if (!readGroupedSign() && !readScript() && !readAngledPower()) {
      readSign();
    }
  }

  /// Says whether only spaces, or the end of a display, follow this sign.
  [[nodiscard]] bool atLastSign() const {
    std::size_t ahead = 1;
    while (peek(ahead) != 0 && isSpace(peek(ahead))) ++ahead;
    const std::u32string_view rest = std::u32string_view(text_).substr(next_ + ahead);
    return rest.empty() || rest.starts_with(U'$') || rest.starts_with(U"\\]") || rest.starts_with(U"\\end");
  }

  /// A word processor curls the quotes, so any of them closes any other.
  void readQuoted() {
    ++next_;
    takeWhile([](char32_t character) { return !isQuote(character); });
    if (next_ == text_.size()) fail("this quote is never closed");
    const std::string words = encodeUtf8(taken().substr(1));
    ++next_;
    emit({U"", Symbol::Quoted});
    tokens_.back().text = words;
  }

  void readNumber() {
    takeWhile(isDigit);
    const bool decimal = peek() == U'.' && isDigit(peek(1));
    if (decimal) {
      ++next_;
      takeWhile(isDigit);
    }
    emit({U"", decimal ? Symbol::Decimal : Symbol::Digits});
  }

  [[nodiscard]] std::optional<std::string> valueOf(char32_t letter) const {
    const auto found = isLetter(letter) ? letters_.find(static_cast<char>(letter)) : letters_.end();
    return found == letters_.end() ? std::nullopt : std::optional(std::to_string(found->second));
  }

  /// Reads the max or the min of some counts, which then stands wherever a letter may.
  bool readExtreme() {
    const std::u32string_view rest = std::u32string_view(text_).substr(next_ + (peek() == U'\\' ? 1 : 0));
    if (!rest.starts_with(U"max(") && !rest.starts_with(U"min(")) return false;
    takeWhile([](char32_t character) { return character != U'('; });
    int depth = 0;
    do {
      if (peek() == 0) fail("this bracket is never closed");
      depth += int{peek() == U'('} - int{peek() == U')'};
      ++next_;
    } while (depth > 0);
    std::int64_t value = 0;
    try {
      value = countIn(encodeUtf8(taken()), letters_);
    } catch (const Error& error) {
      fail(error.what());
    }
    if (value < 0)
      fail(fmt::format("this count is {}, and counts start at 0; take the sign outside, as in -min(a, b)",
                       value));
    emit({U"", Symbol::Digits, std::to_string(value)});
    tokens_.back().letter = 'm';
    return true;
  }

  /// Reads a letter that stands for a number, or the downs before one. Within a longer word it is only a
  /// letter.
  bool readLetterOfRange() {
    std::size_t downs = 0;
    while (peek(downs) == U'v') ++downs;
    std::size_t end = downs + 1;
    while (peek(end) == U'v') ++end;
    const std::optional<std::string> value = valueOf(peek(downs));
    if (!value || isLetter(peek(end)) || isDigit(peek(downs + 1))) return false;
    next_ += std::max<std::size_t>(downs, 1);
    emit(downs > 0 ? Spelling{U"", Symbol::Down, "", static_cast<int>(downs)}
                   : Spelling{U"", Symbol::Digits, *value});
    if (downs == 0) tokens_.back().letter = static_cast<char>(text_[start_]);
    return true;
  }

  /// Where n is 5, G_n is the name G_5.
  [[nodiscard]] std::string nameTaken() const {
    std::vector<std::string> parts;
    const std::string name = encodeUtf8(taken());
    for (const std::string_view part : split(name, '_')) {
      parts.push_back((part.size() == 1 ? valueOf(part[0]) : std::nullopt).value_or(std::string(part)));
    }
    return join(parts, "_");
  }

  void readWord() {
    takeWhile(isLetter);
    const std::size_t lettersEnd = next_;
    const std::string letters = encodeUtf8(taken());
    takeWhile(isDigit);
    const bool endsHere = !isLetter(peek()) && (peek() != U'_' || isDigit(peek(1)) || peek(1) == U'{');
    const auto* word = std::ranges::find(kWords, decodeUtf8(lowercase(letters)), &Spelling::text);
    if (endsHere && word != kWords.end()) {
      next_ = lettersEnd;
      emit(*word);
    } else if (endsHere && letters.find_first_not_of('v') == std::string::npos) {
      next_ = lettersEnd;
      emit({U"", Symbol::Down, "", static_cast<int>(letters.size())});
    } else {
      takeWhile([](char32_t c) { return isLetter(c) || isDigit(c) || c == U'_' || c == U'\''; });
      emit({U"", Symbol::Name, nameTaken()});
    }
  }

  void readCommand() {
    ++next_;
    if (isLetter(peek())) {
      takeWhile(isLetter);
    } else if (next_ < text_.size()) {
      ++next_;
    }
    const std::u32string_view name = taken().substr(1);
    if (skipLayoutCommand(name)) return;
    if (name == U"over") return readOver();
    const auto* command = std::ranges::find(kCommands, name, &Spelling::text);
    if (command == kCommands.end()) {
      std::vector<std::string> known;
      known.reserve(kCommands.size());
      for (const Spelling& spelling : kCommands) known.push_back("\\" + encodeUtf8(spelling.text));
      fail("unknown LaTeX command '" + encodeUtf8(taken()) + "'" + suggestion(encodeUtf8(taken()), known));
    }
    emit(*command);
  }

  /// TeX's {5 \over 2} divides all that its group holds, so it becomes \frac{5}{2}.
  void readOver() {
    auto first = std::find_if_not(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
                   return token.symbol == Symbol::Digits || token.symbol == Symbol::Plus ||
                          token.symbol == Symbol::Minus;
                 }).base();
    if (first == tokens_.end() ||
        (first != tokens_.begin() && (first[-1].symbol != Symbol::OpenBrace || first[-1].latex)))
      fail(R"('\over' needs whole numbers, in braces of their own, as in {5 \over 2})");
    isOneFraction_ = first == tokens_.begin();
    first = isOneFraction_ ? tokens_.insert(first, {Symbol::OpenBrace, "{", first->offset, first->offset})
                           : first - 1;
    tokens_.insert(first, {Symbol::Frac, "\\over", first->offset, first->offset, 1, first->spaced, true});
    emit({U"", Symbol::CloseBrace});
    emit({U"", Symbol::OpenBrace});
  }

  /// Passes over a command that changes only how the game looks, and says whether it is one.
  bool skipLayoutCommand(std::u32string_view name) {
    if (isAmong(name, kSpacingCommands)) {
      isDisplay_ = isDisplay_ || name == U"[";
      if (name == U"\\" && !isDisplay_) return false;
      spaced_ = true;
    } else if (isAmong(name, kDisplayCommands)) {
      skipDisplayArgument(name == U"begin" || name == U"end");
    } else if (isAmong(name, kSizingCommands)) {
      spaced_ = true;
      if (peek() == U'.' && !isDigit(peek(1))) ++next_;  // This is the empty delimiter.
    } else if (isAmong(name, kWrappingCommands)) {
      takeWhile(isSpace);
      if (peek() != U'{') return true;
      ++next_;
      openBraces_.push_back(true);
    } else {
      return false;
    }
    return true;
  }

  void skipDisplayArgument(bool namesEnvironment) {
    takeWhile(isSpace);
    const std::size_t close = text_.find(U'}', next_);
    if (peek() != U'{' || close == std::string::npos) fail("this command needs its argument in braces");
    std::u32string argument = text_.substr(next_ + 1, close - next_ - 1);
    std::erase(argument, U'*');
    if (namesEnvironment && !isAmong(argument, kDisplays))
      fail("a game may stand in a display such as 'equation' or 'align', but not in '" +
           encodeUtf8(argument) + "'");
    next_ = close + 1;
    isDisplay_ = spaced_ = true;
  }

  /// LaTeX authors write {\uparrow} to keep the arrow from being spaced as a relation.
  bool readGroupedSign() {
    const std::u32string_view rest = std::u32string_view(text_).substr(next_);
    if (!rest.starts_with(U"{\\")) return false;
    for (const Spelling& command : kCommands) {
      const bool sign =
          command.symbol == Symbol::Up || command.symbol == Symbol::Down || command.symbol == Symbol::Star;
      if (!sign || !rest.substr(2).starts_with(std::u32string(command.text) + U'}')) continue;
      // After '_', the braces hold the subscript.
      if (!tokens_.empty() && tokens_.back().symbol == Symbol::Underscore) return false;
      next_ += command.text.size() + 3;
      emit(command);
      tokens_.back().latex = true;
      return true;
    }
    return false;
  }

  std::string takeScript(std::u32string_view digits) {
    std::string number;
    for (; digits.find(peek()) != std::string::npos; ++next_)
      number += static_cast<char>('0' + digits.find(peek()));
    return number;
  }

  /// Reads raised or lowered digits, or a fraction of both, such as ⁵⁄₂.
  bool readScript() {
    const std::string raised = takeScript(kSuperscripts);
    if (raised.empty()) {
      const std::string lowered = takeScript(kSubscripts);
      if (!lowered.empty()) emit({U"", Symbol::Subscript, lowered});
    } else if ((peek() == U'⁄' || peek() == U'/') && kSubscripts.find(peek(1)) != std::string::npos) {
      ++next_;
      emit({U"", Symbol::Vulgar, raised + "/" + takeScript(kSubscripts)});
    } else {
      emit({U"", Symbol::Superscript, raised});
    }
    return next_ > start_;
  }

  /// CGSuite writes ^<2> for the square of up.
  bool readAngledPower() {
    if (peek() != U'<' || spaced_ || tokens_.empty()) return false;
    const Symbol before = tokens_.back().symbol;
    std::size_t length = 1;
    while (isDigit(peek(length))) ++length;
    std::string power = encodeUtf8(text_.substr(next_ + 1, length - 1));
    if (const std::optional<std::string> value = valueOf(peek(length));
        value && power.size() <= kLongestFactor) {
      power = std::to_string(toInteger(power).value_or(1) * toInteger(*value).value_or(0));
      ++length;
    }
    if (length == 1 || peek(length) != U'>' ||
        (before != Symbol::Caret && before != Symbol::Up && before != Symbol::Down))
      return false;
    next_ += length + 1;
    emit({U"", Symbol::Superscript, power});
    return true;
  }

  void readSign() {
    const std::u32string_view rest = std::u32string_view(text_).substr(next_);
    if (rest.starts_with(U"+−") || rest.starts_with(U"+–"))
      fail("'+−' is ambiguous; write '±' or '+-' for a switch, or '+ -' to add a negative");
    if (rest.starts_with(U"+-_")) fail("'+-_' is ambiguous; write '+ Miny(G)' or '+-(Tiny(G))'");
    const auto* sign = std::ranges::find_if(
        kSigns, [&](const Spelling& spelling) { return rest.starts_with(spelling.text); });
    if (sign == kSigns.end()) {
      fail(quoteCharacter(peek()) + " cannot stand in a game" +
           (isQuote(peek()) ? "; remove the quotes, or use straight ones around the whole" : ""));
    }
    next_ += sign->text.size();
    // In `|>=`, the bar ends a game and the comparison is `>=`.
    if (rest.starts_with(U"|>=")) {
      --next_;
      return emit({U"", Symbol::Bars});
    }
    // The brace that ends the argument of a wrapper is no part of the game.
    if (sign->symbol == Symbol::OpenBrace) openBraces_.push_back(false);
    if (sign->symbol == Symbol::CloseBrace && !openBraces_.empty()) {
      const bool endsWrapper = openBraces_.back();
      openBraces_.pop_back();
      if (endsWrapper) return;
    }
    emit(*sign);
  }

  std::u32string text_;
  const Letters& letters_;
  std::vector<Token> tokens_;
  std::size_t start_ = 0;
  std::size_t next_ = 0;
  bool spaced_ = false;
  bool isDisplay_ = false;        // The text is one of LaTeX's displayed formulas.
  bool isOneFraction_ = false;    // The whole text is the group of an \over.
  std::vector<bool> openBraces_;  // Each says whether it opens the argument of a wrapper.
};

}  // namespace

std::vector<Token> tokenize(const std::u32string& text, const Letters& letters) {
  return Lexer(text, letters).run();
}

bool isFreeName(const std::string& word) {
  try {
    const Token first = tokenize(decodeUtf8(word)).front();
    return first.symbol == Symbol::Name && first.text == word;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace konane
