#include "compiler/figure/annotation.hpp"

#include <fmt/format.h>

#include "layout/board/cell_map.hpp"
#include "layout/territories.hpp"

namespace konane {
namespace {

/// A fork is the empty cell between the end of its arm and the partner. Gives those of these sub-games.
std::vector<Cell> forksAmong(const std::vector<Spot>& stones, const std::set<int>& owners) {
  CellMap<Content> arms;
  for (const Spot& stone : stones) {
    if (stone.gadget == Gadget::Switch && owners.contains(stone.subgame)) arms[stone.cell] = stone.content;
  }
  std::vector<Cell> forks;
  for (const auto& [cell, colour] : arms) {
    for (const Cell step : {kEast, kNorth}) {
      const auto beyond = arms.find(cell + 2 * step);
      if (!arms.contains(cell + step) && beyond != arms.end() && beyond->second == colour)
        forks.push_back(cell + step);
    }
  }
  std::ranges::sort(forks, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
  return forks;
}

}  // namespace

OptionNames::OptionNames(GameStore& store, const Subject& subject, const std::map<std::string, Text>& relabel)
    : store_(store), subject_(subject), firsts_(firstVisits(subject.layout.subgames)) {
  for (const auto& [path, text] : relabel)
    labels_[firsts_[followPath(store, subject, path).back()]] = text.orSource();
}

Text OptionNames::of(int subgame) {
  used_.insert(firsts_[subgame]);
  const auto label = labels_.find(firsts_[subgame]);
  return label != labels_.end() ? label->second : valueText(store_, subject_.gameOf(subgame));
}

void OptionNames::noteUnused(std::vector<std::string>& notices) const {
  for (const auto& [subgame, text] : labels_) {
    if (!used_.contains(subgame))
      notices.push_back(fmt::format(
          "the label '{}' is not shown, since its sub-game is not drawn at this depth", text.plain));
  }
}

Annotation::Annotation(GameStore& store, const Subject& subject, const FigureOptions& options, int top,
                       std::vector<std::string>& notices)
    : layout_(subject.layout),
      firsts_(firstVisits(layout_.subgames)),
      top_(top),
      showsPunishedStops_(options.stops) {
  const std::vector<Subgame>& subgames = layout_.subgames;
  if (subgames.empty() || (!options.annotate && options.showOption.empty())) return;
  fixed_.isOfCheckerboard = layout_.kind == Construction::Kind::Checkerboard;
  const bool isCrossbar = layout_.kind == Construction::Kind::Crossbar;
  // A lone turning point has a stone where a whole game has its focal point.
  const auto first = std::ranges::find(layout_.stones, subgames[top].focalPoint, &Spot::cell);
  if (top != 0 || (first != layout_.stones.end() && first->gadget == Gadget::FocalPoint))
    withFocalPoint_.insert(top);
  // A crossbar lays each position out at most twice, so all of them can be shown.
  if (options.annotate) chooseOptions(options.depth.value_or(isCrossbar ? INT_MAX : 1));

  std::set<int> outlined;
  std::set<int> opened{top};
  for (const int option : options_) {
    outlined.insert(firsts_[option]);
    opened.insert(subgames[option].parent);
    if (!store.isInteger(subject.gameOf(option))) withFocalPoint_.insert(firsts_[option]);
  }
  if (options.annotate && fixed_.isOfCheckerboard) fixed_.forks = forksAmong(layout_.stones, opened);
  if (options.annotate && options.tints) {
    // An outline with no options drawn in it stands for all its stones, so they take no tint.
    std::ranges::copy_if(layout_.stones, std::back_inserter(fixed_.gadgetStones), [&](const Spot& stone) {
      if (options_.empty()) return true;
      return isCrossbar ? stone.gadget != Gadget::Ending || !outlined.contains(stone.subgame)
                        : opened.contains(stone.subgame);
    });
    // A frozen spec lists its stones in another order, and must give the same picture.
    std::ranges::sort(fixed_.gadgetStones, {},
                      [](const Spot& stone) { return std::pair(stone.cell.y, stone.cell.x); });
  }
  if (!options.showOption.empty())
    outlined.insert(firsts_[followPath(store, subject, options.showOption).back()]);

  OptionNames names(store, subject, options.relabel);
  const std::vector<int> order(outlined.begin(), outlined.end());
  std::vector<std::vector<Cell>> territories = territoriesOf(layout_, order, store.budget());
  for (std::size_t index = 0; index < order.size(); ++index) {
    Overlay::Region region{std::move(territories[index]), names.of(order[index]),
                           subgames[order[index]].mover};
    for (int above = subgames[order[index]].parent; above != kNoSubgame && !isCrossbar;
         above = subgames[above].parent) {
      if (!outlined.contains(above)) continue;
      ++region.depth;
      fixed_.regions[std::ranges::lower_bound(order, above) - order.begin()].holdsOthers = true;
    }
    fixed_.regions.push_back(std::move(region));
  }
  names.noteUnused(notices);
}

void Annotation::chooseOptions(int depth) {
  const bool isCrossbar = layout_.kind == Construction::Kind::Crossbar;
  std::map<int, int> depths{{top_, 0}};
  for (int index = top_ + 1; index < std::ssize(layout_.subgames); ++index) {
    const Subgame& subgame = layout_.subgames[index];
    const auto parent = depths.find(subgame.parent);
    if (parent == depths.end() || parent->second >= depth) continue;
    // The options of an ending would only crowd its outline.
    if (isCrossbar && subgame.exchange.size() <= 1 && subgame.parent != top_) continue;
    int& own = depths.try_emplace(firsts_[index], INT_MAX).first->second;
    own = std::min(own, parent->second + 1);
    options_.push_back(index);
  }
}

std::map<int, std::size_t> Annotation::stillOpen(std::span<const Move> played) const {
  const std::vector<Subgame>& subgames = layout_.subgames;
  std::map<int, std::size_t> open;
  std::set<int> ahead;  // Play may yet arrive at these focal points.
  int here = 0;
  for (int index = 1; index < std::ssize(subgames); ++index) {
    const std::vector<Move>& exchange = subgames[index].exchange;
    if (subgames[index].parent == here) {
      const auto [rest, unplayed] = std::ranges::mismatch(played, exchange);
      if (!played.empty() && unplayed == exchange.end()) {
        played = {rest, played.end()};
        here = firsts_[index];
        continue;
      }
      if (rest != played.end()) continue;
      open[index] = played.size();
    } else if (ahead.contains(subgames[index].parent)) {
      open[index] = 0;
    } else {
      continue;
    }
    ahead.insert(firsts_[index]);
  }
  if (played.empty()) open[here] = subgames[here].exchange.size();
  return open;
}

Overlay Annotation::after(std::span<const Move> played, const Board& board) const {
  Overlay overlay = fixed_;
  if (layout_.subgames.empty()) return overlay;
  std::erase_if(overlay.gadgetStones,
                [&](const Spot& stone) { return board.at(stone.cell) != stone.content; });
  const std::map<int, std::size_t> open = stillOpen(played);
  std::set<int> focalPoints;
  for (const auto& [subgame, spent] : open) {
    if (withFocalPoint_.contains(firsts_[subgame]) && focalPoints.insert(firsts_[subgame]).second)
      overlay.focalPoints.push_back(layout_.subgames[subgame].focalPoint);
  }
  for (const int option : options_) {
    const Subgame& subgame = layout_.subgames[option];
    for (std::size_t index = open.contains(option) ? open.at(option) : SIZE_MAX;
         index < subgame.exchange.size(); ++index) {
      const Move run = subgame.exchange[index];
      // The last move but one plays the switch, which has no lane, on a crossbar and in a fork.
      const bool playsSwitch =
          layout_.kind != Construction::Kind::Nested && index + 2 == subgame.exchange.size();
      if (!isStraight(run) || playsSwitch) continue;
      overlay.routes.push_back({run, subgame.playerOf(index)});
      overlay.stops.push_back(run.to);
      for (Cell stop = run.from + 2 * stepOf(run); showsPunishedStops_ && stop != run.to;
           stop = stop + 2 * stepOf(run))
        overlay.punishedStops.push_back(stop);
    }
  }
  return overlay;
}

}  // namespace konane
