#include "compiler/figure/board_figure.hpp"

#include <fmt/core.h>

#include <map>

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
        options_(options),

        notices_(notices) {}

  Scene draw(Point room, Legend& legend) {
    const bool schematic = options_.view == View::Schematic;
    const bool needsLayout =
        schematic || options_.annotate || !options_.showOption.empty() || !options_.cropPath.empty();
    if (needsLayout && subgames_.empty()) {
      refuse(
          "this figure needs to know the gadgets: compile the game with carvalho-santos, or use a "
          "spec written by 'compile -o FILE.yaml'");
    }
    style_.stones = !schematic;
    style_.coordinates = options_.coordinates.value_or(!schematic);
    style_.quarterTurns = options_.quarterTurns;
    chooseCrop();
    if (!subgames_.empty() && !store_.isInteger(subject_.gameOf(0)) && subgames_.size() > 1)
      overlay_.focalPoints.push_back(subgames_[0].focalPoint);
    if (options_.annotate && !schematic) overlay_.gadgetStones = subject_.layout.stones;
    if (options_.annotate || schematic) addOptions();
    addAuthorsOwn();
    legend.include(overlay_);
    const std::vector<Overlay::Arrow> exchange = checkedExchange();
    if (options_.strip && !exchange.empty()) return drawStrip(exchange, room);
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
    return drawBoard(board, overlay, style, *options_.theme, notices_);
  }

  void chooseCrop() {
    const Board& board = subject_.layout.board;
    if (options_.cropCells) {
      for (const Cell corner : {options_.cropCells->low, options_.cropCells->high})
        requireOnBoard(board, corner);
      style_.crop = options_.cropCells;
    } else if (!options_.cropPath.empty()) {
      top_ = follow(options_.cropPath).back();
      style_.crop = subgames_[top_].region.grown(1).intersection(boundsOf(board));
      overlay_.focalPoints.push_back(subgames_[top_].focalPoint);
    }
  }

  void addRegion(int index, int depth, const Text& label) {
    overlay_.regions.push_back({subgames_[index].region, label, subgames_[index].mover, depth});
  }

  /// Boxes the options of the game shown, to the chosen depth, and traces the play to each.
  void addOptions() {
    std::map<int, Text> relabelled;
    for (const auto& [path, text] : options_.relabel) relabelled[follow(path).back()] = text.orSource();
    std::map<int, int> depths{{top_, 0}};
    for (int index = top_ + 1; index < std::ssize(subgames_); ++index) {
      const Subgame& subgame = subgames_[index];
      const auto parent = depths.find(subgame.parent);
      if (parent == depths.end() || parent->second >= options_.depth.value_or(1)) continue;
      depths[index] = parent->second + 1;
      addRegion(index, depths[index],
                relabelled.contains(index) ? relabelled[index] : valueText(store_, subject_.gameOf(index)));
      if (!store_.isInteger(subject_.gameOf(index))) overlay_.focalPoints.push_back(subgame.focalPoint);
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
    if (overlay_.regions.empty()) addRegion(path.back(), 1, valueText(store_, subject_.gameOf(path.back())));
    return arrows;
  }

  Scene drawStrip(const std::vector<Overlay::Arrow>& exchange, Point room) {
    const int columns = options_.columns.value_or(2);
    Board board = subject_.layout.board;
    std::vector<Scene> pictures;
    std::vector<Text> captions;
    const auto addPanel = [&](const Overlay& overlay, const Text& caption) {
      pictures.push_back(drawOne(board, overlay, {room.x / columns - kAxesAndMargins, room.y}));
      captions.push_back(lettered(static_cast<int>(captions.size()), caption));
    };
    for (const Overlay::Arrow& arrow : exchange) {
      Overlay overlay = overlay_;
      overlay.arrows.push_back(arrow);
      addPanel(overlay, {fmt::format("{}: {}", playerName(arrow.mover.value()), arrow.move.text()), {}});
      board.play(arrow.move);
    }
    addPanel(overlay_, valueText(store_, subject_.gameOf(follow(options_.showOption).back())));
    return arrangePanels(pictures, captions, columns, *options_.theme);
  }

  GameStore& store_;
  const Subject& subject_;
  const std::vector<Subgame>& subgames_;
  const FigureOptions& options_;

  std::vector<std::string>& notices_;
  BoardStyle style_;
  Overlay overlay_;
  int top_ = 0;
};

}  // namespace

Scene boardFigure(GameStore& store, const Subject& subject, const FigureOptions& options, Point room,
                  Legend& legend, std::vector<std::string>& notices) {
  return BoardFigure(store, subject, options, notices).draw(room, legend);
}

}  // namespace konane
