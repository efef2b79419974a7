// The weight of G is {W(G^L) - 2 | W(G^R) + 2}, unless that is an integer and G is comparable with a remote
// star. Then it is the greatest integer that fits between those options if G is above the star, and the least
// if G is below.
//
// That calculus holds for all-small games. For any other infinitesimal its answer W is only a candidate, and
// is kept if G - W·↑ lies strictly between a down and an up, each with a remote star.
#include "compiler/game/atomic_weight.hpp"

#include <algorithm>

#include "compiler/game/families.hpp"
#include "compiler/game/heating.hpp"
#include "compiler/game/rebuilding.hpp"

namespace konane {
namespace {

class Scales {
 public:
  explicit Scales(GameStore& store) : store_(store) {}

  std::optional<GameId> weigh(GameId game) {
    if (store_.stop(game, Player::Left) != 0 || store_.stop(game, Player::Right) != 0) return std::nullopt;
    const GameId weight = candidate_(game);
    if (surveyOf(game).isAllSmall) return weight;
    const GameId rest = store_.subtract(game, timesUp(weight));
    const GameId bound = store_.make(NumberUpStar{0, 1, surveyOf(rest).remoteStar});
    const bool isBetween = store_.compare(rest, bound) == Order::Less &&
                           store_.compare(store_.negate(bound), rest) == Order::Less;
    return isBetween ? std::optional(weight) : std::nullopt;
  }

 private:
  struct Survey {
    std::int64_t remoteStar = 2;  // No position has this nimber, or a larger one, even beside ups.
    bool isAllSmall = true;
  };

  Survey surveyOf(GameId game) {
    // A move in an up adds a star, so the positions may hold the nimber with its lowest bit set.
    if (const NumberUpStar* value = store_.numberUpStar(game))
      return {checkedAdd(value->star | 1, 1), value->number == 0};
    if (const auto found = surveys_.find(game); found != surveys_.end()) return found->second;
    const Budget::Level level(store_.budget());
    Survey survey;
    for (const Player player : kPlayers) {
      for (const GameId option : store_.options(game, player)) {
        const Survey part = surveyOf(option);
        survey = {std::max(survey.remoteStar, part.remoteStar), survey.isAllSmall && part.isAllSmall};
      }
    }
    return surveys_[game] = survey;
  }

  GameId weightByCalculus(GameId game) {
    if (const NumberUpStar* value = store_.numberUpStar(game)) return store_.number(value->ups);
    const Form form = candidate_.formOf(game);
    const GameId plain = store_.make(form);
    const Order order = store_.isInteger(plain)
                            ? store_.compare(game, store_.nimber(surveyOf(game).remoteStar))
                            : Order::Confused;
    if (order == Order::Confused) return plain;
    std::int64_t fitting = order == Order::Greater ? INT64_MAX : INT64_MIN;
    for (const GameId option : order == Order::Greater ? form.right : form.left) {
      fitting = order == Order::Greater ? std::min(fitting, checkedAdd(integerAbove(store_, option), -1))
                                        : std::max(fitting, checkedAdd(integerBelow(store_, option), 1));
    }
    return store_.number(fitting);
  }

  /// Norton's product with an up is the overheating from ↑ to ⇑∗.
  GameId timesUp(GameId weight) {
    return overheated(store_, weight, store_.make(NumberUpStar{0, 1, 0}), store_.make(NumberUpStar{0, 2, 1}));
  }

  GameStore& store_;
  Rebuilder candidate_{store_, store_.number(-2), [this](GameId game) { return weightByCalculus(game); }};
  tsl::robin_map<GameId, Survey> surveys_;
};

}  // namespace

std::optional<GameId> atomicWeightOf(GameStore& store, GameId game) { return Scales(store).weigh(game); }

}  // namespace konane
