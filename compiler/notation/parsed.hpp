#pragma once

#include "compiler/game/written_game.hpp"

namespace konane {

/// A piece of text that has been read. Reading goes on by its value, and a proof states it as it was written.
struct Parsed {
  GameId value{};
  WrittenGame written;
};
using ParsedList = std::vector<Parsed>;

GameIds valuesOf(const ParsedList& games);

/// Puts pieces together. Each call keeps how they were put together, and finds the value.
class Composer {
 public:
  explicit Composer(GameStore& store) : store_(store) {}

  Parsed number(Dyadic value) { return compose(WrittenGame::Number{value}); }
  Parsed nimber(std::int64_t heap) { return compose(WrittenGame::Nimber{heap}); }
  /// Gives so many copies of ↑, or of ↓.
  Parsed arrows(std::int64_t count, bool isDown);
  Parsed upSum(std::int64_t terms) { return compose(WrittenGame::UpSum{terms}); }
  Parsed negative(const Parsed& game) { return compose(WrittenGame::Negative{}, {game}); }
  /// Does the same, but of a numeral it makes the numeral with the other sign, as in -2 and in ±2.
  Parsed withOtherSign(const Parsed& game);
  /// Gives the negative, as a term that follows a minus sign in a sum.
  Parsed subtracted(const Parsed& game) { return compose(WrittenGame::Negative{true}, {game}); }
  /// A single term is itself.
  Parsed sum(const ParsedList& terms, bool isOneValue = false);
  Parsed multiple(std::int64_t times, const Parsed& game) {
    return compose(WrittenGame::Multiple{times}, {game});
  }
  /// Gives {0 || 0 | -game}.
  Parsed tiny(const Parsed& game);
  /// The caller has found the value.
  static Parsed braces(GameId value, const ParsedList& left, const ParsedList& right);
  /// Gives a value that a statement cannot spell out, with the text that it was computed from.
  Parsed computed(GameId value, const std::string& text);

 private:
  Parsed compose(WrittenGame::Shape shape, const ParsedList& parts = {});

  GameStore& store_;
};

}  // namespace konane
