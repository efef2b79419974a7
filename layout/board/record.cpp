// Most records do not say on what board they were played, nor how they count their cells, and a record that
// is read on the wrong board can still be a legal game. This file settles the board, and refuses to guess
// where the record speaks against the usual one.
#include "konane/record.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"
#include "layout/board/record_player.hpp"
#include "layout/board/record_start.hpp"

namespace konane {
namespace {

constexpr std::string_view kUsualOpening = "8x8";
// On a narrower board, the first moves of any game would look like a whole one.
constexpr int kNarrowestPlayed = 4;
// On 8 x 8, most games of so many moves have used the first row or column.
constexpr std::size_t kMovesToReachZero = 12;
constexpr std::size_t kMostCommentsNoted = 3;

constexpr const char* kAskForSize = "state the size, as the opening or in a first line such as 'opening 6x6'";

constexpr const char* kAskForZero = "take 1 from each of its numbers";

const char* howCellsAreCounted(CellNames names) {
  return names == CellNames::Algebraic ? "a1 is the bottom left cell, and rows are counted upward"
                                       : "a cell is read as (column, row), counted from 0 at the bottom left";
}

/// Says whether the player to move has no move within the window.
bool isFinished(const Record& record, const Rect& window) {
  const Player next = record.moves.size() % 2 == 0 ? record.first : opponent(record.first);
  return cropped(after(record.start, record.moves), window).moves(next).empty();
}

/// Gives the rows of a first line such as `board .xo.|.o..`, and blanks that line, since its symbols would be
/// read as moves and comments.
std::optional<RecordPassage> takeStatedBoard(std::u32string& text) {
  constexpr std::string_view kWord = "board ";
  const std::size_t start = std::min(text.find_first_not_of(U" \t\n"), text.size());
  const std::size_t length = std::min(text.find(U'\n', start), text.size()) - start;
  const std::string line = lowercase(encodeUtf8(text.substr(start, length)));
  if (!line.starts_with(kWord)) return std::nullopt;
  const std::string rows(trim(std::string_view(line).substr(kWord.size())));
  if (rows.empty() || rows.find_first_not_of(".xo#|") != std::string::npos) return std::nullopt;
  text.replace(start, length, length, U' ');
  return RecordPassage{rows, start};
}

class RecordReader {
 public:
  explicit RecordReader(std::string_view text)
      : text_(decodeUtf8(normalizeText(text))),
        statedBoard_(takeStatedBoard(text_)),
        written_(scanRecord(text_)),
        naming_(written_.names) {
    if (written_.entries.empty()) fail(0, "the record has no moves");
    for (const RecordEntry& entry : written_.entries) {
      if (!entry.isRemoval() || removals_.size() == 2) break;
      removals_.push_back(entry.cells[0]);
    }
    for (const RecordEntry& entry : written_.entries) {
      for (const Cell cell : entry.cells) used_.include(cell);
    }
  }

  Record onBoard(const Board& start, bool hasOtherRanks) {
    if (hasOtherRanks && written_.firstAlgebraicCell) {
      const auto& [cell, offset] = *written_.firstAlgebraicCell;
      placingErrorsAt(placeAt(text_, offset), [&name = cell] { refuseAlgebraicCells(name); });
    }
    if (statedBoard_) fail(statedBoard_->offset, "the record states its board, so it needs no other");
    if (written_.opening)
      fail(written_.opening->offset, "the record states its opening, so it needs no other board");
    return withNotes(playRecord(text_, written_, start));
  }

