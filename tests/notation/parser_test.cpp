#include "tests/support/fixture.hpp"

namespace konane {
namespace {

class Parsing : public WithGames {
 protected:
  void expectEqual(const Cases& cases) {
    for (const auto& [written, plain] : cases) {
      std::string found;
      const std::string refusal = refusalOf([&, &written = written] { found = text(game(written)); });
      EXPECT_EQ(found, text(game(plain))) << written << " " << refusal;
    }
  }
  void expectRefused(const Cases& cases) {
    for (const auto& [written, message] : cases) {
      EXPECT_EQ(refusalOf([&, &written = written] { game(written); }), message) << written;
    }
  }
};

TEST_F(Parsing, ReadsWhatCgSuitePrints) {
  expectEqual({{"1*", "{1|1}"},
               {"^", "{0|{0|0}}"},
               {"^^", "{0|{0,{0|0}|0}}"},
               {"^3", "^+^+^"},
               {"73/16v9*8", "73/16 - ^9 + *8"},
               {"^[1]", "^"},
               {"^[2]", "{^|*}"},
               {"^[2]*", "{^|*} + *"},
               {"^<2>", "{^|*} - ^"},
               {"v[3]", "-{{^|*}|*}"},
               {"v<2>", "^ - {^|*}"},
               {"+-1/2", "{1/2|-1/2}"},
               {"+-(1*)", "{{1|1}|{-1|-1}}"},
               {"+-{1,1*}", "{1,1*|-1,-1*}"},
               {"+-{2|1}", "{{2|1}|{-1|-2}}"},
               {"3+-1", "{4|2}"},
               {"3 + -1", "2"},
               {"-1^", "{-1|{-1|-1}}"},
               {"Tiny(2)", "{0|{0|-2}}"},
               {"9Tiny({2|1})", "9 + {0|{0|{-1|-2}}}"},
               {"Miny(1/4)", "{{1/4|0}|0}"},
               {"{3||2|1}", "{3|{2|1}}"},
               {"{4|3||2|||1}", "{{{4|3}|2}|1}"}});
}

TEST_F(Parsing, ReadsWhatBooksPrint) {
  expectEqual({{"↑∗", "^*"},
               {"⇓", "v+v"},
               {"⇑∗", "^^*"},
               {"±1", "{1|-1}"},
               {"−½", "-1/2"},
               {"-1½", "-3/2"},
               {"¾", "3/4"},
               {"0.75", "3/4"},
               {"6/8", "3/4"},
               {"{|}", "0"},
               {"{·|0}", "-1"},
               {"1|0", "{1|0}"},
               {"up star", "^*"},
               {"down", "v"},
               {"3·^", "^3"},
               {"1:*", "{0,1|1}"},
               {"*:1", "^*"},
               {"↑²", "^<2>"},
               {"+_2", "Tiny(2)"},
               {"-_2", "Miny(2)"},
               {"⧾₂", "Tiny(2)"},
               {"⧿1", "Miny(1)"},
               {"{0‖0∣−2}", "Tiny(2)"},
               {"1/(2^3)", "1/8"},
               {"{1,\u00a0*\n|\r\n0}", "{1,*|0}"},
               {"2·1:1", "4"},
               {"1+2·*", "1"},
               {"-1:1", "-1/2"}});
}

TEST_F(Parsing, ReadsLatex) {
  expectEqual({{R"($\{0, \uparrow *, \pm 1 \mid -1, \{* \mid -1\}\}$)", "{0,^*,+-1|-1,{*|-1}}"},
               {R"(\frac{1}{2})", "1/2"},
               {R"(1\tfrac12)", "3/2"},
               {R"(-1\tfrac12)", "-3/2"},
               {R"(\frac{1}{2^3})", "1/8"},
               {R"(\uparrow^2)", "^<2>"},
               {R"(\Uparrow\ast)", "^^*"},
               {R"({\uparrow}{\ast})", "^*"},
               {R"(\left\{ 1 \,\middle|\, 0 \right\})", "{1|0}"},
               {R"(\{2 \| 1 | 0\})", "{2|{1|0}}"},
               {R"(\{2 \mid | 1 \mid 0\})", "{2|{1|0}}"}});
}

TEST_F(Parsing, NotesHowADoubtfulFormWasRead) {
  expectEqual({{"2*3", "2 + *3"}, {"2^10", "2 + ^10"}});
  using Notes = std::vector<std::string>;
  const auto notesOf = [&](const char* written) { return parseGame(store, {written, {}}).notes; };
  EXPECT_EQ(notesOf("2*3"), Notes{"'2*3' is read as a sum, as CGSuite prints it: 2+*3, not a product"});
  EXPECT_EQ(notesOf("2^10"), Notes{"'2^10' is read as a sum, as CGSuite prints it: 2+^10, not a power"});
  EXPECT_EQ(notesOf("2+*3"), Notes{});
}

TEST_F(Parsing, RefusesAnAmbiguousFormWithBothSpellings) {
  expectRefused({
      {"3^2", "1:2: '3^2' is ambiguous: write 9 for the power, or 3+^2 for a sum with ups"},
      {"1/2^3", "1:4: '1/2^3' is ambiguous: write 1/(2^3) for a power, or 1/2+^3 for a sum with ups"},
      {"3*^", "1:2: '3*^' is ambiguous: write 3·^ for the multiple, or 3^* for the sum"},
      {"+-1^", "1:1: '+-1^' is ambiguous: write +-(1^) or (+-1)+^"},
      {"↑2", "1:1: '↑2' is ambiguous: write ↑² for the square, or 2·↑ for the double"},
      {"2 * 3", "1:3: this is ambiguous: write 2·3 for the product, or 2+*3 for the sum"},
  });
}

TEST_F(Parsing, RefusesWithTheReasonAndThePlace) {
  expectRefused({
      {"{3|2|1}",
       "1:5: two runs of bars are equally long, so neither splits first; add braces or lengthen one"},
      {"1/3", "1:1: '1/3' is not a short game: its denominator is not a power of 2"},
      {"{0|\n 0.1}", "2:2: '0.1' is not a short game: its denominator is not a power of 2"},
      {"1/0", "1:1: division by zero"},
      {"*-8", "1:1: a nimber cannot be negative; to subtract, put spaces around the '-'"},
      {"{↑|{0|0}", "1:1: this '{' is never closed"},
      {"{↑|0}}", "1:6: this '}' has no '{' to close"},
      {"Tny(2)", "1:1: unknown name 'Tny'; did you mean 'Tiny'?"},
      {"{on|0}", "1:2: 'on' is not a short game, so no Konane board has that value"},
      {"dud", "1:1: 'dud' is not a short game, so no Konane board has that value"},
      {"^·*", "1:2: games cannot be multiplied; only an integer may stand before '·', as in 3·^"},
      {"{1|0}*{1|0}", "1:6: games cannot be multiplied, and '*' is star; an integer multiple is written 3·G"},
      {"{1,2}", "1:1: these braces hold no bar; a game is written {Left's options | Right's options}"},
      {"1 2", "1:3: expected an operator or the end, but found '2'"},
      {"1 == 1", "1:3: a comparison is not a game; only 'eval' answers it"},
      {"", "1:1: the game is empty"},
  });
}

TEST_F(Parsing, AnswersComparisons) {
  for (const auto& [relation, answers] : Cases{{"==", "0100"},
                                               {"!=", "1011"},
                                               {"<", "1000"},
                                               {"<=", "1100"},
                                               {">", "0010"},
                                               {">=", "0110"},
                                               {"<>", "0001"},
                                               {"<|", "1001"},
                                               {"⧏", "1001"},
                                               {"\\lhd", "1001"},
                                               {"|>", "0011"},
                                               {"⧐", "0011"},
                                               {"\\rhd", "0011"}}) {
    std::string found;
    for (const char* left : {"v", "*+*", "^", "^*"}) {
      const SourceText question{fmt::format("{} {} 0", left, relation), {}};
      const Reading reading = parseGame(store, question, {}, {.allowComparison = true});
      found += holds(reading.comparison->relation, store.compare(reading.game, reading.comparison->right))
                   ? '1'
                   : '0';
    }
    EXPECT_EQ(found, answers) << relation;
  }
}

TEST_F(Parsing, ResolvesDefinitionsInAnyOrder) {
  const Scope scope{{{"A", {"{B|0}", {}}}, {"B", {"1*", {}}}}, {}};
  EXPECT_EQ(parseGame(store, {"A + B", {}}, scope).game, game("{2|1*}"));
}

TEST_F(Parsing, RefusesCyclesAndShadowing) {
  const Scope cycle{{{"A", {"{B|0}", {}}}, {"B", {"-A", {}}}}, {}};
  EXPECT_EQ(refusalOf([&] { checkDefinitions(store, cycle); }),
            "1:2: the definitions form a cycle: A -> B -> A");
  for (const char* name : {"up", "v", "v2", "Tiny", "on", "2x"}) {
    EXPECT_TRUE(contains(refusalOf([&] {
                           checkDefinitions(store, {{{name, {"1", {}}}}, {}});
                         }),
                         "cannot be defined"));
  }
}

}  // namespace
}  // namespace konane
