// This is a recursive-descent parser that evaluates as it goes, so every part is in canonical form before the
// next is read. It also keeps each part as it was written. From the tightest to the loosest, the operators
// are: suffix, sign,
// ':', '·', '+' and '-', comma, bars, and one comparison.
#include "compiler/notation/parser.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <span>

#include "compiler/game/families.hpp"
#include "compiler/notation/calls.hpp"
#include "compiler/notation/infinitesimals.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

// No game that a person or CGSuite writes is nested so deeply, and the stack holds this many levels easily.
constexpr int kMaxNesting = 10'000;

constexpr const char* kMissingComma =
    "a comma is probably missing before this; for one option, leave the space out, or write '+' or '-' with "
    "a space on each side";

Relation relationNamed(std::string_view sign) { return *std::ranges::find(kRelations, sign, relationSign); }

bool isLoopy(const std::string& name) {
  const auto names = {"on", "off", "over", "under", "dud", "upon", "downon", "omega", "inf", "infinity"};
  return std::ranges::find(names, lowercase(name)) != names.end();
}

/// What the parsers of one game and of the definitions that it uses have in common.
struct Context {
  GameStore& store;
  const Scope& scope;
  ParseOptions options;
  Reading reading;
  std::map<std::string, Parsed> resolved;
  std::vector<std::string> resolving;
  int nesting = 0;
  int formsChanged = 0;  // This counts how often a written form has given way to another of the same value.
};

Parsed evaluate(Context& context, const SourceText& source);

class Parser {
 public:
  Parser(Context& context, std::string_view text)
      : context_(context),
        store_(context.store),
        compose_(store_),
        tokens_(text, context.scope.letters),
        infinitesimals_(store_, tokens_, context.reading.notes, [this] { return primary(); }),
        calls_(store_, tokens_, context.scope,
               {.notes = context.reading.notes,
                .positions = context.options.recordPositions ? &context.reading.positions : nullptr},
               [this] { return sum().value; }) {}

  Parsed whole() {
    skipNameOfFormula();
    if (tokens_.at(Symbol::End)) tokens_.fail(tokens_.peek(), "the game is empty");
    Parsed game = side();
    if (tokens_.at(Symbol::Comparison)) {
      refuseBarBesideComparison();
      const Token& relation = tokens_.take();
      if (!context_.options.allowComparison || !context_.resolving.empty()) {
        tokens_.fail(relation, "a comparison is not a game; only 'eval' answers it");
      }
      const Parsed right = side();
      context_.reading.comparison = {relationNamed(relation.text), right.value, right.written};
    }
    if (tokens_.at(Symbol::CloseBrace)) tokens_.fail(tokens_.peek(), "this '}' has no '{' to close");
    if (tokens_.at(Symbol::Comparison))
      tokens_.fail(tokens_.peek(), "only one comparison can be made at a time");
    if (!tokens_.at(Symbol::End)) tokens_.unexpected("an operator or the end");
    return game;
  }

 private:
  /// Lists of options, with the bars between them.
  struct Body {
    std::vector<ParsedList> lists;
    std::vector<const Token*> bars;
    const Token* gap = nullptr;  // This token follows a space within an option.
  };

  /// A formula from a paper starts by naming its game, as in `G_1 = …`. If the name means something here, the
  /// text is a comparison.
  void skipNameOfFormula() {
    const std::string& name = tokens_.peek().text;
    if (!tokens_.at(Symbol::Name) || (context_.options.requireComparison && context_.resolving.empty()))
      return;
    std::size_t ahead = 1;
    if (name.ends_with('_') && tokens_.at(Symbol::OpenBrace, ahead)) {
      while (!tokens_.at(Symbol::CloseBrace, ahead) && !tokens_.at(Symbol::End, ahead)) ++ahead;
      ++ahead;
    } else if (tokens_.at(Symbol::Subscript, ahead)) {
      ++ahead;
    }
    const Scope& scope = context_.scope;
    const bool isOwnDefinition = !context_.resolving.empty() && context_.resolving.back() == name;
    const Token& sign = tokens_.peek(ahead);
    const std::string written = tokens_.between(sign, tokens_.peek(ahead + 1));
    if (sign.symbol != Symbol::Comparison || sign.text != "==" || written.starts_with("==") ||
        isLoopy(name) || (scope.definitions.contains(name) && !isOwnDefinition))
      return;
    if (context_.options.allowComparison && !scope.definitions.empty() && !isOwnDefinition) {
      context_.reading.notes.push_back(
          fmt::format("'{}' is not defined, so it is taken for the name of the game after it", name));
    }
    for (std::size_t taken = 0; taken <= ahead; ++taken) tokens_.take();
  }

