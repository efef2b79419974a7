#include "compiler/cli/json.hpp"

#include "compiler/cli/report.hpp"

namespace konane {

std::string jsonLine(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json errorJson(const Error& error) {
  const auto known = [](int number) { return number > 0 ? Json(number) : Json(); };
  constexpr std::array kKinds{"bad-input", "io", "undecided", "cancelled", "differs", "internal"};
  Json object{{"message", messageOf(error)},
              {"line", known(error.place().line)},
              {"column", known(error.place().column)},
              {"kind", kKinds.at(static_cast<std::size_t>(error.kind()))}};
  if (!error.place().file.empty()) object["file"] = error.place().file;
  return object;
}

Json witnessJson(std::optional<Witness> witness) {
  return witness ? Json(std::array{"solver", "checker", "both"}[static_cast<int>(*witness)]) : Json();
}

Json gameJson(const std::optional<Game>& game, Notation notation) {
  return game ? Json(game->text(notation)) : Json();
}

std::string errorJsonLine(const Error& error) { return jsonLine({{"error", errorJson(error)}}); }

}  // namespace konane
