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
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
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
  return word.find_first_of(kSigns.substr(0, 26)) == 0 &&
         word.find_first_not_of(kSigns) == std::string::npos && word != "board";
}

template <typename Item>
const Item& pick(const std::vector<Item>& items, std::int64_t index) {
  require(index >= 0 && index < static_cast<std::int64_t>(items.size()),
          "there is no such jump, option or lemma");
  return items[index];
}

// ---- Games

enum Player { Left, Right };
Player other(Player player) { return player == Left ? Right : Left; }

/// An integer, or else the number of a position that the file has defined.
struct Game {
  bool isInteger = true;
  std::int64_t value = 0;

  bool operator<(const Game& game) const {
    return std::tie(isInteger, value) < std::tie(game.isInteger, game.value);
  }
  bool operator==(const Game& game) const { return isInteger == game.isInteger && value == game.value; }
};

class Games {
 public:
  /// Reads `NAME = OPTIONS | OPTIONS`. The options must be known already, so no game can contain itself.
  void define(std::string_view line) {
    const std::string name(takeWord(line));
    // The statement is shown to a reader, to whom a name must not look like a value.
    expect(isName(name), "a name is a small letter, then letters, digits or _, and is not board");
    expect(takeWord(line) == "=", "a game is NAME = ... | ...");
    std::vector<std::vector<Game>> sides(1);
    for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
      if (word == "|") {
        sides.emplace_back();
      } else {
        sides.back().push_back(named(word));
      }
    }
    expect(sides.size() == 2, "a game has one bar");
    expect(names_.emplace(name, Game{false, static_cast<std::int64_t>(positions_.size())}).second,
           "a game is defined twice");
    positions_.push_back(sides);
  }

  [[nodiscard]] Game named(std::string_view word) const {
    if (word.empty() || word[0] < 'a') return {true, integerIn(word)};
    const auto found = names_.find(word);
    expect(found != names_.end(), "a game is used before it is defined");
    return found->second;
  }

  /// In a positive integer only Left can move, and in a negative one only Right, each one step toward 0.
  [[nodiscard]] std::vector<Game> options(Game game, Player player) const {
    if (!game.isInteger) return positions_[game.value][player];
    const int sign = player == Left ? 1 : -1;
    return sign * game.value > 0 ? std::vector<Game>{{true, game.value - sign}} : std::vector<Game>{};
  }

 private:
  std::map<std::string, Game, std::less<>> names_;
  std::vector<std::vector<std::vector<Game>>> positions_;
};

/// The game A + B - C.
using Sum = std::array<Game, 3>;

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
  std::set<Sum> won_;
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
  std::size_t index = 0;
  std::uint64_t black = 0, white = 0;
  std::uint64_t seen = 0, changed = 0;
};

/// The cells that a lemma looks at, with their contents, and those among them that it changes.
using Footprint = std::vector<Tile>;

class Board {
 public:
  /// Reads rows of `x`, `o`, `.` and `#` from the top down, joined by `|`.
  explicit Board(std::string_view rows)
      : width_(static_cast<int>(std::min(rows.find('|'), rows.size()))),
        height_(static_cast<int>(std::count(rows.begin(), rows.end(), '|')) + 1) {
    expect(rows.size() < (1U << 30) && width_ > 0 && rows.size() + 1 == (width_ + std::size_t{1}) * height_,
           "the board is not a rectangle");
    tiles_.resize((width_ / 8 + std::size_t{1}) * (height_ / 8 + 1));
    cells_.resize(static_cast<std::size_t>(width_) * height_, Empty);
    for (int y = height_ - 1; y >= 0;
         --y, rows.remove_prefix(std::min<std::size_t>(rows.size(), width_ + 1))) {
      for (int x = 0; x < width_; ++x) {
        const std::size_t content = std::string_view("xo.#").find(rows[x]);
        expect(content != std::string::npos, "a cell is not x, o, . or #");
        if (content != Empty) put({x, y}, static_cast<Content>(content));
      }
    }
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }

  /// Gives a cell's content, and records that it was seen.
  Content look(Cell cell) {
    if (!contains(cell)) return Blocked;
    note(tileOf(cell), bitOf(cell), 0);
    return static_cast<Content>(cells_[indexOf(cell)]);
  }

