#include "compiler/strategy/gadgets.hpp"

#include <fmt/format.h>

#include "base/setting.hpp"
#include "base/text.hpp"
#include "compiler/api/engine.hpp"

namespace konane {
namespace {

using detail::Engine;

// A larger gadget could be neither solved nor drawn.
constexpr Setting kGadgetSize{"", Setting::Kind::Count, "N", "", 1, 10'000};

std::vector<int> sizesIn(const std::vector<std::string>& arguments, const GadgetRow& gadget,
                         const Letters& letters) try {
  std::vector<int> sizes;
  sizes.reserve(arguments.size());
  for (const std::string& argument : arguments)
    sizes.push_back(kGadgetSize.read(std::to_string(countIn(argument, letters))).number);
  return sizes;
} catch (const Error& error) {
  refuse(fmt::format("{}: {}", gadget.name, error.what()));
}

}  // namespace

Layout gadgetLayout(Session& session, const GadgetRow& gadget, const std::vector<std::string>& arguments,
                    const Definitions& definitions) {
  if (arguments.empty() || (gadget.ofCounts != nullptr && arguments.size() > gadget.mostCounts))
    refuse(fmt::format("write this gadget as {} {}", gadget.name, gadget.arguments));
  Engine& engine = detail::Access::engineOf(session);
  return engine.compute([&] {
    const Scope scope = detail::checkedScope(engine.store(), definitions);
    BuiltBoard built =
        gadget.ofCounts != nullptr
            ? loneGadget(gadget.ofCounts(sizesIn(arguments, gadget, scope.letters)))
            : gadget.ofGame(engine.store(), readGame(engine, {join(arguments, ",")}, scope).game);
    requireFewStones(built.layout.board.stoneCount(), engine.store().budget());
    return wrapped(engine, std::move(built));
  });
}

}  // namespace konane
