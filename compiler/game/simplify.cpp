// Two simplifications lead to the canonical form. A Left option is dominated if another is at least as large,
// and it can be dropped. It is reversible if Right has a reply to it that is at most the whole game, and it
// can be replaced by that reply's Left options. Neither changes the value, so what is learnt by comparing the
// form with other games holds from the first step to the last.
#include "compiler/game/simplify.hpp"

#include <algorithm>

namespace konane {
namespace {

/// Compares a form that is not yet interned with games that are.
class FormOrder {
 public:
  FormOrder(GameStore& store, Form form) : store_(store), form_(std::move(form)) {}

  /// Says whether `player` likes the form at least as well as `game`.
  bool atLeastAsGood(Player player, GameId game) {
    const Player other = opponent(player);
    for (const GameId reply : form_[other]) {
      if (store_.atLeastAsGood(other, reply, game)) return false;
    }
    const std::uint64_t key = pairKey(game, static_cast<GameId>(player));
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const Budget::Level level(store_.budget());
    const bool holds = std::ranges::none_of(store_.options(game, player),
                                            [&](GameId option) { return atLeastAsGood(other, option); });
    known_.emplace(key, holds);
    return holds;
  }

 private:
  GameStore& store_;
  Form form_;
  tsl::robin_map<std::uint64_t, bool, MixedHash> known_;
};

/// Bypasses each of the player's reversible options once, and says whether there was any.
bool bypassOnce(GameStore& store, FormOrder& order, Form& form, Player player,
                std::vector<Simplification>* steps) {
  GameIds kept;
  bool changed = false;
  for (const GameId option : form[player]) {
    const GameIds& replies = store.options(option, opponent(player));
    const auto reversing =
        std::ranges::find_if(replies, [&](GameId reply) { return order.atLeastAsGood(player, reply); });
    if (reversing == replies.end()) {
      kept.push_back(option);
      continue;
    }
    if (steps != nullptr) steps->push_back({Simplification::Kind::Reversible, player, option, *reversing});
    const GameIds& replacements = store.options(*reversing, player);
    kept.insert(kept.end(), replacements.begin(), replacements.end());
    changed = true;
  }
  form[player] = std::move(kept);
  return changed;
}

}  // namespace

void removeDominated(GameStore& store, Form& form, Player player, std::vector<Simplification>* steps) {
  GameIds& options = form[player];
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  for (std::size_t index = options.size(); index-- > 0;) {
    const GameId option = options[index];
    const auto better = std::ranges::find_if(
        options, [&](GameId other) { return other != option && store.atLeastAsGood(player, other, option); });
    if (better == options.end()) continue;
    if (steps != nullptr) steps->push_back({Simplification::Kind::Dominated, player, option, *better});
    options.erase(options.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

void bypassReversible(GameStore& store, Form& form, std::vector<Simplification>* steps) {
  FormOrder order(store, form);
  for (const Player player : kPlayers) {
    while (bypassOnce(store, order, form, player, steps)) removeDominated(store, form, player, steps);
  }
}

}  // namespace konane
