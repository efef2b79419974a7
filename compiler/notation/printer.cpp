// The printer names what CGSuite names: numbers, ups and nimbers, tinies, the sums and powers of up, and
// switches. It recognizes each by the shape of its canonical form, and prints anything else as its options.
// Options are sorted by the games alone, so equal games print alike in every store.
#include "compiler/notation/printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace konane {
namespace {

struct Signs {
  std::string_view open, close, comma, bar, minus, plusMinus, star, up, down, doubleUp, doubleDown, times;
};
constexpr Signs kText{"{", "}", ",", "|", "-", "+-", "*", "^", "v", "^^", "vv", ""};
constexpr Signs kUnicode{"{", "}", ",", "|", "−", "±", "∗", "↑", "↓", "⇑", "⇓", "·"};
constexpr Signs kLatex{"\\{",           "\\}",     ", ",          " \\mid ",       "-",
                       "\\pm ",         "{\\ast}", "{\\uparrow}", "{\\downarrow}", "{\\Uparrow}",
                       "{\\Downarrow}", "\\cdot"};

// Beyond this, braces are easier to read than bars are to count.
constexpr int kMaxBars = 3;

std::string scripted(std::int64_t number, std::u32string_view digits) {
  std::u32string text;
  for (const char digit : std::to_string(number)) text += digits[digit - '0'];
  return encodeUtf8(text);
}

class Printer {
 public:
  Printer(GameStore& store, Notation notation, std::uint64_t mostBytes)
      : store_(store),
        mostBytes_(mostBytes),
        notation_(notation),
        signs_(notation == Notation::Latex     ? kLatex
               : notation == Notation::Unicode ? kUnicode
                                               : kText) {}

  std::string take() { return std::move(text_); }

  void print(GameId game) {
    const Budget::Level level(store_.budget());
    const Shape& shape = shapeOf(game);
    switch (shape.kind) {
      case Shape::Kind::Word: write(shape.word); break;
      case Shape::Kind::Tiny: printTiny(shape); break;
      case Shape::Kind::Switch: printSwitch(shape.form.left); break;
      case Shape::Kind::Options:
        write(signs_.open);
        printBody(shape);
        write(signs_.close);
    }
  }

  void printForm(const Form& form) {
    write(signs_.open);
    printList(form.left);
    write(signs_.bar);
    printList(form.right);
    write(signs_.close);
  }

 private:
  struct Shape {
    enum class Kind : std::uint8_t { Word, Tiny, Switch, Options } kind = Kind::Word;
    std::string word;  // For a tiny, this is the number before it.
    Form form;         // A tiny has its argument here, on the side that it favours.
    int bars = 1;
  };

  void write(std::string_view piece) {
    text_ += piece;
    if (text_.size() > mostBytes_) {
      throw Error(LimitKind::Printed,
                  fmt::format("the value would print as more than {}", counted(mostBytes_, "byte")));
    }
  }

  const Shape& shapeOf(GameId game) {
    if (const auto found = shapes_.find(game); found != shapes_.end()) return found->second;
    const Budget::Level level(store_.budget());
    return shapes_[game] = notation_ == Notation::Braces ? plainShape(game) : namedShape(game);
  }

  Shape plainShape(GameId game) {
    if (store_.isInteger(game)) return {Shape::Kind::Word, store_.stop(game, Player::Left).text(), {}};
    // The text of *n doubles with each n: refuse before listing a million options.
    if (const NumberUpStar* value = store_.numberUpStar(game); value != nullptr && value->star > 64) {
      throw Error(LimitKind::Printed,
                  fmt::format("*{} in braces would print as more than 2^64 bytes", value->star));
    }
    return {Shape::Kind::Options, {}, sortedForm(game)};
  }

  Form sortedForm(GameId game) {
    return {store_.sortedOptions(game, Player::Left), store_.sortedOptions(game, Player::Right)};
  }

