#include "compiler/pipeline/claim_reading.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compiler/notation/lexer.hpp"
#include "compiler/pipeline/engine.hpp"

namespace konane {
namespace {

enum class Side : std::uint8_t { Neither, Left, Right };

/// Finds the side that is the board, and puts 0 in its place. The text keeps its length, for the sake of
/// errors.
Side takeBoardOut(std::u32string& text) {
  const std::vector<Token> tokens = tokenize(text);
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

Relation withSidesSwapped(Relation relation) {
  return *std::ranges::find_if(kRelations, [&](Relation other) {
    return holds(other, Order::Less) == holds(relation, Order::Greater) &&
           holds(other, Order::Greater) == holds(relation, Order::Less) &&
           holds(other, Order::Equal) == holds(relation, Order::Equal) &&
           holds(other, Order::Confused) == holds(relation, Order::Confused);
  });
}

}  // namespace

std::string ClaimedComparison::text(Notation notation) const {
  return fmt::format("{} {} {}", left ? left->text(notation) : "board", relationSign(relation),
                     right.text(notation));
}

ClaimedComparison readClaim(Session& session, const SpecEntry& entry) {
  detail::Engine& engine = detail::Access::engineOf(session);
  const auto read = [&](const std::string& written) -> ClaimedComparison {
    std::u32string text = decodeUtf8(written);
    const Side side = takeBoardOut(text);
    const Reading reading =
        readGame(engine, {encodeUtf8(text)}, detail::checkedScope(engine.store(), entry.definitions),
                 {.allowComparison = true});
    if (!reading.comparison) refuse("a claim is a comparison, as in 'board == *' or '^ > 0'");
    const bool hasBoard = entry.board || entry.gadget;
    if (hasBoard != (side != Side::Neither))
      refuse(hasBoard ? "a board is given, but the claim does not mention 'board'"
                      : "the claim is about 'board', but no board is given");
    const Game left = engine.wrap(reading.game);
    const Game right = engine.wrap(reading.comparison->right);
    if (side == Side::Right) return {std::nullopt, withSidesSwapped(reading.comparison->relation), left};
    return {side == Side::Left ? std::nullopt : std::optional(left), reading.comparison->relation, right};
  };
  return engine.compute([&] { return interpret(entry.claim.value(), read); });
}

}  // namespace konane
