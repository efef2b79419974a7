// Brackets hold comments in most records, but programs print their moves in them, as in `((2, 0), (0, 0))`.
// So a record is first read with all brackets as comments. If it then has no move, it is read again, and the
// brackets that hold nothing but cells and moves count.
#include "layout/board/record_text.hpp"

#include <fmt/format.h>

#include <regex>
#include <utility>

#include "base/text.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/opening.hpp"

namespace konane {
namespace {

// A list of moves, each a pair of cells, is three brackets deep.
constexpr int kDeepestBrackets = 3;
// The lines that these expressions look at are short, and std::regex recurses on each character.
constexpr std::size_t kLongestMatched = 200;

constexpr std::u32string_view kOpeners = U"{([";
constexpr std::u32string_view kClosers = U"})]";

/// These words say nothing that the moves do not.
bool isFiller(std::string_view word) {
  const auto words = split(
      "move moves moved turn play plays played jump jumps jumped from and remove removes removed removal "
      "removals resign resigns resigned win wins won loses lost forfeits forfeited result game over end to",
      ' ');
  return std::ranges::count(words, word) > 0;
}

bool hasMove(const std::vector<RecordEntry>& entries) {
  return !std::ranges::all_of(entries, &RecordEntry::isRemoval);
}

class RecordScanner {
 public:
  enum class Brackets : std::uint8_t { AreComments, MayHoldMoves };

  /// Reads the text from `begin` to its end.
  RecordScanner(std::u32string_view text, std::size_t begin, Brackets brackets, int depth = 0)
      : text_(text), next_(begin), brackets_(brackets), depth_(depth) {}

  RecordText found;
  std::optional<std::size_t> commentWithMove;  // The first that mentions one among other words starts here.

  /// After an error, this is the offset of what could not be read.
  [[nodiscard]] std::size_t start() const { return start_; }

  void scan() {
    while ((start_ = next_) < text_.size()) {
      if (readOpening() || skipNameOfPlayer() || readFourNumbers()) continue;
      if (const auto cell = takeCell()) {
        readEntry(*cell);
      } else if (!readComment() && !readNumber() && !readWord()) {
        if (!isSpace(at()) && !isAmong(at(), U",;.:…!?+*)\"'"))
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
    const bool isThere = text_.substr(next_).starts_with(word);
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
  [[nodiscard]] std::string excerpt(std::size_t begin, std::size_t end) const {
    return encodeUtf8(text_.substr(begin, std::min(end - begin, kLongestMatched)));
  }

  [[nodiscard]] std::size_t endOfLine() const {
    const std::u32string_view near = text_.substr(next_, kLongestMatched + 1);
    return next_ + std::min(near.find(U'\n'), near.size());
  }
  [[nodiscard]] bool isInHeader() const { return depth_ == 0 && found.entries.empty() && !isSpace(at()); }

  /// Reads such a line as `opening 6x6 corner`, `Size: 6` or `[Board "6 x 6"]`, or a size alone.
  bool readOpening() {
    // `[Board "3"]` is the number of a table. Cells are part of the opening only if nothing else follows on
    // its line.
    static const std::regex stated(
        R"(^(?:\[ *)?(?:board ?size|size|sz|(?:opening|board)(?=[:= "]*\d+ ?x))[:= ]*"?(\d+)(?: ?x ?(\d+))?)"
        R"re(((?: +(?:a1=black|a1=white|centre|center|corner|full))*(?:[a-z0-9,= ]*(?=["\]#]|$))?)"? *\]?)re");
    static const std::regex alone(R"(^([2-9]|\d\d+) ?x ?(\d+)()(?![,\d]))");
    if (!isInHeader()) return false;
    const std::string line = excerpt(next_, endOfLine());
    std::smatch parts;
    if (!std::regex_search(line, parts, stated) && !std::regex_search(line, parts, alone)) return false;
    if (found.opening) refuse("the record states its opening twice");
    found.opening = {parts.str(1) + "x" + parts.str(parts[2].matched ? 2 : 1) + parts.str(3), next_};
    next_ += parts.length(0);
    return true;
  }

  /// Passes over such a line as `Black: Kai`.
  bool skipNameOfPlayer() {
    static const std::regex name(R"((black|white) *: *[^\d\s][^\d]*)");
    if (!isInHeader() || !std::regex_match(excerpt(next_, endOfLine()), name)) return false;
    next_ = endOfLine();
    return true;
  }

