#include <sstream>

#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class ShippedFiles : public CommandTest {
 protected:
  /// Runs each `$ ` line of a page's console blocks, and expects the lines under it as its output. A YAML
  /// block whose first line is `# NAME.yaml` is saved under that name first.
  void expectPageIsTrue(const std::string& page) {
    shell.run(R"sh(cp -r $SOURCE/specs .; echo 'exec konane "$@"' >run; chmod +x run)sh");
    std::istringstream lines(readSourceFile(page));
    int commands = 0;
    for (std::string fence; std::getline(lines, fence);) {
      if (fence != "```console" && fence != "```yaml") continue;
      std::string block;
      for (std::string line; std::getline(lines, line) && line != "```";) block += line + "\n";
      const std::string first = block.substr(0, block.find('\n'));
      if (first.starts_with("# ") && first.ends_with(".yaml")) shell.write(first.substr(2), block);
      for (std::size_t start = 0; fence == "```console" && start < block.size(); ++commands) {
        const std::size_t commandEnd = block.find('\n', start);
        const std::size_t end = std::min(block.find("\n$ ", start), block.size() - 1) + 1;
        const std::string command = block.substr(start + 2, commandEnd - start - 2);
        EXPECT_EQ(shell.run("exec 2>&1\n" + command).out, block.substr(commandEnd + 1, end - commandEnd - 1))
            << page << ": " << command;
        start = end;
      }
    }
    EXPECT_GT(commands, 0) << page;
  }
};

TEST_F(ShippedFiles, TheReadmesCommandsPrintWhatItShows) { expectPageIsTrue("README.md"); }
TEST_F(ShippedFiles, TheTutorialsCommandsPrintWhatItShows) { expectPageIsTrue("docs/tutorial.md"); }

TEST_F(ShippedFiles, TheReferencesCommandsPrintWhatItShows) {
  std::istringstream pages(
      run("cd $SOURCE; grep -l '^```console' docs/*.md CHANGELOG.md | grep -v tutorial"));
  int count = 0;
  for (std::string page; pages >> page; ++count) expectPageIsTrue(page);
  EXPECT_GT(count, 8);
}

TEST_F(ShippedFiles, TheBuildRefusesANameThatIsDefinedTwice) {
  const auto check = [&](const std::string& first, const std::string& second) {
    shell.write("a.hpp", "namespace konane {\n" + first + "\n}  // namespace konane\n");
    shell.write("b.hpp", "namespace konane {\n" + second + "\n}  // namespace konane\n");
    shell.write("list.cmake", "set(sources a.hpp b.hpp)");
    return shell.run("cmake -DSOURCES=list.cmake -P $SOURCE/cmake/check_definitions.cmake").err;
  };
  EXPECT_TRUE(
      contains(check("struct Setting {\n};", "enum class Setting : int { A };"), "Setting is defined twice"));
  EXPECT_TRUE(
      contains(check("inline constexpr int kMost = 1;", "inline constexpr int kMost{2};"), "kMost is"));
  EXPECT_TRUE(contains(check("inline int f(int a) { return 1; }", "inline int f(int b) {\n}"), "f(int) is"));
  EXPECT_EQ(check("inline int f(int a) { return 1; }\nclass A;", "inline int f(char a) {}\nclass A {};"), "");
  EXPECT_EQ(check("class A {};", "namespace {\nclass A {};\n}  // namespace"), "");
}

TEST_F(ShippedFiles, TheManualsTableOfFoldersIsTheBuilds) {
  // This lists the "uses" of each module, once from the CMake files and once from the manual.
  const std::string built = run(R"(cat $SOURCE/{base,layout,render,compiler}/CMakeLists.txt | tr '\n' ' ' |
      grep -o 'konane_module([^)]*' | sed -E 's/ +(LIBRARIES|EXCEPT).*//; s/.*USES |.*FOLDERS [^ ]*$//; s/ +/, /g')");
  EXPECT_EQ(run(R"(sed -nE 's/^\| `[a-z_/]+\/` \|.*\| ?(.*) \|$/\1/p' $SOURCE/docs/architecture.md)"), built);
  EXPECT_TRUE(contains(built, "\nbase, board, game, solver\n"));
}

