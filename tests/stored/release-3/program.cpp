// A program written against the headers of release 3fb5730, in C++17. Every later version must compile it and
// pass its checks, so it is never edited. It checks no count of stones, no picture and no wording.
#include <iostream>
#include <konane/konane.hpp>
#include <konane/record.hpp>
#include <konane/record_analysis.hpp>
#include <konane/resources.hpp>
#include <konane/search.hpp>

namespace {

using namespace konane;  // NOLINT(google-build-using-namespace)

int failures = 0;

void check(bool isTrue, const char* what) {
  if (isTrue) return;
  std::cerr << "no longer true: " << what << '\n';
  ++failures;
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

void checkGames() {
  Session session(Limits{}, Resources(2, ""));
  const Game sum = session.parse("Domineering(2, 2)") + session.parse("^");
  check(sum.terms().size() == 2 && sum.text() == "{1^|-1^}", "a sum has its terms");
  check(Session().unpack(sum.pack()) == sum && Session().adopt(sum) == sum, "games pass between sessions");
  check(session.parse("2").nortonMultiply(session.parse("^")).text() == "^^", "Norton's product");
  check(sum.wall(Player::Left).front().second.text() == "1", "a thermograph has walls");
  check(session.calculate("^ > 0").answer == true, "a comparison is answered");
  check(!session.calculate("{-1,0|}", {}, Notation::Text).steps.empty(), "steps are told");
  const Claim claim = session.parseClaim("0 < board");
  check(!claim.left && claim.relation == Relation::Greater && claim.right == Game(), "a claim is read");
  check(session.analyseFibNim("17").winningMoves.front() == "1", "Fibonacci Nim");
  std::string name;
  session.asOneCall([&] {
    const CellNaming naming(CellNames::Algebraic);
    name = moveName({{0, 0}, {2, 0}});
    session.addNote("mine");
  });
  check(name == "a1-c1" && session.notes() == std::vector<std::string>{"mine"}, "calls are made as one");
}

void checkPlay() {
  Session session;
  const Board board = Board::parse(".xo.o.");
  const Choice choice = session.chooseMove(board, Player::Left);
  check(choice.wins == true && choice.move == parseMoves("b1-f1").at(0), "a winning move is chosen");
  const SolvedBoard solved = session.solveMoves(board);
  check(solved.outcome == Order::Confused && solved.moves.at(1).value == Game(), "each move is solved");
  check(session.explain(board, {*choice.move}).moves.at(0).option == "0", "one move is explained");
  check(!session.diagnose(board, session.parse("{0,*|-1}")).findings.empty(), "a failure is placed");
}

void checkRecords() {
  Session session;
  const Record record = Record::parse("1. b3 c3 2. b1-b3 d2-b2", "4x4");
  check(record.start == Board::parse("opening 4x4") && record.first == Player::Left &&
            record.numbers == std::vector<int>{2, 2} && record.names == CellNames::Algebraic,
        "a record is read");
  check(Record::parse("d5 e5 b5-d5").start.width() == 8, "the usual board is 8 x 8");
  check(Record::parse("a1-c1", Board::parse("xo.")).moves.size() == 1, "a record starts from any board");
  const RecordAnalysis analysis = session.analyse(record);
  const RecordAnalysis::Position& critical = analysis.positions.at(analysis.critical);
  check(!analysis.limit && critical.isMistake && critical.winner == Player::Right && critical.value == "-1" &&
            critical.winningMoves.size() == 2 && !analysis.summary.empty(),
        "a game is analysed");
  check(has(session.render(analysis, Format::Svg), "<svg"), "an analysis is drawn");
}

void checkSearches() {
  Session session;
  const BoardClass strip{9, 1};
  check(session.search(session.parse("*2"), strip).value().stoneCount() == 4, "a smallest board is found");
  const Census census = session.census(strip, {CensusQuery::Kind::Nimbers, CensusQuery::Key::Birthday, 1});
  check(!census.limit && census.rows.size() == 1 && census.rows[0].value.text() == "*2", "a census");
  check(session.listValues({3, 1}).size() == 3 && session.listAtlas(1).size() == 4, "values are listed");
  GuidedSearch search;
  search.rounds = 0;
  const GuidedResult found =
      session.searchGuided(session.parse("^"), search, [](const GuidedResult&, const std::string&) {});
  check(session.solve(found.board.value()).text() == "^" && found.rounds == 0, "a guided search");
  int saves = 0;
  const AtlasFile atlas = session.growAtlas("no-such-file.tsv", {2, 3, 1, 0}, [&](const AtlasFile&) { ++saves; });
  check(saves == 1 && has(atlas.text, "konane-atlas") && atlas.values > 1 && atlas.rounds == 0, "an atlas grows");
}

}  // namespace

int main() try {
  checkGames();
  checkPlay();
  checkRecords();
  checkSearches();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
