// The calls of a session that make games.
#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/api/engine.hpp"
#include "compiler/game/portable_game.hpp"
#include "compiler/notation/derivation_text.hpp"
#include "compiler/notation/lexer.hpp"

namespace konane {
namespace {

using detail::Access;
using detail::Engine;

enum class Side : std::uint8_t { Neither, Left, Right };

/// Finds the side that is the board, and puts 0 in its place. The text keeps its length, for the sake of
/// errors.
Side takeBoardOut(std::u32string& text, const Letters& letters) {
  const std::vector<Token> tokens = tokenize(text, letters);
  Side side = Side::Neither;
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (token.symbol != Symbol::Name || token.text != "board") continue;
    const bool isLeft = index == 0 && tokens[1].symbol == Symbol::Comparison;
    const bool isRight =
        index > 0 && index + 2 == tokens.size() && tokens[index - 1].symbol == Symbol::Comparison;
    if (side != Side::Neither || (!isLeft && !isRight))
      refuse("'board' must stand alone on one side of a comparison, as in 'board > 0'",
             placeAt(text, token.offset));
    side = isLeft ? Side::Left : Side::Right;
    std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(token.offset), token.end - token.offset, U' ');
    text[token.offset] = U'0';
  }
  return side;
}

/// Gives nothing unless each option is known as it was written, and they are few enough to keep.
std::optional<WrittenGame> bracesOf(const std::vector<Game>& left, const std::vector<Game>& right) {
  std::vector<WrittenGame> options;
  for (const std::vector<Game>* side : {&left, &right}) {
    for (const Game& option : *side) {
      const detail::Origin& origin = Access::originOf(option);
      if (origin.engine && !origin.written) return std::nullopt;
      options.push_back(origin.written.value_or(WrittenGame()));
    }
  }
  const WrittenGame braces(WrittenGame::Braces{left.size()}, std::move(options));
  return braces.size() <= detail::kMostPartsKept ? std::optional(braces) : std::nullopt;
}

Relation withSidesSwapped(Relation relation) {
  return *std::ranges::find_if(kRelations, [&](Relation other) {
    return holds(other, Order::Less) == holds(relation, Order::Greater) &&
           holds(other, Order::Greater) == holds(relation, Order::Less) &&
           holds(other, Order::Equal) == holds(relation, Order::Equal) &&
           holds(other, Order::Confused) == holds(relation, Order::Confused);
  });
}

}  // namespace

std::string Claim::text(Notation notation) const {
  return fmt::format("{} {} {}", left ? left->text(notation) : "board", relationSign(relation),
                     right.text(notation));
}

Game Session::parse(const std::string& text, const Definitions& definitions) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    const Reading reading = readGame(engine, {text}, detail::checkedScope(engine.store(), definitions));
    return engine.wrap(reading.game, reading.written);
  });
}

std::vector<Game> parseGames(Session& session, const std::vector<SourceText>& texts,
                             const Definitions& definitions) {
  Engine& engine = Access::engineOf(session);
  return engine.compute([&] {
    const Scope scope = detail::checkedScope(engine.store(), definitions);
    std::vector<Game> games;
    games.reserve(texts.size());
    for (const SourceText& text : texts)
      games.push_back(engine.wrap(parseGame(engine.store(), text, scope).game));
    return games;
  });
}

Claim Session::parseClaim(const std::string& text, const Definitions& definitions) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&]() -> Claim {
    std::u32string characters = decodeUtf8(text);
    const Side side = takeBoardOut(characters, lettersIn(definitions));
    const Reading reading =
        readGame(engine, {encodeUtf8(characters)}, detail::checkedScope(engine.store(), definitions),
                 {.allowComparison = true, .requireComparison = true});
    const Comparison comparison = reading.comparison.value();
    const Game left = engine.wrap(reading.game, reading.written);
    if (side == Side::Right) return {std::nullopt, withSidesSwapped(comparison.relation), left};
    return {side == Side::Left ? std::nullopt : std::optional(left), comparison.relation,
            engine.wrap(comparison.right, comparison.written)};
  });
}

Evaluation Session::calculate(const std::string& text, const Definitions& definitions,
                              std::optional<Notation> stepsIn) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] {
    const Reading reading = readGame(engine, {text}, detail::checkedScope(engine.store(), definitions),
                                     {.allowComparison = true, .recordDerivations = stepsIn.has_value()});
    Evaluation result{engine.wrap(reading.game, reading.written)};
    if (const auto& comparison = reading.comparison)
      result.answer = holds(comparison->relation, engine.store().compare(reading.game, comparison->right));
    if (stepsIn) result.steps = derivationLines(engine.store(), reading.derivations, *stepsIn);
    return result;
  });
}

Game Session::make(const std::vector<Game>& left, const std::vector<Game>& right) {
  Engine& engine = Access::engineOf(*this);
  const Form form{engine.adopt(left), engine.adopt(right)};
  return engine.call([&] { return engine.wrap(engine.store().make(form), bracesOf(left, right)); });
}

Game Session::unpack(const std::vector<std::int64_t>& numbers) {
  Engine& engine = Access::engineOf(*this);
  return engine.call([&] { return engine.wrap(PortableGame(numbers).into(engine.store())); });
}

}  // namespace konane