  void put(Cell cell, Content content) {
    cells_[indexOf(cell)] = content;
    Tile& tile = tiles_[tileOf(cell)];
    tile.black = (tile.black & ~bitOf(cell)) | (content == Black ? bitOf(cell) : 0);
    tile.white = (tile.white & ~bitOf(cell)) | (content == White ? bitOf(cell) : 0);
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

  /// A move is a legal jump, and any number of further jumps in the same direction. This plays each move that
  /// starts with `first`, or only the one of `wanted` jumps if that is not 0, and calls `visit` with the
  /// jumps that are then live. It restores the board, and gives the number of jumps that it made.
  int forEachStop(Jump first, Jumps live, std::int64_t wanted,
                  const std::function<void(const Jumps&)>& visit) {
    const Content own = look(first.from);
    const auto enemy = static_cast<Content>(1 - own);
    change(first.from, Empty, live);
    int made = 0;
    while ((wanted == 0 || made < wanted) && look(first.cell(2 * made + 1)) == enemy &&
           canLand(first.cell(2 * made + 2))) {
      change(first.cell(2 * ++made - 1), Empty, live);
      if (wanted != 0 && made != wanted) continue;
      Jumps afterStop = live;
      change(first.cell(2 * made), own, afterStop);
      visit(afterStop);
      put(first.cell(2 * made), Empty);
    }
    for (int jump = 0; jump < made; ++jump) put(first.cell(2 * jump + 1), enemy);
    put(first.from, own);
    return made;
  }

  /// Checks that an earlier lemma's cells have the same contents now, and takes its footprint into the
  /// current one.
  void include(const Footprint& footprint) {
    for (const Tile& old : footprint) {
      const Tile& now = tiles_[old.index];
      require((((now.black ^ old.black) | (now.white ^ old.white)) & old.seen) == 0,
              "a lemma is used where the cells that it looks at are different");
      note(old.index, old.seen, old.changed);
    }
  }

  /// Checks that neither this footprint nor the current one changes a cell that the other looks at.
  void requireApart(const Footprint& footprint) const {
    for (const Tile& theirs : footprint) {
      require((theirs.changed & tiles_[theirs.index].seen) == 0,
              "the second part of a sum changes a cell that the first looks at");
      require((theirs.seen & tiles_[theirs.index].changed) == 0,
              "the first part of a sum changes a cell that the second looks at");
    }
  }

  /// Gives all that has been seen and changed since the last call.
  Footprint takeFootprint() {
    Footprint footprint;
    footprint.reserve(noted_.size());
    for (const std::size_t index : noted_) {
      footprint.push_back(tiles_[index]);
      footprint.back().index = index;
      tiles_[index].seen = tiles_[index].changed = 0;
    }
    noted_.clear();
    return footprint;
  }

 private:
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }
  [[nodiscard]] std::size_t tileOf(Cell cell) const {
    return (width_ / 8 + std::size_t{1}) * (cell.y / 8) + cell.x / 8;
  }
  static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << (cell.y % 8 * 8 + cell.x % 8); }

  void note(std::size_t index, std::uint64_t seen, std::uint64_t changed) {
    if (tiles_[index].seen == 0) noted_.push_back(index);
    tiles_[index].seen |= seen;
    tiles_[index].changed |= changed;
  }

  /// Changes a cell, and brings the live jumps up to date. A legal jump through an empty cell lands on it,
  /// and one through a stone starts on it or passes over it.
  void change(Cell cell, Content content, Jumps& live) {
    put(cell, content);
    note(tileOf(cell), bitOf(cell), bitOf(cell));
    live.erase(std::remove_if(live.begin(), live.end(), [&](Jump jump) { return !isLegal(jump); }),
               live.end());
    for (int direction = 0; direction < 4; ++direction) {
      for (int back = content == Empty ? 2 : 0; back <= (content == Empty ? 2 : 1); ++back) {
        const Jump jump{Jump{cell, direction}.cell(-back), direction};
        if (isLegal(jump) && !std::binary_search(live.begin(), live.end(), jump))
          live.insert(std::lower_bound(live.begin(), live.end(), jump), jump);
      }
    }
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> cells_;
  std::vector<Tile> tiles_;
  std::vector<std::size_t> noted_;
};

// ---- One player's strategy

struct Lemma {
  Jumps live;
  Game target;
  Footprint footprint;
  bool isForgotten = false;
};

/// A move of the prover, and the lemma by which she wins from there.
struct Answer {
  bool isInTarget;
  std::int64_t choice;  // This is the number of an option of the target, or of a live jump.
  std::int64_t jumps;
  std::int64_t lemma;
};

/// Reads `JxK>LEMMA`, for K jumps that start with live jump J, or `tK>LEMMA`, for option K of the target.
Answer answerIn(std::string_view word) {
  std::string_view move = takeUntil(word, '>');
  if (move.find('t') == 0) return {true, integerIn(move.substr(1)), 0, integerIn(word)};
  return {false, integerIn(takeUntil(move, 'x')), integerIn(move), integerIn(word)};
}

class Strategy {
 public:
  /// Lemma 0 says that with no jump live, the board is worth 0.
  Strategy(const Games& games, Board& board, Player player)
      : prover(player), orders(games, player), games_(games), board_(board), lemmas_(1) {}

  const Player prover;
  Orders orders;