  Shape namedShape(GameId game) {
    if (const NumberUpStar* value = store_.numberUpStar(game))
      return {Shape::Kind::Word, wordFor(*value), {}};
    for (const Player player : kPlayers) {
      if (auto shape = tinyShape(game, player)) return *shape;
      if (auto word = upFamilyWord(game, player)) return {Shape::Kind::Word, *word, {}};
    }
    if (store_.stop(game, Player::Left) == -store_.stop(game, Player::Right) && store_.negate(game) == game) {
      return {Shape::Kind::Switch, {}, sortedForm(game)};
    }
    Shape shape{Shape::Kind::Options, {}, sortedForm(game)};
    for (const Player player : kPlayers) {
      if (const Shape* inner = inlined(shape.form[player]))
        shape.bars = std::max(shape.bars, inner->bars + 1);
    }
    return shape;
  }

  /// Gives the shape of a side's only option, if that can do without braces of its own.
  const Shape* inlined(const GameIds& side) {
    if (notation_ == Notation::Braces || side.size() != 1) return nullptr;
    const Shape& shape = shapeOf(side[0]);
    return shape.kind == Shape::Kind::Options && shape.bars < kMaxBars ? &shape : nullptr;
  }

  std::optional<GameId> onlyOption(GameId game, Player player) {
    if (store_.numberUpStar(game) != nullptr || store_.options(game, player).size() != 1) return std::nullopt;
    return store_.options(game, player)[0];
  }

  /// Recognizes {x || x | x - G}, which is x + Tiny(G).
  std::optional<Shape> tinyShape(GameId game, Player player) {
    const auto base = onlyOption(game, player);
    const auto threat = onlyOption(game, opponent(player));
    if (!base || !threat || !store_.isNumber(*base) || onlyOption(*threat, player) != base)
      return std::nullopt;
    const auto follow = onlyOption(*threat, opponent(player));
    if (!follow) return std::nullopt;
    const GameId argument =
        player == Player::Left ? store_.subtract(*base, *follow) : store_.subtract(*follow, *base);
    if (store_.stop(argument, Player::Left) <= 0 || store_.stop(argument, Player::Right) < 0)
      return std::nullopt;
    Shape shape{Shape::Kind::Tiny, prefixFor(store_.stop(*base, player)), {}};
    shape.form[player] = {argument};
    return shape;
  }

  /// Finds the n for which the game, as `player` sees it, is x + ↑^[n], plus ∗ if `starred`. Gives 0 if there
  /// is none.
  std::int64_t upSumLength(GameId game, Player player, Dyadic base, bool starred) {
    const GameId plain = store_.number(base);
    const GameId star = store_.make(NumberUpStar{base, 0, 1});
    const GameId first = store_.make(NumberUpStar{base, signOf(player), starred ? 1 : 0});
    std::int64_t length = 1;
    for (; game != first; ++length) {
      if (onlyOption(game, opponent(player)) != (starred ? plain : star)) return 0;
      GameIds options = store_.options(game, player);
      if ((starred && std::erase(options, plain) == 0) || options.size() != 1) return 0;
      game = options[0];
    }
    return length;
  }

  std::optional<std::string> upFamilyWord(GameId game, Player player) {
    const Dyadic base = store_.stop(game, player);
    const auto reply = onlyOption(game, opponent(player));
    if (!reply || base != store_.stop(game, opponent(player))) return std::nullopt;
    const bool latex = notation_ == Notation::Latex;
    const std::string arrow = prefixFor(base) + std::string(player == Player::Left ? signs_.up : signs_.down);
    for (const bool starred : {false, true}) {
      if (const std::int64_t length = upSumLength(game, player, base, starred)) {
        return arrow + (latex ? fmt::format("^{{[{}]}}", length) : fmt::format("[{}]", length)) +
               std::string(starred ? signs_.star : "");
      }
    }
    // ↑^n is {0 | ↓^[n-1] ∗}.
    if (onlyOption(game, player) != store_.number(base)) return std::nullopt;
    const std::int64_t power = upSumLength(*reply, opponent(player), base, true) + 1;
    if (power == 1) return std::nullopt;
    if (notation_ == Notation::Unicode) return arrow + scripted(power, U"⁰¹²³⁴⁵⁶⁷⁸⁹");
    return arrow + (latex ? fmt::format("^{{{}}}", power) : fmt::format("<{}>", power));
  }

  [[nodiscard]] std::string numberText(Dyadic number) const {
    if (number < 0) return std::string(signs_.minus) + numberText(-number);
    if (number.isInteger() || notation_ == Notation::Text) return number.text();
    if (notation_ == Notation::Latex)
      return fmt::format("\\frac{{{}}}{{{}}}", number.numerator(), number.denominator());
    if (number > 1 || number.exponent() > 3) return number.text();
    return encodeUtf8(std::u32string(1, U"0⅛¼⅜½⅝¾⅞"[number.numerator() << (3 - number.exponent())]));
  }

