#include "compiler/cli/game_info.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/report.hpp"

namespace konane {

Json propertiesOf(const Game& game) {
  return {{"outcome", outcomeLetter(game.compare(Game()))},
          {"birthday", std::to_string(game.birthday())},
          {"left_stop", game.stop(Player::Left).text()},
          {"right_stop", game.stop(Player::Right).text()},
          {"mean", game.mean().text()},
          {"temperature", game.temperature().text()}};
}

Json infoOn(const Game& game, Notation notation, std::vector<std::string>& notes) {
  Json fields = propertiesOf(game);
  const auto add = [&](const char* key, const std::function<Json()>& find) {
    try {
      fields[key] = find();
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Limit) throw;
      fields[key] = "undecided";
      notes.push_back(fmt::format("'{}' is undecided: {}", key, messageOf(error)));
    }
  };
  Json walls;
  for (const auto& [key, player] : {std::pair("left", Player::Left), std::pair("right", Player::Right)}) {
    for (const auto& [temperature, value] : game.wall(player))
      walls[key].push_back({{"temperature", temperature.text()}, {"value", value.text()}});
  }
  add("incentives", [&] {
    Json texts = Json::array();
    for (const Game& incentive : game.incentives()) texts.push_back(incentive.text(notation));
    return texts;
  });
  add("atomic_weight", [&] { return gameJson(game.atomicWeight(), notation); });
  fields["thermograph"] = walls;
  return fields;
}

std::string infoText(const Json& fields, bool isOneLine) {
  std::vector<std::string> lines;
  for (const auto& [key, value] : fields.items()) {
    if (!value.is_string() && !value.is_array()) continue;
    const std::string words = value.is_string() ? value.get<std::string>()
                              : value.empty()   ? "none"
                                                : join(value.get<std::vector<std::string>>(), "; ");
    lines.push_back(isOneLine ? fmt::format("{}={}", key, words) : fmt::format("{:<12} {}", key, words));
  }
  return join(lines, isOneLine ? "\t" : "\n");
}

}  // namespace konane
