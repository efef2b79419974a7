#include "compiler/figure/board_figure.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "compiler/figure/annotation.hpp"
#include "compiler/figure/authors_marks.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

/// Gives the bounds of a sub-game and of all that can follow it.
Rect cellsInPlay(const std::vector<Subgame>& subgames, int top) {
  const std::vector<int> firsts = firstVisits(subgames);
  Rect cells = subgames[top].region;
  std::set<int> reached{top};
  for (int index = top + 1; index < std::ssize(subgames); ++index) {
    if (!reached.contains(subgames[index].parent)) continue;
    reached.insert(firsts[index]);
    cells.include(subgames[index].region);
  }
  return cells;
}

std::optional<Rect> cellsOf(GameStore& store, const Subject& subject, const BoardPart& part) {
  const Board& board = subject.layout.board;
  if (!part.path.empty()) {
    requireAnnotations(subject);
    return cellsInPlay(subject.layout.subgames, subgameAt(store, subject, part.path))
        .grown(1)
        .intersection(boundsOf(board));
  }
  if (!part.cells) return std::nullopt;
  for (const Cell corner : {part.cells->low, part.cells->high}) requireOnBoard(board, corner);
  return part.cells;
}

/// The black stones of a checkerboard stand on the dark squares. On any other board a1 is dark.
int parityOfDarkSquares(const Board& board) {
  int parity = 0;
  if (!board.isCheckerboard()) return parity;
  boundsOf(board).forEach([&](Cell cell) {
    if (isStone(board.at(cell))) parity = (cell.x + cell.y + int{board.at(cell) == Content::White}) % 2;
  });
  return parity;
}

/// Gives the largest cell that is worth having in an inset, and that fits it.
double insetCell(Point cells, Scale scale) {
  constexpr double kPlainCell = 12;
  constexpr double kTallest = 240;
  constexpr double kAxes = 18;
  return std::max(scale.cell, std::min({std::max(kPlainCell, 2 * scale.cell), (scale.width - kAxes) / cells.x,
                                        kTallest / cells.y}));
}

class BoardFigure {
 public:
  BoardFigure(GameStore& store, const Subject& subject, const FigureOptions& options,
              std::vector<std::string>& notices)
      : store_(store),
        subject_(subject),
        options_(options),
        notices_(notices),
        annotation_(store, subject, options, subgameAt(store, subject, options.crop.path), notices),
        style_(styleOf(store, subject, options)),
        inset_(cellsOf(store, subject, options.inset)) {
    if (!subject.played.empty()) turns_ = turnsOf(*subject.beforePlay, subject.played);
  }

  Sketch sketch(const std::optional<Story>& story) {
    const Board& board = subject_.layout.board;
    const std::size_t now = turns_.size();
    std::ranges::copy(turnsOf(board, story ? story->moves : movesTo(store_, subject_, options_.showOption)),
                      std::back_inserter(turns_));
    if (story && options_.crop.empty()) style_.window = windowOn(story->moves);
    checkAuthorsMarks(options_, board, std::span(turns_).subspan(now), style_.window, notices_);
    if (inset_) inset_ = inset_->intersection(style_.window);
    if (inset_ && inset_->empty())
      notices_.emplace_back("the inset is not shown, since it lies outside the crop");
    if (story)
      return gridOf({frame(board, now, turns_.size(), story->before),
                     frame(after(board, story->moves), turns_.size(), turns_.size(), story->after)},
                    options_);
    return options_.strip && !turns_.empty() ? strip() : frame(board, now, turns_.size(), {});
  }

 private:
  /// On a large board, a story keeps to its moves and the gadgets beside them.
  [[nodiscard]] Rect windowOn(const std::vector<Move>& moves) const {
    constexpr int kSmallSide = 24;
    constexpr int kMargin = 7;
    const Rect board = boundsOf(subject_.layout.board);
    if (std::max(board.width(), board.height()) <= kSmallSide) return board;
    Rect cells;
    for (const Move move : moves) cells.include(Rect::spanning(move.from, move.to));
    return cells.grown(kMargin).intersection(board);
  }

