#include "compiler/figure/subject.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

bool startsStep(std::string_view text) {
  return trim(text).starts_with("L:") || trim(text).starts_with("R:");
}

/// A slash also stands in fractions, so it parts steps only before `L:` or `R:`.
std::vector<std::string> stepsOf(const std::string& path) {
  if (!startsStep(path)) {
    refuse(fmt::format("'{}' is not a path; write each step as L:GAME or R:GAME, as in L:^*/R:0", path));
  }
  std::vector<std::string> steps;
  for (const std::string_view part : split(path, '/')) {
    if (startsStep(part)) {
      steps.emplace_back(trim(part));
    } else {
      steps.back() += "/" + std::string(part);
    }
  }
  return steps;
}

}  // namespace

std::vector<int> followPath(GameStore& store, const Subject& subject, const std::string& path) {
  const std::vector<Subgame>& subgames = subject.layout.subgames;
  const std::vector<int> firsts = firstVisits(subgames);
  std::vector<int> visited;
  for (const std::string& step : stepsOf(path)) {
    const int parent = visited.empty() ? 0 : firsts[visited.back()];
    const Player mover = step[0] == 'L' ? Player::Left : Player::Right;
    const GameId wanted = parseGame(store, {step.substr(2), {}}, subject.scope).game;
    std::vector<std::string> others;
    int index = parent + 1;
    for (; index < std::ssize(subgames); ++index) {
      if (subgames[index].parent != parent) continue;
      if (subgames[index].mover == mover && subject.gameOf(index) == wanted) break;
      others.push_back(playerLetter(subgames[index].mover) + std::string(":") +
                       printGame(store, subject.gameOf(index)));
    }
    if (index >= std::ssize(subgames)) {
      refuse(fmt::format(
          "the path '{}' has no option {}; {}", path, step,
          others.empty() ? "no options are laid out there" : "the options there are " + join(others, "  ")));
    }
    visited.push_back(index);
  }
  return visited;
}

Text valueText(GameStore& store, GameId game) {
  // A longer value would not fit across a page.
  constexpr std::size_t kLongest = 90;
  const std::u32string plain = decodeUtf8(printGame(store, game, Notation::Unicode));
  if (plain.size() > kLongest) return {"{…}", "$\\{\\ldots\\}$"};
  return {encodeUtf8(plain), "$" + printGame(store, game, Notation::Latex) + "$"};
}

}  // namespace konane