  /// Authors draw "less or confused" in many ways from `<` and bars, and none may pass for a game with an
  /// empty side.
  void refuseBarBesideComparison() const {
    const Token& sign = tokens_.peek();
    if (((sign.text == "<" || sign.text == "<|") && tokens_.at(Symbol::Bars, 1)) ||
        ((sign.text == ">" || sign.text == "|>") && tokens_.previous().symbol == Symbol::Bars)) {
      tokens_.fail(sign,
                   "a bar beside this comparison is ambiguous: write <| or |> for \"less or confused\" and "
                   "\"greater or confused\", or put the game in braces");
    }
  }

  /// Books write G || H for "G is confused with H".
  void refuseLoneDoubleBar(const Body& read) const {
    if (read.bars.size() != 1 || read.bars[0]->count != 2 || read.lists[0].size() != 1 ||
        read.lists[1].size() != 1)
      return;
    tokens_.fail(
        *read.bars[0],
        fmt::format("a double bar with no other bar is ambiguous: write {0} <> {1} for \"confused "
                    "with\", or {{{0}|{1}}} for the game",
                    printGame(store_, read.lists[0][0].value), printGame(store_, read.lists[1][0].value)));
  }

  void refuseGap(const Body& read) const {
    if (read.gap != nullptr) tokens_.fail(*read.gap, kMissingComma);
  }

