// A page answers from a table. A small board is valued in every position that play can reach. Then, on any
// board, each move is explained at the start, at each option that the moves reach, at their options, and so
// on. What time is left goes to the positions in the middle of those exchanges.
#include "compiler/explain/page_answers.hpp"

#include <deque>
#include <map>

#include "base/errors.hpp"
#include "compiler/explain/move_stories.hpp"
#include "compiler/game/portable_game.hpp"

namespace konane {
namespace {

using Kind = MoveStory::Kind;
using Step = PageBoard::Position::Step;

// These keep a page to a few hundred kilobytes, and the work on it to a few seconds.
constexpr std::size_t kMostMovesOfWholeBoard = 6'000;
constexpr std::int64_t kMostCellsOfWholeBoard = 2'500;
constexpr std::size_t kMostVerdicts = 1'500;
constexpr std::uint64_t kStepsForTheStart = 12'000'000;
constexpr std::uint64_t kStepsForWhatFollows = 3'000'000;
// A reader is waiting for this, so it takes a fraction of a second.
constexpr std::uint64_t kStepsForATree = 1'000'000;

class Answerer {
 public:
  Answerer(Budget& budget, PageBoard& page, ValueWords words)
      : store_(budget), solver_(store_), page_(page), words_(words), growsTree_(page.tree.empty()) {}

  void run(const std::optional<PortableGame>& value) {
    stage(kStepsForTheStart, [&] { add(value ? value->into(store_) : appraiser_->valueOf(page_.board)); });
    if (page_.positions.empty()) return;
    if (growsTree_) addNode(values_[0]);
    stage(kStepsForTheStart, [&] { valueWholeBoard(); });
    if (!stage(kStepsForTheStart, [&] { explainOption({}); })) return;
    stage(kStepsForWhatFollows, [&] {
      for (; !queue_.empty() && verdicts_ < kMostVerdicts; queue_.pop_front()) explainOption(queue_.front());
    });
    stage(kStepsForWhatFollows, [&] { explainExchanges(); });
  }

  void growTree(const PortableGame& value) {
    add(value.into(store_));
    if (!growsTree_) return;
    addNode(values_[0]);
    stage(kStepsForATree, [&] {
      for (explainOption({}); !queue_.empty(); queue_.pop_front()) explainOption(queue_.front());
    });
  }

 private:
  /// A position, the moves that lead to it, and its node if the tree is grown here.
  struct Visit {
    std::size_t position = 0;
    std::vector<Move> moves;
    std::size_t node = 0;
  };
  struct Exchange {
    Visit from;
    std::vector<Move> moves;
  };

  /// Says whether the work was finished. A stage that runs out of steps keeps what it has entered.
  bool stage(std::uint64_t steps, const std::function<void()>& work) {
    if (!appraiser_) appraiser_ = std::make_unique<Appraiser>(store_, solver_);
    const auto finished = withinSteps(store_.budget(), steps, [&] {
      work();
      return true;
    });
    // A search that was cut off cannot go on.
    if (!finished) appraiser_.reset();
    return finished.has_value();
  }

  std::string textOf(GameId game) { return words_(store_, game); }

  std::size_t add(std::optional<GameId> value) {
    page_.positions.emplace_back();
    values_.emplace_back();
    if (value) setValue(values_.size() - 1, *value);
    return page_.positions.size() - 1;
  }

  Step& stepOf(std::size_t position, Move move) {
    std::vector<Step>& steps = page_.positions[position].steps;
    const auto known = std::ranges::find(steps, move, &Step::move);
    return known != steps.end() ? *known : steps.emplace_back(Step{move});
  }

  /// Gives the position after the move. One that is new has no value yet.
  std::size_t follow(std::size_t position, Move move) {
    if (const auto known = stepOf(position, move).to) return *known;
    const std::size_t next = add(std::nullopt);
    stepOf(position, move).to = next;
    return next;
  }

  void setValue(std::size_t position, GameId value) {
    page_.positions[position].value = textOf(value);
    page_.positions[position].outcome = outcomeLetter(store_.compare(value, GameId::Zero));
    values_[position] = value;
  }

  /// Adds a node for each option, to which no way is known yet.
  void addOptions(std::size_t node) {
    const GameId game = games_[node];
    for (const Player player : kPlayers) {
      for (const GameId option : store_.isInteger(game) ? GameIds() : store_.sortedOptions(game, player)) {
        const std::size_t target = addNode(option);
        page_.tree[node].options.push_back({player, target, {}});
      }
    }
  }

  std::size_t addNode(GameId game) {
    page_.tree.push_back({textOf(game)});
    games_.push_back(game);
    return games_.size() - 1;
  }

