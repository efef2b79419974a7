#pragma once

#include "compiler/game/game_store.hpp"
#include "render/page/page.hpp"

namespace konane {

/// Says how a page writes a value.
using ValueWords = std::string (*)(GameStore&, GameId);

/// A page that can ask the program needs only its tree.
enum class Answering : std::uint8_t { All, TreeOnly };

/// Fills in the positions of the page's board, as far as a fixed number of steps allows, so that the same
/// board always gives the same page. A page that has no tree yet gets one from the same work. `value` is the
/// board's, if that has been verified. Only what the solver has found, or the checker has accepted, is
/// entered.
void addAnswers(GameStore& store, std::optional<GameId> value, PageBoard& page, ValueWords words,
                Answering wanted);

}  // namespace konane
