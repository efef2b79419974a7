#pragma once

#include <map>
#include <string>
#include <string_view>

#include "konane/error.hpp"

namespace konane {

/// Text that has not been interpreted yet. If it came from a file, `place` says where it starts there, so
/// that errors can point into that file.
struct SourceText {
  std::string text;
  Place place{};
};

/// Names for games, each with the text that defines it. Definitions may use each other, in any order.
using Definitions = std::map<std::string, SourceText>;

/// A definition of "for n" makes the letter n stand for a whole number, wherever digits may stand.
inline constexpr std::string_view kLetterPrefix = "for ";
inline constexpr int kLargestLetter = 1'000'000'000;

}  // namespace konane
