// The program must never lose a user's file, and its limits must bind all that it does.
#include "base/platform/control_groups.hpp"
#include "tests/support/command_test.hpp"
#include "tests/support/xml.hpp"

namespace konane {
namespace {

using Files = CommandTest;

TEST_F(Files, AnInputIsNeverWrittenOver) {
  shell.write("in.yaml", "game: 1\nboard: {file: b.txt}");
  shell.write("b.txt", "x o .");
  shell.run("ln -s in.yaml link.yaml");
  for (const char* words :
       {"compile in.yaml -o in.yaml", "compile in.yaml -o link.yaml", "compile in.yaml -o ./b.txt",
        "compile - -o in.yaml <in.yaml", "render b.txt -o b.txt", "verify . --junit in.yaml",
        "verify b.txt --equals 1 --junit b.txt"}) {
    const std::string report = run(std::string("konane ") + words);
    EXPECT_TRUE(contains(report, "is an input, and writing it would destroy it")) << words;
    EXPECT_TRUE(report.ends_with("exit 2"));
  }
  EXPECT_EQ(shell.read("in.yaml") + shell.read("b.txt"), "game: 1\nboard: {file: b.txt}x o .");
}

TEST_F(Files, AReadOnlyFileIsKeptAndAFolderIsMade) {
  shell.write("a.svg", "old");
  EXPECT_TRUE(contains(run("chmod a-w a.svg; konane compile -e 1 -o b.txt -o a.svg"),
                       "cannot write a.svg: the file is read-only\nexit 2"));
  shell.run("konane compile -e 1 -o new/a.svg; konane verify -b xo. --equals 1 --junit other/r.xml");
  EXPECT_EQ(shell.listing() + " " + shell.read("a.svg"), "a.svg new/a.svg other/r.xml old");
}

TEST_F(Files, AStreamIsAppendedTo) {
  const std::string verify = "konane verify -b xo. --equals 1 --junit ";
  shell.run("echo first >log; " + verify + "/dev/stdout >>log; echo first >log3; " + verify +
            "/dev/fd/3 3>>log3");
  EXPECT_TRUE(shell.read("log").starts_with("first\nequal      board: 1\n<?xml"));
  EXPECT_TRUE(shell.read("log3").starts_with("first\n<?xml"));
  EXPECT_EQ(run("set -o pipefail; " + verify + "/dev/stdout | grep -c testcase"), "1\n");
  EXPECT_TRUE(contains(run("konane --help >/dev/full"), "No space left on device\nexit 2"));
}

TEST_F(Files, ANamedPipeDoesNotHoldCtrlCBack) {
  EXPECT_EQ(run("mkfifo a.txt; timeout -k 20 --preserve-status -s INT 0.5 konane compile -e 1 -o a.txt"),
            "exit 130");
}

TEST_F(Files, NoSignalLeavesATemporaryFile) {
  // The signal is sent as soon as a temporary file is seen.
  for (const auto& [signal, status] : Cases{{"TERM", "143"}, {"HUP", "129"}}) {
    EXPECT_EQ(shell
                  .run("yes 3000 | konane compile --batch - --no-verify -o '{name}.txt' >/dev/null &\n"
                       "shopt -s nullglob; until drafts=(.konane-*); ((${#drafts[@]} > 0)); do :; done\n"
                       "kill -" +
                       signal + " $!; wait $!; echo $? .konane-*")
                  .out,
              status + "\n");
  }
}

TEST_F(Files, JunitNamesEachCaseOnceAndIsAlwaysWellFormed) {
  shell.write("caf\xE9.yaml",
              "games:\n- {name: \"a\\uFFFE\", game: 1}\n- {name: \"a\\uFFFE\", game: 2, board: xo.}");
  shell.run("konane verify . --junit r.xml");
  const std::string xml = shell.read("r.xml");
  EXPECT_TRUE(isWellFormedXml(xml)) << xml;
  for (const int line : {2, 3})
    EXPECT_TRUE(contains(
        xml,
        fmt::format("name=\"a\uFFFD (./caf\uFFFD.yaml:{0})\" file=\"./caf\uFFFD.yaml\" line=\"{0}\"", line)));
}

TEST_F(Files, ADumbTerminalGetsNoEscapes) {
  writeOpening();
  const std::string shown =
      run("TERM=dumb script -qec 'konane render -b .xo.; konane solve opening.txt --timeout 1.3' /dev/null");
  EXPECT_TRUE(contains(shown, "· ● ○ ·"));
  EXPECT_EQ(shown.find('\033'), std::string::npos);
}

using Limiting = CommandTest;

TEST_F(Limiting, TimeAndMemoryBindDrawingPaddingAndFibonacciNim) {
  for (const auto& [words, limit] :
       Cases{{"render -b xo. --pad 7000 --timeout 0.01 -o a.png", "time"},
             {"render -b xo. --pad 7000 --max-memory 100 -o a.txt", "memory"},
             {"render -b xo. --width 15000px --max-memory 100 -o a.png", "memory"},
             {"eval 'FibNim(20000)' --timeout 0.01", "time"},
             {"fibnim 20000 --timeout 0.01", "time"}}) {
    EXPECT_TRUE(contains(run("konane " + words), "undecided: the " + limit + " limit")) << words;
  }
  shell.run("yes $(printf 'xo%.0s' {1..300}) | head -n 600 >big.txt");
  for (const std::string format : {"svg", "png", "pdf", "tex"})
    EXPECT_TRUE(
        contains(run("konane render big.txt --timeout 0.05 -o a." + format), "undecided: the time limit"))
        << format;
  EXPECT_EQ(shell.listing(), "big.txt");
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // Both take much memory of their own.
TEST_F(Limiting, AGreedyLineFailsNoOther) {
  writeOpening();
  shell.run(
      R"(for n in {1..6}; do echo 'xoxoxo|oxoxox|xo..xo|oxoxox|xoxoxo'; ((n % 2)) || paste -sd'|' opening.txt; done >boards)");
  for (const char* threads : {"1", "4"}) {
    EXPECT_EQ(run(fmt::format("konane solve --batch boards --max-memory 40 --threads {} | cut -c 1 | xargs",
                              threads)),
              "0 0 e 0 0 e 0 0 e\n");
  }
}

TEST_F(Limiting, ASmallAddressSpaceIsEnough) {
  EXPECT_EQ(run("ulimit -v 900000; konane eval 1; seq 3 | konane eval --batch - --threads 8"),
            "1\n1\n2\n3\n");
  EXPECT_TRUE(contains(run("ulimit -v 400000; konane compile -e 100000"), "moves deep"));
}

TEST_F(Limiting, ABatchRunsInConstantMemory) {
  EXPECT_EQ(run("yes '1+*' | head -n 150000 | konane eval --batch - --max-memory 40 | uniq -c | xargs"),
            "150000 1*\n");
}
#endif

TEST_F(Limiting, AScriptCanAskOneLineAtATime) {
  EXPECT_EQ(run(R"(coproc konane eval --batch -; answer=1
                   for round in 1 2 3; do echo "$answer + $answer" >&"${COPROC[1]}"; read -r -t 20 answer <&"${COPROC[0]}"; done
                   echo "$answer")"),
            "8\n");
}

TEST_F(Limiting, TheDefaultMemoryFollowsEveryControlGroup) {
  shell.write("two/proc/self/cgroup", "0::/outer/inner\n");
  shell.write("two/sys/fs/cgroup/outer/memory.max", "5000\n");
  shell.write("two/sys/fs/cgroup/outer/inner/memory.max", "max\n");
  EXPECT_EQ(platform::controlGroupLimit(shell.path("two")), 5000U);
  shell.write("one/proc/self/cgroup", "5:cpu:/other\n4:blkio,memory:/job\n");
  shell.write("one/sys/fs/cgroup/memory/memory.limit_in_bytes", "9000\n");
  shell.write("one/sys/fs/cgroup/memory/job/memory.limit_in_bytes", "7000\n");
  EXPECT_EQ(platform::controlGroupLimit(shell.path("one")), 7000U);
  EXPECT_EQ(platform::controlGroupLimit(shell.path("none")), UINT64_MAX);
}

TEST_F(Limiting, TheLimitOnStonesIsExact) {
  for (const std::string words :
       {"-e '*5'", "-e 40", "-e '{50,{70|20}|-30}'", "-e '*3' --strategy compact"}) {
    EXPECT_EQ(run(fmt::format(R"(stones=$(konane compile {0} --json | jq .stones)
                                 for limit in $stones $((stones - 1)); do konane compile {0} --max-stones $limit &>/dev/null; echo $?; done)",
                              words)),
              "0\n3\n")
        << words;
  }
}

TEST_F(Limiting, AnUndecidedMoveLeavesTheOthersListed) {
  // This row is worth 1/2^63, which is too fine for a number.
  std::string row;
  for (int stone = 0; stone < 63; ++stone) row += "x.";
  const Outcome outcome = shell.run("konane solve -b " + row + "xo. --moves");
  EXPECT_TRUE(outcome.out.starts_with("undecided\nLeft   126,0-128,0  wins   0\n")) << outcome.out;
  EXPECT_EQ(outcome.status, 3);
}

}  // namespace
}  // namespace konane
