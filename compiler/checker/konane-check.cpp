// konane-check FILE.proof checks a proof about the value of a Konane board. It prints the statement, and
// exits with 0 if it is proved, 1 if it is not, and 2 if the file cannot be read. It is all in this file:
//
//     g++ -O2 konane-check.cpp -o konane-check
//
// The manual's page proofs.md specifies the format, and says why each kind of step is sound. In short, a
// proof is a strategy for one player, whom we call the prover. It is cut into lemmas, and each lemma says:
//
//     with just these jumps live, the prover, moving second, wins the board less this target game.
//
// A jump is live if the lemma lists it, or if it is legal and passes through a cell that play has changed
// since. While it checks a lemma, the checker records every cell that it looks at. So the lemma holds on any
// board that has the same contents there, and two lemmas can be played side by side if neither changes a cell
// that the other looks at. Each step rests on earlier ones only, and names every move that the prover makes.
//
// The statement may hold sums and negatives of games. Steps of their own show that each equals a plain game,
// which then stands for it.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>

namespace konane_check {
namespace {

struct Refusal {
  int status;
  const char* reason;
};

/// A step that fails this is wrong.
void require(bool holds, const char* reason) {
  if (!holds) throw Refusal{1, reason};
}

/// A line that fails this cannot be read.
void expect(bool holds, const char* reason) {
  if (!holds) throw Refusal{2, reason};
}

// ---- Text

/// Gives the text before the first `separator`, and leaves what follows it.
std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

/// Gives the next word, which is empty at the end of the line.
std::string_view takeWord(std::string_view& line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(' ')));
  return takeUntil(line, ' ');
}

std::int64_t integerIn(std::string_view word) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 61;  // Three such numbers add up without overflow.
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  expect(error == std::errc() && end == word.data() + word.size(), "a number is expected");
  expect(value >= -kLargest && value <= kLargest, "a number is too large");
  return value;
}

/// Reads each word up to the end of the line.
template <typename Read>
auto readAll(std::string_view line, Read read) {
  std::vector<decltype(read(line))> items;
  for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line))
    items.push_back(read(word));
  return items;
}

bool isName(std::string_view word) {
  constexpr std::string_view kSigns = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  return word.find_first_of(kSigns.substr(0, 52)) == 0 &&
         word.find_first_not_of(kSigns) == std::string::npos && word != "board";
}

template <typename Item>
const Item& pick(const std::vector<Item>& items, std::int64_t index) {
  require(index >= 0 && index < static_cast<std::int64_t>(items.size()),
          "there is no such jump, option or lemma");
  return items[index];
}

/// Mixes a number into a hash. A hash only says where to look in a table, and is never trusted.
std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
  hash = (hash ^ number) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 32;
}

// ---- Games

enum Player { Left, Right };
Player other(Player player) { return player == Left ? Right : Left; }

/// An integer, or else the number of a game that the file has defined.
struct Game {
  bool isInteger = true;
  std::int64_t value = 0;

  bool operator<(const Game& game) const {
    return std::tie(isInteger, value) < std::tie(game.isInteger, game.value);
  }
  bool operator==(const Game& game) const { return isInteger == game.isInteger && value == game.value; }
};

/// A game is given by its options, or is the sum or the difference of two others. The negative -B is 0 - B.
struct Definition {
  enum Kind { Options, Plus, Minus } kind = Options;
  std::array<std::vector<Game>, 2> options;
  Game a, b;
};

class Games {
 public:
  /// Reads `NAME = ...`. Each game after the sign must be known already, so no game can contain itself.
  void define(std::string_view line) {
    const std::string name(takeWord(line));
    // The statement is shown to a reader, to whom a name must not look like a value.
    expect(isName(name), "a name is a letter, then letters, digits or _, and is not board");
    expect(takeWord(line) == "=", "a game is NAME = ...");
    const Definition definition = definitionIn(readAll(line, [](std::string_view word) { return word; }));
    const Game game{false, static_cast<std::int64_t>(definitions_.size())};
    expect(names_.emplace(name, game).second, "a game is defined twice");
    definitions_.push_back(definition);
    standIns_.push_back(game);
  }

  [[nodiscard]] Game named(std::string_view word) const {
    if (word.empty() || word[0] < 'A') return {true, integerIn(word)};
    const auto found = names_.find(word);
    expect(found != names_.end(), "a game is used before it is defined");
    return found->second;
  }

  [[nodiscard]] const Definition& definitionOf(Game game) const {
    require(!game.isInteger, "an integer has no definition");
    return definitions_[game.value];
  }

  /// In a positive integer only Left can move, and in a negative one only Right, each one step toward 0.
  [[nodiscard]] std::vector<Game> options(Game game, Player player) const {
    if (!game.isInteger) {
      require(definitionOf(game).kind == Definition::Options, "a move is made in a sum or a negative");
      return definitionOf(game).options[player];
    }
    const int sign = player == Left ? 1 : -1;
    return sign * game.value > 0 ? std::vector<Game>{{true, game.value - sign}} : std::vector<Game>{};
  }

  /// Gives the game that was last shown to be equal to this one, or else the game itself.
  [[nodiscard]] Game standIn(Game game) const { return game.isInteger ? game : standIns_[game.value]; }
  void setStandIn(Game game, Game equal) { standIns_[game.value] = equal; }

