#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace konane {

/// The value of a setting, after it has been checked.
struct SettingValue {
  std::string text;
  int number = 0;  // This is a count, the index of a choice, or 1 for a switch that is on.

  [[nodiscard]] bool isOn() const { return number != 0; }
};

/// Describes something that a user can set, precisely enough to make its flag, its reader and its schema.
struct Setting {
  enum class Kind : std::uint8_t { Text, Switch, Choice, Count, Length, List };

  std::string_view name;
  Kind kind = Kind::Text;
  std::string_view argument;  // This is a placeholder for the help, or the choices separated by '|'.
  std::string_view help;
  int least = 0;  // A count must lie between these two.
  int most = 0;

  /// Checks one value, or one item of a list. Switches and choices may be written in either case.
  [[nodiscard]] SettingValue read(const std::string& text) const;
};

/// A title or a caption belongs to the whole figure, and every other setting also to its panels.
constexpr bool passesToPanels(std::string_view name) {
  return !name.starts_with("title") && !name.starts_with("caption");
}

/// The words that turn a switch off and on, in turn.
inline constexpr std::string_view kSwitchWords = "false|true|no|yes|off|on";

/// Throws "expected WANTED, but found 'TEXT'".
[[noreturn]] void refuseValue(std::string_view text, std::string_view wanted);

}  // namespace konane
