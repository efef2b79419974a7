#include "compiler/figure/story_figure.hpp"

#include <fmt/format.h>

#include "compiler/explain/move_stories.hpp"
#include "compiler/figure/authors_marks.hpp"
#include "compiler/game/portable_game.hpp"
#include "layout/board/board_text.hpp"
#include "render/latex_text.hpp"

namespace konane {

Story storyOf(GameStore& subjectsStore, const Subject& subject, Move move) {
  using Kind = MoveStory::Kind;
  GameStore store(subjectsStore.budget());
  Solver solver(store);
  Appraiser appraiser(store, solver);
  const Board& board = subject.layout.board;
  const GameId value =
      subject.value ? copied(subjectsStore, *subject.value, store) : appraiser.valueOf(board);
  const Player mover = turnsOf(board, {move})[0].mover;
  const ProvedLine line = provedLinesOf(store, appraiser, board, value, move).front();
  const auto words = [](std::string plain) { return Text{std::move(plain), {}}; };
  Story story{{move}, {words(fmt::format("{} stops on {}", playerName(mover), cellName(move.to)))}, {}};
  story.moves.insert(story.moves.end(), line.exchange.begin(), line.exchange.end());
  if (line.kind == Kind::Refuted) {
    story.before[0].plain += fmt::format(", and {} refutes it", playerName(opponent(mover)));
  } else if (!line.exchange.empty()) {
    story.before[0].plain += ", and an exchange follows";
  }

  const Text leaves = valueText(store, line.leaves);
  if (line.kind == Kind::Reaches) {
    story.after = {words("This is the option ") + leaves};
    return story;
  }
  const bool isLeft = mover == Player::Left;
  const Text noBetter = isLeft ? Text{" ≤ ", "${}\\le{}$"} : Text{" ≥ ", "${}\\ge{}$"};
  story.after = {words(!line.isBound ? "This leaves "
                       : isLeft      ? "This leaves at most "
                                     : "This leaves at least ") +
                     leaves + words(", and"),
                 leaves + noBetter + valueText(store, line.option.value_or(value)) +
                     words(line.option ? ", an option" : ", the value before")};
  return story;
}

}  // namespace konane
