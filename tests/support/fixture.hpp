#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "compiler/notation/parser.hpp"
#include "compiler/notation/printer.hpp"
#include "compiler/solver/solver.hpp"
#include "compiler/strategy/strategy.hpp"
#include "layout/board/board_text.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {

class WithGames : public testing::Test {
 protected:
  GameId game(const std::string& written) { return parseGame(store, {written, {}}).game; }
  TypedSums sumsIn(const Reading& reading) {
    WrittenValues values(store);
    values.of(reading.written);
    return values.sums();
  }
  std::string text(GameId value) { return printGame(store, value); }
  std::string solved(const Board& board) { return text(solver.solve(board)); }

  void useThreads(int count) { budget.sharedCores() = std::make_shared<Cores>(count); }

  Budget budget;
  GameStore store{budget};
  Solver solver{store};
  KnownBoards known{store, builtInAtlas};
};

/// "line:column: message" of the error that `action` throws, after "limit " if it is one.
template <typename Action>
std::string refusalOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    const Place& place = error.place();
    return (error.kind() == ErrorKind::Limit ? "limit " : "") +
           (place.line > 0 ? fmt::format("{}:{}: ", place.line, place.column) : "") + error.what();
  }
  return "accepted";
}

inline testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text.substr(0, 2000);
}

/// Inputs and what each should give.
using Cases = std::vector<std::pair<std::string, std::string>>;

}  // namespace konane
