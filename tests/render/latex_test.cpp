// TikZ output is judged by pdflatex, which `./run-tests --all` installs.
#include "base/unicode.hpp"
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Latex : public CommandTest {
 protected:
  void succeed(const std::string& script) const {
    const Outcome outcome = shell.run("set -e\n" + script);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }
};

class Pdflatex : public Latex {
 protected:
  void SetUp() override {
    if (shell.run("command -v pdflatex && kpsewhich tikz.sty").status != 0)
      GTEST_SKIP() << "there is no pdflatex with TikZ";
  }

  /// Compiles an article with this body, and gives its log.
  [[nodiscard]] std::string logOf(const std::string& body) const {
    shell.write("article.tex",
                R"(\documentclass{article}\usepackage{tikz}\begin{document})" + body + R"(\end{document})");
    succeed("pdflatex -halt-on-error article.tex");
    return shell.read("article.log");
  }
};
using SlowPdflatex = Pdflatex;

TEST_F(Latex, TikzKeepsATitleAsTextAndSetsValuesAsMathematics) {
  succeed(R"(konane compile -e '{^*|-1/2}' --annotate --title '50% & <b> \input{x}_1' -o a.tex
             konane render -b .xo. --title-latex '$G^L_1$' -o b.tex)");
  EXPECT_FALSE(contains(shell.read("a.tex"), R"(\input{x})"));
  EXPECT_TRUE(contains(shell.read("a.tex"), R"(50\% \&)"));
  EXPECT_TRUE(contains(shell.read("a.tex"), R"(\uparrow)"));
  EXPECT_TRUE(contains(shell.read("b.tex"), "$G^L_1$"));
}

TEST_F(Pdflatex, CompilesEveryKindOfFigure) {
  shell.write("paper.tex", R"(\documentclass{article}\usepackage{tikz}\begin{document}
      \input{board}\par\input{thermograph}\par\input{figure-05}\par\input{figure-06}\par\input{figure-10}
      \end{document})");
  succeed(R"(konane compile -e '{Tiny(2),^<2>*|-1/2,+-1}' --annotate --show-value -o board.tex \
               --title '50% & <b> \input{x}_1 #$~^ é'
             konane eval '{3|{1|-2}}' -o thermograph.tex
             konane compile $SOURCE/specs/paper/figure-{05,06,10}.yaml -o '{name}.tex'
             konane compile $SOURCE/specs/example.yaml --standalone --theme dark -o alone.tex
             pdflatex -halt-on-error paper.tex
             pdflatex -halt-on-error alone.tex)");
  EXPECT_TRUE(shell.read("paper.pdf").starts_with("%PDF"));
  EXPECT_TRUE(shell.read("alone.pdf").starts_with("%PDF"));
}

TEST_F(Pdflatex, SetsThePapersThirteenFiguresWithNoOverfullBox) {
  const Outcome drawn = shell.run("konane compile $SOURCE/specs/paper/*.yaml");
  EXPECT_EQ(drawn.err, "");
  succeed("pdflatex -halt-on-error -output-directory out $SOURCE/specs/paper/figures.tex");
  EXPECT_EQ(run(R"(grep -c 'contentsline {figure}' out/figures.aux)"), "13\n");
  EXPECT_EQ(run("grep -i 'overfull\\|too large\\|missing character' out/figures.log"), "exit 1");
}

TEST_F(Pdflatex, SetsTheNoteOnRulesetsOnTwoPages) {
  EXPECT_EQ(shell.run("konane compile $SOURCE/specs/note/positions.yaml").err, "");
  succeed("pdflatex -halt-on-error -output-directory out $SOURCE/specs/note/note.tex");
  EXPECT_TRUE(contains(shell.read("out/note.log"), "(2 pages"));
  EXPECT_EQ(run("grep -i 'overfull\\|too large\\|missing character' out/note.log"), "exit 1");
  EXPECT_EQ(run("for proof in out/*.proof; do konane-check $proof | tail -n 1; done"),
            "proved\nproved\nproved\n");
}

TEST_F(Pdflatex, FindsTheWidthThatWasAskedFor) {
  succeed(R"(konane compile -e '*2' -o pt.tex --width 345pt
             konane compile -e '*2' -o bp.tex --width 345bp
             konane compile -e '*3' -o usual.tex --annotate)");
  const std::string log = logOf(R"(\input{pt}\par\input{usual}\par\sbox0{\input{pt}}\typeout{[\the\wd0]})");
  EXPECT_TRUE(contains(log, "[345.0pt]"));
  EXPECT_FALSE(contains(log, "Overfull"));
  EXPECT_TRUE(contains(logOf(R"(\input{bp})"), "Overfull \\hbox (1.29"));
}

TEST_F(Pdflatex, TakesAnyCharacterInACaption) {
  // Each stands alone, since one that pdflatex lacks turns its whole line into outlines.
  std::string spec = "figure: {coordinates: false, letters: false, columns: 20}\npanels:\n";
  std::u32string characters = U"ȘșȚț–—‘’“”†‡•…€‚„‹›αЖ↑∗≤ʻ₂\u0085";
  for (char32_t character = U'!'; character < 0x180; character = character == U'~' ? 0xA0 : character + 1)
    characters += character;
  for (const char32_t character : characters)
    spec += fmt::format("  - {{board: ., figure: {{caption: \"a\\u{:04X}\"}}}}\n",
                        static_cast<unsigned>(character));
  shell.write("all.yaml", spec);
  succeed("konane render all.yaml -o all.tex");
  EXPECT_FALSE(contains(logOf(R"(\input{all})"), "Missing character"));
  for (const char* kept : {"ą", "«", "þ", "Đ"}) EXPECT_TRUE(contains(shell.read("all.tex"), kept));
  EXPECT_EQ(run("konane render -b . --caption 'αβ' -o a.tex >/dev/null"),
            "! note: pdflatex lacks a character of 'αβ', so it is drawn as outlines\n");
}

TEST_F(Pdflatex, SetsStarSix) {
  EXPECT_EQ(run("konane compile -e '*6' --no-verify --annotate -o six.tex >/dev/null"), "");
  EXPECT_TRUE(contains(logOf(R"(\input{six})"), "Output written"));
}

TEST_F(SlowPdflatex, AWarningComesBeforeItsMemoryRunsOut) {
  const auto drawRows = [&](int rows) {
    return run(fmt::format("yes {} | head -n {} | konane render - -o full.tex >/dev/null",
                           std::string(300, 'o'), rows));
  };
  EXPECT_EQ(drawRows(102), "");
  EXPECT_TRUE(contains(logOf(R"(\input{full})"), "Output written"));
  EXPECT_TRUE(contains(drawRows(108), "may exceed pdflatex's memory; write a .pdf for \\includegraphics"));
}

}  // namespace
}  // namespace konane
