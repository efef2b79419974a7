#include "base/counts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace konane {
namespace {

// The reader recurses for each bracket, and some threads have small stacks.
constexpr int kDeepestBrackets = 50;

bool isAsciiDigit(char character) { return character >= '0' && character <= '9'; }
bool isAsciiLetter(char character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }

class CountReader {
 public:
  CountReader(std::string_view text, const Letters& letters)
      : whole_(trim(text)), rest_(whole_), letters_(letters) {}

  std::int64_t read() {
    const std::int64_t value = sum();
    if (!trim(rest_).empty()) refuseText();
    return value;
  }

 private:
  [[noreturn]] void refuseText() const {
    refuse(fmt::format("'{}' is not a whole number{}", whole_,
                       letters_.empty() ? "" : "; write a count as in 2n + 1 or max(n, 3)"));
  }

  [[nodiscard]] std::int64_t checked(std::int64_t value) const {
    if (std::abs(value) > kLargestLetter) refuse(fmt::format("'{}' goes past {}", whole_, kLargestLetter));
    return value;
  }

  char peek() {
    rest_ = trim(rest_);
    return rest_.empty() ? '\0' : rest_[0];
  }

  bool accept(std::string_view word) {
    peek();
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  bool acceptMinus() { return accept("-") || accept("−"); }

  std::int64_t sum() {
    std::int64_t value = acceptMinus() ? -product() : product();
    for (;;) {
      if (accept("+")) {
        value = checked(value + product());
      } else if (acceptMinus()) {
        value = checked(value - product());
      } else {
        return value;
      }
    }
  }

  std::int64_t product() {
    std::int64_t value = factor();
    while (accept("*") || accept("·") || peek() == '(' || peek() == '\\' || isAsciiLetter(peek()))
      value = checked(value * factor());
    return value;
  }

  /// Reads one or more counts, up to the closing bracket.
  std::vector<std::int64_t> listUpTo(std::string_view close) {
    if (++depth_ > kDeepestBrackets)
      refuse(fmt::format("a count has at most {} levels of brackets", kDeepestBrackets));
    std::vector<std::int64_t> values{sum()};
    while (accept(",")) values.push_back(sum());
    if (!accept(close)) refuseText();
    --depth_;
    return values;
  }

  std::int64_t factor() {
    for (const std::string_view name : {"max", "min", "\\max", "\\min"}) {
      if (!accept(name)) continue;
      if (!accept("(")) refuseText();
      const std::vector<std::int64_t> values = listUpTo(")");
      return name.ends_with('x') ? std::ranges::max(values) : std::ranges::min(values);
    }
    for (const std::string_view brackets : {"()", "{}"}) {
      if (!accept(brackets.substr(0, 1))) continue;
      const std::vector<std::int64_t> values = listUpTo(brackets.substr(1));
      if (values.size() > 1) refuseText();
      return values[0];
    }
    return isAsciiLetter(peek()) ? letter() : digits();
  }

  std::int64_t letter() {
    const auto found = letters_.find(rest_[0]);
    if (found == letters_.end()) {
      if (rest_.size() > 1 && isAsciiLetter(rest_[1])) refuseText();
      if (!canNameCount(rest_.substr(0, 1))) refuseText();
      refuse(fmt::format("'{}' has no value; in a spec, 'for' gives a letter its range", rest_[0]));
    }
    rest_.remove_prefix(1);
    return found->second;
  }

  std::int64_t digits() {
    const std::size_t length = std::ranges::find_if_not(rest_, isAsciiDigit) - rest_.begin();
    if (length == 0) refuseText();
    const std::int64_t value = checked(toInteger(rest_.substr(0, length)).value_or(INT64_MAX));
    rest_.remove_prefix(length);
    return value;
  }

  std::string_view whole_;
  std::string_view rest_;
  const Letters& letters_;
  int depth_ = 0;
};

}  // namespace

Letters lettersIn(const Definitions& definitions) {
  Letters letters;
  for (const auto& [name, source] : definitions) {
    const std::int64_t value = toInteger(source.text).value_or(-1);
    if (name.size() == kLetterPrefix.size() + 1 && name.starts_with(kLetterPrefix) && value >= 0 &&
        value <= kLargestLetter)
      letters[name.back()] = value;
  }
  return letters;
}

Definitions withLetters(Definitions definitions, const Letters& letters) {
  for (const auto& [letter, value] : letters)
    definitions[std::string(kLetterPrefix) + letter] = {std::to_string(value)};
  return definitions;
}

std::string lettersText(const Letters& letters) {
  std::vector<std::string> parts;
  for (const auto& [letter, value] : letters) parts.push_back(fmt::format("{} = {}", letter, value));
  return join(parts, ", ");
}

bool canNameCount(std::string_view name) {
  return name.size() == 1 && isAsciiLetter(name[0]) && name.find_first_of("xov") == std::string::npos;
}

bool mentions(std::string_view text, char letter) {
  const auto isPartOfWord = [](char beside) { return isAsciiLetter(beside) && beside != 'v'; };
  for (std::size_t at = text.find(letter); at != std::string::npos; at = text.find(letter, at + 1)) {
    const std::size_t last = text.substr(0, at).find_last_not_of("0123456789");
    const char before = last == std::string::npos ? ' ' : text[last];
    const char next = at + 1 < text.size() ? text[at + 1] : ' ';
    // Cells may follow the count of a run at once.
    if (before == '^' ||
        (!isPartOfWord(before) && before != '\\' && !isPartOfWord(next) && !isAsciiDigit(next)))
      return true;
  }
  return letter == 'n' && text.find("ⁿ") != std::string::npos;
}

std::int64_t countIn(std::string_view text, const Letters& letters) {
  return CountReader(text, letters).read();
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char sign) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += int{text[at] == '(' || text[at] == '{'} - int{text[at] == ')' || text[at] == '}'};
    if (text[at] != sign || depth > 0) continue;
    parts.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  parts.push_back(text.substr(start));
  return parts;
}

CountRange rangeIn(std::string_view text, const Letters& letters) {
  constexpr std::string_view kStep = " step ";
  const std::size_t stepAt = text.find(kStep);
  const std::string_view ends = text.substr(0, stepAt);
  const std::size_t dots = std::min(ends.find(".."), ends.find("…"));
  if (dots == std::string::npos) refuse(fmt::format("'{}' is not a range; write it as in 1..30", trim(text)));
  // Papers put commas around the dots.
  std::string_view first = trim(ends.substr(0, dots));
  std::string_view last =
      trim(ends.substr(dots + (ends[dots] == '.' && !ends.substr(dots).starts_with("...") ? 2 : 3)));
  if (first.ends_with(',')) first.remove_suffix(1);
  if (last.starts_with(',')) last.remove_prefix(1);
  if (splitOutsideBrackets(first, ',').size() > 1)
    refuse(fmt::format("'{}' is not a range; to skip values, write as in 1..29 step 2", trim(text)));
  const CountRange range{
      countIn(first, letters), countIn(last, letters),
      stepAt == std::string::npos ? 1 : countIn(text.substr(stepAt + kStep.size()), letters)};
  if (range.first < 0) refuse(fmt::format("the range '{}' starts below 0", trim(text)));
  if (range.step < 1) refuse(fmt::format("the range '{}' needs a step of at least 1", trim(text)));
  return range;
}

}  // namespace konane