  /// Reads a move that is written as `1 0 1 2` or `1, 0, 1, 2`, and fills the rest of its line or its
  /// brackets.
  bool readFourNumbers() {
    static const std::regex four(R"((\d{1,9})[\s,]+(\d{1,9})[\s,]+(\d{1,9})[\s,]+(\d{1,9})\s*)");
    const std::size_t end = depth_ > 0 ? text_.size() : endOfLine();
    if (at() < U'0' || at() > U'9' || end - next_ > kLongestMatched) return false;
    const std::string text = excerpt(next_, end);
    std::smatch numbers;
    if (!std::regex_match(text, numbers, four)) return false;
    const auto cellAt = [&](int first) {
      return parseCell(numbers.str(first) + "," + numbers.str(first + 1));
    };
    add({{cellAt(1), cellAt(3)}, start_, std::nullopt, std::nullopt});
    next_ = end;
    return true;
  }

  std::optional<Cell> takeCell() {
    const std::size_t start = next_;
    const std::u32string_view closer = take(U"(") ? U")" : take(U"[") ? U"]" : U"";
    const bool isBracketed = !closer.empty();
    const auto skipInnerSpaces = [&] {
      while (isBracketed && at() != 0 && isSpace(at())) ++next_;
    };
    skipInnerSpaces();
    const std::string letters = takeRun(U'a', U'z');
    std::string name = letters + takeRun(U'0', U'9');
    bool isCell = name.size() > letters.size() && letters.size() == 1;
    if (letters.empty() && !name.empty() && take(U",")) {
      skipInnerSpaces();
      const std::string row = takeRun(U'0', U'9');
      skipInnerSpaces();
      isCell = !row.empty();
      name += "," + row;
    }
    if (!isCell || (isBracketed && (!letters.empty() || !take(closer)))) {
      next_ = start;
      return std::nullopt;
    }
    if (found.entries.empty() && !letters.empty()) found.names = CellNames::Algebraic;
    if (!found.firstAlgebraicCell && !letters.empty()) found.firstAlgebraicCell = {name, start};
    return parseCell(name);
  }

  void add(RecordEntry entry) {
    if (number_) entry.number = std::exchange(number_, {});
    if (label_) entry.label = std::exchange(label_, {});
    // No move ends where it starts, or on the next cell. Programs write one removal in the first way, and
    // people write both in the second.
    if (entry.cells.size() == 2 && entry.cells[0] == entry.cells[1]) entry.cells.pop_back();
    if (depth_ == 0 && found.entries.empty() && entry.cells.size() == 2 &&
        areNeighbours(entry.cells[0], entry.cells[1])) {
      found.entries.push_back({{entry.cells[0]}, entry.offset, entry.number, entry.label});
      entry = {{entry.cells[1]}, entry.offset, std::nullopt, std::nullopt};
    }
    if (endsMove(entry)) return found.entries.back().cells.push_back(entry.cells[0]);
    found.entries.push_back(std::move(entry));
  }

  /// Says whether a lone cell is a jump away from a lone cell before it on its line, as in `d6 d4`.
  [[nodiscard]] bool endsMove(const RecordEntry& entry) const {
    const std::vector<RecordEntry>& entries = found.entries;
    if (entries.empty() || !entry.isRemoval() || !entries.back().isRemoval() || entry.number || entry.label)
      return false;
    const Move move{entries.back().cells[0], entry.cells[0]};
    const bool followsRemovals =
        entries.size() == 2 && entries[0].isRemoval() && areNeighbours(entries[0].cells[0], move.from);
    const std::size_t last = entries.back().offset;
    return !followsRemovals && isStraight(move) &&
           (move.to.x - move.from.x + move.to.y - move.from.y) % 2 == 0 &&
           text_.substr(last, entry.offset - last).find(U'\n') == std::string::npos;
  }

  void readEntry(Cell first) {
    RecordEntry entry{{first}, start_, std::nullopt, std::nullopt};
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
    add(std::move(entry));
  }

  struct Contents {
    RecordText record;  // This has no entries unless the text holds nothing else.
    bool startsWithMove = false;
  };

  /// Reads what stands between two offsets as a record of its own.
  [[nodiscard]] Contents contentsOf(std::size_t begin, std::size_t end) const {
    if (depth_ == kDeepestBrackets) return {};
    RecordScanner inner(text_.substr(0, end), begin, Brackets::MayHoldMoves, depth_ + 1);
    const auto unread = [&] {
      return Contents{{}, inner.found.entries.size() > 1 || hasMove(inner.found.entries)};
    };
    try {
      inner.scan();
    } catch (const Error&) {
      return unread();
    }
    if (inner.commentWithMove) return unread();
    // Cells that share a bracket are one move.
    std::vector<RecordEntry>& entries = inner.found.entries;
    if (entries.size() > 1 && !hasMove(entries)) {
      for (const RecordEntry& stop : std::vector(entries.begin() + 1, entries.end()))
        entries[0].cells.push_back(stop.cells[0]);
      entries.resize(1);
    }
    return {inner.found};
  }

