#include "layout/board/record_player.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"

namespace konane {
namespace {

class RecordPlayer {
 public:
  RecordPlayer(const Board& start, CellNames names)
      : board_(start), record_{.start = start, .names = names} {}

  Record take() && { return std::move(record_); }

  void play(const RecordEntry& entry) {
    for (const Cell cell : entry.cells) requireOnBoard(board_, cell);
    if (entry.number && number_ && *entry.number != *number_ && *entry.number != *number_ + 1 &&
        !(record_.moves.empty() && *entry.number == 1))
      refuse(fmt::format("the number {} follows {}, so a move may be missing", *entry.number, *number_));
    const bool hasNewNumber = entry.number && entry.number != number_;
    if (entry.number) number_ = entry.number;
    const Cell from = entry.cells[0];
    if (!isStone(board_.at(from)))
      refuse(fmt::format("there is no stone on {}{}", cellName(from),
                         record_.moves.empty() ? "" : "; is an earlier move missing?"));
    const Player mover = ownerOf(board_.at(from));
    if (entry.label && mover != entry.label)
      refuse(fmt::format("this is given as {}'s, but the stone on {} is {}'s", colourName(*entry.label),
                         cellName(from), colourName(mover)));
    if (continuesLastMove(entry)) return jumpOn(entry, hasNewNumber);
    if (turn_ && mover != turn_)
      refuse(fmt::format("it is {}'s turn, but the stone on {} is {}'s; is a move missing?",
                         colourName(*turn_), cellName(from), colourName(mover)));
    if (!turn_) record_.first = mover;
    turn_ = opponent(mover);
    if (entry.isRemoval()) return remove(from);
    requireBothRemovals();
    record_.moves.push_back(played(entry.cells));
    record_.numbers.push_back(static_cast<int>(number_.value_or(std::ssize(record_.moves))));
  }

  void requireBothRemovals() const {
    if (removed_.size() == 1) refuse("only one stone has been removed, and a game starts with two");
  }

 private:
  void remove(Cell cell) {
    if (removed_.size() == 2 || !record_.moves.empty())
      refuse(fmt::format("a move needs two cells, as in d6-d4, but {} stands alone", cellName(cell)));
    if (!removed_.empty()) requireNeighbours(removed_[0], cell);
    removed_.push_back(cell);
    board_.set(cell, Content::Empty);
    record_.start = board_;
  }

  Move played(const std::vector<Cell>& cells) {
    const Move whole{cells.front(), cells.back()};
    for (std::size_t index = 1; index < cells.size(); ++index) {
      const Move part{cells[index - 1], cells[index]};
      if (cells.size() > 2 && (!isStraight(part) || stepOf(part) != stepOf(whole)))
        refuse("the jumps of one move must all go the same way");
    }
    board_.play(whole);
    return whole;
  }

  /// Some records write each jump of a multiple jump as a move.
  [[nodiscard]] bool continuesLastMove(const RecordEntry& entry) const {
    if (record_.moves.empty() || entry.isRemoval()) return false;
    const Move next{entry.cells[0], entry.cells[1]};
    return next.from == record_.moves.back().to && isStraight(next) &&
           stepOf(next) == stepOf(record_.moves.back());
  }

  void jumpOn(const RecordEntry& entry, bool hasNewNumber) {
    Move& last = record_.moves.back();
    const Move more = played(entry.cells);
    if (hasNewNumber) {
      record_.notes.push_back(fmt::format("{} and {} are read as one move, though their numbers differ",
                                          moveName(last), moveName(more)));
    }
    last.to = more.to;
  }

  Board board_;
  Record record_;
  std::vector<Cell> removed_;
  std::optional<Player> turn_;
  std::optional<std::int64_t> number_;
};

}  // namespace

Record playRecord(const std::u32string& text, const RecordText& written, const Board& start) {
  const CellNaming naming(written.names);
  RecordPlayer player(start, written.names);
  std::size_t offset = 0;
  try {
    for (const RecordEntry& entry : written.entries) {
      offset = entry.offset;
      player.play(entry);
    }
    player.requireBothRemovals();
  } catch (const Error& error) {
    throw restated(error, error.what(), placeAt(text, offset));
  }
  return std::move(player).take();
}

}  // namespace konane
