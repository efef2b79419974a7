// A record is read in two passes. The first finds its entries: cells that dashes join, each with the number
// and the colour that stand before it. The second plays them.
#include "konane/record.hpp"

#include <fmt/format.h>

#include <functional>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"

namespace konane {
namespace {

/// A removal has one cell. A move has its start and one or more stops.
struct RecordEntry {
  std::vector<Cell> cells;
  std::size_t offset = 0;
  std::optional<std::int64_t> number;
  std::optional<Player> label;
};

class RecordScanner {
 public:
  explicit RecordScanner(std::u32string text) : text_(std::move(text)) {
    for (char32_t& sign : text_) {
      if (sign >= U'A' && sign <= U'Z') sign += U'a' - U'A';
      if (std::u32string_view(U"‐‑–—−→×").find(sign) != std::string::npos) sign = U'-';
    }
  }

  std::vector<RecordEntry> entries;
  CellNames names = CellNames::Numbers;

  /// Gives the offset of a fault, and throws its message.
  void scan(std::size_t& start) {
    while ((start = next_) < text_.size()) {
      if (const auto cell = takeCell()) {
        readEntry(*cell, start);
      } else if (!skipComment() && !readNumber() && !readWord()) {
        if (!isSpace(at()) && !isAmong(at(), U",;.:…!?+*)"))
          refuse(quoteCharacter(at()) + " is not part of a record; a move is written as in d6-d4");
        ++next_;
      }
    }
  }

 private:
  [[nodiscard]] char32_t at() const { return next_ < text_.size() ? text_[next_] : 0; }
  static bool isAmong(char32_t sign, std::u32string_view signs) {
    return signs.find(sign) != std::string::npos;
  }
  bool take(std::u32string_view word) {
    const bool isThere = std::u32string_view(text_).substr(next_).starts_with(word);
    next_ += isThere ? word.size() : 0;
    return isThere;
  }
  std::string takeRun(char32_t low, char32_t high) {
    std::string run;
    for (; at() >= low && at() <= high; ++next_) run += static_cast<char>(at());
    return run;
  }
  void skipBlanks() {
    while (at() != U'\n' && at() != 0 && isSpace(at())) ++next_;
  }

  std::optional<Cell> takeCell() {
    const std::size_t start = next_;
    const bool isBracketed = take(U"(");
    const std::string letters = takeRun(U'a', U'z');
    std::string name = letters + takeRun(U'0', U'9');
    bool isCell = name.size() > letters.size() && letters.size() == 1;
    if (letters.empty() && !name.empty() && take(U",")) {
      if (isBracketed) skipBlanks();
      const std::string row = takeRun(U'0', U'9');
      isCell = !row.empty();
      name += "," + row;
    }
    if (!isCell || (isBracketed && (!letters.empty() || !take(U")")))) {
      next_ = start;
      return std::nullopt;
    }
    if (entries.empty() && !letters.empty()) names = CellNames::Algebraic;
    return parseCell(name);
  }

  void readEntry(Cell first, std::size_t start) {
    RecordEntry entry{{first}, start, std::exchange(number_, {}), std::exchange(label_, {})};
    while (true) {
      const std::size_t end = next_;
      skipBlanks();
      const bool isJoined = take(U"->") || take(U"-") || take(U"to") || take(U":") || take(U"x");
      if (isJoined) skipBlanks();
      const auto cell = isJoined || next_ == end ? takeCell() : std::nullopt;
      if (!cell && isJoined) refuse("this move has no cell to stop on");
      if (!cell) break;
      entry.cells.push_back(*cell);
    }
    entries.push_back(std::move(entry));
  }

  bool skipComment() {
    if (isAmong(at(), U"#%") || take(U"//")) {
      next_ = std::min(text_.find(U'\n', next_), text_.size());
      return true;
    }
    const std::size_t kind = std::u32string_view(U"{([").find(at());
    if (kind == std::string::npos) return false;
    const char32_t opener = at();
    for (int depth = 0; next_ < text_.size();) {
      depth += at() == opener ? 1 : at() == U"})]"[kind] ? -1 : 0;
      ++next_;
      if (depth == 0) return true;
    }
    refuse("this comment is never closed");
  }

  bool readNumber() {
    if (take(U"1-0") || take(U"0-1")) return true;
    const std::string digits = takeRun(U'0', U'9');
    if (digits.empty()) return false;
    if (number_) refuse(fmt::format("the number {} has no move", *number_));
    number_ = std::min<std::int64_t>(toInteger(digits).value_or(INT_MAX), INT_MAX);
    return true;
  }

