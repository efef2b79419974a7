// Each stated game gets its canonical form in turn, from those of the games in its definition. That the two
// are equal is shown by a strategy for each player in their difference, so the checker need not know what a
// dominated or a reversible option is. Only canonical forms are played, which keeps a long sum from
// multiplying positions.
#include "compiler/prover/simplifier.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "compiler/game/game_graph.hpp"
#include "compiler/prover/proof_writer.hpp"

namespace konane {
namespace {

using Kind = StatedGame::Kind;

class Simplifier {
 public:
  Simplifier(Budget& budget, const StatedGames& stated, const StepSink& sink)
      : store_(budget), stated_(stated), writer_(store_, 'v', names_.taken, sink) {
    for (const StatedGame& game : stated.definitions) names_.taken.insert(game.name);
  }

  GameNames write() && {
    for (const StatedGame& game : stated_.definitions) evaluate(game);
    for (Valued& game : games_) {
      if (game.needsForm) game.formName = writer_.define(game.parts);
    }
    if (std::ranges::any_of(games_, &Valued::needsOrders)) {
      for (const Player prover : kPlayers) writeOrders(prover);
    }
    for (const Valued& game : games_) {
      if (game.isCanonical) continue;
      const std::string form = game.needsForm ? " " + game.formName : "";
      writer_.writeLine(fmt::format("equal {} {}{}", game.stated.name, writer_.nameOf(game.value), form));
    }
    for (const GameId position : positionsOf(store_, {valueOf(stated_.left), valueOf(stated_.right)}))
      names_.ofPositions.push_back(writer_.nameOf(position));
    return std::move(names_);
  }

 private:
  struct Valued {
    const StatedGame& stated;
    Form parts{};  // These are the values of its terms.
    GameId value{};
    bool isCanonical = false;  // The stated game itself serves as the canonical form.
    bool needsForm = false;    // Its options differ from those of the canonical form, even by value.
    std::string formName{};

    [[nodiscard]] bool needsOrders() const { return needsForm || stated.kind != Kind::Braces; }
  };

  GameId valueOf(StatedTerm term) {
    const auto* index = std::get_if<std::size_t>(&term);
    return index != nullptr ? games_[*index].value : store_.number(std::get<std::int64_t>(term));
  }

  void evaluate(const StatedGame& stated) {
    Valued game{stated};
    bool hasCanonicalTerms = true;
    for (const Player player : kPlayers) {
      for (const StatedTerm term : stated.terms[player]) {
        game.parts[player].push_back(valueOf(term));
        const auto* index = std::get_if<std::size_t>(&term);
        hasCanonicalTerms = hasCanonicalTerms && (index == nullptr || games_[*index].isCanonical);
      }
    }
    if (stated.kind != Kind::Braces) {
      const GameId first = stated.kind == Kind::Negative ? GameId::Zero : game.parts.left[0];
      const GameId second = game.parts.right[0];
      game.value = stated.kind == Kind::Sum ? store_.add(first, second) : store_.subtract(first, second);
      game.parts.left = {first};
      return games_.push_back(std::move(game));
    }
    game.value = store_.make(game.parts);
    bool isInOrder = true;
    for (const Player player : kPlayers) {
      const GameIds& parts = game.parts[player];
      const GameIds options = store_.sortedOptions(game.value, player);
      isInOrder = isInOrder && parts == options;
      game.needsForm =
          game.needsForm || std::set(parts.begin(), parts.end()) != std::set(options.begin(), options.end());
    }
    game.isCanonical = hasCanonicalTerms && isInOrder && !store_.isInteger(game.value) &&
                       writer_.adopt(game.value, stated.name);
    games_.push_back(std::move(game));
  }

  void writeOrders(Player prover) {
    writer_.startStrategy(prover);
    for (const Valued& game : games_) {
      if (game.needsForm) {
        std::set<GameId> written;
        writeOrderOfForm(prover, game, game.value, written);
      } else if (game.needsOrders()) {
        const GameId first = game.parts.left[0];
        const GameId second = game.parts.right[0];
        writer_.writeOrder(game.stated.kind == Kind::Sum ? ProofWriter::Sum{first, second, game.value}
                                                         : ProofWriter::Sum{game.value, second, first});
      }
    }
  }

  /// Proves that the prover wins the game's form less `other`, moving second.
  void writeOrderOfForm(Player prover, const Valued& game, GameId other, std::set<GameId>& written) {
    if (!written.insert(other).second) return;
    const Budget::Level level(store_.budget());
    std::string replies;
    for (const GameId option : game.parts[opponent(prover)])
      replies += " " + writer_.replyIn({option, GameId::Zero, other});
    for (const GameId option : store_.sortedOptions(other, prover))
      replies += " " + replyAgainstForm(prover, game, option, written);
    writer_.writeLine(fmt::format("order {} 0 {} :{}", game.formName, writer_.nameOf(other), replies));
  }

  /// Finds her winning first move in the game's form less `other`, and proves what it leads to.
  std::string replyAgainstForm(Player prover, const Valued& game, GameId other, std::set<GameId>& written) {
    const GameIds& own = game.parts[prover];
    const auto move =
        std::ranges::find_if(own, [&](GameId option) { return store_.atLeastAsGood(prover, option, other); });
    if (move != own.end()) {
      writer_.writeOrder({*move, GameId::Zero, other});
      return fmt::format("a{}", move - own.begin());
    }
    const GameIds replies = store_.sortedOptions(other, opponent(prover));
    const auto reply = std::ranges::find_if(
        replies, [&](GameId option) { return store_.atLeastAsGood(prover, game.value, option); });
    ensure(reply != replies.end(), "a form equals its canonical form");
    writeOrderOfForm(prover, game, *reply, written);
    return fmt::format("c{}", reply - replies.begin());
  }

  GameStore store_;
  const StatedGames& stated_;
  GameNames names_;
  ProofWriter writer_;
  std::vector<Valued> games_;
};

}  // namespace

GameNames writeSimplification(Budget& budget, const StatedGames& stated, const StepSink& sink) {
  return Simplifier(budget, stated, sink).write();
}

}  // namespace konane
