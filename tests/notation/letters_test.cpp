#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class LettersInGames : public WithGames {
 protected:
  std::string reading(const std::string& written) {
    const Scope scope{{{"G_5", {"*n"}}}, {}, {{'n', 5}, {'k', 0}}};
    std::string value;
    const std::string refusal = refusalOf([&] { value = text(parseGame(store, {written}, scope).game); });
    return value.empty() ? refusal : value;
  }
};

TEST_F(LettersInGames, StandForTheirValues) {
  for (const auto& [written, plain] : Cases{{"0.5n", "5/2"},
                                            {"0.25n", "5/4"},
                                            {"10n", "50"},
                                            {"½n", "5/2"},
                                            {"\\frac12n", "5/2"},
                                            {"3n/4", "15/4"},
                                            {"(n+1)/4", "3/2"},
                                            {"-(n-2)/2", "-3/2"},
                                            {"5/(4n)", "1/4"},
                                            {"\\frac{n-6}{2}", "-1/2"},
                                            {"\\frac n 2", "5/2"},
                                            {"^[n-1]", "^[4]"},
                                            {"1/(2^(n+1))", "1/64"},
                                            {"1/(2^n)", "1/32"},
                                            {"\\frac{1}{2^{2n-7}}", "1/8"},
                                            {"*n", "*5"},
                                            {"*2n", "*10"},
                                            {"*(n+1)", "*6"},
                                            {"*_{n-1}", "*4"},
                                            {"^n", "^5"},
                                            {"vn", "v5"},
                                            {"nv", "5v"},
                                            {"-n^", "-5^"},
                                            {"^<n>", "^<5>"},
                                            {"^<2n>", "^<10>"},
                                            {"n·^", "^5"},
                                            {"+-n", "+-5"},
                                            {"G_n", "*5"},
                                            {"{1,k|}", "2"},
                                            {"Tiny(2n)", "Tiny(10)"}})
    EXPECT_EQ(reading(written), text(game(plain))) << written;
}

TEST_F(LettersInGames, AreRefusedWhereTheyHaveTwoReadings) {
  for (const auto& [written, reason] : Cases{{"3/4n", "1:1: '3/4n' is ambiguous: write 3n/4"},
                                             {"2^n", "'2^n' is ambiguous"},
                                             {"1/2^n", "'1/2^n' is ambiguous"},
                                             {"n½", "beside a mixed number"},
                                             {"1½n", "beside a mixed number"},
                                             {"2*n", "'*' is a nimber"},
                                             {"n*2", "'*' is a nimber"},
                                             {"n.5", "found '.5'"},
                                             {"2 n", "found 'n'"},
                                             {"nk", "unknown name 'nk'"},
                                             {"^[k-1]", "1:3: this comes to -1, but it must be 0 or more"}})
    EXPECT_TRUE(contains(reading(written), reason)) << written;
}

TEST_F(LettersInGames, FractionsMayBeWrittenInEveryUsualWay) {
  for (const char* written :
       {"⁵⁄₂", "⁵/₂", "2¹⁄₂", "\\nicefrac{5}{2}", "\\sfrac52", "{5 \\over 2}", "$5\\over2$", "2{1\\over 2}",
        "2 + 3 \\over 2", "{n \\over 2}", "５／２", "-{-5\\over2}"})
    EXPECT_EQ(reading(written), "5/2") << written;
  EXPECT_EQ(reading("\\{ {1\\over2} ｜ ⁻¹⁄₂ \\}"), "+-1/2");
  EXPECT_TRUE(contains(reading("\\{1 \\over 2 \\mid 0\\}"), "in braces of their own"));
}

using LettersInSpecs = CommandTest;

TEST_F(LettersInSpecs, CannotMakeAFalseClaimPass) {
  shell.write("a.yaml", "for: {n: 5..5}\nclaim: '0.5n == 1/4'");
  EXPECT_TRUE(
      contains(run("konane verify a.yaml"), "fails      a.yaml: a-n5: a checked proof shows that 5/2 "));
  shell.write("b.yaml",
              "for: {n: 1..3}\ndefine: {G: '^[n-1]'}\ngames: [{claim: 'G < 1/(2^(n+1))'}, {gadget: "
              "focal-point 0.5n, game: n/2}]");
  EXPECT_EQ(run("konane verify b.yaml | tail -n 1"), "6 claims: 6 hold, 0 fail, 0 undecided\n");
}

}  // namespace
}  // namespace konane