  [[nodiscard]] std::string prefixFor(Dyadic number) const { return number == 0 ? "" : numberText(number); }

  [[nodiscard]] std::string wordFor(const NumberUpStar& value) const {
    if (value.isNumber()) return numberText(value.number);
    std::string word = prefixFor(value.number);
    const std::int64_t count = std::abs(value.ups);
    const std::string_view arrow = value.ups > 0 ? signs_.up : signs_.down;
    const bool text = notation_ == Notation::Text;
    // 2*3 and 2^3 would look like a product and a power.
    if (!word.empty() && (count > 2 ? !text || value.ups > 0 : text && count == 0 && value.star > 1))
      word += '+';
    if (count == 1) word += arrow;
    if (count == 2) word += value.ups > 0 ? signs_.doubleUp : signs_.doubleDown;
    if (count > 2)
      word += text ? fmt::format("{}{}", arrow, count) : fmt::format("{}{}{}", count, signs_.times, arrow);
    if (count > 2 && !text && value.star > 0) word += '+';
    if (value.star > 0) word += signs_.star;
    if (value.star > 1) word += std::to_string(value.star);
    return word;
  }

  void printTiny(const Shape& shape) {
    const bool tiny = !shape.form.left.empty();
    const GameId argument = tiny ? shape.form.left[0] : shape.form.right[0];
    write(shape.word);
    if (notation_ == Notation::Unicode && store_.isInteger(argument)) {
      write((tiny ? "⧾" : "⧿") + scripted(store_.stop(argument, Player::Left).numerator(), U"₀₁₂₃₄₅₆₇₈₉"));
      return;
    }
    if (notation_ == Notation::Latex) write(tiny ? "+_{" : "-_{");
    if (notation_ == Notation::Unicode) write(tiny ? "⧾(" : "⧿(");
    if (notation_ == Notation::Text) write(tiny ? "Tiny(" : "Miny(");
    print(argument);
    write(notation_ == Notation::Latex ? "}" : ")");
  }

  void printSwitch(const GameIds& options) {
    write(signs_.plusMinus);
    const bool list = options.size() > 1;
    const bool bare =
        !list && (store_.isNumber(options[0]) || shapeOf(options[0]).kind == Shape::Kind::Options);
    if (!bare) write(list ? signs_.open : "(");
    printList(options);
    if (!bare) write(list ? signs_.close : ")");
  }

  void printList(const GameIds& games) {
    for (const GameId& game : games) {
      if (&game != games.data()) write(signs_.comma);
      print(game);
    }
  }

  void printBody(const Shape& shape) {
    for (const Player player : kPlayers) {
      if (player == Player::Right) printBars(shape.bars);
      if (const Shape* inner = inlined(shape.form[player])) {
        printBody(*inner);
      } else {
        printList(shape.form[player]);
      }
    }
  }

  void printBars(int count) {
    if (count == 1) return write(signs_.bar);
    if (notation_ == Notation::Latex) return write(count == 2 ? " \\parallel " : " \\mid\\mid\\mid ");
    write(std::string(count, '|'));
  }

  GameStore& store_;
  std::uint64_t mostBytes_;
  Notation notation_;
  const Signs& signs_;
  std::map<GameId, Shape> shapes_;
  std::string text_;
};

}  // namespace

std::string printGame(GameStore& store, GameId game, Notation notation) {
  Printer printer(store, notation, store.budget().limits().maxPrinted);
  printer.print(game);
  return printer.take();
}

std::optional<std::string> shortTextOf(GameStore& store, GameId game, std::size_t mostBytes) {
  try {
    Printer printer(store, Notation::Text, mostBytes);
    printer.print(game);
    return printer.take();
  } catch (const Error& error) {
    if (error.limit() != LimitKind::Printed) throw;
    return std::nullopt;
  }
}

std::string printForm(GameStore& store, const Form& form, Notation notation) {
  Printer printer(store, notation, store.budget().limits().maxPrinted);
  printer.printForm(form);
  return printer.take();
}

}  // namespace konane
