#include "compiler/figure/board_figure.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/errors.hpp"
#include "layout/board/board_text.hpp"
#include "render/board_picture.hpp"
#include "render/panels.hpp"

namespace konane {
namespace {

class BoardFigure {
 public:
  BoardFigure(GameStore& store, const Subject& subject, const FigureOptions& options,
              std::vector<std::string>& notices)
      : store_(store),
        subject_(subject),
        subgames_(subject.layout.subgames),
        firsts_(firstVisits(subgames_)),
        options_(options),
        notices_(notices) {}

  Scene draw(Point room, Legend& legend) {
    const bool schematic = options_.view == View::Schematic;
    const bool needsLayout =
        schematic || options_.annotate || !options_.showOption.empty() || !options_.cropPath.empty();
    if (needsLayout && subgames_.empty()) {
      refuse(
          "this figure needs to know the gadgets: compile the game with carvalho-santos or crossbar, or use "
          "a "
          "spec written by 'compile -o FILE.yaml'");
    }
    style_.stones = !schematic;
    style_.coordinates = options_.coordinates.value_or(!schematic);
    style_.quarterTurns = options_.quarterTurns;
    chooseCrop();
    for (const auto& [path, text] : options_.relabel) {
      if (options_.annotate || schematic || !options_.showOption.empty())
        unusedLabels_[firsts_[follow(path).back()]] = text.orSource();
    }

    if (!subgames_.empty() && !store_.isInteger(subject_.gameOf(0)) && subgames_.size() > 1)
      overlay_.focalPoints.push_back(subgames_[0].focalPoint);
    if (options_.annotate && !schematic) overlay_.gadgetStones = subject_.layout.stones;
    if (options_.annotate || schematic) addOptions();
    addAuthorsOwn();
    legend.include(overlay_);
    const std::vector<Overlay::Arrow> exchange = checkedExchange();
    noteWhatIsNotShown();
    if (options_.strip && !(exchange.empty() && subject_.played.empty())) return drawStrip(exchange, room);
    overlay_.arrows.insert(overlay_.arrows.end(), exchange.begin(), exchange.end());
    return drawOne(subject_.layout.board, overlay_, room);
  }

 private:
  std::vector<int> follow(const std::string& path) { return followPath(store_, subject_, path); }

  Scene drawOne(const Board& board, const Overlay& overlay, Point room) {
    BoardStyle style = style_;
    style.room = options_.cell ? Point{HUGE_VAL, HUGE_VAL} : room;
    if (options_.page.width || options_.page.height) style.largestCell = HUGE_VAL;
    if (options_.cell) style.largestCell = options_.cell->points(options_.page.dpi);
    return drawBoard(board, overlay, style, *options_.theme, store_.budget(), notices_);
  }

  /// Gives the bounds of a sub-game and of all that can follow it.
  [[nodiscard]] Rect cellsInPlay(int top) const {
    Rect cells = subgames_[top].region;
    std::set<int> reached{top};
    for (int index = top + 1; index < std::ssize(subgames_); ++index) {
      if (!reached.contains(subgames_[index].parent)) continue;
      reached.insert(firsts_[index]);
      cells.include(subgames_[index].region);
    }
    return cells;
  }

  void chooseCrop() {
    const Board& board = subject_.layout.board;
    if (options_.cropCells) {
      for (const Cell corner : {options_.cropCells->low, options_.cropCells->high})
        requireOnBoard(board, corner);
      style_.crop = options_.cropCells;
    } else if (!options_.cropPath.empty()) {
      top_ = firsts_[follow(options_.cropPath).back()];
      style_.crop = cellsInPlay(top_).grown(1).intersection(boundsOf(board));
      overlay_.focalPoints.push_back(subgames_[top_].focalPoint);
    }
  }

  void addRegion(int index, int depth) {
    const auto relabelled = unusedLabels_.extract(firsts_[index]);
    const Text label = relabelled ? relabelled.mapped() : valueText(store_, subject_.gameOf(index));
    overlay_.regions.push_back({subgames_[index].region, label, subgames_[index].mover, depth});
  }

  /// Marks where a lane meets an option's column. With stones, the tint shows the lanes themselves.
  void traceCrossing(const Subgame& subgame, bool isNewColumn) {
    if (subgame.exchange.size() <= 1) return;
    const Move run = subgame.exchange.front();
    overlay_.stops.push_back(run.to);
    if (style_.stones) return;
    if (isNewColumn) overlay_.routes.push_back({subgame.exchange.back(), subgame.mover, {}});
    // The options of a row share one line, which would look solid if its dashes were drawn for each.
    const auto [lane, isNew] = lanes_.try_emplace({subgame.parent, subgame.mover}, overlay_.routes.size());
    if (isNew) overlay_.routes.push_back({run, subgame.mover, {}});
    Move& longest = overlay_.routes[lane->second].move;
    if (Rect::spanning(run.from, run.to).contains(longest.to)) longest = run;
  }

