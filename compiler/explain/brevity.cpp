#include "compiler/explain/brevity.hpp"

#include <fmt/format.h>

#include "compiler/notation/printer.hpp"

namespace konane {

std::optional<std::string> shortText(GameStore& store, GameId game, Notation notation) {
  constexpr std::size_t kLongest = 50;
  const auto text = ifQuick(store.budget(), [&] { return printGame(store, game, Notation::Text); });
  return text && text->size() <= kLongest ? std::optional(printGame(store, game, notation)) : std::nullopt;
}

std::string briefText(GameStore& store, GameId game, Notation notation) {
  return shortText(store, game, notation)
      .value_or(fmt::format("a long form with the stops {} and {}", store.stop(game, Player::Left).text(),
                            store.stop(game, Player::Right).text()));
}

}  // namespace konane
