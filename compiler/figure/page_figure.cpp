#include "compiler/figure/page_figure.hpp"

#include <utility>

#include "base/text.hpp"
#include "compiler/explain/page_answers.hpp"
#include "compiler/explain/record_analysis.hpp"
#include "layout/territories.hpp"

namespace konane {
namespace {

// A browser holds several bytes for each cell.
constexpr std::int64_t kMostCells = 16'000'000;
constexpr std::size_t kMostOutlines = 300;

/// A frozen spec can say anything, so its sub-games serve only if they are those of the verified value.
bool followsItsValue(GameStore& store, const Subject& subject) {
  const std::vector<Subgame>& subgames = subject.layout.subgames;
  if (subgames.size() <= 1 || subject.value != subject.gameOf(0) || !subject.played.empty()) return false;
  for (int index = 1; index < std::ssize(subgames); ++index) {
    store.budget().tick();
    const GameIds options = store.options(subject.gameOf(subgames[index].parent), subgames[index].mover);
    if (std::ranges::count(options, subject.gameOf(index)) == 0) return false;
  }
  return true;
}

/// Makes a node of each place where a position is laid out, and gives the node of each sub-game.
std::vector<std::size_t> addTree(GameStore& store, const Subject& subject, PageBoard& page) {
  const std::vector<Subgame>& subgames = subject.layout.subgames;
  const std::vector<int> firsts = firstVisits(subgames);
  const bool isCrossbar = subject.layout.kind == Construction::Kind::Crossbar;
  std::vector<std::size_t> nodes;
  std::vector<std::size_t> depths(subgames.size());
  std::map<std::size_t, std::vector<int>> levels;
  std::map<GameId, std::string> texts;
  for (int index = 0; index < std::ssize(subgames); ++index) {
    const Subgame& subgame = subgames[index];
    const GameId game = subject.gameOf(index);
    // Two endings of a crossbar may land on one cell.
    const bool isNew = firsts[index] == index || subject.gameOf(firsts[index]) != game;
    nodes.push_back(isNew ? page.tree.size() : nodes[firsts[index]]);
    if (!texts.contains(game)) texts[game] = pageWords(store, game);
    if (isNew) page.tree.push_back({texts[game], {}, subgame.focalPoint});
    if (index == 0) continue;
    page.tree[nodes[subgame.parent]].options.push_back({subgame.mover, nodes[index], subgame.exchange});
    depths[index] = isCrossbar ? 1 : depths[subgame.parent] + 1;
    if (firsts[index] == index && !(isCrossbar && subgame.exchange.size() <= 1 && subgame.parent != 0))
      levels[depths[index]].push_back(index);
  }
  std::size_t outlines = 0;
  for (const auto& [depth, level] : levels) {
    if ((outlines += level.size()) > kMostOutlines) break;
    const std::vector<std::vector<Cell>> territories = territoriesOf(subject.layout, level, store.budget());
    for (std::size_t index = 0; index < level.size(); ++index) {
      for (const std::vector<Loop>& border : bordersOf(territories[index], store.budget()))
        std::ranges::copy(border, std::back_inserter(page.tree[nodes[level[index]]].outline));
    }
  }
  return nodes;
}

PageBoard pageBoardOf(GameStore& store, const PanelPlan& panel, Answering wanted) {
  const auto& [subject, options] = panel;
  const Board& board = subject.layout.board;
  if (boundsOf(board).area() > kMostCells)
    throw Error(LimitKind::Picture, "a page holds a board of at most " + counted(kMostCells, "cell") +
                                        "; write a .pdf with 'crop'");
  PageBoard page{options.title.orSource().plain, options.caption.orSource().plain, board};
  page.isExercise = options.showValue == false;
  page.names = options.cells;
  page.construction = subject.layout.kind;
  if (options.showMove) page.played = {*options.showMove};
  if (!options.showOption.empty() && !options.showMove) {
    requireAnnotations(subject);
    page.coming = movesTo(store, subject, options.showOption);
  }
  // An illegal move is refused here, and not by the page.
  after(after(board, page.played), page.coming);
  const std::vector<std::size_t> nodes =
      followsItsValue(store, subject) ? addTree(store, subject, page) : std::vector<std::size_t>();
  for (Spot stone : subject.layout.stones) {
    stone.subgame = nodes.empty() || stone.isShared() ? kNoSubgame : static_cast<int>(nodes[stone.subgame]);
    if (board.at(stone.cell) == stone.content) page.stones.push_back(stone);
  }
  // A frozen spec lists its stones in another order, and must give the same page.
  std::ranges::sort(page.stones, {}, [](const Spot& stone) { return std::pair(stone.cell.y, stone.cell.x); });
  addAnswers(store, subject.value, page, pageWords, wanted);
  return page;
}

PageBoard pageBoardOf(GameStore& store, const RecordAnalysis& analysis, CellNames names) {
  const Record& record = analysis.record;
  PageBoard page{.board = record.start, .names = names, .coming = record.moves, .numbers = record.numbers};
  for (const RecordAnalysis::Position& position : analysis.positions) {
    PageBoard::Position shown{.remark = remarkOn(analysis, page.positions.size())};
    if (!position.value.empty()) shown.value = pageWords(store, parseGame(store, {position.value, {}}).game);
    for (const Move move : position.board.moves(position.player)) {
      PageBoard::Position::Step& step = shown.steps.emplace_back(PageBoard::Position::Step{move});
      if (move == position.played) step.to = page.positions.size() + 1;
      step.isMistake = move == position.played && position.isMistake;
      if (std::ranges::count(position.undecidedMoves, move) == 0)
        step.wins = std::ranges::count(position.winningMoves, move) > 0;
    }
    page.positions.push_back(std::move(shown));
  }
  return page;
}

}  // namespace

std::string recordData(GameStore& store, const RecordAnalysis& analysis) {
  return boardData(pageBoardOf(store, analysis, analysis.record.names));
}

std::string recordPage(GameStore& store, const RecordAnalysis& analysis, const FigureOptions& options) {
  const std::string title = options.title.orSource().plain;
  const std::string caption = options.caption.orSource().plain;
  PageBoard board = pageBoardOf(store, analysis, options.cells);
  board.isExercise = options.showValue == false;
  return writePage(title.empty() ? "A game of Konane" : title,
                   caption.empty() && !board.isExercise ? analysis.summary : caption, {board});
}

std::string pageWords(GameStore& store, GameId game) {
  // A page wraps and scrolls, but nobody reads more than this.
  constexpr std::size_t kLongest = 400;
  return spacedValue(store, game, kLongest, true).value_or("{…}");
}

std::string pageData(GameStore& store, const PanelPlan& panel) {
  return boardData(pageBoardOf(store, panel, Answering::TreeOnly));
}

std::string playablePage(GameStore& store, const std::vector<PanelPlan>& panels,
                         const std::optional<FigureOptions>& whole) {
  std::vector<PageBoard> boards;
  boards.reserve(panels.size());
  for (const PanelPlan& panel : panels) boards.push_back(pageBoardOf(store, panel, Answering::All));
  if (whole) return writePage(whole->title.orSource().plain, whole->caption.orSource().plain, boards);
  const std::string title = std::exchange(boards[0].title, "");
  return writePage(title, std::exchange(boards[0].caption, ""), boards);
}

}  // namespace konane
