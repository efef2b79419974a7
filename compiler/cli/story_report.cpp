#include "compiler/cli/story_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/players.hpp"
#include "base/text.hpp"

namespace konane {
namespace {

using Kind = MoveStory::Kind;

std::vector<std::string> textsOf(const std::vector<Move>& moves) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move move : moves) texts.push_back(moveName(move));
  return texts;
}

/// The replies to neighbouring stops differ, and so may what they leave.
bool continuesRun(const MoveStory& last, const MoveStory& next) {
  const int distance = std::abs(last.move.to.x - next.move.to.x) + std::abs(last.move.to.y - next.move.to.y);
  return last.move.from == next.move.from && distance == 2 && last.kind == next.kind &&
         (last.kind == Kind::Refuted || (last.option == next.option && last.exchange == next.exchange));
}

/// Gives the values that the stops leave, in order, and each only once.
std::string valuesOf(std::span<const MoveStory> run) {
  const char* bound = std::ranges::none_of(run, &MoveStory::isBound)                   ? ""
                      : (run[0].player == Player::Left) == (run[0].kind != Kind::Wins) ? "at most "
                                                                                       : "at least ";
  std::vector<std::string> values;
  for (const MoveStory& story : run) {
    if (std::ranges::count(values, story.leaves) == 0) values.push_back(story.leaves);
  }
  constexpr std::size_t kMostListed = 3;
  if (values.size() > kMostListed)
    return fmt::format("{}{} ... {}", bound, run.front().leaves, run.back().leaves);
  return bound + join(values, " or ");
}

std::string storyOf(std::span<const MoveStory> run) {
  const MoveStory& first = run.front();
  const std::string exchange = join(textsOf(first.exchange), " ");
  if (first.kind == Kind::Reaches)
    return "reaches " + first.option + (exchange.empty() ? "" : " by " + exchange);
  if (first.kind == Kind::Wins) return fmt::format("too good for the claim: leaves {}", valuesOf(run));
  if (first.kind == Kind::Dominated)
    return fmt::format("leaves {}, no better than the option {}", valuesOf(run), first.option);
  return fmt::format("refuted by {}{}, leaving {}", exchange,
                     run.back().exchange == first.exchange ? "" : " ... " + moveName(run.back().exchange[0]),
                     valuesOf(run));
}

}  // namespace

std::string storiesText(const std::vector<MoveStory>& stories, std::string_view indent) {
  std::vector<std::pair<std::string, std::string>> lines;
  std::size_t width = 0;
  for (auto first = stories.begin(), end = first; first != stories.end(); first = end) {
    for (++end; end != stories.end() && continuesRun(end[-1], *end);) ++end;
    const std::string lastStop = end - first == 1 ? "" : " ... " + cellName(end[-1].move.to);
    lines.emplace_back(fmt::format("{:<5}  {}{}", playerName(first->player), moveName(first->move), lastStop),
                       storyOf({first, end}));
    width = std::max(width, lines.back().first.size());
  }
  std::string text;
  for (const auto& [moves, story] : lines) text += fmt::format("{}{:<{}}  {}\n", indent, moves, width, story);
  return text;
}

Json storiesJson(const std::vector<MoveStory>& stories) {
  Json list = Json::array();
  for (const MoveStory& story : stories) {
    list.push_back({{"player", playerLetter(story.player)},
                    {"move", moveName(story.move)},
                    {"story", wordFor(story.kind)},
                    {"exchange", textsOf(story.exchange)},
                    {"leaves", story.leaves},
                    {"bound", story.isBound},
                    {"option", story.option.empty() ? Json() : Json(story.option)}});
  }
  return list;
}

}  // namespace konane
