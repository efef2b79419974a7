#pragma once

#include <functional>
#include <span>

#include "compiler/game/game_store.hpp"
#include "layout/diagram.hpp"

namespace konane {

/// What is written between the brackets: a text, or else some integers.
struct PositionText {
  std::string text;
  std::vector<std::int64_t> numbers;
};

/// A position that has been read.
struct RulesetPosition {
  std::function<GameId(GameStore&)> value;
  std::function<Diagram()> diagram;
};

struct Ruleset {
  std::string_view name;
  std::string_view usage;
  bool takesText;
  std::size_t fewestNumbers, mostNumbers;
  /// An error names its line and column within the text.
  RulesetPosition (*read)(const PositionText&);
};

/// The names, the symbols and the sides are CGSuite's.
std::span<const Ruleset> rulesets();

RulesetPosition readAmazons(const PositionText& written);
RulesetPosition readClobber(const PositionText& written);
RulesetPosition readDomineering(const PositionText& written);
RulesetPosition readHackenbush(const PositionText& written);
RulesetPosition readNim(const PositionText& written);
RulesetPosition readToadsAndFrogs(const PositionText& written);

}  // namespace konane
