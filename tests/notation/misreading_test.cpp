// Each spelling here could answer another question than the one that was asked.
#include "compiler/game/families.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

class Misreading : public WithGames {
 protected:
  /// Gives the game or the answer, then any notes after " # ", or else the refusal after "refused: ".
  std::string reading(const std::string& written) {
    try {
      const Reading read = parseGame(store, {written, {}}, {}, {.allowComparison = true});
      const auto& comparison = read.comparison;
      std::string result = !comparison ? text(read.game)
                           : holds(comparison->relation, store.compare(read.game, comparison->right))
                               ? "true"
                               : "false";
      for (const std::string& note : read.notes) result += " # " + note;
      return result;
    } catch (const Error& error) {
      return std::string("refused: ") + error.what();
    }
  }
  void expectRead(const Cases& cases) {
    for (const auto& [written, expected] : cases) EXPECT_EQ(reading(written), expected) << written;
  }
  void expectRefused(std::initializer_list<const char*> spellings, const char* reason) {
    for (const char* written : spellings)
      EXPECT_TRUE(reading(written).starts_with("refused: ") && contains(reading(written), reason))
          << written << ": " << reading(written);
  }
};

TEST_F(Misreading, LessOrConfusedIsAComparison) {
  expectRead({{"0 <| *", "true"},
              {"* |> 0", "true"},
              {"0<|*", "true"},
              {"1 ⧏ 0", "false"},
              {"0 \\rhd 1", "false"},
              {"1| >= 2", "true"},
              {"1|>=2", "true"}});
  expectRefused({"0 < | *", "0 <|| *", "* ||> 0", "* \\mid > 0", "0 <\\!| *"},
                "a bar beside this comparison is ambiguous");
}

TEST_F(Misreading, ALoneDoubleBarIsRefusedWithBothMeanings) {
  expectRefused({"* || 0", "* ‖ 0", "* \\parallel 0", "(* || 0)", "$* \\| 0$"},
                R"(write * <> 0 for "confused with", or {*|0} for the game)");
  expectRead({{"{* || 0}", "v"}, {"0||0|-2", "Tiny(2)"}});
}

TEST_F(Misreading, ANegativePowerIsRefused) {
  expectRefused({"2^-1", "1/2^-3", "2^+1", "(2)^-1"}, "a power is written as a fraction");
  expectRefused({"\\uparrow^-1", "↑^-1", "\\ast^2", "↑^↑"}, "ambiguous");
  expectRead({{"2^ - 1", "1^"}, {"^-1", "-1^"}});
}

TEST_F(Misreading, ASpaceWithinAnOptionIsAMissingComma) {
  expectRefused(
      {"{0 *|0}", "{* ^|0}", "{1 -1|0}", "{0|1 +1}", "{0 +-1|0}", "{* 2|0}", "{1 Tiny(2)|0}", "{1 ½|0}",
       "0 *|0", "{{1|0} *|0}", "+-{1 *}", "{↑ ∗|0}", "{1\n-1|0}", "\\{0 \\ast \\mid 0\\}", "{1|{1 -1|0}}"},
      "a comma is probably missing");
  expectRead({{"{1 - 1|0}", "*"},
              {"{1-1|0}", "*"},
              {"{(1 -1)|0}", "*"},
              {"1 -1", "0"},
              {"^ *", "^*"},
              {"{up star|-1}", "{^*|-1}"},
              {"\\{\\uparrow * \\mid -1\\}", "{^*|-1}"},
              {"\\{1 \\ast \\mid 0\\}", "{1*|0}"},
              {"{3 +- 1|0}", "{4|2||0}"}});
}

TEST_F(Misreading, WhatLooksLikeAProductOrAPowerIsRefused) {
  expectRefused({"^ * ^", "^*^", "{1|0}*^", "^ * 2", "*2 * 3", "2 * -1", "2 ∗ 3", "\\uparrow2",
                 "\\downarrow 2", "{\\uparrow}2"},
                "ambiguous");
}

TEST_F(Misreading, ACommaThatGroupsDigitsIsNoticed) {
  expectRefused({"{1,000|0}", "{0|-12,050}", "{0,05|1}"}, "write a number without commas");
  expectRead({{"{1,500|0}", "{500|0} # '1,500' is read as two options, not as one number"},
              {"{1, 500|0}", "{500|0}"},
              {"{250,250*|0}", "{250,250*|0}"}});
}

