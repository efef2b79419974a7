#include "compiler/explain/record_analysis.hpp"

#include <fmt/format.h>

#include "base/growing_turns.hpp"
#include "base/text.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/dense_search.hpp"
#include "layout/board/opening.hpp"

namespace konane {
namespace {

class Analyst {
 public:
  Analyst(GameStore& store, Solver& solver, std::vector<RecordAnalysis::Position>& positions)
      : store_(store), solver_(solver), positions_(positions) {
    // One search serves every position, so what it has learned of a later one shortens an earlier one.
    if (const Board& last = positions.back().board; boundsOf(last).area() <= kMaxDenseCells)
      dense_ = DenseSearch::of(store, last);
  }

  void run(Notation notation) {
    // The last positions are decided at once, however short the time. That work and the values get no help
    // from other threads, so that the same values are always found.
    constexpr std::uint64_t kStepsForAValue = 500'000;
    for (const std::uint64_t steps : {2'000, 20'000}) decideWithin({steps});
    backward({kStepsForAValue}, [&](std::size_t index) {
      const Board& board = positions_[index].board;
      positions_[index].value =
          printGame(store_, dense_ ? dense_->value(board) : solver_.solve(board), notation);
    });
    // Each round allows each question more steps, and goes back as far as those suffice.
    inGrowingTurns(kStepsForAValue / 4, [&](std::uint64_t steps) {
      decideWithin({steps, Allowance::Role::RoughTurn});
      return isFinished();
    });
  }

  /// A move to a position that its mover is known to win settles the position before it.
  void settleByPlayedMoves() {
    for (std::size_t index = positions_.size() - 1; index-- > 0;) {
      RecordAnalysis::Position& position = positions_[index];
      if (const auto next = positions_[index + 1].winner)
        settle(position, position.played.value(), next == position.player);
    }
  }

 private:
  [[nodiscard]] bool isFinished() const {
    return std::ranges::all_of(
        positions_, [](const auto& position) { return position.winner && position.undecidedMoves.empty(); });
  }

  void decideWithin(Allowance::Terms terms) {
    backward(terms, [&](std::size_t index) { findWinner(index); });
    backward(terms, [&](std::size_t index) { findWinningMoves(index); });
  }

  void backward(Allowance::Terms terms, const std::function<void(std::size_t)>& work) {
    for (std::size_t index = positions_.size(); index-- > 0;) {
      if (!Allowance(store_.budget(), terms).spendOn([&] { work(index); })) return;
    }
  }

  bool winsFirst(const Board& board, Player player) {
    return dense_ ? dense_->winsMovingFirst(board, player) : solver_.winsMovingFirst(board, player);
  }

  static void settle(RecordAnalysis::Position& position, Move move, bool wins) {
    if (std::erase(position.undecidedMoves, move) > 0 && wins) position.winningMoves.push_back(move);
    if (wins) position.winner = position.player;
    if (!position.winner && position.undecidedMoves.empty()) position.winner = opponent(position.player);
  }

  void findWinner(std::size_t index) {
    settleByPlayedMoves();
    RecordAnalysis::Position& position = positions_[index];
    if (position.winner) return;
    position.winner =
        winsFirst(position.board, position.player) ? position.player : opponent(position.player);
    if (position.winner != position.player) position.undecidedMoves.clear();
    // The search has just met a winning move, and still remembers it.
    constexpr std::uint64_t kStepsToRecall = 1000;
    for (const Move move : std::vector(position.undecidedMoves))
      Allowance(store_.budget(), {kStepsToRecall, Allowance::Role::RoughTurn}).spendOn([&] {
        judge(position, move);
      });
  }

  void judge(RecordAnalysis::Position& position, Move move) {
    settle(position, move, !winsFirst(after(position.board, move), opponent(position.player)));
  }

  void findWinningMoves(std::size_t index) {
    RecordAnalysis::Position& position = positions_[index];
    if (!position.winner) return;
    for (const Move move : std::vector(position.undecidedMoves)) judge(position, move);
  }

