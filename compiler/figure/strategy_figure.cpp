// A tree of boards is soon too wide to read. So each position of the strategy gets a lettered frame, the
// frames fill the page as words fill lines, and a caption leads from one to the next by its letter.
#include "compiler/figure/strategy_figure.hpp"

#include <fmt/format.h>

#include "base/players.hpp"
#include "compiler/explain/strategy_finder.hpp"
#include "compiler/figure/board_figure.hpp"

namespace konane {
namespace {

// No page holds more boards than the first, and no figure more than the second.
constexpr std::size_t kLinesOnAPage = 80;
constexpr std::size_t kMostLines = 500;
// These are in points. The height is that of an article's text, less room for a caption.
constexpr double kPageHeight = 510;
constexpr double kRoomyCell = 11;
constexpr double kTightCell = 7.5;
constexpr double kTileGap = 6;
constexpr double kFrameMargin = 3.5;
constexpr double kLetterRoom = 13;

/// Sets the scenes side by side, and starts a new line where the width is used up.
Scene inLines(const std::vector<Scene>& scenes, double width) {
  Scene all;
  Point corner;
  for (const Scene& scene : scenes) {
    if (corner.x > 0 && corner.x + scene.bounds().width() > width)
      corner = {0, all.bounds().high.y + kTileGap};
    corner.x = all.place(scene, corner).high.x + kTileGap;
  }
  return all;
}

class StrategyPainter {
 public:
  StrategyPainter(const WinningStrategy& strategy, const Board& start, const BoardStyle& style,
                  const Theme& theme, Budget& budget)
      : strategy_(strategy), start_(start), style_(style), theme_(theme), budget_(budget) {}

  /// Draws the positions that lie less deep than `depth`.
  Scene draw(int depth, double cell, double width, bool hasAxes, Remarks& remarks) {
    depth_ = depth;
    style_.cell = cell;
    std::vector<Scene> groups{firstTile(hasAxes, remarks)};
    for (const WinningStrategy::Position& position : strategy_.positions) {
      if (isShown(position)) groups.push_back(framed(position, width, remarks));
    }
    remarks.legend.insert({Sign::BlacksMove, Sign::WhitesMove});
    return inLines(groups, width);
  }

 private:
  using Kind = Overlay::Arrow::Kind;

  [[nodiscard]] Player loser() const { return opponent(strategy_.winner); }
  [[nodiscard]] bool isShown(const WinningStrategy::Position& position) const {
    return !position.lines.empty() && position.depth < depth_;
  }

  [[nodiscard]] std::string answerText(Move answer, std::size_t next) const {
    const WinningStrategy::Position& position = strategy_.positions[next];
    const bool isOver = position.lines.empty() && !position.isCut;
    return moveName(answer, style_.names) + (isOver              ? " wins"
                                             : isShown(position) ? ", see " + position.name
                                                                 : ", …");
  }

  Scene tile(const Board& board, const Overlay& overlay, const BoardStyle& style,
             std::initializer_list<std::pair<std::string, Ink>> caption, Remarks& remarks) const {
    Scene scene = drawBoard(board, overlay, style, theme_, budget_, remarks);
    // The arcs of some boards pass their frame, and the boards of a line must still stand level.
    scene.makeRoom(Box{{}, style.cell * style.cells()}.grown(1.5));
    for (const auto& [words, ink] : caption) {
      Scene line;
      line.add(Label{{words, {}}, {}, kSmallSize + 0.5, ink});
      scene.placeBelow(line, 0);
    }
    return scene;
  }

  Scene firstTile(bool hasAxes, Remarks& remarks) const {
    BoardStyle style = style_;
    style.coordinates = hasAxes;
    Overlay overlay;
    std::string outcome = fmt::format("{} wins{}", colourName(strategy_.winner),
                                      isShown(strategy_.positions[0]) ? ", see A" : "");
    if (strategy_.opening) {
      overlay.arrows.push_back({*strategy_.opening, Kind::Coming, strategy_.winner, {}});
      outcome = answerText(*strategy_.opening, 0);
    }
    Scene scene = tile(start_, overlay, style,
                       {{fmt::format("{} starts:", colourName(strategy_.first)), theme_.text},
                        {outcome, theme_.inkOf(strategy_.winner)}},
                       remarks);
    scene.makeRoom({scene.bounds().low - Point{0, kFrameMargin}, scene.bounds().high});
    return scene;
  }

  Scene framed(const WinningStrategy::Position& position, double width, Remarks& remarks) const {
    std::vector<Scene> tiles;
    for (const auto& [reply, answer, next] : position.lines) {
      Overlay overlay;
      overlay.arrows = {{reply, Kind::Played, loser(), {}}, {answer, Kind::Coming, strategy_.winner, {}}};
      tiles.push_back(tile(after(position.board, reply), overlay, style_,
                           {{"if " + moveName(reply, style_.names) + ",", theme_.inkOf(loser())},
                            {answerText(answer, next), theme_.inkOf(strategy_.winner)}},
                           remarks));
    }
    Label letter{{position.name, {}}, {}, kTitleSize, theme_.text};
    const double room = std::max(kLetterRoom, letter.box().width() + 4);
    Scene scene = inLines(tiles, width - room - 2 * kFrameMargin);
    letter.centre = {-room / 2 - 1, 6};
    scene.add(letter);
    scene.addBox(Box{{-room, 0}, scene.bounds().high}.grown(kFrameMargin), {{}, theme_.faintText, 0.3});
    return scene;
  }

  const WinningStrategy& strategy_;
  const Board& start_;
  BoardStyle style_;
  const Theme& theme_;
  Budget& budget_;
  int depth_ = 0;
};

}  // namespace

Sketch strategySketch(GameStore& store, Solver& solver, const Subject& subject,
                      const FigureOptions& options) {
  if (!subject.hasBoard()) refuse("a winning strategy needs a board; compile the game first");
  const Board& board = subject.layout.board;
  WinningStrategy strategy = findWinningStrategy(
      store, solver, board, options.first ? *options.first : usualStarter(store, solver, board),
      options.depth, options.depth ? kMostLines : kLinesOnAPage);
  Sketch sketch{[strategy = std::move(strategy), &board, style = styleOf(store, subject, options), &options,
                 &budget = store.budget()](Scale scale, Remarks& remarks) {
    StrategyPainter painter(strategy, board, style, *options.theme, budget);
    const double widest = std::max(scale.width - 2 * kLetterRoom, kLetterRoom) / style.cells().x;
    const int whole = strategy.cutDepth().value_or(strategy.positions.back().depth + 1);
    const auto drawn = [&](int depth, double cell) {
      return painter.draw(depth, options.cell ? scale.cell : std::min(cell, widest), scale.width,
                          options.coordinates.value_or(true), remarks);
    };
    // Smaller boards are tried before a level is given up.
    for (int depth = whole;; --depth) {
      Scene scene = drawn(depth, kRoomyCell);
      if (scene.bounds().height() > kPageHeight) scene = drawn(depth, kTightCell);
      if (scene.bounds().height() > kPageHeight && depth > 0 && !options.depth) continue;
      const auto isHidden = [&](const WinningStrategy::Position& position) {
        return position.isCut || (position.depth >= depth && !position.lines.empty());
      };
      if (!options.depth && std::ranges::any_of(strategy.positions, isHidden))
        remarks.notices.push_back(fmt::format(
            "the winning strategy is cut at depth {} to fit a page; a 'depth' shows more", depth));
      return scene;
    }
  }};
  sketch.isReadFromTop = true;
  return sketch;
}

}  // namespace konane
