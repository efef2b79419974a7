#include <fmt/format.h>

#include "base/setting.hpp"
#include "base/text.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/strategy/carvalho_santos.hpp"

namespace konane {
namespace {

using detail::Engine;

// A larger rubber band or set of taps could be neither solved nor drawn.
constexpr Setting kGadgetSize{"", Setting::Kind::Count, "N", "", 1, 10'000};

int sizeIn(const std::string& text, const std::string& gadget) try {
  return kGadgetSize.read(text).number;
} catch (const Error& error) {
  refuse(fmt::format("{}: {}", gadget, error.what()));
}

/// Builds P_n or T_n on the rectangle that the paper gives it.
BuiltBoard paperGadget(bool isBand, int n) {
  Shape shape;
  const Pen pen(shape, Player::Left, Gadget::Lane);
  pen.landing({0, 0});
  if (isBand) {
    drawRubberBand(pen.within({{0, 1}}), n);
  } else {
    drawTaps(pen, n);
  }
  shape.subgames.push_back({kNoSubgame, {}, Player::Left, {}, shape.bounds, {}});
  return {std::move(shape).finish(), {GameId::Zero}};
}

BuiltBoard buildGadget(Engine& engine, std::string_view text, const Scope& scope) {
  const std::string kind(text.substr(0, text.find(' ')));
  const std::string argument(trim(text.substr(kind.size())));
  if (kind == "rubber-band" || kind == "taps") return paperGadget(kind != "taps", sizeIn(argument, kind));
  if (kind != "turning-point" && kind != "focal-point") {
    refuse(fmt::format(
        "unknown gadget '{}'; the gadgets are rubber-band N, taps N, turning-point GAME and focal-point GAME",
        kind));
  }
  const GameGraph graph(engine.store(), readGame(engine, {argument}, scope).game);
  return kind == "focal-point" ? buildCarvalhoSantos(engine.store(), graph)
                               : buildTurningPoint(engine.store(), graph);
}

}  // namespace

Layout gadgetLayout(Session& session, const std::string& text, const Definitions& definitions) {
  Engine& engine = detail::Access::engineOf(session);
  return engine.compute([&] {
    BuiltBoard built = buildGadget(engine, trim(text), detail::checkedScope(engine.store(), definitions));
    requireFewStones(built.layout.board.stoneCount(), engine.store().budget());
    return wrapped(engine, std::move(built));
  });
}

}  // namespace konane
