#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "konane/source_text.hpp"

// A count is a whole number that may be written with letters, as in 2n + 1 or max(k, n - k).
namespace konane {

/// Each of these letters stands for a whole number, up to `kLargestLetter`.
using Letters = std::map<char, std::int64_t>;

/// Gives the letters that these definitions bind.
Letters lettersIn(const Definitions& definitions);
Definitions withLetters(Definitions definitions, const Letters& letters);

/// Gives "k = 1, n = 3".
std::string lettersText(const Letters& letters);

/// Says whether a range may have this name. The letters x, o and v mean two stones and the game down.
bool canNameCount(std::string_view name);

/// Says whether the text may use the letter as a count. Within a longer word it does not.
bool mentions(std::string_view text, char letter);

/// Works out a count, which may be negative.
std::int64_t countIn(std::string_view text, const Letters& letters);

/// Splits the text at each of these signs that stands outside all brackets.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char sign);

/// The values from `first` up to at most `last`.
struct CountRange {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t step = 1;
};

/// Reads a range such as `1..n` or `0..2n step 2`. It may be empty.
CountRange rangeIn(std::string_view text, const Letters& letters);

}  // namespace konane