TEST_F(ShippedFiles, EverySpecVerifiesAndDraws) {
  const Outcome verified = shell.run("konane verify $SOURCE/specs");
  EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
  EXPECT_EQ(run("konane compile $SOURCE/specs/{example,day-2,several,paper/*}.yaml >/dev/null && ls "
                "out/figure-*.pdf | wc -l"),
            "13\n");
}

TEST_F(ShippedFiles, AGadgetOfTheUsersOwnIsCheckedAndDrawnInUnderTwentyLines) {
  EXPECT_EQ(run("konane verify $SOURCE/specs/own-gadget 2>/dev/null | tail -n 1"),
            "20 claims: 20 equal, 0 differ, 0 undecided\n");
  EXPECT_EQ(run("konane compile $SOURCE/specs/own-gadget/gadget.yaml --entry figure --json | jq -c "
                "'[.panels[].stones, .outputs[]]'"),
            "[4,7,10,\"out/comb.pdf\"]\n");
  EXPECT_LT(std::ranges::count(readSourceFile("specs/own-gadget/gadget.yaml"), '\n'), 20);
}

TEST_F(ShippedFiles, APageIsTheSameAloneInABatchAndFromAFrozenSpec) {
  EXPECT_EQ(run(R"(printf '*3\n^*\n' | konane compile --batch - --threads 1 -o '{name}.html' >/dev/null
                   konane compile -e '^*' -o alone.html -o a.yaml >/dev/null; konane render a.yaml -o frozen.html >/dev/null
                   cmp 2.html alone.html; cmp frozen.html alone.html; konane render -b xo. --rotate 90 -o a.html)"),
            "wrote a.html\n! note: the figure option 'rotate' has no effect: a page chooses its own look, "
            "and takes only a "
            "title, a caption and the moves to show\n");
}

TEST_F(ShippedFiles, TheSchemaIsUpToDate) {
  EXPECT_EQ(run("konane generate schema | diff - $SOURCE/specs/konane.schema.json"), "");
}

// The files of tests/stored are what users have kept. They are never edited.
TEST_F(ShippedFiles, FilesOfEveryReleasedFormatStillOpen) {
  EXPECT_EQ(run("konane verify $SOURCE/tests/stored 2>&1 | tail -n 1"),
            "14 claims: 14 equal, 0 differ, 0 undecided\n");
  EXPECT_EQ(
      run("konane render $SOURCE/tests/stored/1/frozen.yaml --show-option 'L:*/R:0' -o a.svg | tail -n 1"),
      "  wrote     a.svg\n");
  EXPECT_EQ(run("konane render $SOURCE/tests/stored/annotations-2/crossbar.yaml --show-option 'L:^*/L:*/R:0' "
                "-o a.svg | tail -n 1"),
            "  wrote     a.svg\n");
  EXPECT_EQ(
      run("konane render $SOURCE/tests/stored/annotations-3/owners.yaml --annotate -o a.svg | tail -n 1"),
      "  wrote     a.svg\n");
  for (const std::string folder : {"1", "atlas-2", "atlas-3"}) {
    const std::string flag = "--atlas $SOURCE/tests/stored/" + folder + "/atlas.tsv";
    EXPECT_EQ(run("konane atlas list --day 1 " + flag + " | cut -f 1,4"),
              "value\tboard\n0\t.\n*\t.xo.\n-1\tox.\n1\txo.\n");
    EXPECT_TRUE(contains(run("konane compile -e '*' --strategy compact " + flag), "from the atlas; minimal"));
  }
}

}  // namespace
}  // namespace konane