  GameStore& store_;
  Solver& solver_;
  std::vector<RecordAnalysis::Position>& positions_;
  std::unique_ptr<DenseSearch> dense_;
};

std::string playedName(const RecordAnalysis& analysis, std::size_t index) {
  return fmt::format("{}'s move {}, {}", colourName(analysis.positions[index].player),
                     analysis.record.numbers[index],
                     moveName(analysis.record.moves[index], analysis.record.names));
}

std::string boardSentence(const Record& record) {
  const Board& start = record.start;
  const std::string size = fmt::format("The board is {}{} x {}", record.isSizeAssumed ? "taken to be " : "",
                                       start.width(), start.height());
  if (record.opening.empty())
    return fmt::format("{}, and play starts with {}.", size, counted(start.stoneCount(), "stone"));
  const Opening opening = readOpening(record.opening);
  std::vector<std::string> removed;
  for (const Cell cell : opening.removals) removed.push_back(cellName(cell, record.names));
  return fmt::format("{}, with {} {}, and {} removed.", size, cellName({}, record.names),
                     opening.full.at({}) == Content::Black ? "black" : "white",
                     removed.empty() ? "none" : join(removed, " and "));
}

std::string verdictSentences(const RecordAnalysis& analysis) {
  const auto& positions = analysis.positions;
  const RecordAnalysis::Position& critical = positions[analysis.critical];
  if (!critical.winner) return "Who wins the last position is undecided.";
  std::string text = fmt::format(
      "{} {}. ", colourName(positions.back().winner.value()),
      positions.back().board.moves(positions.back().player).empty() ? "has won" : "wins the last position");
  if (critical.isMistake) {
    text += fmt::format("The game was lost by {}, which threw away a win.",
                        playedName(analysis, analysis.critical));
  } else if (analysis.critical == 0) {
    text += "No move threw away a win.";
  } else if (critical.played) {
    text += fmt::format("Neither {}, nor any later move threw away a win.",
                        playedName(analysis, analysis.critical));
  }
  const auto open = std::ranges::count_if(positions, [](const auto& position) { return !position.winner; });
  if (open > 0)
    text += fmt::format(" Who wins is undecided in {} of {}.", open, counted(positions.size(), "position"));
  return text;
}

}  // namespace

RecordAnalysis analyseRecord(GameStore& store, Solver& solver, const Record& record, Notation notation) {
  if (record.numbers.size() != record.moves.size()) refuse("a record has a number for each move");
  store.budget().require((record.moves.size() + 1) * boundsOf(record.start).area());
  RecordAnalysis analysis{record};
  auto& positions = analysis.positions;
  positions.push_back({record.start, record.first});
  for (const Move move : record.moves) {
    if (positions.back().board.at(move.from) != colourOf(positions.back().player))
      refuse("the players of a record take turns");
    positions.back().played = move;
    positions.push_back({after(positions.back().board, move), opponent(positions.back().player)});
  }
  for (auto& position : positions) position.undecidedMoves = position.board.moves(position.player);

  Analyst analyst(store, solver, positions);
  analysis.limit = limitReachedBy([&] { analyst.run(notation); });
  analyst.settleByPlayedMoves();

  analysis.critical = positions.size() - 1;
  for (std::size_t index = positions.size() - 1; index-- > 0;) {
    RecordAnalysis::Position& position = positions[index];
    position.isMistake =
        position.winner == position.player && positions[index + 1].winner == opponent(position.player);
    if (analysis.critical == index + 1 && !positions[index + 1].isMistake && position.winner)
      analysis.critical = index;
  }
  for (auto& position : positions)
    std::ranges::sort(position.winningMoves, {}, [](Move move) {
      return std::array{move.from.x, move.from.y, move.to.x, move.to.y};
    });
  analysis.summary = std::string(trim(verdictSentences(analysis))) + " " + boardSentence(record);
  return analysis;
}

std::string remarkOn(const RecordAnalysis& analysis, std::size_t position) {
  const RecordAnalysis::Position& here = analysis.positions[position];
  const CellNames names = analysis.record.names;
  const char* mover = colourName(here.player);
  if (!here.winner) return fmt::format("{} is to move, and who wins is undecided.", mover);
  if (here.winner != here.player) return fmt::format("{} is to move, and loses.", mover);
  std::vector<std::string> moves;
  moves.reserve(here.winningMoves.size());
  for (const Move move : here.winningMoves) moves.push_back(moveName(move, names));
  return fmt::format("{} is to move, and wins{}{}{}.{}", mover, moves.empty() ? "" : " by ",
                     join(moves, " or "),
                     moves.empty() || here.undecidedMoves.empty() ? "" : ", and perhaps by others",
                     here.isMistake ? fmt::format(" The move that was played, {}, threw that away.",
                                                  moveName(here.played.value(), names))
                                    : "");
}

}  // namespace konane
