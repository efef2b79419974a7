#include "compiler/spec/spec.hpp"

#include "compiler/entries/reading.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

SpecEntry only(const std::string& yaml) { return parseSpec(yaml, "test.yaml", vocabulary()).at(0); }

TEST(Spec, TakesUnquotedGamesLiterally) {
  for (const std::string written : {"{0|1}", "*2", "*", "{0,*|0}", "{|}", "{{1|0}|-1}", "{1|0}+1", "-1",
                                    "1:*", "|0", "010", R"(\frac12\ast)", "{0, ^* | -1}"}) {
    EXPECT_EQ(only("game: " + written + "  # a comment\n").game->text, written);
    EXPECT_EQ(only("games:\n  - game: " + written).game->text, written);
    EXPECT_EQ(only("define:\n  G: " + written + "\ngame: G").definitions.at("G").text, written);
  }
}

TEST(Spec, ReadsQuotedBlockAndFlowStyles) {
  EXPECT_EQ(only("game: '{0|1}'").game->text, "{0|1}");
  EXPECT_EQ(only("---\n{\"game\": \"*2\"}\n...\n").game->text, "*2");
  EXPECT_EQ(only("game: {0,\n  * | 0}\n").game->text, "{0, * | 0}");
  EXPECT_EQ(only("game: |\n  {0|\n  1}\n").game->text, "{0|\n1}\n");
  EXPECT_EQ(only("board: |\n  #xo\n  ...\n").board->text, "#xo\n...\n");
  EXPECT_EQ(only("board: [xo., '#..']").board->text, "xo.\n#..");
}

TEST(Spec, SurvivesBeingCopiedFromAWebPage) {
  EXPECT_EQ(only("```yaml\ngames:\n\u00a0\u00a0-\u00a0game:\u00a0{0|1}\n```\n").game->text, "{0|1}");
}

TEST(Spec, EntriesInheritFromTheListAroundThem) {
  const auto entries = parseSpec(
      "strategy: compact\ndefine: {A: '1'}\ngames:\n- game: A\n- {game: '2', name: two, strategy: other}\n",
      "list.yaml", vocabulary());
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].name + " " + entries[0].strategy->text, "list-1 compact");
  EXPECT_EQ(entries[1].name + " " + entries[1].strategy->text, "two other");
  EXPECT_EQ(entries[1].definitions.at("A").text, "1");
}

TEST(Spec, EveryYamlTrapEndsInAClearMessage) {
  for (const auto& [yaml, message] : Cases{
           {"gmae: 1", "1:1: unknown key 'gmae'; did you mean 'game'?"},
           {"game: 1\ngame: 2", "2:1: the key 'game' is given twice"},
           {"name: a\ngame:\n", "2:1: 'game' has no value"},
           {R"(game: "\frac12")",
            "1:7: in double quotes YAML takes a backslash as an escape; use single quotes"},
           {"game: \"1\nname: a\n", "1:7: this quote is never closed"},

           {"outputs: &a [*a]\ngame: 1", "1:14: an alias cannot stand inside its own anchor"},
           {"{game: {0|1}}", "1:8: YAML reads this as a list or a map, but 'game' takes text"},
           {"board:\n  xo.\n  ...\n", "2:3: YAML would fold these lines into one row"},
           {"board: >\n  xo.\n  ...\n", "2:3: YAML would fold these lines into one row"},
           {"board: 'xo.\n  ...'", "1:9: YAML would fold these lines into one row"},
           {"game: 1\n---\ngame: 2", "3:1: a spec is one YAML document"},
           {"games:\n\t- game: 1", "2:1: YAML does not allow tabs for indenting"},
           {",", "1:1: this is not one valid YAML document"},
           {"", "1:1: there is nothing here; give a 'game' or a 'board'"},
           {"game: 1\nedge-free: ture", "2:12: "},
           {"game: 1\ngames:\n- game: 2", "1:7: 'game' belongs inside an entry of the list"},
           {"name: " + std::string(600, '[') + std::string(600, ']'),
            "limit 1:56: the spec is nested more than 50 deep"},
       }) {
    EXPECT_EQ(refusalOf([&yaml = yaml] { only(yaml); }).substr(0, message.size()), message) << yaml;
  }
}

TEST(Spec, AnAliasBombIsPastALimit) {
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int level = 1; level <= 60; ++level)
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
  EXPECT_TRUE(refusalOf([&] { only(bomb); }).starts_with("limit 15:"));
}

TEST(Spec, ABoardFileStaysInsideTheSpecsFolder) {
  const Shell shell;
  shell.write("outside.txt", "xo.");
  shell.write("specs/inside.txt", ".xo.");
  std::filesystem::create_symlink("../outside.txt", shell.path("specs/link.txt"));
  const auto load = [&](const std::string& file) {
    return parseSpec("board: {file: " + file + "}", shell.path("specs/spec.yaml"), vocabulary())
        .at(0)
        .board->text;
  };
  EXPECT_EQ(load("inside.txt"), ".xo.");
  for (const std::string& file :
       std::vector<std::string>{"../outside.txt", "link.txt", shell.path("outside.txt")}) {
    EXPECT_EQ(refusalOf([&] { load(file); }),
              "1:15: the board file '" + file + "' lies outside the spec's folder");
  }
}

}  // namespace
}  // namespace konane