  /// There is one answer for each move of the opponent, first on the board and then in the target.
  void addPlay(std::int64_t number, Game target, const Jumps& live, const std::vector<Answer>& answers) {
    startLemma(number);
    const auto isOutOfOrder = [](Jump jump, Jump next) { return !(jump < next); };
    require(std::adjacent_find(live.begin(), live.end(), isOutOfOrder) == live.end(),
            "the jumps are not in order");
    for (const Jump jump : live) require(board_.isLegal(jump), "a listed jump is not legal");
    std::size_t used = 0;
    const auto checkNextAnswer = [&](const Jumps& liveNow, Game targetNow) {
      require(used < answers.size(), "a move of the opponent has no answer");
      checkAnswer(liveNow, targetNow, answers[used++]);
    };
    for (const Jump first : live) {
      if (board_.look(first.from) == static_cast<Content>(prover)) continue;
      board_.forEachStop(first, live, 0, [&](const Jumps& after) { checkNextAnswer(after, target); });
    }
    for (const Game option : games_.options(target, prover)) checkNextAnswer(live, option);
    require(used == answers.size(), "there are more answers than the opponent has moves");
    lemmas_.push_back({live, target, board_.takeFootprint()});
  }

  /// The prover answers each move in the part where it was made.
  void addSum(std::int64_t number, Game target, std::int64_t firstNumber, std::int64_t secondNumber) {
    startLemma(number);
    const Lemma& first = recall(firstNumber);
    const Lemma& second = recall(secondNumber);
    board_.include(first.footprint);
    board_.requireApart(second.footprint);
    board_.include(second.footprint);
    orders.requireWon({first.target, second.target, target});
    Jumps live;
    std::merge(first.live.begin(), first.live.end(), second.live.begin(), second.live.end(),
               std::back_inserter(live));
    lemmas_.push_back({std::move(live), target, board_.takeFootprint()});
  }

  void checkAnswer(const Jumps& live, Game target, Answer answer) {
    if (answer.isInTarget)
      return apply(answer.lemma, live, pick(games_.options(target, other(prover)), answer.choice));
    const Jump first = pick(live, answer.choice);
    require(board_.look(first.from) == static_cast<Content>(prover),
            "the prover moves a stone of the opponent");
    require(answer.jumps > 0, "an answer has no jump");
    const int made = board_.forEachStop(first, live, answer.jumps,
                                        [&](const Jumps& after) { apply(answer.lemma, after, target); });
    require(made == answer.jumps, "a stone cannot jump so far");
  }

  /// Checks that a lemma shows the prover to win here, moving second.
  void apply(std::int64_t number, const Jumps& live, Game target) {
    const Lemma& lemma = recall(number);
    require(lemma.live == live, "a lemma is used where other jumps are live");
    board_.include(lemma.footprint);
    orders.requireWon({lemma.target, Game{}, target});
  }

  /// Forgetting only saves memory.
  void forget(std::int64_t number) { lemmas_[&recall(number) - lemmas_.data()] = {{}, {}, {}, true}; }

 private:
  [[nodiscard]] const Lemma& recall(std::int64_t number) const {
    const Lemma& lemma = pick(lemmas_, number);
    require(!lemma.isForgotten, "a lemma is used after it was forgotten");
    return lemma;
  }

  void startLemma(std::int64_t number) {
    board_.takeFootprint();
    expect(number == static_cast<std::int64_t>(lemmas_.size()), "lemmas are numbered 1, 2, 3, ...");
  }

  const Games& games_;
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
    expect(strategy_ != nullptr, "a step comes before any 'prover' line");
    Strategy& strategy = *strategy_;
    if (kind == "play") {
      const std::int64_t number = integer();
      const Game target = game();
      Jumps live;
      for (std::string_view word = takeWord(line); word != ":"; word = takeWord(line))
        live.push_back(jumpIn(word));
      strategy.addPlay(number, target, live, readAll(line, answerIn));
    } else if (kind == "order") {
      const Sum sum{game(), game(), game()};
      expect(takeWord(line) == ":", "an order is A B C : REPLIES");
      strategy.orders.add(sum, readAll(line, replyIn));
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
        strategy.checkAnswer(board_.legalJumps(), right_, answer);
      } else {
        strategy.orders.checkReply({left_, Game{}, right_}, replyIn(word));
      }
      conclude(Confused);
    } else {
      expect(kind == "second", "the kind of step is unknown");
      const std::int64_t lemma = last(hasBoard_ ? integer() : 0);
      if (hasBoard_) {
        strategy.apply(lemma, board_.legalJumps(), right_);
      } else {
        strategy.orders.requireWon({left_, Game{}, right_});
      }
      conclude(Equal);
    }
  }

  void finish() const { require((possible_ & ~claimed_) == 0, "the steps do not establish the claim"); }

 private:
  void startStrategy(std::string_view player) {
    expect(player == "L" || player == "R", "the prover is L or R");
    strategy_ = std::make_unique<Strategy>(games_, board_, player == "L" ? Left : Right);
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
    expect(readLine() && (line == "konane-proof 1" || line == "\xEF\xBB\xBFkonane-proof 1"),
           "this is not a proof of format 1");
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
