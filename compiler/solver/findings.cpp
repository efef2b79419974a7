#include "compiler/solver/findings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace konane {

std::string Findings::text() const {
  const auto zero = wins_.find(0);
  if (zero == wins_.end()) return "";
  for (const Player player : kPlayers) {
    if (!zero->second[opponent(player)])
      return fmt::format("{} {} by moving first", playerName(player),
                         *zero->second[player] ? "wins" : "loses");
  }
  std::string above;
  std::vector<std::string> confused;
  std::string below;
  for (const auto& [number, wins] : wins_) {
    if (wins.right == false) above = (wins.left == true ? "> " : ">= ") + number.text();
    if (wins.left == true && wins.right == true) confused.push_back(number.text());
    if (wins.left == false && below.empty()) below = (wins.right == true ? "< " : "<= ") + number.text();
  }
  std::vector<std::string> bounds{above, confused.empty() ? "" : "confused with " + join(confused, ", "),
                                  below};
  std::erase(bounds, "");
  const char outcome =
      *zero->second.left ? (*zero->second.right ? 'N' : 'L') : (*zero->second.right ? 'R' : 'P');
  return fmt::format("the outcome is {}, and the value is {}", outcome, join(bounds, " and "));
}

}  // namespace konane