  /// Takes a comma between options, unless it looks like one that groups the digits of a number.
  bool acceptComma(GameId option) {
    const Token& before = tokens_.previous();
    if (!tokens_.accept(Symbol::Comma)) return false;
    if (before.symbol != Symbol::Digits || !tokens_.touching(Symbol::Digits) || before.letter != 0 ||
        tokens_.atFactor())
      return true;
    const std::string& digits = tokens_.peek().text;
    const std::string both = fmt::format("{},{}", before.text, digits);
    if (digits.size() > 1 && digits[0] == '0') {
      tokens_.fail(before,
                   fmt::format("'{}' is ambiguous: write a number without commas, or two options as {}, {}",
                               both, before.text,
                               digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1))));
    }
    // A canonical form never has two integers on one side, so no printed game gets this note.
    const bool twoIntegers = store_.isInteger(option) && (atListEnd(1) || tokens_.at(Symbol::Comma, 1));
    if (digits.size() == 3 && before.text.size() <= 3 && twoIntegers)
      context_.reading.notes.push_back(fmt::format("'{}' is read as two options, not as one number", both));
    return true;
  }

  [[nodiscard]] bool atListEnd(std::size_t ahead = 0) const {
    return tokens_.at(Symbol::Bars, ahead) || tokens_.at(Symbol::CloseBrace, ahead) ||
           tokens_.at(Symbol::CloseParen, ahead) || tokens_.at(Symbol::End, ahead) ||
           tokens_.at(Symbol::Comparison, ahead);
  }

  Body body() {
    Body read;
    const Token* outerGap = tokens_.exchangeGap(nullptr);
    while (true) {
      ParsedList& list = read.lists.emplace_back();
      if (tokens_.at(Symbol::Dot) && atListEnd(1)) tokens_.take();
      if (!atListEnd()) {
        do {
          list.push_back(sum());
        } while (acceptComma(list.back().value));
      }
      if (!tokens_.at(Symbol::Bars)) break;
      read.bars.push_back(&tokens_.take());
    }
    read.gap = tokens_.exchangeGap(outerGap);
    return read;
  }

  Body enclosedBody(const Token& open) {
    const bool brace = open.symbol == Symbol::OpenBrace;
    Body read = body();
    if (tokens_.at(Symbol::End))
      tokens_.fail(open, fmt::format("this '{}' is never closed", brace ? '{' : '('));
    tokens_.expect(brace ? Symbol::CloseBrace : Symbol::CloseParen, brace ? "',', '|' or '}'" : "')'");
    return read;
  }

  Parsed braces(const ParsedList& left, const ParsedList& right) {
    const Form form{valuesOf(left), valuesOf(right)};
    Derivation derivation{form, {}, {}};
    derivation.result = store_.make(form, &derivation.steps);
    const auto reversible = [](const Simplification& step) {
      return step.kind == Simplification::Kind::Reversible;
    };
    if (std::ranges::any_of(derivation.steps, reversible)) ++context_.formsChanged;
    if (context_.options.recordDerivations) context_.reading.derivations.push_back(derivation);
    return Composer::braces(derivation.result, left, right);
  }

  /// Gives the options that lists and bars stand for. The longest run of bars splits first.
  ParsedList splitAtBars(std::span<const ParsedList> lists, std::span<const Token* const> bars) {
    if (bars.empty()) return lists[0];
    const Budget::Level level(store_.budget());
    const auto longest = std::ranges::max_element(bars, {}, &Token::count);
    const auto rival = std::find_if(longest + 1, bars.end(),
                                    [&](const Token* bar) { return bar->count == (*longest)->count; });
    if (rival != bars.end()) {
      tokens_.fail(**rival,
                   "two runs of bars are equally long, so neither splits first; add braces or lengthen one");
    }
    const std::size_t cut = longest - bars.begin();
    const ParsedList left = splitAtBars(lists.first(cut + 1), bars.first(cut));
    return {braces(left, splitAtBars(lists.subspan(cut + 1), bars.subspan(cut + 1)))};
  }

  Parsed single(const Body& read, const Token& first) {
    if (!read.bars.empty()) refuseGap(read);
    const ParsedList games = splitAtBars(read.lists, read.bars);
    if (games.empty()) tokens_.fail(first, "expected a game here");
    if (games.size() > 1) tokens_.fail(first, "a list of options needs a bar, as in {0,*|0}");
    return games[0];
  }

  /// Reads the whole game, or one side of a comparison.
  Parsed side() {
    const Token& first = tokens_.peek();
    const Body read = body();
    refuseLoneDoubleBar(read);
    const Parsed game = single(read, first);
    const std::string name = context_.resolving.empty() ? "" : context_.resolving.back();
    std::string text = onOneLine(tokens_.since(first));
    for (const auto& [letter, value] : name.empty() ? context_.scope.letters : Letters())
      text += fmt::format(", with {} = {}", letter, value);
    return {game.value, WrittenGame(WrittenGame::Source{name, text}, {game.written})};
  }

  Parsed sum() {
    ParsedList terms{product()};
    while (tokens_.at(Symbol::Plus) || tokens_.at(Symbol::Minus) || tokens_.at(Symbol::PlusMinus)) {
      // A sign with a space before it and none after it looks like the start of another option.
      if (!tokens_.peek(1).spaced) tokens_.noteGap();
      const bool subtract = tokens_.at(Symbol::Minus);
      if (tokens_.at(Symbol::PlusMinus)) {
        switchesOfSums_.insert(&tokens_.peek());
      } else {
        tokens_.take();
      }
      terms.push_back(subtract ? compose_.subtracted(product()) : product());
      ++context_.formsChanged;
    }
    return compose_.sum(terms);
  }

  Parsed product() {
    const Token& start = tokens_.peek();
    Parsed total = ordinal();
    while (tokens_.at(Symbol::Dot) || tokens_.at(Symbol::Times)) {
      calls_.refuseMethod(store_.isInteger(total.value));
      const Token& dot = tokens_.take();
      if (!store_.isInteger(total.value)) {
        tokens_.fail(dot, "games cannot be multiplied; only an integer may stand before '·', as in 3·^");
      }
      const Token& first = tokens_.peek();
      const std::int64_t times = store_.stop(total.value, Player::Left).numerator();
      const bool isCountWritten = total.written.isArithmetic();
      total = compose_.multiple(times, ordinal());
      if (!isCountWritten) total = compose_.computed(total.value, tokens_.since(start));
      noteMultipleOfSuffixes(start, first);
      ++context_.formsChanged;
    }
    return total;
  }

  /// Books write 4·↑∗ for 4·↑ + ∗, but a suffix binds tighter than a product here.
  void noteMultipleOfSuffixes(const Token& start, const Token& first) {
    const bool isArrow =
        first.symbol == Symbol::Caret || first.symbol == Symbol::Up || first.symbol == Symbol::Down;
    const bool hasStar =
        std::any_of(&first, &tokens_.peek(), [](const Token& token) { return token.symbol == Symbol::Star; });
    if (!isArrow || !hasStar) return;
    context_.reading.notes.push_back(
        fmt::format("'{0}{1}' multiplies the star too, as in {0}({1}); books mean the multiple of the arrow, "
                    "plus the star",
                    tokens_.between(start, first), tokens_.since(first)));
  }

  Parsed ordinal() {
    const Token& start = tokens_.peek();
    GameIds terms;
    while (true) {
      const Token& first = tokens_.peek();
      const int changedBefore = context_.formsChanged;
      Parsed term = signedTerm();
      if (terms.empty() && !tokens_.at(Symbol::Colon)) return term;
      terms.push_back(term.value);
      if (!tokens_.at(Symbol::Colon)) break;
      if (context_.formsChanged != changedBefore) {
        context_.reading.notes.push_back(
            fmt::format("an ordinal sum depends on the form of its base; '{}' is taken in canonical form",
                        tokens_.since(first)));
      }
      tokens_.take();
    }
    const auto append = [&](GameId base, GameId top) { return ordinalSum(store_, base, top); };
    const GameId whole = std::accumulate(terms.rbegin() + 1, terms.rend(), terms.back(),
                                         [&](GameId top, GameId base) { return append(base, top); });
    if (terms.size() > 2 && whole != std::accumulate(terms.begin() + 1, terms.end(), terms[0], append)) {
      context_.reading.notes.push_back(fmt::format(
          "'{}' is grouped from the right, as in G:(H:K); CGSuite reads (G:H):K, which differs here",
          tokens_.since(start)));
    }
    if (switchesOfSums_.contains(&start)) {
      context_.reading.notes.push_back(fmt::format(
          "'{}' is read as (+-G):H; after another term, CGSuite reads it as +-(G:H)", tokens_.since(start)));
    }
    return compose_.computed(whole, tokens_.since(start));
  }

  [[nodiscard]] bool atTiny() const {
    const bool subscripted =
        tokens_.touching(Symbol::Underscore, 1) || tokens_.touching(Symbol::Subscript, 1);
    return tokens_.at(Symbol::Tiny) || tokens_.at(Symbol::Miny) ||
           (subscripted && (tokens_.at(Symbol::Plus) || tokens_.at(Symbol::Minus)));
  }

  Parsed signedTerm() {
    const Nested nested(*this, tokens_.peek());
    if (atTiny()) return termWithMethods();
    if (tokens_.accept(Symbol::Plus)) return signedTerm();
    if (tokens_.at(Symbol::PlusMinus)) return switchTerm();
    if (!tokens_.accept(Symbol::Minus)) return termWithMethods();
    if (!atNumeral(tokens_)) return compose_.negative(signedTerm());
    Suffixed term = suffixed();
    term.head = compose_.withOtherSign(*term.head);
    return totalOf(term);
  }

  Parsed termWithMethods() {
    const Token& first = tokens_.peek();
    const Suffixed term = suffixed();
    if (term.isQuotient && calls_.atMethod()) {
      context_.reading.notes.push_back(
          fmt::format("'{0}.{1}' is read as ({0}).{1}; CGSuite applies the method before it divides",
                      tokens_.since(first), tokens_.peek(1).text));
    }
    return calls_.withMethods(totalOf(term), first);
  }

  Parsed switchTerm() {
    const Token& sign = tokens_.take();
    const auto switchOf = [&](const ParsedList& options) {
      ParsedList negatives;
      for (const Parsed& option : options) negatives.push_back(compose_.withOtherSign(option));
      return braces(options, negatives);
    };
    if (tokens_.at(Symbol::OpenBrace) || tokens_.at(Symbol::OpenParen)) {
      const Body read = enclosedBody(tokens_.take());
      if (infinitesimals_.atOne() || atTiny()) {
        tokens_.fail(tokens_.peek(),
                     "a suffix after '+-(…)' is ambiguous: write it inside the brackets, or after a '+'");
      }
      refuseGap(read);
      return switchOf(splitAtBars(read.lists, read.bars));
    }
    if (!atNumeral(tokens_)) return switchOf({signedTerm()});
    const Token& first = tokens_.peek();
    const Suffixed term = suffixed();
    Parsed whole = switchOf({totalOf(term)});
    const GameId ofHead = store_.make(plusMinus(store_, {term.head->value}));
    if (whole.value != store_.add(ofHead, compose_.sum(term.suffixes).value)) {
      const std::string written = tokens_.since(first);
      tokens_.fail(sign, fmt::format("'{}' is ambiguous: write +-({}) or (+-{})+{}", tokens_.since(sign),
                                     written, term.headText, written.substr(term.headText.size())));
    }
    return whole;
  }

  struct Suffixed {
    std::optional<Parsed> head;
    ParsedList suffixes;
    std::string headText;     // This is set only if the head is a numeral.
    bool isQuotient = false;  // The head is written with a slash.
  };

  Parsed totalOf(const Suffixed& term) {
    if (term.suffixes.empty()) return term.head.value();
    const Parsed suffixes = compose_.sum(term.suffixes, true);
    return term.head ? compose_.sum({*term.head, suffixes}, store_.isNumber(term.head->value)) : suffixes;
  }

  Parsed quotientOf(const Parsed& numerator, const Token& first) {
    const Parsed quotient =
        compose_.number(readQuotient(tokens_, first, store_.stop(numerator.value, Player::Left).numerator()));
    return numerator.written.isArithmetic() ? quotient
                                            : compose_.computed(quotient.value, tokens_.since(first));
  }

  Suffixed suffixed() {
    const Token& first = tokens_.peek();
    Suffixed term;
    std::optional<Numeral> number;
    if (atNumeral(tokens_)) {
      number = readNumeral(tokens_);
      infinitesimals_.refusePowerOfZero(*number);
      term.head = compose_.number(number->value);
      term.headText = tokens_.since(first);
      term.isQuotient = term.headText.find('/') != std::string::npos;
    } else if (!infinitesimals_.atOne() && !atTiny()) {
      term.head = primary();
      term.isQuotient = first.symbol == Symbol::OpenParen && store_.isInteger(term.head->value) &&
                        tokens_.accept(Symbol::Slash);
      if (term.isQuotient) term.head = quotientOf(*term.head, first);
      if (infinitesimals_.atOne() && tokens_.at(Symbol::Digits, 1)) {
        tokens_.fail(tokens_.peek(),
                     "this looks like a product or a power of a game, which is not defined; for a sum, write "
                     "'+' before it");
      }
    }
    for (; infinitesimals_.atOne() || atTiny(); number.reset()) {
      if (atTiny() && &tokens_.peek() != &first) tokens_.noteGap();
      if (number && number->value == 0 && tokens_.peek().spaced) tokens_.fail(tokens_.peek(), kMissingComma);
      term.suffixes.push_back(atTiny() ? tinyTerm() : infinitesimals_.readRun(first, number));
    }
    const bool operandFollows =
        tokens_.at(Symbol::OpenBrace) || tokens_.at(Symbol::OpenParen) || tokens_.at(Symbol::Name);
    if (operandFollows && tokens_.previous().symbol == Symbol::Star) {
      tokens_.fail(tokens_.previous(),
                   "games cannot be multiplied, and '*' is star; an integer multiple is written 3·G");
    }
    return term;
  }

  Parsed tinyTerm() {
    const Token& sign = tokens_.take();
    const Nested nested(*this, sign);
    Parsed argument;
    if (tokens_.at(Symbol::Subscript)) {
      argument = compose_.number(readCount(tokens_));
    } else if (tokens_.accept(Symbol::Underscore) && tokens_.at(Symbol::OpenBrace)) {
      const Token& open = tokens_.take();
      argument = single(enclosedBody(open), open);
    } else if (atTiny()) {
      argument = tinyTerm();
    } else if (infinitesimals_.atOne()) {
      argument = infinitesimals_.readRun(tokens_.peek(), std::nullopt);
    } else {
      argument = atNumeral(tokens_) ? compose_.number(readNumeral(tokens_).value) : primary();
    }
    const Parsed tiny = compose_.tiny(argument);
    return sign.symbol == Symbol::Tiny || sign.symbol == Symbol::Plus ? tiny : compose_.negative(tiny);
  }

  Parsed primary() {
    calls_.skipPackage();
    if (tokens_.at(Symbol::Name)) return named(tokens_.take());
    if (!tokens_.at(Symbol::OpenBrace) && !tokens_.at(Symbol::OpenParen)) tokens_.unexpected("a game");
    const Token& open = tokens_.take();
    const Body read = enclosedBody(open);
    if (open.symbol == Symbol::OpenBrace && read.bars.empty()) {
      tokens_.fail(open, "these braces hold no bar; a game is written {Left's options | Right's options}");
    }
    if (open.symbol == Symbol::OpenParen) refuseLoneDoubleBar(read);
    return single(read, open);
  }

  Parsed named(const Token& name) {
    const Scope& scope = context_.scope;
    if (const auto found = scope.definitions.find(name.text); found != scope.definitions.end()) {
      if (tokens_.at(Symbol::OpenParen))
        tokens_.fail(name, fmt::format("'{}' is defined as a game here, so it cannot be called", name.text));
      return defined(name, found->second);
    }
    const auto function = std::ranges::find(scope.functions, name.text, &GameFunction::name);
    if (function != scope.functions.end()) {
      // A ruleset's own moves are not those of the canonical form.
      if (function->takes != GameFunction::Takes::Games && !function->isReserved) ++context_.formsChanged;
      const GameId value = calls_.called(name, *function);
      return compose_.computed(value, tokens_.since(name));
    }
    if (isLoopy(name.text))
      tokens_.fail(name,
                   fmt::format("'{}' is not a short game, so no Konane board has that value", name.text));
    std::vector<std::string> known;
    for (const auto& definition : scope.definitions) known.push_back(definition.first);
    for (const GameFunction& other : scope.functions) known.push_back(other.name);
    known.insert(known.end(), {"up", "down", "star", "Tiny", "Miny"});
    tokens_.fail(name, fmt::format("unknown name '{}'{}", name.text, suggestion(name.text, known)));
  }

  Parsed defined(const Token& name, const SourceText& definition) {
    if (const auto found = context_.resolved.find(name.text); found != context_.resolved.end())
      return found->second;
    std::vector<std::string>& chain = context_.resolving;
    if (const auto start = std::ranges::find(chain, name.text); start != chain.end()) {
      tokens_.fail(name, fmt::format("the definitions form a cycle: {} -> {}",
                                     join({start, chain.end()}, " -> "), name.text));
    }
    chain.push_back(name.text);
    const std::size_t positions = context_.reading.positions.size();
    Parsed game = evaluate(context_, definition);
    chain.pop_back();
    // A position has to be recorded each time that it is named.
    if (context_.reading.positions.size() > positions) return game;
    return context_.resolved[name.text] = game;
  }

  class Nested {
   public:
    Nested(Parser& parser, const Token& token) : nesting_(parser.context_.nesting) {
      if (nesting_ >= std::min(kMaxNesting, parser.store_.budget().maxDepth())) {
        parser.tokens_.fail(
            token, Error(LimitKind::Depth, fmt::format("the game is nested more than {} deep", nesting_)));
      }
      ++nesting_;
    }
    ~Nested() { --nesting_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

   private:
    int& nesting_;
  };

  Context& context_;
  GameStore& store_;
  Composer compose_;
  TokenStream tokens_;
  InfinitesimalReader infinitesimals_;
  CallReader calls_;
  std::set<const Token*> switchesOfSums_;  // These signs `+-` stand between two terms.
};