TEST_F(Misreading, ARaisedStarIsAStar) {
  expectRead({{"\\uparrow^*", "^*"},
              {"\\uparrow^{*}", "^*"},
              {"\\uparrow^\\ast", "^*"},
              {"\\Downarrow^{\\ast}", "vv*"},
              {"↑^*", "^*"},
              {"1^\\ast", "1*"},
              {"\\frac12^{*}", "1/2*"},
              {"1^*", "1^*"},
              {"^^*", "^^*"},
              {"\\{0, ^* \\mid -1\\}", "{0,^*|-1}"}});
  expectRefused({"$1^*$", "\\frac12^*"}, "ambiguous");
}

TEST_F(Misreading, ADefensibleReadingGetsANote) {
  for (const auto& [written, start] : Cases{{"*2*4", "*6 # nimbers side by side"},
                                            {"4·↑*", "^4 # '4·↑*' multiplies the star too"},
                                            {"2 \\ast 3", "2+*3 # "},
                                            {"\\uparrow3", "^3 # "}})
    EXPECT_TRUE(reading(written).starts_with(start)) << reading(written);
  expectRead({{"4·↑+*", "^4*"}, {"4·(↑*)", "^4"}});
}

TEST_F(Misreading, OrdinarySpellingsAreRead) {
  expectRead({{"⧾⧾⧾1", "^"},
              {"+_+_+_1", "^"},
              {"⧿⧾0", "v"},
              {"\\mathord{\\uparrow}", "^"},
              {"\\mathord{\\uparrow}\\mathbin{\\ast}", "^*"},
              {"\\ensuremath{\\{2 \\mid {1|0}\\}}", "{2||1|0}"},
              {"\\frac{-1}{2}", "-1/2"},
              {"-\\frac{1}{-2}", "1/2"},
              {"\\Bigg\\{ 1 \\Bigg| 0 \\Bigg\\}", "{1|0}"},
              {"\\left\\{\\left. 1 \\right| 0\\right\\}", "{1|0}"},
              {"*(3+5)", "*8"},
              {"{0|1}.", "1/2"},
              {"$\\uparrow$.", "^"},
              {"3.", "3"},
              {"^ > 0.", "true"}});
  expectRefused({"*(1/2)", "*(-1)"}, "the heap of a nimber is a whole number");
  expectRefused({"2*(3+5)"}, "games cannot be multiplied");
  expectRefused({"1\\frac{-1}{2}"}, "a mixed number cannot have a negative fraction");
}

/// Writes games with a spelling drawn at random for every sign.
class RandomWriter {
 public:
  explicit RandomWriter(GameStore& store) : store_(store) {}

  std::string write(GameId game) {
    const NumberUpStar* value = store_.numberUpStar(game);
    if (value != nullptr && (store_.isInteger(game) || random_.below(4) != 0)) return named(*value);
    const bool latex = random_.below(2) == 0;
    std::string text = latex ? any({"\\{", "\\left\\{", "\\bigl\\{", "\\Bigg\\{", "\\lbrace "}) : "{";
    for (const Player player : kPlayers) {
      if (player == Player::Right)
        text += space() + any({"|", "∣", "\\mid ", "\\middle|", "\\vert "}) + space();
      std::string list;
      for (const GameId option : store_.options(game, player))
        list += (list.empty() ? "" : "," + any({" ", "\n", "\\, "})) + write(option);
      text += list.empty() ? any({"", "·", "\\cdot "}) : list;
    }
    return text + (latex ? any({"\\}", "\\right\\}", "\\Bigg\\}", "\\rbrace "}) : "}");
  }

  std::string any(const std::vector<std::string>& spellings) {
    return spellings[random_.below(spellings.size())];
  }

 private:
  std::string space() { return any({"", " ", "\u00a0", "\\;", "~"}); }

  std::string named(const NumberUpStar& value) {
    const std::int64_t top = std::abs(value.number.numerator());
    const std::int64_t bottom = value.number.denominator();
    const std::string minus = value.number < 0 ? any({"-", "−", "–"}) : "";
    std::string text =
        bottom == 1
            ? minus + std::to_string(top)
            : any({fmt::format("{}{}/{}", minus, top, bottom),
                   fmt::format("{}{}/{}", minus, 3 * top, 3 * bottom),
                   fmt::format("\\frac{{{}{}}}{{{}}}", minus, top, bottom),
                   fmt::format("{}\\tfrac{{{}}}{{{}}}", minus, top, bottom),
                   fmt::format("{}{}", minus, static_cast<double>(top) / static_cast<double>(bottom))});
    for (std::int64_t count = 0; count < std::abs(value.ups); ++count) {
      text +=
          " + " + (value.ups > 0
                       ? any({"^", "↑", "up", "\\uparrow ", "{\\uparrow}", "\\mathord{\\uparrow}", "⧾⧾⧾1"})
                       : any({"v", "↓", "down", "\\downarrow ", "(-^)"}));
    }
    if (value.star > 0)
      text += " + " +
              fmt::format(fmt::runtime(any({"*{}", "∗{}", "\\ast_{{{}}}", "*({}+0)", "star{}"})), value.star);
    return text;
  }

