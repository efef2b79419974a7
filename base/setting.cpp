#include "base/setting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace konane {
namespace {

int indexAmong(std::string_view choices, const std::string& text, std::string_view wanted) {
  const auto names = split(choices, '|');
  const auto found = std::ranges::find(names, lowercase(text));
  if (found == names.end())
    refuseValue(text, wanted.empty() ? "one of " + join({names.begin(), names.end()}, ", ") : wanted);
  return static_cast<int>(found - names.begin());
}

}  // namespace

void refuseValue(std::string_view text, std::string_view wanted) {
  refuse(fmt::format("expected {}, but found '{}'", wanted, text));
}

SettingValue Setting::read(const std::string& text) const {
  requireUtf8(text);
  if (kind == Kind::Switch) return {text, indexAmong(kSwitchWords, text, "true or false") % 2};
  if (kind == Kind::Choice) return {text, indexAmong(argument, text, "")};
  if (kind != Kind::Count) return {text};
  const auto count = toInteger(text);
  if (!count || *count < least || *count > most)
    refuseValue(text, fmt::format("a whole number from {} to {}", least, most));
  return {text, static_cast<int>(*count)};
}

}  // namespace konane
