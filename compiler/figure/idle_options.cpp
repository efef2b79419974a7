#include "compiler/figure/idle_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace konane {
namespace {

bool isAmong(std::string_view name, std::string_view names) {
  return std::ranges::count(split(names, ' '), name) > 0;
}

std::optional<std::string> unless(bool hasEffect, const char* reason) {
  return hasEffect ? std::nullopt : std::optional<std::string>(reason);
}

}  // namespace

std::optional<std::string> whyIdle(std::string_view name, const PanelPlan& panel) {
  const FigureOptions& options = panel.options;
  const bool showsBoard = options.showsBoard();
  const bool showsPlan = options.view == View::Schematic;
  const bool showsTree = options.showsManyBoards() || options.view == View::GameTree;
  const bool showsOptions = showsPlan || (showsBoard && options.annotate);
  const bool hasMoves = !options.showOption.empty() || !panel.subject.played.empty();
  if (name == "position")
    return unless(options.showsPosition(), "it needs the view 'position' or 'equation'");
  if (name == "first")
    return unless(options.view == View::WinningStrategy, "it needs the view 'winning-strategy'");
  if (name == "shade")
    return unless(showsBoard || options.showsManyBoards(), "this view shows no Konane board");
  if (name == "crop" && options.showsManyBoards()) return std::nullopt;
  if (options.view == View::WinningStrategy && name == "cell") return std::nullopt;
  if (options.view == View::Position && isAmong(name, "rotate coordinates cells"))
    return "a position is drawn as it is written";
  if (!showsBoard &&
      isAmong(name, "annotate tints stops inset strip step show-move arrows threats marks labels"))
    return "it needs the view 'board'";
  if (!showsBoard && isAmong(name, "crop show-option relabel relabel-latex")) {
    if (!showsPlan || !panel.subject.hasBoard())
      return "it needs a board, and the view 'board' or 'schematic'";
    if (name == "crop" && options.crop.cells) return "a schematic has no cells, so only a path can crop it";
  }
  if (!showsBoard && !options.showsPosition() && !options.showsManyBoards() &&
      isAmong(name, "rotate coordinates cells cell"))
    return "this view shows no cells";
  if (showsBoard && options.showMove && isAmong(name, "strip step"))
    return "'show-move' chooses the moves in its place";
  if (isAmong(name, "tints stops")) return unless(options.annotate, "it needs 'annotate'");
  if (name == "cell")
    return unless(!options.page.width && !options.page.height,
                  "'width' and 'height' set the size in its place");
  if (name == "depth")
    return unless(showsTree || showsOptions,
                  "it needs 'annotate', a schematic, a tree or a winning strategy");
  if (isAmong(name, "strip step"))
    return unless(!options.strip || hasMoves, "it needs moves, from 'show-option' or 'play'");
  if (name.starts_with("relabel"))
    return unless(showsOptions || !options.showOption.empty(),
                  "it needs 'annotate', 'show-option' or a schematic");
  if (isAmong(name, "columns letters same-cell"))
    return unless(showsBoard && (options.showMove || (options.strip && hasMoves)),
                  "it needs panels or a strip");
  return std::nullopt;
}

bool isOfWholeFigure(std::string_view name) { return isAmong(name, "width height dpi standalone"); }

std::optional<std::string> whyIdleIn(std::string_view name, const FigureOptions& options,
                                     const std::vector<Format>& formats) {
  const auto writes = [&](Format format) { return std::ranges::count(formats, format) > 0; };
  const auto inPixels = [](const std::optional<Length>& length) { return length && length->inPixels; };

  // A page always shows what the last two ask for.
  const bool isOfPage =
      isAmong(name, "title caption show-option show-move show-value annotate coordinates cells") ||
      (options.showsPosition() && isAmong(name, "view position"));
  if (!isOfPage && std::ranges::all_of(formats, [](Format format) { return format == Format::Html; }))
    return "a page chooses its own look, and takes only a title, a caption and the moves to show";
  if (name == "standalone") return unless(writes(Format::Tikz), "it needs a .tex file");
  if (name == "dpi") {
    return unless(writes(Format::Png) || inPixels(options.page.width) || inPixels(options.page.height) ||
                      inPixels(options.cell),
                  "it needs a .png file, or a length in pixels");
  }
  return std::nullopt;
}

std::string idleNote(std::string_view name, std::string_view reason) {
  return fmt::format("the figure option '{}' has no effect: {}", name, reason);
}

}  // namespace konane