 private:
  /// Reads `A + B`, `A - B`, `- B` or `OPTIONS | OPTIONS`.
  [[nodiscard]] Definition definitionIn(const std::vector<std::string_view>& words) const {
    if (words.size() == 2 && words[0] == "-") return {Definition::Minus, {}, {}, named(words[1])};
    if (words.size() == 3 && (words[1] == "+" || words[1] == "-"))
      return {words[1] == "+" ? Definition::Plus : Definition::Minus, {}, named(words[0]), named(words[2])};
    expect(std::count(words.begin(), words.end(), "|") == 1, "a game has one bar, or is a sum or a negative");
    Definition definition;
    Player player = Left;
    for (const std::string_view word : words) {
      if (word == "|") {
        player = Right;
      } else {
        definition.options[player].push_back(named(word));
      }
    }
    return definition;
  }

  std::map<std::string, Game, std::less<>> names_;
  std::vector<Definition> definitions_;
  std::vector<Game> standIns_;
};

/// The game A + B - C.
using Sum = std::array<Game, 3>;

struct SumHash {
  std::size_t operator()(const Sum& sum) const {
    std::uint64_t hash = 0;
    for (const Game game : sum) hash = mixed(hash, 2 * game.value + (game.isInteger ? 1 : 0));
    return hash;
  }
};

/// A move of the prover in one term of a sum.
struct Reply {
  int term;
  std::int64_t option;
};

Reply replyIn(std::string_view word) {
  expect(word.find_first_of("abc") == 0, "a reply is written as in b2");
  return {word[0] - 'a', integerIn(word.substr(1))};
}

/// Knows sums of games that the prover wins moving second.
class Orders {
 public:
  Orders(const Games& games, Player prover) : games_(games), prover_(prover) {}

  /// Checks that each move of the opponent has a reply, given in order, that leads to a sum known to be won.
  void add(const Sum& sum, const std::vector<Reply>& replies) {
    std::size_t used = 0;
    for (int term = 0; term < 3; ++term) {
      for (const Game option : movesIn(sum, term, other(prover_))) {
        Sum next = sum;
        next[term] = option;
        require(used < replies.size(), "a move of the opponent in the games has no reply");
        checkReply(next, replies[used++]);
      }
    }
    require(used == replies.size(), "there are more replies than the opponent has moves in the games");
    won_.insert(sum);
  }

  void checkReply(Sum sum, Reply reply) const {
    sum[reply.term] = pick(movesIn(sum, reply.term, prover_), reply.option);
    requireWon(sum);
  }

  /// Three kinds of sum need no step: one of integers, and A + n - A or n + A - A where n is no loss.
  void requireWon(const Sum& sum) const {
    const auto [a, b, c] = sum;
    const auto isNoLoss = [&](std::int64_t value) { return prover_ == Left ? value >= 0 : value <= 0; };
    const bool isPlain =
        (a.isInteger && b.isInteger && c.isInteger && isNoLoss(a.value + b.value - c.value)) ||
        (a == c && b.isInteger && isNoLoss(b.value)) || (b == c && a.isInteger && isNoLoss(a.value));
    require(isPlain || won_.count(sum) > 0, "a comparison of games has not been proved");
  }

 private:
  /// The last term is subtracted, so the players change roles in it.
  [[nodiscard]] std::vector<Game> movesIn(const Sum& sum, int term, Player player) const {
    return games_.options(sum[term], term == 2 ? other(player) : player);
  }

  const Games& games_;
  Player prover_;
  std::unordered_set<Sum, SumHash> won_;
};

// ---- The board, and the rules of Konane

enum Content { Black, White, Empty, Blocked };  // Left's stones are black, so a player is also a colour.

struct Cell {
  int x;
  int y;
};

/// One jump from a cell, toward the east, north, west or south. Jumps are ordered by row, column and
/// direction.
struct Jump {
  Cell from;
  int direction;

  [[nodiscard]] Cell cell(int steps) const {
    return {from.x + steps * std::array{1, 0, -1, 0}[direction],
            from.y + steps * std::array{0, 1, 0, -1}[direction]};
  }
  [[nodiscard]] bool passes(Cell other) const {
    const auto isAt = [&](int steps) { return cell(steps).x == other.x && cell(steps).y == other.y; };
    return isAt(0) || isAt(1) || isAt(2);
  }
  bool operator<(const Jump& jump) const {
    return std::tie(from.y, from.x, direction) < std::tie(jump.from.y, jump.from.x, jump.direction);
  }
  bool operator==(const Jump& jump) const { return !(*this < jump) && !(jump < *this); }
};
using Jumps = std::vector<Jump>;

/// Reads `X,YD`, where D is one of E, N, W and S.
Jump jumpIn(std::string_view word) {
  const std::size_t direction = word.empty() ? std::string::npos : std::string_view("ENWS").find(word.back());
  expect(direction != std::string::npos, "a jump is written as in 3,4E");
  word.remove_suffix(1);
  const auto coordinate = [](std::string_view digits) {
    return static_cast<int>(std::clamp<std::int64_t>(integerIn(digits), -1, 1 << 30));
  };
  return {{coordinate(takeUntil(word, ',')), coordinate(word)}, static_cast<int>(direction)};
}

/// A square of 8 x 8 cells, with one bit for each cell in each mask.
struct Tile {
  std::uint64_t black = 0, white = 0;
  std::uint64_t seen = 0, changed = 0;
};