  /// Gives the offsets of what the comment holds, and goes on after it.
  std::optional<std::pair<std::size_t, std::size_t>> takeComment() {
    if (take(U"#") || take(U"%") || take(U"//")) {
      const std::size_t begin = next_;
      next_ = std::min(text_.find(U'\n', next_), text_.size());
      return std::pair(begin, next_);
    }
    const std::size_t kind = kOpeners.find(at());
    if (kind == std::string::npos) return std::nullopt;
    for (int depth = 0; next_ < text_.size();) {
      depth += at() == kOpeners[kind] ? 1 : at() == kClosers[kind] ? -1 : 0;
      ++next_;
      if (depth == 0) return std::pair(start_ + 1, next_ - 1);
    }
    refuse("this comment is never closed");
  }

  bool readComment() {
    static const std::regex move(R"(\b[a-z]\d+\W{0,8}(to|x)?\W{0,8}[a-z]\d+\b|\d, ?\d+\D{1,20}\d+, ?\d)");
    static const std::regex size(R"(\b(\d\d?) ?x ?(\d\d?)\b)");
    const bool isBracket = isAmong(at(), kOpeners);
    const auto comment = takeComment();
    if (!comment) return false;
    const auto [begin, end] = *comment;
    auto [within, startsWithMove] = contentsOf(begin, end);
    if (isBracket && brackets_ == Brackets::MayHoldMoves && startsWithMove)
      refuse("these brackets start with a move, but hold more than moves; leave the rest out");
    if (isBracket && brackets_ == Brackets::MayHoldMoves && !within.entries.empty()) {
      if (found.entries.empty()) found.names = within.names;
      if (!found.firstAlgebraicCell) found.firstAlgebraicCell = within.firstAlgebraicCell;
      for (RecordEntry& entry : within.entries) add(std::move(entry));
      return true;
    }
    if (!within.entries.empty()) found.movesInComments.push_back({excerpt(start_, next_), start_});
    const std::string words = excerpt(begin, end);
    if (std::smatch sides; std::regex_search(words, sides, size))
      found.sizesInComments.push_back({sides.str(1) + "x" + sides.str(2), start_});
    if (!commentWithMove && (hasMove(within.entries) || std::regex_search(words, move)))
      commentWithMove = start_;
    return true;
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
    } else if (word == "opening") {
      refuse("an opening starts with its size, as in 'opening 6x6', and stands before the moves");
    } else if (!isFiller(word)) {
      refuse(fmt::format("'{}' is not a move; put a comment in braces, or after #", word));
    }
    return true;
  }

  std::u32string_view text_;
  std::size_t next_;
  std::size_t start_ = 0;
  Brackets brackets_;
  int depth_;
  std::optional<std::int64_t> number_;
  std::optional<Player> label_;
};

}  // namespace

RecordText scanRecord(const std::u32string& text) {
  std::u32string plain = narrowed(text);
  for (char32_t& sign : plain) {
    if (sign >= U'A' && sign <= U'Z') sign += U'a' - U'A';
    if (std::u32string_view(U"‐‑–—−→").find(sign) != std::string::npos) sign = U'-';
    if (sign == U'×') sign = U'x';
  }
  const auto scanned = [&](RecordScanner::Brackets brackets) {
    RecordScanner scanner(plain, 0, brackets);
    try {
      scanner.scan();
    } catch (const Error& error) {
      throw restated(error, error.what(), placeAt(text, scanner.start()));
    }
    return scanner;
  };
  try {
    const RecordScanner bare = scanned(RecordScanner::Brackets::AreComments);
    if (hasMove(bare.found.entries)) return bare.found;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // Without the moves in its brackets, a record may seem to have numbers with no move. Any other fault
    // recurs.
  }
  const RecordScanner all = scanned(RecordScanner::Brackets::MayHoldMoves);
  if (!hasMove(all.found.entries) && all.commentWithMove)
    refuse(
        "this is read as a comment, and the record has no move outside its comments; write a move as in "
        "d6-d4",
        placeAt(text, *all.commentWithMove));
  return all.found;
}

}  // namespace konane
