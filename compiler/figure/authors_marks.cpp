#include "compiler/figure/authors_marks.hpp"

#include "base/errors.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

using ArrowKind = Overlay::Arrow::Kind;

/// The moves that a reader may take to follow each other on a board.
class LineOfPlay {
 public:
  LineOfPlay(const Board& board, std::span<const Turn> coming) : board_(board) {
    for (const Turn& turn : coming) moves_.push_back(turn.move);
  }

  /// Gives the mover, if the move is legal at some time. If it is legal at the end, it may extend the line.
  std::optional<Player> moverOf(Move move, bool mayExtend) {
    Board board = board_;
    std::optional<Player> mover;
    for (const Move next : moves_) {
      if (isLegal(board, move)) mover = ownerOf(board.at(move.from));
      board.play(next);
    }
    if (!isLegal(board, move)) return mover;
    if (mayExtend) moves_.push_back(move);
    return ownerOf(board.at(move.from));
  }

 private:
  const Board& board_;
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Turn> turnsOf(Board board, const std::vector<Move>& moves) {
  std::vector<Turn> turns;
  for (const Move move : moves) {
    board.play(move);
    turns.push_back({move, ownerOf(board.at(move.to))});
  }
  return turns;
}

void addAuthorsMarks(Overlay& overlay, const FigureOptions& options, const Board& board,
                     std::span<const Turn> played, std::span<const Turn> coming) {
  LineOfPlay line(board, coming);
  for (const auto& [move, text] : options.arrows) {
    Overlay::Arrow& arrow =
        overlay.arrows.emplace_back(Overlay::Arrow{move, ArrowKind::Pointer, std::nullopt, {text, {}}});
    if (const auto turn = std::ranges::find(played, move, &Turn::move); turn != played.end()) {
      arrow.kind = ArrowKind::Played;
      arrow.mover = turn->mover;
    } else if (const auto mover = line.moverOf(move, true)) {
      arrow.kind = ArrowKind::Coming;
      arrow.mover = mover;
    } else if (isStone(board.at(move.from))) {
      arrow.mover = ownerOf(board.at(move.from));
    }
  }
  for (const auto& [move, text] : options.threats) {
    if (const auto mover = line.moverOf(move, false))
      overlay.arrows.push_back({move, ArrowKind::Threat, mover, {text, {}}});
  }
  overlay.marks = options.marks;
  for (const auto& [cell, text] : options.labels) overlay.notes.push_back({cell, {text, {}}});
}

void checkAuthorsMarks(const FigureOptions& options, const Board& board, std::span<const Turn> coming,
                       const Rect& window, std::vector<std::string>& notices) {
  const auto check = [&](Move span, const std::string& what) {
    for (const Cell cell : {span.from, span.to}) requireOnBoard(board, cell);
    if (!Rect::spanning(span.from, span.to).meets(window))
      notices.push_back(what + " is not shown, since it lies outside the crop");
  };
  LineOfPlay line(board, coming);
  for (const auto& [move, text] : options.arrows) {
    check(move, "the arrow " + moveName(move));
    line.moverOf(move, true);
  }
  for (const auto& [move, text] : options.threats) {
    check(move, "the threat " + moveName(move));
    if (!line.moverOf(move, false))
      refuse("the threat " + moveName(move) +
             " is no legal move, either on the board or after the moves that are drawn");
  }
  for (const Cell cell : options.marks) check({cell, cell}, "the mark on " + cellName(cell));
  for (const auto& [cell, text] : options.labels) check({cell, cell}, "the label on " + cellName(cell));
}

}  // namespace konane
