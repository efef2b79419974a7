#include "konane/konane.hpp"
#include "tests/support/command_test.hpp"
#include "tests/support/naive_solver.hpp"

namespace konane {
namespace {

Record randomRecord(Random& random, const Board& start) {
  Record record{start};
  Board board = start;
  for (Player player = Player::Left; !board.moves(player).empty(); player = opponent(player)) {
    const std::vector<Move> moves = board.moves(player);
    board.play(record.moves.emplace_back(moves[random.below(static_cast<int>(moves.size()))]));
    record.numbers.push_back(static_cast<int>(record.moves.size()));
  }
  return record;
}

/// Confirms each verdict by a search that has seen no other position, and counts the mistakes.
int confirmedMistakes(const RecordAnalysis& analysis,
                      const std::function<bool(const Board&, Player)>& winsFirst) {
  int mistakes = 0;
  for (const RecordAnalysis::Position& position : analysis.positions) {
    if (!position.winner) continue;
    EXPECT_EQ(winsFirst(position.board, position.player), position.winner == position.player)
        << boardLine(position.board);
    const auto wins = [&](Move move) {
      return !winsFirst(after(position.board, move), opponent(position.player));
    };
    for (const Move move : position.board.moves(position.player)) {
      if (std::ranges::count(position.undecidedMoves, move) > 0) continue;
      EXPECT_EQ(wins(move), std::ranges::count(position.winningMoves, move) == 1)
          << boardLine(position.board) << move.text();
    }
    if (!analysis.limit) {
      EXPECT_EQ(position.isMistake,
                position.played && position.winner == position.player && !wins(*position.played));
    }
    mistakes += position.isMistake ? 1 : 0;
  }
  return mistakes;
}

using Analyses = WithGames;

TEST_F(Analyses, AgreeWithTheNaiveSolver) {
  Random random(29);
  int mistakes = 0;
  for (int round = 0; round < 12; ++round) {
    // The last board is too large for a bitboard.
    const Board start = round < 11 ? opening(4 + round % 2, 4) : padded(opening(4, 3), 5);
    const RecordAnalysis analysis = Session().analyse(randomRecord(random, start));
    EXPECT_FALSE(analysis.limit);
    mistakes += confirmedMistakes(analysis, [&](const Board& board, Player player) {
      return !store.atLeastAsGood(player, GameId::Zero, solveNaively(store, board));
    });
    for (const auto& position : analysis.positions)
      EXPECT_EQ(position.value, text(solveNaively(store, position.board)));
  }
  EXPECT_GT(mistakes, 5);
}

using SlowAnalyses = Analyses;

TEST_F(SlowAnalyses, LeaveTheStartOfARealGameUndecidedAndAreRightAboutTheRest) {
  Random random(30);
  int mistakes = 0;
  for (int round = 0; round < 3; ++round) {
    const RecordAnalysis analysis =
        Session({.timeoutSeconds = 3}).analyse(randomRecord(random, opening(8, 8)));
    EXPECT_TRUE(analysis.limit);
    EXPECT_FALSE(analysis.positions.front().winner);
    mistakes += confirmedMistakes(
        analysis, [&](const Board& board, Player player) { return solver.winsMovingFirst(board, player); });
  }
  EXPECT_GT(mistakes, 0);
}

using Analyse = CommandTest;

TEST_F(Analyse, AnswersInTheStyleOfItsRecord) {
  const std::string listed = " --opening 4x4 --json | jq -c '.positions[-1].winning_moves'";
  EXPECT_EQ(run("echo b3 c3 b1-b3 | konane analyse -" + listed), "[\"b4-b2\",\"c1-c3\"]\n");
  EXPECT_EQ(run("echo 1,2 2,2 1,0-1,2 | konane analyse -" + listed), "[\"1,3-1,1\",\"2,0-2,2\"]\n");
  EXPECT_EQ(run("echo 1,2 2,2 1,0-1,2 | konane analyse - --cells a1" + listed), "[\"b4-b2\",\"c1-c3\"]\n");
  shell.write("a.txt", "b3 c3\nc1-c3\n");
  EXPECT_TRUE(
      run("konane analyse a.txt --opening 4x4").starts_with("! error: a.txt:2:1: it is Black's turn"));
}

TEST_F(Analyse, NamesItsBoard) {
  EXPECT_TRUE(run("konane analyse $SOURCE/specs/game.txt")
                  .ends_with("The board is 6 x 6, with a1 white, and c4 and d4 removed.\n"));
  EXPECT_EQ(run("konane analyse $SOURCE/specs/game.txt --opening 6x6 --json | jq -r .opening"),
            "6x6 a1=white c4 d4\n");
  EXPECT_TRUE(run("konane analyse $SOURCE/tests/stored/release-3/game-6x6.txt").ends_with("exit 2"));
  EXPECT_TRUE(contains(run("echo a1-c1 | konane analyse - -b xo."),
                       "The board is 3 x 1, and play starts with 2 stones."));
}

TEST_F(Analyse, ARecordMayStateItsBoard) {
  shell.write("a.txt", "\r\nBoard #xo.|.xo.\r\n1. 1,1-3,1\r\n2. 2,0-0,0\r\n");
  EXPECT_EQ(run("konane analyse a.txt --json | jq -c '[.positions[].board]'"),
            "[\"#xo.|.xo.\",\"#..x|.xo.\",\"#..x|o...\"]\n");
  EXPECT_TRUE(run("konane analyse a.txt --opening 4x4")
                  .starts_with("! error: a.txt:2:1: the record states its board, so it needs no opening"));
  EXPECT_TRUE(run("konane analyse a.txt -b .xo.")
                  .starts_with("! error: a.txt:2:1: the record states its board, so it needs no other"));
  shell.write("b.txt", "board .xo.\n1. 1,0-3,0\n2. 2,0-0,0\n");
  EXPECT_TRUE(run("konane analyse b.txt").starts_with("! error: b.txt:3:4: "));
}

TEST_F(Analyse, RemovesTwoStonesFromAnOpeningThatIsChanged) {
  const std::string start = " --json | jq -r .positions[0].board";
  EXPECT_EQ(run("echo 1. a4 b4 2. a2-a4 | konane analyse - --opening 4x4 --pad 0" + start),
            "..xo|oxox|xoxo|oxox\n");
  EXPECT_EQ(run("echo c3 b3 | konane analyse - --opening 2x2 --pad 1" + start), "....|....|.xo.|....\n");
  EXPECT_EQ(run("echo b3 c3 | konane analyse - --opening 4x4 --remove z9"),
            "! error: the cell z9 is off the board, which runs from a1 to d4\nexit 2");
}

TEST_F(Analyse, NoCellIsNamedAgainstTheLabelsOfItsBoard) {
  shell.write("board.txt", "  a b c d\n1 . x o .\n2 . . . .\n");
  for (const std::string command :
       {R"sh(echo b2-d2 | konane analyse - -b "$(cat board.txt)")sh", "konane explain board.txt --play b2-d2",
        "konane solve board.txt --remove b2", "konane render board.txt --mark b2 -o a.svg"})
    EXPECT_TRUE(
        contains(run(command), "is ambiguous, since the board's rows are not labelled from 1 at the bottom"));
  EXPECT_EQ(shell.run("konane render board.txt --label 1,1=b2 -o a.svg").status, 0);
}

// The callback stands in for a slow machine, whose time is up after so many steps.
TEST_F(Analyses, DecideTheLastMovesBeforeTheyLookForValues) {
  Random random(31);
  Session session({.progress = [](const Progress& progress) {
    if (progress.steps > 400'000) throw Error(LimitKind::Time, "time is up");
  }});
  const RecordAnalysis analysis = session.analyse(randomRecord(random, opening(8, 8)));
  ASSERT_TRUE(analysis.limit);
  for (const RecordAnalysis::Position& position : std::span(analysis.positions).last(6))
    EXPECT_TRUE(position.winner && position.undecidedMoves.empty());
}

TEST_F(Analyse, StillDrawsWhenItsTimeIsUp) {
  EXPECT_EQ(run("echo d5 e5 b5-d5 | konane analyse - --timeout 200ms -o a.svg -o a.html 2>/dev/null | tail "
                "-n 2; ls"),
            "Who wins the last position is undecided. The board is taken to be 8 x 8, with a1 white, and d5 "
            "and e5 removed.\nwrote a.svg, a.html\na.html\na.svg\n");
  EXPECT_TRUE(contains(run("echo d5 e5 | konane analyse - --timeout 100ms"), "exit 3"));
}

TEST_F(Analyse, OneSettingNamesCellsInAnswersErrorsAndPictures) {
  EXPECT_EQ(run("konane solve -b xo. --moves --cells a1 --depth 0"), "1\nLeft   a1-c1  wins   0\n");
  EXPECT_TRUE(contains(run("konane explain -b xo.o. --cells a1"), "a1-c1  refuted by d1-b1"));
  EXPECT_TRUE(contains(run("konane verify -b xo. --equals 0 --cells a1"), "by playing a1-c1"));
  EXPECT_TRUE(contains(run("konane solve -b xo. --play 1,0-3,0 --cells a1"), "the cell d1 is off the board"));
  EXPECT_EQ(
      run(R"(konane render --opening 8x8 --cells a1 --width 3cm -o a.tex >/dev/null; grep -o '{[a-h1-8]};' a.tex | tr -d '{};\n')"),
      "abcdefgh12345678");
  shell.write("a.yaml", "board: xo.o.\nfigure: {cells: a1, show-move: a1-c1}\n");
  shell.write("b.yaml", "panels: [{board: xo.o., figure: {cells: a1, show-move: a1-c1}}]\n");
  EXPECT_EQ(
      run("konane render a.yaml b.yaml -o '{name}.tex' >/dev/null; grep -l 'stops on c1' *.tex | xargs"),
      "a.tex b.tex\n");
  EXPECT_TRUE(contains(run("konane verify -b .xo.o. --equals '{0,*|-1}' --cells a1"), "c1-a1 leads to 0"));
  EXPECT_TRUE(contains(run("konane solve --opening 4x4 -b xo."), "cannot both be given"));
}

TEST_F(Analyse, AStripIsWrittenOneStepToAFileAllOfOneSize) {
  EXPECT_EQ(
      run(R"(konane compile -e '{0,*|-1}' --annotate --show-option L:0 -o 'a{step}.svg' >/dev/null; ls | xargs
                   grep -ho '<svg[^>]*>' a?.svg | uniq | wc -l; md5sum a?.svg | cut -c 1-32 | sort -u | wc -l)"),
      "a1.svg a2.svg a3.svg a4.svg\n1\n4\n");
  EXPECT_TRUE(contains(run("konane render -b xo. -o 'a{step}.svg'"), "{step} needs one board with moves"));
  EXPECT_TRUE(contains(run("konane render -b xo. --play a1-c1 --step 3 -o a.svg"),
                       "there is no step 3, since the strip has 2"));
}

TEST_F(Analyse, ACensusFiltersSortsAndSaysWhenItIsIncomplete) {
  const std::string search = "konane search --rows 1 --columns 9 ";
  EXPECT_EQ(run(search + "--only nimbers --sort birthday | cut -f 1 | xargs"), "value *2 * 0\n");
  EXPECT_EQ(
      run(search + "--sort temperature --top 1 --json | jq -r .temperature"),
      run(search + "| tail -n +2 | cut -f 1 | sed 's/.*/Temperature(&)/' | konane eval --batch - 2>/dev/null "
                   "| paste -sd, | sed 's/.*/LeftStop({&|-99})/' | konane eval - 2>/dev/null"));
  for (const std::string boards : {"--rows 5 --columns 5 --checkerboard", "--rows 6 --columns 6"}) {
    const Outcome cut = shell.run("konane search --timeout 300ms --top 3 " + boards);
    EXPECT_EQ(cut.status, 3);
    EXPECT_TRUE(cut.out.starts_with("value\tbirthday\tstones\tboard\ttemperature\n0\t") &&
                cut.out.ends_with("\n# incomplete\n"))
        << cut.out;
  }
}

}  // namespace
}  // namespace konane
