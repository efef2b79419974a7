#pragma once

#include "compiler/figure/subject.hpp"
#include "compiler/spec/spec.hpp"
#include "layout/base/text.hpp"

namespace konane {

/// The game laid out by the construction.
Subject constructedSubject(GameStore& store, Game game);

/// The entry's board or gadget, after its `pad`, `remove`, `place` and `play`, in that order.
Subject givenSubject(GameStore& store, const SpecEntry& entry, const Scope& scope,
                     std::vector<std::string>& notes);

/// Calls `read(text)`, and places any error where the text was written.
template <typename Read>
auto interpret(const Written& written, Read read) {
  try {
    return read(written.text);
  } catch (const Error& error) {
    throw placedWithin(error, written.place);
  }
}

}  // namespace konane