  GameStore& store_;
  Random random_{5};
};

TEST_F(Misreading, AGameInAnySupportedSpellingReadsBackTheSame) {
  GameIds games = gamesBornBy(store, 3);
  for (const GameId late : randomGames(store, 5, 300, 6)) games.push_back(late);
  RandomWriter writer(store);
  for (const GameId value : games) {
    const std::string dollar = writer.any({"", "$"});
    const std::string written =
        fmt::format("{0}{1}{0}{2}", dollar, writer.write(value), writer.any({"", "."}));
    ASSERT_EQ(reading(written), text(value)) << written;
  }
}

TEST_F(Misreading, WhatCgsuiteGroupsOtherwiseGetsANote) {
  expectRead({{"3 +- 1:1",
               "{4,{4|2}|2} # '+- 1:1' is read as (+-G):H; after another term, CGSuite reads it as +-(G:H)"},
              {"+-1:1", "{1,+-1|-1}"},
              {"3 +- (1:1)", "{5|1}"},
              {"1:-1:-1", "1/4"},
              {"3/4.Tiny",
               "Tiny(3/4) # '3/4.Tiny' is read as (3/4).Tiny; CGSuite applies the method before it divides"},
              {"(3/4).Tiny", "Tiny(3/4)"}});
}

TEST_F(Misreading, ANumberBeforeATypesetArrowGetsANote) {
  expectRead(
      {{"3↑", "3^ # '3↑' is read as the sum 3 + ↑; for the multiple, write 3·↑"},
       {"2 \\downarrow",
        "2v # '2\\downarrow' is read as the sum 2 + \\downarrow; for the multiple, write 2·\\downarrow"},
       {"3^", "3^"},
       {"1↑", "1^"},
       {"½↑", "1/2^"},
       {"3·↑", "^3"}});
}

TEST_F(Misreading, AMessageQuotesAndAdvisesTruly) {
  EXPECT_TRUE(contains(reading("5·↓*"), "'5·↓*' multiplies the star too, as in 5·(↓*)"));
  expectRefused({"{0^2|-2}", "{0^3|-2}", "\\{0^{2}\\mid -2\\}", "{0²|-2}"},
                "books write {0^2|G} for {0||0|G}");
}

TEST_F(Misreading, ADisplayedFormulaIsItsGame) {
  expectRead({{R"(\[ G = \{0 \mid \ast\}, \])", "^"},
              {"$$H_{n+1} := \\pm 1.$$", "+-1"},
              {"\\begin{equation}\\label{eq:up} % Up.\n  G_1 = \\uparrow\n\\end{equation}", "^"},
              {R"(\begin{align*} G &= \uparrow \\ &\quad + \ast \nonumber \end{align*})", "^*"},
              {"G₁ = {1|0}", "{1|0}"},
              {"G := {1|0};", "{1|0}"},
              {R"(\[ G = \uparrow > 0 \])", "true"}});
  expectRefused({"G == 1", "G > 1"}, "unknown name 'G'");
  expectRefused({R"(\begin{cases} 1 \end{cases})"}, "not in 'cases'");
  const Scope scope{{{"G", {"\\[ G = 1 \\]"}}}};
  EXPECT_TRUE(parseGame(store, {"G = 2"}, scope, {.allowComparison = true}).comparison);
  EXPECT_EQ(text(parseGame(store, {"G"}, scope).game), "1");
  EXPECT_EQ(parseGame(store, {"g = 2"}, scope, {.allowComparison = true}).notes.size(), 1U);
  EXPECT_TRUE(contains(refusalOf([&] {
                         parseGame(store, {"g = 2"}, scope,
                                   {.allowComparison = true, .requireComparison = true});
                       }),
                       "unknown name 'g'"));
}

}  // namespace
}  // namespace konane
