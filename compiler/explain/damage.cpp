// One changed stone can change every option, so wrong values alone may lead away from the damage. Where the
// annotations show a stone that is missing or of the wrong colour, only the options that hold it are tried,
// from the deepest up. Otherwise the search goes down through wrong options, and stops where several are
// wrong, or none.
#include "compiler/explain/damage.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/explain/brevity.hpp"
#include "compiler/explain/move_stories.hpp"
#include "compiler/verify/decision.hpp"
#include "layout/board/board_text.hpp"
#include "layout/board/cell_map.hpp"

namespace konane {
namespace {

constexpr std::size_t kMostCellsNamed = 4;
constexpr std::size_t kMostStepsNamed = 4;
// Each option that is tried costs about as much as the claim did, so a larger board gets fewer tries.
constexpr int kStonesTried = 100'000;
constexpr int kFewestTries = 3;
constexpr std::uint64_t kStepsPerStone = 20'000;

// These follow the order of `Gadget`.
constexpr std::array kGadgetNames{"focal point",   "lane",   "rubber band",    "row of taps",
                                  "turning point", "guard",  "ending",         "lane",
                                  "switch",        "window", "term of the sum"};

const char* colourWord(Content stone) { return stone == Content::Black ? "black" : "white"; }

struct Branch {
  Player mover;
  GameId game;
};

/// Names the options along a path.
class OptionPath {
 public:
  OptionPath(GameStore& store, std::vector<Branch> steps, Notation notation)
      : store_(store), steps_(std::move(steps)), notation_(notation) {}

  /// Gives "Left's option ^*", or "Right's option 0 within L:^*".
  [[nodiscard]] std::string lastOption() const {
    std::vector<std::string> above = stepsIn(notation_);
    above.pop_back();
    if (above.size() > kMostStepsNamed) above = {above[0], "...", above.back()};
    const auto text = shortText(store_, steps_.back().game, notation_);
    return fmt::format("{}'s option {}{}", playerName(steps_.back().mover),
                       text.value_or("that is " + briefText(store_, steps_.back().game, notation_)),
                       above.empty() ? "" : " within " + join(above, "/"));
  }

  [[nodiscard]] std::string path() const {
    const std::string text = join(stepsIn(Notation::Text), "/");
    return text.find("...") == std::string::npos ? text : "";
  }

 private:
  [[nodiscard]] std::vector<std::string> stepsIn(Notation notation) const {
    std::vector<std::string> texts;
    texts.reserve(steps_.size());
    for (const auto [mover, game] : steps_)
      texts.push_back(
          fmt::format("{}:{}", playerLetter(mover), shortText(store_, game, notation).value_or("{...}")));
    return texts;
  }

  GameStore& store_;
  std::vector<Branch> steps_;
  Notation notation_;
};

class Inspector {
 public:
  Inspector(GameStore& store, Solver& solver, const Construction& layout, const GameIds& games,
            Notation notation)
      : store_(store),
        solver_(solver),
        layout_(layout),
        games_(games),
        notation_(notation),
        firsts_(firstVisits(layout.subgames)),
        triesLeft_(std::max(kFewestTries, kStonesTried / (layout.board.stoneCount() + 1))) {}

  Damage inspect() {
    std::vector<Spot> changed;
    std::ranges::copy_if(layout_.stones, std::back_inserter(changed), [&](const Spot& stone) {
      const Content found = layout_.board.at(stone.cell);
      return !isStone(found) || (isStone(stone.content) && found != stone.content);
    });
    Damage damage = (changed.empty() ? downFrom(0) : upFrom(changed[0])).value_or(Damage());
    const auto add = [&](Cell cell, const char* label, const std::string& finding) {
      damage.cells.push_back({cell, label});
      if (damage.cells.size() <= kMostCellsNamed) damage.findings.push_back(finding);
    };
    for (const Spot& stone : changed) {
      const char* gadget = kGadgetNames.at(static_cast<std::size_t>(stone.gadget));
      const Content found = layout_.board.at(stone.cell);
      if (isStone(found)) {
        add(stone.cell, "wrong colour",
            fmt::format("the {} has a {} stone on {}, where it needs a {} one", gadget, colourWord(found),
                        cellName(stone.cell), colourWord(stone.content)));
      } else {
        add(stone.cell, "no stone", fmt::format("the {} has no stone on {}", gadget, cellName(stone.cell)));
      }
    }
    CellSet tagged;
    for (const Spot& stone : layout_.stones) tagged.insert(stone.cell);
    boundsOf(layout_.board).forEach([&](Cell cell) {
      if (layout_.board.at(cell) == Content::Empty || tagged.contains(cell)) return;
      add(cell, "in no gadget",
          fmt::format("the {} {} belongs to no gadget",
                      isStone(layout_.board.at(cell)) ? "stone on" : "blocked cell", cellName(cell)));
    });
    if (damage.cells.size() > kMostCellsNamed)
      damage.findings.push_back(
          fmt::format("{} in all differ from the annotations", counted(damage.cells.size(), "cell")));
    return damage;
  }

 private:
  std::optional<Damage> upFrom(const Spot& stone) {
    const std::vector<Subgame>& subgames = layout_.subgames;
    const auto needsStone = [&](const Subgame& subgame) {
      return std::ranges::any_of(subgame.exchange, [&](Move move) {
        return Rect::spanning(move.from, move.to).contains(stone.cell);
      });
    };
    const auto onTheWay = std::ranges::find_if(subgames, needsStone);
    if (auto damage =
            onTheWay == subgames.end() ? std::nullopt : tried(static_cast<int>(onTheWay - subgames.begin())))
      return damage;
    if (stone.isShared()) return std::nullopt;
    for (int index = stone.subgame; index > 0; index = subgames[index].parent) {
      if (auto damage = tried(index)) return damage;
    }
    return std::nullopt;
  }

