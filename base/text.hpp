#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/unicode.hpp"

namespace konane {

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowercase(std::string text);

/// Reads the whole text as a decimal integer or number. Gives nothing if any of the text is left over.
std::optional<std::int64_t> toInteger(std::string_view text);
std::optional<double> toNumber(std::string_view text);

/// Gives "1 stone" or "1,206 stones".
std::string counted(std::uint64_t count, std::string_view noun);
/// Keeps two digits of an estimate, as in "about 12,000,000 stones" or "about 10^25 stones".
std::string roughlyCounted(double count, std::string_view noun);

/// Gives "; did you mean 'x'?" for the nearest of `known`, or nothing if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

/// Puts a game's text on one line. Between quotes a line break parts two rows, so it is shown as \n there.
std::string onOneLine(std::string_view text);

}  // namespace konane
