#include "compiler/notation/parsed.hpp"

#include "base/text.hpp"

namespace konane {
namespace {

void appendWritten(const ParsedList& games, std::vector<WrittenGame>& written) {
  for (const Parsed& game : games) written.push_back(game.written);
}

}  // namespace

GameIds valuesOf(const ParsedList& games) {
  GameIds values;
  values.reserve(games.size());
  for (const Parsed& game : games) values.push_back(game.value);
  return values;
}

Parsed Composer::compose(WrittenGame::Shape shape, const ParsedList& parts) {
  const GameId value = valueOf(store_, shape, valuesOf(parts));
  std::vector<WrittenGame> written;
  appendWritten(parts, written);
  return {value, WrittenGame(std::move(shape), std::move(written))};
}

Parsed Composer::arrows(std::int64_t count, bool isDown) {
  const Parsed arrow = isDown ? negative(upSum(1)) : upSum(1);
  return count == 1 ? arrow : compose(WrittenGame::Multiple{count, true}, {arrow});
}

Parsed Composer::withOtherSign(const Parsed& game) {
  const auto* numeral = game.written.as<WrittenGame::Number>();
  return numeral != nullptr ? number(-numeral->value) : negative(game);
}

Parsed Composer::sum(const ParsedList& terms, bool isOneValue) {
  return terms.size() == 1 ? terms[0] : compose(WrittenGame::Sum{isOneValue}, terms);
}

Parsed Composer::tiny(const Parsed& game) {
  const WrittenGame::Braces oneEach{1};
  return compose(oneEach, {{}, compose(oneEach, {{}, withOtherSign(game)})});
}

Parsed Composer::braces(GameId value, const ParsedList& left, const ParsedList& right) {
  std::vector<WrittenGame> options;
  appendWritten(left, options);
  appendWritten(right, options);
  return {value, WrittenGame(WrittenGame::Braces{left.size()}, std::move(options))};
}

Parsed Composer::computed(GameId value, const std::string& text) {
  return {value, WrittenGame(WrittenGame::Computed{{store_, value}, onOneLine(text)})};
}

}  // namespace konane