  std::optional<Damage> downFrom(int top) {
    std::optional<Damage> first;
    std::size_t wrong = 0;
    for (int index = firsts_[top] + 1; index < std::ssize(layout_.subgames); ++index) {
      if (layout_.subgames[index].parent != firsts_[top]) continue;
      std::optional<Damage> damage = tried(index);
      if (damage && wrong++ == 0) first = std::move(damage);
    }
    if (wrong != 1) return std::nullopt;
    const Budget::Level level(store_.budget());
    const std::optional<Damage> deeper = first->subgame ? downFrom(*first->subgame) : std::nullopt;
    return deeper ? deeper : first;
  }

  /// Plays to the sub-game, and gives what is wrong with it, if anything is found to be.
  std::optional<Damage> tried(int subgame) {
    if (triesLeft_-- <= 0) return std::nullopt;
    std::vector<int> line;
    for (int index = subgame; index > 0; index = layout_.subgames[index].parent) line.push_back(index);
    Board board = layout_.board;
    std::vector<Branch> steps;
    std::vector<Move> played;
    const auto found = [&](const std::string& fault, std::optional<int> reached) {
      const OptionPath options(store_, steps, notation_);
      return Damage{{options.lastOption() + fault}, options.path(), played, reached};
    };
    std::ranges::reverse(line);
    for (const int index : line) {
      const Subgame& next = layout_.subgames[index];
      steps.push_back({next.mover, games_.at(static_cast<std::size_t>(next.node))});
      for (const Move move : next.exchange) {
        if (!isLegal(board, move))
          return found(fmt::format(" cannot be reached as annotated: {} is not a legal move", moveName(move)),
                       std::nullopt);
        board.play(played.emplace_back(move));
      }
    }
    const auto judge = [&] {
      return decide(store_, solver_, {&board, {}, Relation::Equal, steps.back().game},
                    {.isBeyondSolver = layout_.kind == Construction::Kind::Crossbar})
          .value();
    };
    const auto decision =
        ifQuick(store_.budget(), judge, kStepsPerStone * (board.stoneCount() + kSmallBoard));
    if (!decision || decision->holds) return std::nullopt;
    return found(
        " is broken: " + (decision->solved ? "it is worth " + briefText(store_, *decision->solved, notation_)
                                           : "a checked proof shows that it has another value"),
        subgame);
  }

  GameStore& store_;
  Solver& solver_;
  const Construction& layout_;
  const GameIds& games_;
  Notation notation_;
  std::vector<int> firsts_;
  int triesLeft_;
};

/// Lists the options of one game that another lacks.
std::vector<Branch> optionsBeyond(GameStore& store, GameId game, GameId other) {
  std::vector<Branch> beyond;
  for (const Player player : kPlayers) {
    const GameIds others = store.sortedOptions(other, player);
    for (const GameId option : store.sortedOptions(game, player)) {
      if (std::ranges::count(others, option) == 0) beyond.push_back({player, option});
    }
  }
  return beyond;
}

/// Gives the moves by which the board reaches this option of its value.
std::vector<Move> wayTo(GameStore& store, Solver& solver, const Board& board, GameId value, Branch option) {
  Appraiser appraiser(store, solver);
  for (const Move move : board.moves(option.mover)) {
    for (ProvedLine& line : provedLinesOf(store, appraiser, board, value, move)) {
      if (line.kind != MoveStory::Kind::Reaches || line.option != option.game) continue;
      line.exchange.insert(line.exchange.begin(), move);
      return line.exchange;
    }
  }
  return {};
}

}  // namespace

Damage damageByAnnotations(GameStore& store, Solver& solver, const Construction& layout, const GameIds& games,
                           Notation notation) {
  return Inspector(store, solver, layout, games, notation).inspect();
}

Damage damageByValues(GameStore& store, Solver& solver, const Board& board, GameId claimed,
                      Notation notation) {
  Damage damage;
  const auto follow = [&] {
    std::vector<Branch> steps;
    Board here = board;
    // Two numbers differ in one option all the way down, which says nothing.
    for (GameId value = solver.solve(board); !store.isNumber(value) || !store.isNumber(claimed);) {
      const std::vector<Branch> lacking = optionsBeyond(store, claimed, value);
      const std::vector<Branch> stray = optionsBeyond(store, value, claimed);
      if (lacking.size() != 1 || stray.size() != 1 || lacking[0].mover != stray[0].mover) break;
      const std::vector<Move> way = wayTo(store, solver, here, value, stray[0]);
      if (way.empty()) break;
      here = after(std::move(here), way);
      steps.push_back(lacking[0]);
      claimed = lacking[0].game;
      value = stray[0].game;
      const OptionPath options(store, steps, notation);
      damage.findings = {fmt::format("in place of {}, the move {} leads to {}", options.lastOption(),
                                     moveName(way[0]), briefText(store, value, notation))};
      damage.path = options.path();
      damage.moves.insert(damage.moves.end(), way.begin(), way.end());
    }
    return true;
  };
  ifQuick(store.budget(), follow);
  return damage;
}

}  // namespace konane