  Record onOpening(std::string_view given, const std::function<Board(const std::string&)>& boardOf) {
    if (statedBoard_) return onStatedBoard(given, boardOf);
    isSizeAssumed_ = trim(given).empty() && !written_.opening;
    Opening opening = statedOpening(given);
    const Opening stated = opening;
    if (isSizeAssumed_) requireNoOtherSizeInComments();
    if (!removals_.empty()) opening.removals.clear();
    Board start = boardOf("opening " + opening.text(written_.names));
    // Black removes the first stone, unless the record or the opening says otherwise.
    const Player remover = written_.entries[0].label.value_or(Player::Left);
    if (!removals_.empty() && !opening.isColouringStated &&
        start.at(removals_[0]) == colourOf(opponent(remover))) {
      opening.full = negated(opening.full);
      start = boardOf("opening " + opening.text(written_.names));
    }
    if (mayCountFromOne() && !boundsOf(start).contains(used_.high) &&
        boundsOf(start).contains(used_.high - Cell{1, 1}))
      fail(written_.entries[0].offset, fmt::format("the record seems to count from 1, but {}; {}",
                                                   howCellsAreCounted(written_.names), kAskForZero));
    const bool isChanged = start != opening.board();
    const int margin = (start.width() - opening.full.width()) / 2;
    if (removals_.size() == 2) {
      for (const Cell cell : removals_) opening.removals.push_back(cell - Cell{margin, margin});
      checkRemovals(stated, opening.removals);
    }
    Record record = played(start);
    if (isSizeAssumed_) requireNoSmallerBoard(record);
    if (!isChanged) record.opening = opening.text(written_.names);
    record.isSizeAssumed = isSizeAssumed_;
    return withNotes(std::move(record));
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const {
    refuse(message, placeAt(text_, offset));
  }

  [[nodiscard]] Record onStatedBoard(std::string_view given,
                                     const std::function<Board(const std::string&)>& boardOf) const {
    if (written_.opening || !trim(given).empty())
      fail(statedBoard_->offset, "the record states its board, so it needs no opening");
    const auto start = [&] {
      try {
        return boardOf(statedBoard_->text);
      } catch (const Error& error) {
        throw restated(error, error.what(), placeAt(text_, statedBoard_->offset));
      }
    };
    return withNotes(playRecord(text_, written_, start()));
  }

  [[nodiscard]] bool mayCountFromOne() const {
    return written_.names == CellNames::Numbers && std::min(used_.low.x, used_.low.y) > 0;
  }

  void requireNoOtherSizeInComments() const {
    for (const auto& [size, offset] : written_.sizesInComments) {
      if (size != kUsualOpening)
        fail(offset,
             fmt::format("this comment speaks of {}, but 8x8 would be assumed; {}", size, kAskForSize));
    }
  }

  [[nodiscard]] Opening statedOpening(std::string_view given) const {
    if (!written_.opening) return readOpening(isSizeAssumed_ ? kUsualOpening : given);
    const std::optional<Opening> other =
        trim(given).empty() ? std::nullopt : std::optional(readOpening(given));
    try {
      const Opening own = readOpening(written_.opening->text);
      const std::optional<Opening> both = other ? combined(own, *other) : own;
      if (!both)
        refuse(fmt::format("the record states the opening '{}', but '{}' is given", written_.opening->text,
                           trim(given)));
      return *both;
    } catch (const Error& error) {
      fail(written_.opening->offset, error.what());
    }
  }

  /// A record that counts from 1 has its removals off the centre. Letters cannot be miscounted in that way,
  /// and a record that counts its rows from the top is only a mirror image, so those get a note.
  void checkRemovals(const Opening& stated, const std::vector<Cell>& removals) {
    const std::size_t offset = written_.entries[0].offset;
    const std::string pair = cellName(removals_[0]) + " and " + cellName(removals_[1]);
    const Rect board = boundsOf(stated.full);
    if (stated.areRemovalsStated && !stated.removals.empty()) {
      // The words `centre` and `corner` leave the record to say which stones there are removed.
      const bool isSamePlace = !stated.areRemovalsNamed &&
                               areUsualRemovals(board, removals[0], removals[1]) &&
                               touchesCorner(board, removals[0], removals[1]) ==
                                   touchesCorner(board, stated.removals[0], stated.removals[1]);
      if (!isSamePlace && !std::ranges::is_permutation(stated.removals, removals))
        fail(offset, fmt::format("the record removes {}, but the opening removes {} and {}", pair,
                                 cellName(stated.removals[0]), cellName(stated.removals[1])));
      return;
    }
    // Removals that are not even legal get their error when they are played.
    if (!board.contains(removals[0]) || !board.contains(removals[1]) ||
        !areNeighbours(removals[0], removals[1]) || areUsualRemovals(board, removals[0], removals[1]))
      return;
    const std::string finding =
        fmt::format("the removals {} are neither central nor in a corner of {} x {}, where {}", pair,
                    board.width(), board.height(), howCellsAreCounted(written_.names));
    const std::string named = fmt::format("'opening {}x{} {} {}'", board.width(), board.height(),
                                          cellName(removals[0]), cellName(removals[1]));
    if (isSizeAssumed_) fail(offset, fmt::format("{}; {}", finding, kAskForSize));
    if (written_.names == CellNames::Numbers)
      fail(offset,
           fmt::format("{}; if the record counts from 1, {}; if they are right, name them too, as in {}",
                       finding, kAskForZero, named));
    notes_.push_back(finding);
  }

  /// A record that fails at once, or leaves the board, has probably been read on another board than its own.
  [[nodiscard]] Record played(const Board& start) const try {
    return playRecord(text_, written_, start);
  } catch (const Error& error) {
    const std::string cause = error.what();
    const std::size_t firstMove = std::min(removals_.size(), written_.entries.size() - 1);
    const Place first = placeAt(text_, written_.entries[firstMove].offset);
    const bool isEarly =
        std::pair(error.place().line, error.place().column) <= std::pair(first.line, first.column);
    const bool isOffBoard = cause.find("off the board") != std::string::npos;
    if (!isOffBoard && (!isEarly || !removals_.empty())) throw;
    throw restated(
        error,
        fmt::format("{}; {}{}", cause, howCellsAreCounted(written_.names),
                    isSizeAssumed_ ? fmt::format("; 8 x 8 is only assumed, so {}", kAskForSize) : ""),
        error.place());
  }

  /// The centre of 6 x 6 or 7 x 7, counted from 1, is that of 8 x 8, counted from 0. So such a record is
  /// tried without the first row and column too.
  void requireNoSmallerBoard(const Record& record) {
    if (record.moves.empty()) return;
    const Rect usual = boundsOf(record.start);
    for (int low = mayCountFromOne() ? 1 : 0; low >= 0; --low) {
      // More cells only add moves, so a game that has ended on any smaller board has ended on the smallest.
      Rect window{{low, low}, {low + kNarrowestPlayed - 1, low + kNarrowestPlayed - 1}};
      window.include(used_);
      if (window.area() == usual.area() || !isFinished(record, window)) continue;
      // A few games on 8 x 8 end early. If the removals suit no smaller square, this is one of them.
      const int side = std::max(window.width(), window.height());
      const Cell origin{low, low};
      const bool suitsSmaller =
          side < usual.width() && removals_.size() == 2 &&
          areUsualRemovals({{}, {side - 1, side - 1}}, removals_[0] - origin, removals_[1] - origin);
      if (!suitsSmaller && isFinished(record, usual)) continue;
      fail(written_.entries.back().offset,
           fmt::format("the game is over on {} x {}{}, so 8 x 8 is not assumed; {}{}", window.width(),
                       window.height(), low == 1 ? " if it counts from 1" : "", kAskForSize,
                       low == 1 ? fmt::format(", and {}", kAskForZero) : ""));
    }
    if (mayCountFromOne() && record.moves.size() >= kMovesToReachZero)
      notes_.push_back(
          fmt::format("the record never uses the number 0, but {}", howCellsAreCounted(written_.names)));
  }

  [[nodiscard]] Record withNotes(Record record) const {
    const std::vector<RecordPassage>& comments = written_.movesInComments;
    record.notes.insert(record.notes.begin(), notes_.begin(), notes_.end());
    for (const auto& [text, offset] :
         std::span(comments).first(std::min(comments.size(), kMostCommentsNoted))) {
      record.notes.push_back(fmt::format("'{}' in line {} is read as a comment, and not played", text,
                                         placeAt(text_, offset).line));
    }
    if (comments.size() > kMostCommentsNoted)
      record.notes.push_back(counted(comments.size(), "comment") +
                             " in all look like moves, and are not played");
    return record;
  }

  std::u32string text_;
  std::optional<RecordPassage> statedBoard_;
  RecordText written_;
  CellNaming naming_;
  std::vector<Cell> removals_;
  Rect used_;  // This holds every cell that the record names.
  bool isSizeAssumed_ = false;
  std::vector<std::string> notes_;
};

}  // namespace

Record readRecord(std::string_view text, std::string_view opening,
                  const std::function<Board(const std::string&)>& boardOf) {
  return RecordReader(text).onOpening(opening, boardOf);
}

Record readRecord(std::string_view text, const Board& start, bool hasOtherRanks) {
  return RecordReader(text).onBoard(start, hasOtherRanks);
}

Record Record::parse(std::string_view text, const Board& start) { return readRecord(text, start, false); }

Record Record::parse(std::string_view text, std::string_view opening) {
  return readRecord(text, opening, [](const std::string& board) { return Board::parse(board); });
}

}  // namespace konane