/// The cells that a lemma looks at, with their contents, and those among them that it changes. This is the
/// number of a node in `Footprints`, or 0 for no cells.
using Footprint = std::uint32_t;

/// Holds the board's tiles, and the footprints of lemmas. Each is a binary tree of tiles. A lemma's footprint
/// is mostly that of other lemmas, so the trees share their branches, and no work is repeated on a branch.
///
/// Parts of the board have *places*. The whole board has the place 1, and the halves of the part p have the
/// places 2p and 2p + 1, down to single tiles. A tree has a node only where it forks, and at its tiles.
class Footprints {
 public:
  /// The board is halved across its columns and its rows in turn, so tiles that are near share most branches.
  Footprints(int width, int height) : columnBits_(width / 8 + 1), rowBits_(height / 8 + 1) {
    for (std::size_t bit = 1; bit < std::max(columnBits_.size(), rowBits_.size()); bit *= 2) {
      for (std::vector<std::uint32_t>* bits : {&columnBits_, &rowBits_}) {
        if (bit >= bits->size()) continue;
        for (std::size_t line = 0; line < bits->size(); ++line)
          (*bits)[line] |= (line & bit) != 0 ? tileCount_ : 0;
        tileCount_ *= 2;
      }
    }
    tiles_.resize(tileCount_);
    changedAt_.resize(std::size_t{2} * tileCount_);
  }

  void put(Cell cell, Content content) {
    Tile& tile = tiles_[tileOf(cell)];
    tile.black = (tile.black & ~bitOf(cell)) | (content == Black ? bitOf(cell) : 0);
    tile.white = (tile.white & ~bitOf(cell)) | (content == White ? bitOf(cell) : 0);
    for (auto place = tileCount_ + tileOf(cell); place > 0 && changedAt_[place] != now_; place /= 2)
      changedAt_[place] = now_;
  }

  /// Adds a cell to the footprint that is being recorded.
  void note(Cell cell, bool isChanged) {
    Tile& tile = tiles_[tileOf(cell)];
    if (tile.seen == 0) noted_.push_back(tileOf(cell));
    tile.seen |= bitOf(cell);
    tile.changed |= isChanged ? bitOf(cell) : 0;
  }

  /// Checks that an earlier lemma's cells have the same contents now, and adds them too.
  void include(Footprint footprint) {
    if (footprint == 0) return;
    require(withPresentContents(footprint) == footprint,
            "a lemma is used where the cells that it looks at are different");
    ++now_;
    included_.push_back(footprint);
  }

  /// Drops all that has been recorded.
  void discard() {
    for (const std::uint32_t index : noted_) tiles_[index].seen = tiles_[index].changed = 0;
    noted_.clear();
    included_.clear();
  }

  /// Gives all that has been recorded, and starts again.
  Footprint take() {
    std::vector<Footprint>& parts = included_;
    std::sort(noted_.begin(), noted_.end());
    for (const std::uint32_t index : noted_)
      parts.push_back(leaf(tileCount_ + index, tiles_[index].seen, tiles_[index].changed));
    // Joining neighbours first makes the fewest nodes.
    for (std::size_t step = 1; step < parts.size(); step *= 2) {
      for (std::size_t index = 0; index + step < parts.size(); index += 2 * step)
        parts[index] = joined(parts[index], parts[index + step]);
    }
    const Footprint whole = parts.empty() ? 0 : withPresentContents(parts[0]);
    ++now_;
    discard();
    return whole;
  }

  /// Checks that neither footprint changes a cell that the other looks at.
  void requireApart(Footprint first, Footprint second) {
    if (first == 0 || second == 0 || memoOf(first, second).areApart) return;
    const Node a = nodes_[first];
    const Node b = nodes_[second];
    if (a.place == b.place && isTile(a)) {
      require((leaves_[b.low].changed & leaves_[a.low].seen) == 0,
              "the second part of a sum changes a cell that the first looks at");
      require((leaves_[a.low].changed & leaves_[b.low].seen) == 0,
              "the first part of a sum changes a cell that the second looks at");
    } else if (const auto place = commonPlace(a.place, b.place); place == a.place || place == b.place) {
      for (const auto half : {2 * place, 2 * place + 1})
        requireApart(partIn(first, half), partIn(second, half));
    }
    memoOf(first, second).areApart = true;
  }

 private:
  struct Node {
    std::uint32_t place = 0;
    Footprint low = 0, high = 0;  // At a tile, `low` is an index into the leaves.
    std::uint64_t agreedAt = 0;   // At that time, its cells had the contents that it records.
  };
  /// What is known of two footprints.
  struct Memo {
    Footprint first = 0, second = 0, joined = 0;
    bool areApart = false;
  };