  /// Sketches the board as it is after `now` turns, with the turns up to `end` numbered on it.
  Sketch frame(Board board, std::size_t now, std::size_t end, Lines caption) {
    const std::span<const Turn> past = std::span(turns_).first(now);
    std::vector<Move> played;
    for (const Turn& turn : past) played.push_back(turn.move);
    Overlay overlay = annotation_.after(played, board);
    // In a strip, each move has its letter or its number in the caption.
    const bool isNumbered = !options_.strip || options_.showMove;
    for (std::size_t index = now; index < end; ++index) {
      overlay.arrows.push_back({turns_[index].move,
                                Overlay::Arrow::Kind::Coming,
                                turns_[index].mover,
                                {isNumbered ? std::to_string(index - now + 1) : "", {}}});
    }
    addAuthorsMarks(overlay, options_, board, past, std::span(turns_).subspan(now, end - now));
    const auto draw = [board = std::move(board), overlay = std::move(overlay), style = style_,
                       inset = inset_.value_or(Rect()), theme = options_.theme,
                       &budget = store_.budget()](Scale scale, Remarks& remarks) {
      BoardStyle whole = style;
      whole.cell = scale.cell;
      if (inset.empty()) return drawBoard(board, overlay, whole, *theme, budget, remarks);
      BoardStyle part = style;
      part.window = inset;
      part.cell = insetCell(part.cells(), scale);
      if (part.cell < 1.25 * scale.cell)
        remarks.notices.emplace_back("the inset is too large to be magnified; choose a smaller part");
      return drawBoardWithInset(board, overlay, whole, part, *theme, budget, remarks);
    };
    // An inset takes up to half the page.
    return {draw, style_.cells(), (inset_ ? 2 : 1) * style_.cells().y, false, std::move(caption)};
  }

  /// Sketches the board before each move that was played or that leads to the option shown, and after the
  /// last.
  Sketch strip() {
    Board board = subject_.played.empty() ? subject_.layout.board : *subject_.beforePlay;
    const bool isLettered = options_.letters && !options_.step;
    std::vector<Sketch> frames;
    for (const auto& [move, mover] : turns_) {
      frames.push_back(
          frame(board, frames.size(), frames.size() + 1,
                {{fmt::format("{}{}: {}", isLettered ? "" : fmt::format("{}. ", frames.size() + 1),
                              playerName(mover), moveName(move, options_.cells)),
                  {}}}));
      board.play(move);
    }
    const Text last =
        options_.showOption.empty()
            ? Text{"After the last move", {}}
            : valueText(store_, subject_.gameOf(subgameAt(store_, subject_, options_.showOption)));
    frames.push_back(frame(board, turns_.size(), turns_.size(), {last}));
    if (options_.step) return oneOf(std::move(frames), *options_.step, *options_.theme);
    return gridOf(std::move(frames), options_);
  }

  GameStore& store_;
  const Subject& subject_;
  const FigureOptions& options_;
  std::vector<std::string>& notices_;
  Annotation annotation_;
  BoardStyle style_;
  std::optional<Rect> inset_;
  std::vector<Turn> turns_;  // These are the moves that were played, and then those that are to come.
};

}  // namespace

BoardStyle styleOf(GameStore& store, const Subject& subject, const FigureOptions& options) {
  const Board& board = subject.layout.board;
  return {.window = cellsOf(store, subject, options.crop).value_or(boundsOf(board)),
          .quarterTurns = options.quarterTurns,
          .coordinates = options.coordinates.value_or(options.view == View::Board),
          .names = options.cells,
          .darkParity = options.shade ? std::optional(parityOfDarkSquares(board)) : std::nullopt};
}

Sketch boardSketch(GameStore& store, const Subject& subject, const FigureOptions& options,
                   const std::optional<Story>& story, std::vector<std::string>& notices) {
  if (options.annotate || !options.showOption.empty() || !options.crop.path.empty() ||
      !options.inset.path.empty())
    requireAnnotations(subject);
  return BoardFigure(store, subject, options, notices).sketch(story);
}

}  // namespace konane
