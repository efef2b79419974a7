#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <charconv>
#include <cmath>
#include <numeric>
#include <sstream>

namespace konane {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string lowercase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::optional<std::int64_t> toInteger(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

// Apple's standard library has no from_chars for a double.
std::optional<double> toNumber(std::string_view text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> std::noskipws >> number && stream.eof() && std::isfinite(number) ? std::optional(number)
                                                                                    : std::nullopt;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto position = std::ssize(digits) - 3; position > 0; position -= 3) digits.insert(position, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string roughlyCounted(double count, std::string_view noun) {
  constexpr int kMostDigits = 15;
  const int power = static_cast<int>(std::log10(std::clamp(count, 1.0, std::numeric_limits<double>::max())));
  if (power >= kMostDigits) return fmt::format("about 10^{} {}s", power, noun);
  const double unit = std::pow(10.0, std::max(0, power - 1));
  return "about " + counted(std::llround(std::round(count / unit) * unit), noun);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  // No known word is this long, and the distance takes time in proportion to the length.
  constexpr std::size_t kLongestCompared = 100;
  const std::string lowered = lowercase(std::string(word.substr(0, kLongestCompared)));
  const std::string* nearest = nullptr;
  // Two slips are allowed in any word, and one more for every four letters.
  std::size_t shortest = lowered.size() / 4 + 3;
  for (const std::string& candidate : known) {
    const std::size_t distance = editDistance(lowered, lowercase(candidate));
    if (distance < shortest && distance <= std::max<std::size_t>(1, candidate.size() - 1)) {
      shortest = distance;
      nearest = &candidate;
    }
  }
  return nearest == nullptr ? "" : fmt::format("; did you mean '{}'?", *nearest);
}

std::string onOneLine(std::string_view text) {
  constexpr std::u32string_view kQuotes = U"\"'“”‘’";
  std::u32string line;
  bool isQuoted = false;
  for (const char32_t sign : decodeUtf8(trim(text))) {
    isQuoted = isQuoted != (kQuotes.find(sign) != std::u32string_view::npos);
    if (isQuoted && sign == U'\n') {
      line += U"\\n";
    } else if (sign > U' ' || (isQuoted && sign != U'\r')) {
      line += sign;
    } else if (!isQuoted && !line.ends_with(U' ')) {
      line += U' ';
    }
  }
  return encodeUtf8(line);
}

}  // namespace konane