Parsed evaluate(Context& context, const SourceText& source) {
  return interpret(source, [&](const std::string& text) { return Parser(context, text).whole(); });
}

}  // namespace

Reading parseGame(GameStore& store, const SourceText& source, const Scope& scope, ParseOptions options) {
  Context context{store, scope, options, {}, {}, {}};
  const Parsed game = underStepLimit(store.budget(), [&] { return evaluate(context, source); });
  if (options.requireComparison && !context.reading.comparison)
    refuse("a claim is a comparison, as in 'board == *' or '^ > 0'");
  context.reading.game = game.value;
  context.reading.written = game.written;
  return std::move(context.reading);
}

void checkDefinitions(GameStore& store, const Scope& scope) {
  for (const auto& [name, definition] : scope.definitions) {
    const auto function = std::ranges::find(scope.functions, name, &GameFunction::name);
    if (!isFreeName(name) || isLoopy(name) || (function != scope.functions.end() && function->isReserved)) {
      refuse(
          fmt::format(
              "'{}' cannot be defined: a name is a letter, then letters, digits or '_', and is not built in",
              name),
          definition.place);
    }
  }
  Context context{store, scope, {}, {}, {}, {}};
  Allowance(store.budget(), {store.budget().limits().maxSteps, Allowance::Role::StepLimit}).spendOn([&] {
    for (const auto& definition : scope.definitions) evaluate(context, {definition.first, {}});
  });
}

}  // namespace konane