  bool readWord() {
    const std::string word = takeRun(U'a', U'z');
    if (word.empty()) return false;
    if (word == "black" || word == "left" || word == "b") {
      label_ = Player::Left;
    } else if (word == "white" || word == "right" || word == "w") {
      label_ = Player::Right;
    } else if (word != "removes" && word != "remove" && word != "resigns" && word != "wins") {
      refuse(fmt::format("'{}' is not a move; put a comment in braces, or after #", word));
    }
    return true;
  }

  std::u32string text_;
  std::size_t next_ = 0;
  std::optional<std::int64_t> number_;
  std::optional<Player> label_;
};

class RecordPlayer {
 public:
  explicit RecordPlayer(Board start) : board_(std::move(start)) { record_.start = board_; }

  Record take(CellNames names) && {
    record_.names = names;
    return std::move(record_);
  }

  void play(const RecordEntry& entry) {
    for (const Cell cell : entry.cells) requireOnBoard(board_, cell);
    if (entry.number && number_ && *entry.number != *number_ && *entry.number != *number_ + 1 &&
        !(record_.moves.empty() && *entry.number == 1))
      refuse(fmt::format("the number {} follows {}, so a move may be missing", *entry.number, *number_));
    if (entry.number) number_ = entry.number;
    const Cell from = entry.cells[0];
    if (!isStone(board_.at(from)))
      refuse(fmt::format("there is no stone on {}; is an earlier move missing?", cellName(from)));
    const Player mover = ownerOf(board_.at(from));
    if (entry.label && mover != entry.label)
      refuse(fmt::format("this is given as {}'s, but the stone on {} is {}'s", colourName(*entry.label),
                         cellName(from), colourName(mover)));
    if (turn_ && mover != turn_)
      refuse(fmt::format("it is {}'s turn, but the stone on {} is {}'s; is a move missing?",
                         colourName(*turn_), cellName(from), colourName(mover)));
    if (!turn_) record_.first = mover;
    turn_ = opponent(mover);
    entry.cells.size() == 1 ? remove(from) : move(entry.cells);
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

  void move(const std::vector<Cell>& cells) {
    requireBothRemovals();
    const Move whole{cells.front(), cells.back()};
    for (std::size_t index = 1; index < cells.size(); ++index) {
      const Move part{cells[index - 1], cells[index]};
      if (cells.size() > 2 && (!isStraight(part) || stepOf(part) != stepOf(whole)))
        refuse("the jumps of one move must all go the same way");
    }
    board_.play(whole);
    record_.moves.push_back(whole);
    record_.numbers.push_back(static_cast<int>(number_.value_or(std::ssize(record_.moves))));
  }

  Board board_;
  Record record_;
  std::vector<Cell> removed_;
  std::optional<Player> turn_;
  std::optional<std::int64_t> number_;
};

Record readRecord(std::string_view written, const std::function<Board(const RecordEntry&)>& startFor) {
  const std::u32string text = decodeUtf8(normalizeText(written));
  std::size_t offset = 0;
  try {
    RecordScanner scanner(narrowed(text));
    scanner.scan(offset);
    if (scanner.entries.empty()) refuse("the record has no moves");
    const CellNaming naming(scanner.names);
    offset = scanner.entries[0].offset;
    RecordPlayer player(startFor(scanner.entries[0]));
    for (const RecordEntry& entry : scanner.entries) {
      offset = entry.offset;
      player.play(entry);
    }
    player.requireBothRemovals();
    return std::move(player).take(scanner.names);
  } catch (const Error& error) {
    throw restated(error, error.what(), placeAt(text, offset));
  }
}

}  // namespace

Record Record::parse(std::string_view text, const Board& start) {
  return readRecord(text, [&](const RecordEntry& /*first*/) { return start; });
}

Record Record::parse(std::string_view text, std::string_view opening) {
  const Opening start = readOpening(opening);
  return readRecord(text, [&](const RecordEntry& first) {
    const bool hasRemovals = first.cells.size() == 1;
    if (hasRemovals && start.areRemovalsStated && !start.removals.empty())
      refuse("the opening names its removals, and so does the record");
    const Board board = hasRemovals ? start.full : start.board();
    // Black starts, unless the record or the opening says otherwise.
    const bool isWrongWayRound =
        board.at(first.cells[0]) == colourOf(opponent(first.label.value_or(Player::Left)));
    return isWrongWayRound && !start.isColouringStated ? negated(board) : board;
  });
}

}  // namespace konane