  /// Boxes the options of the game shown, to the chosen depth, and traces the play to each.
  void addOptions() {
    // A crossbar lays each position out at most twice, so all of them can be shown.
    const bool isCrossbar = std::ranges::count(subject_.layout.stones, Gadget::Crossway, &Spot::gadget) > 0;
    std::map<int, int> depths{{top_, 0}};
    for (int index = top_ + 1; index < std::ssize(subgames_); ++index) {
      const Subgame& subgame = subgames_[index];
      const auto parent = depths.find(subgame.parent);
      if (parent == depths.end() || parent->second >= options_.depth.value_or(isCrossbar ? INT_MAX : 1))
        continue;
      // The options of an ending would only crowd its box.
      if (isCrossbar && subgame.exchange.size() <= 1 && subgame.parent != top_) continue;
      const auto [depth, isNew] = depths.try_emplace(firsts_[index], parent->second + 1);
      depth->second = std::min(depth->second, parent->second + 1);
      if (isNew) addRegion(index, isCrossbar ? 1 : depth->second);
      if (isNew && !store_.isInteger(subject_.gameOf(index)))
        overlay_.focalPoints.push_back(subgame.focalPoint);
      if (isCrossbar) {
        traceCrossing(subgame, isNew);
        continue;
      }
      Player mover = subgame.mover;
      for (const Move& run : subgame.exchange) {
        // A reply starts one cell before the last stop. Without stones, that would look like a stray stub.
        const bool fromLastStop = !style_.stones && &run != subgame.exchange.data();
        overlay_.routes.push_back({{fromLastStop ? overlay_.stops.back() : run.from, run.to}, mover, {}});
        overlay_.stops.push_back(run.to);
        mover = opponent(mover);
      }
    }
    std::ranges::stable_sort(overlay_.regions, {}, &Overlay::Region::depth);
  }

  void addAuthorsOwn() {
    const auto checked = [&](Cell cell) {
      requireOnBoard(subject_.layout.board, cell);
      return cell;
    };
    for (const auto& [move, text] : options_.arrows)
      overlay_.arrows.push_back({{checked(move.from), checked(move.to)}, std::nullopt, {text, {}}});
    for (const Cell cell : options_.marks) overlay_.marks.push_back(checked(cell));
    for (const auto& [cell, text] : options_.labels) overlay_.notes.push_back({checked(cell), {text, {}}});
  }

  /// Numbers the moves to the option shown. Each is played, so an illegal one is an error.
  std::vector<Overlay::Arrow> checkedExchange() {
    std::vector<Overlay::Arrow> arrows;
    if (options_.showOption.empty()) return arrows;
    Board board = subject_.layout.board;
    const std::vector<int> path = follow(options_.showOption);
    for (const int index : path) {
      for (const Move& run : subgames_[index].exchange) {
        arrows.push_back({run, ownerOf(board.at(run.from)), {std::to_string(arrows.size() + 1), {}}});
        board.play(run);
      }
    }
    if (overlay_.regions.empty()) addRegion(path.back(), 1);
    return arrows;
  }

  void noteWhatIsNotShown() {
    for (const auto& [index, text] : unusedLabels_)
      notices_.push_back(fmt::format(
          "the label '{}' is not shown, since its sub-game has no box at this depth", text.plain));
    if (!style_.crop) return;
    const auto note = [&](const Rect& cells, const std::string& what) {
      if (cells.intersection(*style_.crop).empty())
        notices_.push_back(what + " is not shown, since it lies outside the crop");
    };
    for (const auto& [move, text] : options_.arrows)
      note(Rect::spanning(move.from, move.to), "the arrow " + move.text());
    for (const Cell cell : options_.marks) note({cell, cell}, "the mark on " + cellText(cell));
    for (const auto& [cell, text] : options_.labels) note({cell, cell}, "the label on " + cellText(cell));
  }

  /// Draws the board before each move that was played or that leads to the option shown, and after the last.
  Scene drawStrip(const std::vector<Overlay::Arrow>& exchange, Point room) {
    const int columns = options_.columns.value_or(2);
    Board board = subject_.played.empty() ? subject_.layout.board : *subject_.beforePlay;
    std::vector<Move> moves = subject_.played;
    for (const Overlay::Arrow& arrow : exchange) moves.push_back(arrow.move);
    std::vector<Scene> pictures;
    std::vector<Text> captions;
    const auto addPanel = [&](const Overlay& overlay, const Text& caption) {
      pictures.push_back(drawOne(board, overlay, {room.x / columns - kAxesAndMargins, room.y}));
      captions.push_back(options_.letters ? lettered(static_cast<int>(captions.size()), caption) : caption);
    };
    for (const Move move : moves) {
      const Player mover = ownerOf(board.at(move.from));
      Overlay overlay = overlay_;
      overlay.arrows.push_back({move, mover, {std::to_string(pictures.size() + 1), {}}});
      addPanel(overlay, {fmt::format("{}: {}", playerName(mover), move.text()), {}});
      board.play(move);
    }
    addPanel(overlay_, exchange.empty()
                           ? Text{"After the last move", {}}
                           : valueText(store_, subject_.gameOf(follow(options_.showOption).back())));
    return arrangePanels(pictures, captions, columns, *options_.theme);
  }

  GameStore& store_;
  const Subject& subject_;
  const std::vector<Subgame>& subgames_;
  std::vector<int> firsts_;
  const FigureOptions& options_;

  std::vector<std::string>& notices_;
  BoardStyle style_;
  Overlay overlay_;
  int top_ = 0;
  std::map<std::pair<int, Player>, std::size_t>
      lanes_;                         // This finds the route along each lane of a crossbar.
  std::map<int, Text> unusedLabels_;  // These are the relabelled sub-games that have no box yet.
};

}  // namespace

Scene boardFigure(GameStore& store, const Subject& subject, const FigureOptions& options, Point room,
                  Legend& legend, std::vector<std::string>& notices) {
  return BoardFigure(store, subject, options, notices).draw(room, legend);
}

}  // namespace konane
