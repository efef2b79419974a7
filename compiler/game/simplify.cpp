// The two simplifications that lead to the canonical form. Neither changes the value, so what is learnt by
// comparing the form with other games holds from the first step to the last.
#include "compiler/game/simplify.hpp"

#include <algorithm>

namespace konane {
namespace {

/// Compares a form that is not yet interned with games that are.
class FormOrder {
 public:
  FormOrder(GameStore& store, Form form) : store_(store), form_(std::move(form)) {}

  /// Whether `player` likes the form at least as well as `game`.
  bool atLeastAsGood(Player player, Game game) {
    const Player other = opponent(player);
    for (const Game reply : form_[other]) {
      if (store_.atLeastAsGood(other, reply, game)) return false;
    }
    const std::uint64_t key = pairKey(game, static_cast<Game>(player));
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const Budget::Level level(store_.budget());
    const bool holds = std::ranges::none_of(store_.options(game, player),
                                            [&](Game option) { return atLeastAsGood(other, option); });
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
  Games kept;
  bool changed = false;
  for (const Game option : form[player]) {
    const Games& replies = store.options(option, opponent(player));
    const auto reversing =
        std::ranges::find_if(replies, [&](Game reply) { return order.atLeastAsGood(player, reply); });
    if (reversing == replies.end()) {
      kept.push_back(option);
      continue;
    }
    if (steps != nullptr) steps->push_back({Simplification::Kind::Reversible, player, option, *reversing});
    const Games& replacements = store.options(*reversing, player);
    kept.insert(kept.end(), replacements.begin(), replacements.end());
    changed = true;
  }
  form[player] = std::move(kept);
  return changed;
}

}  // namespace

void removeDominated(GameStore& store, Form& form, Player player, std::vector<Simplification>* steps) {
  Games& options = form[player];
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  for (std::size_t index = options.size(); index-- > 0;) {
    const Game option = options[index];
    const auto better = std::ranges::find_if(
        options, [&](Game other) { return other != option && store.atLeastAsGood(player, other, option); });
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