  [[nodiscard]] std::uint32_t tileOf(Cell cell) const {
    return columnBits_[cell.x >> 3] | rowBits_[cell.y >> 3];
  }
  static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << ((cell.y & 7) * 8 + (cell.x & 7)); }
  [[nodiscard]] bool isTile(const Node& node) const { return node.place >= tileCount_; }

  /// Gives the smallest part of the board that holds both.
  static std::uint32_t commonPlace(std::uint32_t a, std::uint32_t b) {
    while (a != b) (a > b ? a : b) /= 2;
    return a;
  }

  /// Gives what a footprint has in one half of a part that holds all of it.
  [[nodiscard]] Footprint partIn(Footprint footprint, std::uint32_t half) const {
    const Node& node = nodes_[footprint];
    if (node.place == half / 2) return half % 2 == 0 ? node.low : node.high;
    return commonPlace(node.place, half) == half ? footprint : 0;
  }

  /// A new pair takes the slot of an old one. Only large branches of one place are worth a slot.
  Memo& memoOf(Footprint first, Footprint second) {
    const std::uint32_t place = nodes_[first].place;
    if (place != nodes_[second].place || place >= tileCount_ / 64) return unkept_ = {};
    if (memos_.size() < std::min<std::size_t>(nodes_.size() / 4, 65536)) memos_.resize(4 * memos_.size());
    Memo& memo = memos_[mixed(mixed(0, first), second) & (memos_.size() - 1)];
    if (memo.first != first || memo.second != second) memo = {first, second};
    return memo;
  }

  Footprint add(Node node) {
    if (nodes_.size() == UINT32_MAX) throw std::bad_alloc();
    nodes_.push_back(node);
    return static_cast<Footprint>(nodes_.size() - 1);
  }

  Footprint leaf(std::uint32_t place, std::uint64_t seen, std::uint64_t changed) {
    const Tile& now = tiles_[place - tileCount_];
    leaves_.push_back({now.black, now.white, seen, changed});
    return add({place, static_cast<Footprint>(leaves_.size() - 1)});
  }

  /// Gives the cells of both. Their contents mean nothing until `withPresentContents` has set them.
  Footprint joined(Footprint first, Footprint second) {
    // Of two branches that are alike, the older is kept, so that footprints come to share it.
    if (first > second) std::swap(first, second);
    if (first == 0 || first == second) return second;
    if (const Footprint known = memoOf(first, second).joined) return known;
    const Node a = nodes_[first];
    const Node b = nodes_[second];
    Footprint both = 0;
    if (a.place == b.place && isTile(a)) {
      const std::pair ofA(leaves_[a.low].seen, leaves_[a.low].changed);
      const std::pair ofB(leaves_[b.low].seen, leaves_[b.low].changed);
      const std::pair masks(ofA.first | ofB.first, ofA.second | ofB.second);
      both = masks == ofA ? first : masks == ofB ? second : leaf(a.place, masks.first, masks.second);
    } else {
      Node fork{commonPlace(a.place, b.place)};
      fork.low = joined(partIn(first, 2 * fork.place), partIn(second, 2 * fork.place));
      fork.high = joined(partIn(first, 2 * fork.place + 1), partIn(second, 2 * fork.place + 1));
      const auto isFork = [&](const Node& node) {
        return node.place == fork.place && node.low == fork.low && node.high == fork.high;
      };
      both = isFork(a) ? first : isFork(b) ? second : add(fork);
    }
    return memoOf(first, second).joined = both;
  }

  /// Gives the same cells with the contents that they have now. If those are the same, so is the footprint.
  Footprint withPresentContents(Footprint footprint) {
    const Node node = nodes_[footprint];
    if (node.agreedAt >= changedAt_[node.place]) return footprint;
    if (isTile(node)) {
      const Tile old = leaves_[node.low];
      const Tile& now = tiles_[node.place - tileCount_];
      if ((((now.black ^ old.black) | (now.white ^ old.white)) & old.seen) != 0)
        footprint = leaf(node.place, old.seen, old.changed);
    } else {
      const Node fork{node.place, withPresentContents(node.low), withPresentContents(node.high)};
      if (fork.low != node.low || fork.high != node.high) footprint = add(fork);
    }
    nodes_[footprint].agreedAt = now_;
    return footprint;
  }

  std::vector<std::uint32_t> columnBits_, rowBits_;  // A tile's index has bits from its column and its row.
  std::uint32_t tileCount_ = 1;
  std::vector<Tile> tiles_;
  std::vector<std::uint64_t> changedAt_;  // This is when a cell of each place was last changed.
  std::uint64_t now_ = 1;                 // This goes up after each comparison with the board.
  std::vector<std::uint32_t> noted_;
  std::vector<Footprint> included_;
  std::vector<Node> nodes_{1};
  std::vector<Tile> leaves_;
  std::vector<Memo> memos_{256};
  Memo unkept_;
};

class Board {
 public:
  /// Reads rows of `x`, `o`, `.` and `#` from the top down, joined by `|`.
  explicit Board(std::string_view rows)
      : width_(static_cast<int>(std::min(rows.find('|'), rows.size()))),
        height_(static_cast<int>(std::count(rows.begin(), rows.end(), '|')) + 1) {
    expect(rows.size() < (1U << 30) && width_ > 0 && rows.size() + 1 == (width_ + std::size_t{1}) * height_,
           "the board is not a rectangle");
    footprints = Footprints(width_, height_);
    cells_.resize(static_cast<std::size_t>(width_) * height_, Empty);
    for (int y = height_ - 1; y >= 0;
         --y, rows.remove_prefix(std::min<std::size_t>(rows.size(), width_ + 1))) {
      for (int x = 0; x < width_; ++x) {
        if (rows[x] == '.') continue;
        const std::size_t content = std::string_view("xo.#").find(rows[x]);
        expect(content != std::string::npos, "a cell is not x, o, . or #");
        put({x, y}, static_cast<Content>(content));
      }
    }
  }