  void valueWholeBoard() {
    if (boundsOf(page_.board).area() > kMostCellsOfWholeBoard) return;
    std::vector<Board> boards{page_.board};
    std::map<std::string, std::size_t> known{{page_.board.text(), 0}};
    std::vector<PageBoard::Position> positions(1);
    std::size_t moves = 0;
    for (std::size_t index = 0; index < boards.size(); ++index) {
      for (const Player player : kPlayers) {
        for (const Move move : boards[index].moves(player)) {
          if (++moves > kMostMovesOfWholeBoard) return;
          Board next = after(boards[index], move);
          const auto [entry, isNew] = known.try_emplace(next.text(), boards.size());
          if (isNew) boards.push_back(std::move(next));
          positions.resize(boards.size());
          positions[index].steps.push_back({move, entry->second});
        }
      }
    }
    GameIds values;
    for (const Board& board : boards) values.push_back(solver_.solve(board));
    ensure(values[0] == values_[0], "a page's board has the value that was verified");
    for (std::size_t index = 0; index < boards.size(); ++index)
      chooseBest(boards[index], values, positions[index]);
    page_.positions = std::move(positions);
    values_ = values;
    for (std::size_t index = 0; index < boards.size(); ++index) setValue(index, values[index]);
    page_.isWhole = true;
  }

  /// The best move wins if any does, and no other leaves the mover more.
  void chooseBest(const Board& board, const GameIds& values, PageBoard::Position& position) {
    PerPlayer<const Step*> best{};
    for (Step& step : position.steps) {
      const Player mover = ownerOf(board.at(step.move.from));
      const GameId value = values[step.to.value()];
      step.wins = store_.atLeastAsGood(mover, value, GameId::Zero);
      const Step* rival = best[mover];
      if (rival != nullptr && !(step.wins > rival->wins) &&
          (value == values[rival->to.value()] ||
           !store_.atLeastAsGood(mover, value, values[rival->to.value()])))
        continue;
      best[mover] = &step;
      position.best[mover] = step.move;
    }
  }

  /// Enters the verdict on each move, and calls `reached(mover, moves, option)` for each that reaches an
  /// option.
  template <typename Reached>
  void explain(const Visit& visit, Reached reached) {
    const Board board = after(page_.board, visit.moves);
    for (const Player player : kPlayers) {
      for (const Move move : board.moves(player)) {
        if (verdicts_++ >= kMostVerdicts) return;
        store_.budget().tick(boundsOf(board).area() / 4);
        const auto lines = provedLinesOf(store_, *appraiser_, board, values_[visit.position], move);
        const ProvedLine& first = lines.front();
        stepOf(visit.position, move).verdict = {wordFor(first.kind), first.exchange, textOf(first.leaves),
                                                first.isBound, first.option ? textOf(*first.option) : ""};
        if (first.kind != Kind::Reaches) continue;
        for (const ProvedLine& line : lines) {
          std::vector<Move> moves{move};
          moves.insert(moves.end(), line.exchange.begin(), line.exchange.end());
          reached(player, moves, line.leaves);
        }
      }
    }
  }

  Visit visitAfter(Visit visit, std::span<const Move> moves) {
    for (const Move move : moves) {
      visit.position = follow(visit.position, move);
      visit.moves.push_back(move);
    }
    return visit;
  }

  void explainOption(const Visit& visit) {
    if (store_.isInteger(values_[visit.position]) && visit.position != 0) return;
    if (growsTree_) addOptions(visit.node);
    explain(visit, [&](Player mover, const std::vector<Move>& moves, GameId option) {
      Visit next = visitAfter(visit, moves);
      setValue(next.position, option);
      if (moves.size() > 1) exchanges_.push_back({visit, moves});
      if (!growsTree_) return queue_.push_back(std::move(next));
      for (PageBoard::Node::Option& way : page_.tree[visit.node].options) {
        if (way.mover != mover || games_[way.node] != option || !way.exchange.empty()) continue;
        way.exchange = moves;
        next.node = way.node;
        queue_.push_back(next);
      }
    });
  }

  void explainExchanges() {
    for (const auto& [from, moves] : exchanges_) {
      for (std::size_t count = 1; count < moves.size() && verdicts_ < kMostVerdicts; ++count) {
        const Visit visit = visitAfter(from, std::span(moves).first(count));
        setValue(visit.position, appraiser_->valueOf(after(page_.board, visit.moves)));
        explain(visit, [](const auto&... /*unused*/) {});
      }
    }
  }

  // What a session has worked out before would change the count of steps, so the store and the solver are
  // new.
  GameStore store_;
  Solver solver_;
  std::unique_ptr<Appraiser> appraiser_;
  PageBoard& page_;
  ValueWords words_;
  bool growsTree_;
  GameIds values_;  // These are the values of the positions that have one,
  GameIds games_;   // and these of the nodes that are grown here.
  std::deque<Visit> queue_;
  std::vector<Exchange> exchanges_;
  std::size_t verdicts_ = 0;
};

}  // namespace

void addAnswers(GameStore& store, std::optional<GameId> value, PageBoard& page, ValueWords words,
                Answering wanted) {
  const auto known = value ? std::optional(PortableGame(store, *value)) : std::nullopt;
  Answerer answerer(store.budget(), page, words);
  if (wanted == Answering::All) answerer.run(known);
  if (wanted == Answering::TreeOnly && known) answerer.growTree(*known);
}

}  // namespace konane
