// The workflows cannot be run outside GitHub, so these tests run the scripts that their steps call.
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Action : public CommandTest {
 protected:
  /// Gives the lines that the runner would take for commands, and the status.
  std::string verified(const std::string& inputs) {
    const Outcome outcome =
        shell.run("GITHUB_STEP_SUMMARY=summary " + inputs +
                  R"sh( $SOURCE/scripts/action verify "$(dirname "$(command -v konane)")" >log 2>&1)sh");
    return run(R"(token=$(sed -n 's/^::stop-commands:://p;1q' log); sed "1,/^::$token::\$/d" log)") +
           fmt::format("exit {}", outcome.status);
  }
};

TEST_F(Action, PassesAFolderOfTrueClaims) {
  shell.write("my claims/a.yaml", "games:\n- {name: up, claim: ^ > 0}\n- {name: one, game: 1, board: xo.}\n");
  EXPECT_EQ(verified("INPUT_CLAIMS='./my claims' INPUT_TIMEOUT=1m INPUT_JUNIT=r.xml INPUT_PROOFS=p"),
            "exit 0");
  EXPECT_EQ(shell.read("summary"),
            "### konane: 2 claims: 2 hold, 0 fail, 0 undecided\n\n| verdict | place | name | claim or cause "
            "|\n|---|---|---|---|\n"
            "| holds | <code>my claims&#47;a&#46;yaml&#58;2</code> | <code>up</code> | <code>&#94; &#62; "
            "0</code> |\n"
            "| equal | <code>my claims&#47;a&#46;yaml&#58;3</code> | <code>one</code> | <code>1</code> |\n");
  EXPECT_EQ(run("ls r.xml p/* | xargs"), "p/one.proof p/up.proof r.xml\n");
}

TEST_F(Action, MarksEachFailureAtItsLine) {
  shell.write("a,b.yaml", "games:\n- {name: good, game: 1}\n- {name: bad, for: {n: 1..3}, claim: n < 0}\n");
  shell.write("c/slip.yaml", "name: slip\ngame: 1/3\n");
  EXPECT_EQ(
      verified("INPUT_CLAIMS=$'a,b.yaml\\n'$PWD/c"),
      "::error file=a%2Cb.yaml,line=3,title=fails bad-n1::a checked proof shows that 1 >= 0"
      "%0A2 more at this line did not pass.\n"
      "::error file=c/slip.yaml,line=2,title=error slip::'1/3' is not a short game: its denominator is not a "
      "power of 2\nexit 1");
  EXPECT_TRUE(contains(shell.read("summary"), "|---|\n| **error** |"));
}

TEST_F(Action, FailsIfNothingIsProved) {
  shell.write("empty/notes.txt", "");
  EXPECT_TRUE(verified("INPUT_CLAIMS=empty").ends_with("exit 2"));
  EXPECT_TRUE(contains(verified("INPUT_CLAIMS=--help"), "cannot read --help"));
  EXPECT_EQ(verified("INPUT_CLAIMS="), "exit 2");
  EXPECT_TRUE(shell.read("log").starts_with("::error::The input 'claims'"));
  shell.write("idle.yaml", "games: [{game: 1}, {board: .xo.}]\n");
  EXPECT_TRUE(verified("INPUT_CLAIMS=idle.yaml")
                  .starts_with("::warning title=no claim::idle.yaml: idle-2: it claims nothing"));
  shell.write("slow.yaml", "game: 0\nboard: opening 18x18\n");
  const std::string slow = verified("INPUT_CLAIMS=slow.yaml INPUT_TIMEOUT=100ms");
  EXPECT_TRUE(slow.starts_with("::error file=slow.yaml,line=1,title=undecided slow::") &&
              slow.ends_with("exit 3"))
      << slow;
}

TEST_F(Action, LeavesAUsersTextAsText) {
  shell.write("a.yaml", R"({"name": "x\n::warning::100%,<b>|[a](b) `$c$` ##[error]", "claim": "1 < 0"})");
  const std::string commands = verified("INPUT_CLAIMS=a.yaml");
  EXPECT_TRUE(contains(commands, "title=fails x%0A%3A%3Awarning%3A%3A100%25%2C<b>")) << commands;
  EXPECT_EQ(std::ranges::count(commands, '\n'), 1);
  EXPECT_EQ(run(R"(tail -n 1 summary | sed -E 's/<\/?code>|&#[0-9]+;|[A-Za-z0-9 ]//g')"), "|****||||\n");
}

TEST_F(Action, HasAKeyThatFollowsTheSources) {
  if (shell.run("command -v apt-get").status != 0) GTEST_SKIP() << "the action needs Ubuntu or Debian";
  EXPECT_EQ(
      run(R"(mkdir k; cp -r $SOURCE/{CMakeLists.txt,cmake,scripts} k; mkdir k/{base,compiler,layout,render}
                   { k/scripts/action key; touch k/notes; k/scripts/action key; touch k/base/a.cpp; k/scripts/action key; } |
                     uniq -c | awk '{ print $1 }')"),
      "2\n1\n");
}

using Scripts = CommandTest;

TEST_F(Scripts, SayAtOnceThatTheyNeedMicromamba) {
  shell.run(
      "mkdir bin; for name in bash dirname getconf grep realpath sed; do ln -s $(command -v $name) bin; "
      "done");
  for (const std::string script : {"build-lean", "check-newest", "check-python", "check-wheel .", "lint"}) {
    const Outcome outcome = shell.run("PATH=$PWD/bin $SOURCE/scripts/" + script);
    EXPECT_EQ(outcome.status, 2) << script;
    EXPECT_TRUE(contains(outcome.err, "needs micromamba") && contains(outcome.err, "how to get it"))
        << script;
  }
}

TEST_F(Scripts, PublishAReleaseOnlyUnderTheProjectsVersion) {
  shell.write("bin/gh", "#!/bin/sh\necho \"$@\" | sed \"s#$PWD/##g\"; cat >notes\n");
  shell.write("dist/a.whl", "");
  const std::string version = run("konane --version | cut -d' ' -f2 | tr -d '\\n'");
  const std::string publish =
      "chmod +x bin/gh; cd -P .; PATH=$PWD/bin:$PATH $SOURCE/scripts/release publish ";
  EXPECT_EQ(run(publish + "v" + version + " dist"),
            fmt::format("release create v{0} --verify-tag --title konane {0} --notes-file - dist/a.whl\n",
                        version));
  EXPECT_TRUE(contains(shell.read("notes"), "what to do") && !contains(shell.read("notes"), "## "));
  EXPECT_TRUE(contains(run(publish + "v0.9 dist"), "asks for v" + version + ".\nexit 2"));
  for (const char* file : {"pyproject.toml", "CITATION.cff"})
    EXPECT_TRUE(contains(readSourceFile(file), version));
}

}  // namespace
}  // namespace konane