  Footprints footprints{0, 0};

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }

  /// Gives a cell's content, and records that it was seen.
  Content look(Cell cell) {
    if (!contains(cell)) return Blocked;
    footprints.note(cell, false);
    return static_cast<Content>(cells_[indexOf(cell)]);
  }

  void put(Cell cell, Content content) {
    cells_[indexOf(cell)] = content;
    footprints.put(cell, content);
  }

  /// If no jump is ever stopped by the edge, then empty cells beyond it would change nothing.
  bool canLand(Cell cell) {
    require(!isEdgeFree || contains(cell), "a stone could jump over the edge");
    return look(cell) == Empty;
  }
  bool isEdgeFree = false;

  /// A stone jumps an adjacent stone of the other colour, into the empty cell beyond.
  bool isLegal(Jump jump) {
    const Content over = look(jump.cell(1));
    return over <= White && look(jump.from) == 1 - over && canLand(jump.cell(2));
  }

  Jumps legalJumps() {
    Jumps jumps;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        for (int direction = 0; direction < 4 && cells_[indexOf({x, y})] <= White; ++direction) {
          if (isLegal({{x, y}, direction})) jumps.push_back({{x, y}, direction});
        }
      }
    }
    return jumps;
  }

  /// Changes a cell, and brings the live jumps up to date. A legal jump through an empty cell lands on it,
  /// and one through a stone starts on it or passes over it.
  void change(Cell cell, Content content, Jumps& live) {
    put(cell, content);
    footprints.note(cell, true);
    const auto rowOf = [&](int y) { return std::lower_bound(live.begin(), live.end(), Jump{{-1, y}, 0}); };
    const auto near = rowOf(cell.y - 2);
    const auto far = rowOf(cell.y + 3);
    live.erase(std::remove_if(near, far, [&](Jump jump) { return jump.passes(cell); }), far);
    for (int direction = 0; direction < 4; ++direction) {
      for (int back = content == Empty ? 2 : 0; back <= (content == Empty ? 2 : 1); ++back) {
        const Jump jump{Jump{cell, direction}.cell(-back), direction};
        if (isLegal(jump)) live.insert(std::lower_bound(live.begin(), live.end(), jump), jump);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> cells_;
};

/// A move is a legal jump, and any number of further jumps in the same direction. This is a stone that is
/// making such a move. It is off the board until it stops.
class Run {
 public:
  /// The caller lifts the stone.
  Run(Board& board, Jump first, Content own, Jumps liveNow)
      : live(std::move(liveNow)), board_(board), first_(first), own_(own) {}

  Jumps live;

  [[nodiscard]] Jump next() const { return {first_.cell(2 * made_), first_.direction}; }
  bool canJump() { return board_.look(next().cell(1)) == 1 - own_ && board_.canLand(next().cell(2)); }
  void jump() { board_.change(first_.cell(2 * ++made_ - 1), Empty, live); }

  /// Sets the stone down, calls `visit` with the jumps that are then live, and lifts it again.
  template <typename Visit>
  void stop(Visit visit) {
    Jumps afterStop = live;
    board_.change(next().from, own_, afterStop);
    visit(afterStop);
    board_.put(next().from, Empty);
  }

  /// Puts back the stone, and those that it has captured.
  void takeBack() {
    for (int jump = 0; jump < made_; ++jump)
      board_.put(first_.cell(2 * jump + 1), static_cast<Content>(1 - own_));
    board_.put(first_.from, own_);
  }

 private:
  Board& board_;
  Jump first_;
  Content own_;
  int made_ = 0;
};

// ---- One player's strategy

struct Lemma {
  Jumps live;
  Game target;
  Footprint footprint = 0;
  /// With this, the lemma is about a stone of the opponent's that is about to make this jump. It says that
  /// the prover wins moving first, wherever he stops.
  std::optional<Jump> run{};
  bool isForgotten = false;
};

/// A move of the prover, and the lemma by which she wins from there. Or else a lemma on the rest of a run.
struct Answer {
  enum Kind { OnBoard, InTarget, RestOfRun } kind;
  std::int64_t choice;  // This is the number of an option of the target, or of a live jump.
  std::int64_t jumps;
  std::int64_t lemma;
};

/// Reads `JxK>LEMMA`, for K jumps that start with live jump J; `tK>LEMMA`, for option K of the target; or
/// `rLEMMA`.
Answer answerIn(std::string_view word) {
  if (word.find('r') == 0) return {Answer::RestOfRun, 0, 0, integerIn(word.substr(1))};
  std::string_view move = takeUntil(word, '>');
  if (move.find('t') == 0) return {Answer::InTarget, integerIn(move.substr(1)), 0, integerIn(word)};
  return {Answer::OnBoard, integerIn(takeUntil(move, 'x')), integerIn(move), integerIn(word)};
}

/// The answers of one step, which are used up in order.
class Answers {
 public:
  explicit Answers(std::vector<Answer> all) : all_(std::move(all)) {}

  Answer take() {
    require(left() > 0, "a move of the opponent has no answer");
    return all_[used_++];
  }
  [[nodiscard]] std::size_t left() const { return all_.size() - used_; }
  void requireUsed() const { require(left() == 0, "there are more answers than the opponent has moves"); }

 private:
  std::vector<Answer> all_;
  std::size_t used_ = 0;
};

class Strategy {
 public:
  /// Lemma 0 says that with no jump live, the board is worth 0.
  Strategy(const Games& games, const Orders& orders, Board& board, Player player)
      : prover(player), games_(games), orders_(orders), board_(board), lemmas_(1) {}

  const Player prover;

  /// There is one answer for each move of the opponent, first on the board and then in the target. The last
  /// may be repeated for all the target's options that are left.
  void addPlay(std::int64_t number, Game target, const Jumps& live, Answers answers, bool repeatsLast) {
    startLemma(number);
    readLive(live);
    for (const Jump first : live) {
      if (board_.look(first.from) == static_cast<Content>(prover)) continue;
      Run run = lifted(first, live);
      checkStops(run, target, answers);
    }
    const std::vector<Game> options = games_.options(target, prover);
    for (auto option = options.begin(); option != options.end();) {
      const auto end = repeatsLast && answers.left() == 1 ? options.end() : option + 1;
      checkAnswer(live, {option, end}, answers.take());
      option = end;
    }
    answers.requireUsed();
    lemmas_.push_back({live, target, board_.footprints.take()});
  }

  /// The stone is taken off the board first, so the lemma holds for one that has come from further back.
  void addRun(std::int64_t number, Game target, Jump next, const Jumps& live, Answers answers) {
    const auto stone = static_cast<Content>(other(prover));
    const bool isThere = board_.look(next.from) == stone;
    startLemma(number);
    require(isThere, "a run does not start with a stone of the opponent");
    board_.put(next.from, Empty);
    readLive(live);
    Run run(board_, next, stone, live);
    checkStops(run, target, answers);
    answers.requireUsed();
    board_.put(next.from, Empty);
    lemmas_.push_back({live, target, board_.footprints.take(), next});
    board_.put(next.from, stone);
  }

  /// The prover answers each move in the part where it was made.
  void addSum(std::int64_t number, Game target, std::int64_t firstNumber, std::int64_t secondNumber) {
    startLemma(number);
    const Lemma& first = recall(firstNumber, std::nullopt);
    const Lemma& second = recall(secondNumber, std::nullopt);
    board_.footprints.include(first.footprint);
    board_.footprints.requireApart(first.footprint, second.footprint);
    board_.footprints.include(second.footprint);
    orders_.requireWon({first.target, second.target, target});
    Jumps live;
    std::merge(first.live.begin(), first.live.end(), second.live.begin(), second.live.end(),
               std::back_inserter(live));
    lemmas_.push_back({std::move(live), target, board_.footprints.take()});
  }

  /// Checks that the answer wins against each of the targets.
  void checkAnswer(const Jumps& live, const std::vector<Game>& targets, Answer answer) {
    require(answer.kind != Answer::RestOfRun, "the rest of a run is answered where no stone is running");
    if (answer.kind == Answer::InTarget) {
      for (const Game target : targets)
        apply(answer.lemma, live, {pick(games_.options(target, other(prover)), answer.choice)});
      return;
    }
    const Jump first = pick(live, answer.choice);
    require(board_.look(first.from) == static_cast<Content>(prover),
            "the prover moves a stone of the opponent");
    require(answer.jumps > 0, "an answer has no jump");
    Run run = lifted(first, live);
    for (std::int64_t made = 0; made < answer.jumps; ++made) {
      require(run.canJump(), "a stone cannot jump so far");
      run.jump();
    }
    run.stop([&](const Jumps& after) { apply(answer.lemma, after, targets); });
    run.takeBack();
  }

  /// Checks that a lemma shows the prover to win here against each of the targets. She moves second, or after
  /// any stop of the given run.
  void apply(std::int64_t number, const Jumps& live, const std::vector<Game>& targets,
             std::optional<Jump> run = std::nullopt) {
    const Lemma& lemma = recall(number, run);
    require(lemma.live == live, "a lemma is used where other jumps are live");
    board_.footprints.include(lemma.footprint);
    for (const Game target : targets) orders_.requireWon({lemma.target, Game{}, target});
  }

  void forget(std::int64_t number) {
    lemmas_[&recall(number, pick(lemmas_, number).run) - lemmas_.data()] = {{}, {}, {}, {}, true};
  }

 private:
  [[nodiscard]] const Lemma& recall(std::int64_t number, std::optional<Jump> run) const {
    const Lemma& lemma = pick(lemmas_, number);
    require(!lemma.isForgotten, "a lemma is used after it was forgotten");
    require(lemma.run == run, "a lemma is used for another run than its own, or none");
    return lemma;
  }

  void startLemma(std::int64_t number) {
    board_.footprints.discard();
    expect(number == static_cast<std::int64_t>(lemmas_.size()), "lemmas are numbered 1, 2, 3, ...");
  }

  void readLive(const Jumps& live) {
    const auto isOutOfOrder = [](Jump jump, Jump next) { return !(jump < next); };
    require(std::adjacent_find(live.begin(), live.end(), isOutOfOrder) == live.end(),
            "the jumps are not in order");
    for (const Jump jump : live) require(board_.isLegal(jump), "a listed jump is not legal");
  }

  Run lifted(Jump first, const Jumps& live) {
    Run run(board_, first, board_.look(first.from), live);
    board_.change(first.from, Empty, run.live);
    return run;
  }

  /// Uses up one answer for each stop of the opponent's stone, until one covers all that are left.
  void checkStops(Run& run, Game target, Answers& answers) {
    const std::vector<Game> targets{target};
    while (run.canJump()) {
      const Answer answer = answers.take();
      if (answer.kind == Answer::RestOfRun) {
        apply(answer.lemma, run.live, targets, run.next());
        break;
      }
      run.jump();
      run.stop([&](const Jumps& after) { checkAnswer(after, targets, answer); });
    }
    run.takeBack();
  }

  const Games& games_;
  const Orders& orders_;
  Board& board_;
  std::vector<Lemma> lemmas_;
};

// ---- The file

/// The ways in which the left side of the claim can stand to the right side, one bit for each.
enum Order { Less = 1, Equal = 2, Greater = 4, Confused = 8 };

class Checker {
 public:
  /// Reads one line of the statement, and says whether it was the last.
  bool readStatement(std::string_view line) {
    const std::string_view kind = takeWord(line);
    if (kind == "game") {
      games_.define(line);
      return false;
    }
    if (kind == "board" && !hasBoard_) {
      board_ = Board(takeWord(line));
      hasBoard_ = true;
    } else if (kind == "edge-free" && hasBoard_) {
      board_.isEdgeFree = true;
    } else {
      expect(kind == "claim", "the statement is a board, games, and then a claim");
      const std::string_view left = takeWord(line);
      expect((left == "board") == hasBoard_, "the claim is about the board exactly if there is one");
      if (!hasBoard_) left_ = games_.named(left);
      static const std::map<std::string_view, int> relations{{"==", Equal},
                                                             {"!=", Less | Greater | Confused},
                                                             {"<", Less},
                                                             {"<=", Less | Equal},
                                                             {">", Greater},
                                                             {">=", Greater | Equal},
                                                             {"<>", Confused},
                                                             {"<|", Less | Confused},
                                                             {"|>", Greater | Confused}};
      const auto relation = relations.find(takeWord(line));
      expect(relation != relations.end(), "the relation is unknown");
      claimed_ = relation->second;
      right_ = games_.named(takeWord(line));
    }
    expect(takeWord(line).empty(), "a line of the statement goes on too long");
    return kind == "claim";
  }

  /// A step is read whole before it is checked, so a line that is both unreadable and wrong is unreadable.
  void readStep(std::string_view line) {
    const std::string_view kind = takeWord(line);
    if (kind == "game") return games_.define(line);
    const auto integer = [&] { return integerIn(takeWord(line)); };
    const auto game = [&] { return games_.named(takeWord(line)); };
    const auto last = [&](auto item) {
      expect(takeWord(line).empty(), "a step goes on too long");
      return item;
    };
    if (kind == "prover") return startStrategy(last(takeWord(line)));
    if (kind == "equal") {
      const Game written = game();
      const Game value = game();
      const std::string_view form = last(takeWord(line));
      return equate(written, value, form.empty() ? value : games_.named(form));
    }
    expect(strategy_ != nullptr, "a step comes before any 'prover' line");
    Strategy& strategy = *strategy_;
    Orders& orders = orders_[strategy.prover];
    const auto jumpsBeforeColon = [&] {
      Jumps live;
      for (std::string_view word = takeWord(line); word != ":"; word = takeWord(line))
        live.push_back(jumpIn(word));
      return live;
    };
    if (kind == "play") {
      const std::int64_t number = integer();
      const Game target = game();
      const bool repeatsLast = line.size() >= 4 && line.substr(line.size() - 4) == " ...";
      if (repeatsLast) line.remove_suffix(4);
      const Jumps live = jumpsBeforeColon();
      strategy.addPlay(number, target, live, Answers(readAll(line, answerIn)), repeatsLast);
    } else if (kind == "run") {
      const std::int64_t number = integer();
      const Game target = game();
      const Jump next = jumpIn(takeWord(line));
      const Jumps live = jumpsBeforeColon();
      strategy.addRun(number, target, next, live, Answers(readAll(line, answerIn)));
    } else if (kind == "order") {
      const Sum sum{game(), game(), game()};
      expect(takeWord(line) == ":", "an order is A B C : REPLIES");
      orders.add(sum, readAll(line, replyIn));
    } else if (kind == "sum") {
      const std::int64_t number = integer();
      const Game target = game();
      const std::int64_t first = integer();
      strategy.addSum(number, target, first, last(integer()));
    } else if (kind == "move") {
      const Jump first = jumpIn(takeWord(line));
      move(first, last(integer()));
    } else if (kind == "undo") {
      last(kind);
      undo();
    } else if (kind == "forget") {
      strategy.forget(last(integer()));
    } else if (kind == "first") {
      const std::string_view word = last(takeWord(line));
      if (hasBoard_) {
        const Answer answer = answerIn(word);
        strategy.checkAnswer(board_.legalJumps(), {games_.standIn(right_)}, answer);
      } else {
        orders.checkReply({games_.standIn(left_), Game{}, games_.standIn(right_)}, replyIn(word));
      }
      conclude(Confused);
    } else {
      expect(kind == "second", "the kind of step is unknown");
      const std::int64_t lemma = last(hasBoard_ ? integer() : 0);
      if (hasBoard_) {
        strategy.apply(lemma, board_.legalJumps(), {games_.standIn(right_)});
      } else {
        orders.requireWon({games_.standIn(left_), Game{}, games_.standIn(right_)});
      }
      conclude(Equal);
    }
  }

  void finish() const { require((possible_ & ~claimed_) == 0, "the steps do not establish the claim"); }

 private:
  void startStrategy(std::string_view player) {
    expect(player == "L" || player == "R", "the prover is L or R");
    const Player prover = player == "L" ? Left : Right;
    strategy_ = std::make_unique<Strategy>(games_, orders_[prover], board_, prover);
  }

  /// Checks that a defined game equals `form`, and that this equals `value`, which stands for it from now on.
  /// A game keeps its value if each game in its definition is replaced by an equal one.
  void equate(Game written, Game value, Game form) {
    const Definition& definition = games_.definitionOf(written);
    const Game a = games_.standIn(definition.a);
    const Game b = games_.standIn(definition.b);
    for (const Player player : {Left, Right}) {
      if (definition.kind == Definition::Options) {
        std::set<Game> standIns;
        for (const Game option : definition.options[player]) standIns.insert(games_.standIn(option));
        const std::vector<Game> options = games_.options(form, player);
        require(standIns == std::set(options.begin(), options.end()),
                "a form has other options than those that stand for the game's");
      } else {
        orders_[player].requireWon(definition.kind == Definition::Plus ? Sum{a, b, form} : Sum{form, b, a});
      }
      orders_[player].requireWon({form, Game{}, value});
    }
    games_.setStandIn(written, value);
  }

  /// Moves lead to the board on which the next lemmas are checked. They prove nothing themselves.
  void move(Jump first, std::int64_t jumps) {
    require(jumps > 0, "a move has no jump");
    const Content own = board_.look(first.from);
    int made = 0;
    for (Jump jump = first; made < jumps; ++made, jump.from = jump.cell(2)) {
      require(board_.isLegal(jump), "a move makes a jump that is not legal");
      board_.put(jump.from, Empty);
      board_.put(jump.cell(1), Empty);
      board_.put(jump.cell(2), own);
    }
    moves_.emplace_back(first, made);
  }

  void undo() {
    require(!moves_.empty(), "there is no move to undo");
    const auto [first, jumps] = moves_.back();
    moves_.pop_back();
    const Content own = board_.look(first.cell(2 * jumps));
    board_.put(first.cell(2 * jumps), Empty);
    for (int jump = 0; jump < jumps; ++jump)
      board_.put(first.cell(2 * jump + 1), static_cast<Content>(1 - own));
    board_.put(first.from, own);
  }

  /// If Left wins the difference of the two sides moving second, the left side is >= the right. If she wins
  /// it moving first, it is not <= the right. For Right it is the other way round.
  void conclude(Order alsoPossible) {
    require(moves_.empty(), "a conclusion is drawn while a move is not undone");
    possible_ &= (strategy_->prover == Left ? Greater : Less) | alsoPossible;
  }

  Games games_;
  std::array<Orders, 2> orders_{Orders(games_, Left), Orders(games_, Right)};
  Board board_{"."};
  bool hasBoard_ = false;
  Game left_;
  Game right_;
  int claimed_ = 0;
  int possible_ = Less | Equal | Greater | Confused;
  std::unique_ptr<Strategy> strategy_;
  std::vector<std::pair<Jump, int>> moves_;
};

}  // namespace

/// Checks a proof, writes its statement and the verdict to `report`, and gives the exit status. `beforeLine`
/// lets a caller stop a long check by throwing.
int check(std::istream& proof, std::ostream& report, const std::function<void()>& beforeLine) {
  std::size_t number = 1;
  try {
    Checker checker;
    std::string line;
    const auto readLine = [&] {
      if (!std::getline(proof, line)) return false;
      line.erase(line.find_last_not_of(" \t\r") + 1);
      return true;
    };
    const bool hasLine = readLine();
    if (line.rfind("\xEF\xBB\xBF", 0) == 0) line.erase(0, 3);
    expect(hasLine && (line == "konane-proof 1" || line == "konane-proof 2"),
           "this is not a proof of format 1 or 2");
    bool hasClaim = false;
    for (++number; readLine(); ++number) {
      beforeLine();
      if (line.empty() || line[0] == '#') continue;
      if (hasClaim) {
        checker.readStep(line);
      } else {
        hasClaim = checker.readStatement(line);
        report << line << '\n';
      }
    }
    expect(hasClaim, "there is no claim");
    checker.finish();
    report << "proved\n";
    return 0;
  } catch (const Refusal& refusal) {
    report << (refusal.status == 1 ? "not proved" : "unreadable") << ": line " << number << ": "
           << refusal.reason << '\n';
    return refusal.status;
  }
}

}  // namespace konane_check

#ifndef KONANE_CHECK_AS_LIBRARY
int main(int count, char** words) try {
  std::ifstream proof(count == 2 ? words[1] : "");
  if (proof) return konane_check::check(proof, std::cout, [] {});
  std::string name = count == 2 ? words[1] : "";
  std::replace_if(
      name.begin(), name.end(), [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  std::cerr << (count == 2 ? "cannot read " + name + "\n" : "") << "usage: konane-check FILE.proof\n";
  return 2;
} catch (const std::exception& error) {
  std::cerr << "cannot check the proof: " << error.what() << '\n';
  return 2;
}
#endif
