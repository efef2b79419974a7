#include "compiler/figure/subject.hpp"

#include <fmt/format.h>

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

/// Unicode has a sign for ½ but none for 3/2, and the two styles must not stand side by side.
std::u32string withSlashes(const std::u32string& text) {
  constexpr std::u32string_view kEighths = U"⅛¼⅜½⅝¾⅞";
  std::u32string plain;
  for (const char32_t sign : text) {
    const std::size_t index = kEighths.find(sign);
    plain += index == std::string::npos
                 ? std::u32string(1, sign)
                 : decodeUtf8(Dyadic::fraction(static_cast<std::int64_t>(index) + 1, 3).text());
  }
  return plain;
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

int subgameAt(GameStore& store, const Subject& subject, const std::string& path) {
  return path.empty() ? 0 : firstVisits(subject.layout.subgames)[followPath(store, subject, path).back()];
}

std::vector<Move> movesTo(GameStore& store, const Subject& subject, const std::string& path) {
  std::vector<Move> moves;
  if (path.empty()) return moves;
  for (const int index : followPath(store, subject, path))
    std::ranges::copy(subject.layout.subgames[index].exchange, std::back_inserter(moves));
  const auto [played, rest] = std::ranges::mismatch(subject.played, moves);
  if (played == subject.played.end()) moves.erase(moves.begin(), rest);
  return moves;
}

void requireAnnotations(const Subject& subject) {
  if (!subject.layout.subgames.empty()) return;
  refuse(
      "this figure needs to know the gadgets, and none are known of this board; it can be drawn without "
      "'annotate', paths and schematics; a small board from the atlas or a family has none, so name a "
      "construction as the strategy, and freeze its board with 'compile -o "
      "FILE.yaml'");
}

std::optional<std::string> spacedValue(GameStore& store, GameId game, std::size_t longest, bool mayUseSigns) {
  std::u32string plain;
  try {
    plain = decodeUtf8(printGame(store, game, Notation::Unicode));
  } catch (const Error& error) {
    if (error.limit() != LimitKind::Printed) throw;
    return std::nullopt;
  }
  if (!mayUseSigns || plain.find(U'/') != std::string::npos) plain = withSlashes(plain);
  if (plain.size() > longest) return std::nullopt;
  std::u32string spaced;
  for (std::size_t index = 0; index < plain.size(); ++index) {
    const auto isBar = [&](std::size_t at) {
      return at < plain.size() && (plain[at] == U'|' || plain[at] == U'‖');
    };
    spaced += plain[index];
    if (plain[index] == U',' || isBar(index) != isBar(index + 1)) spaced += U' ';
  }
  return encodeUtf8(spaced);
}

Text valueText(GameStore& store, GameId game) {
  // A longer value would not fit across a page.
  constexpr std::size_t kLongest = 90;
  const auto plain = spacedValue(store, game, kLongest, false);
  if (!plain) return {"{…}", "$\\{\\ldots\\}$"};
  return {*plain, "$" + printGame(store, game, Notation::Latex) + "$"};
}

}  // namespace konane
