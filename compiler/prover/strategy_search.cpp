// To win moving second, the prover needs an answer to each move of the opponent, on the board or in the
// target. An answer is a move after which she wins moving second again. That alone is a complete search.
// Three things make it fast, and none of them can make a proof wrong, since the checker reads the result.
//
// A lemma is reused wherever the same jumps are live and the cells that it has seen are the same.
//
// Jumps that fall into independent parts are proved part by part. Above all, an open tap is set aside as an
// integer, and does not multiply the positions of everything else.
//
// A position that the advisor takes for a position of the claimed game is proved to be worth that game,
// however little is needed at the moment. From then on, every question about it is a comparison of games.
//
// On a board with sleepers, each question is first put to the rough bounds.
#include "compiler/prover/strategy_search.hpp"

namespace konane {
namespace {

/// A safe move cannot be captured, and a quiet one leaves the opponent no jump at all.
enum class Care : std::uint8_t { Any, Safe, Quiet };

}  // namespace

StrategySearch::StrategySearch(GameStore& store, Stage& stage, Advisor& advisor, Player prover, int stones)
    : store_(store),
      stage_(stage),
      advisor_(advisor),
      prover_(prover),
      lemmas_(store, stage, prover, stones),
      rough_(store, stage, lemmas_, advisor.sleepers(), prover) {}

void StrategySearch::restart(Trust trust) {
  trust_ = trust;
  failures_.clear();
  // Two positions whose hashes collide under one salt will not under the next, so no proof is lost for good.
  ++salt_;
}

std::uint64_t StrategySearch::stateKey(const LiveJumps& live) const {
  return combineHash(stage_.keyOf(live), stage_.hash());
}

const GameIds& StrategySearch::optionsOf(GameId game, Player player) {
  const auto [place, isNew] = options_.try_emplace(pairKey(game, static_cast<GameId>(player)));
  if (isNew) place->second = store_.sortedOptions(game, player);
  return place->second;
}

StrategySearch::Advice StrategySearch::adviceOn(const LiveJumps& live, GameId target) {
  if (live.empty()) return store_.atLeastAsGood(prover_, GameId::Zero, target) ? Advice::Wins : Advice::Loses;
  const Advisor::Opinion* opinion = opinionOf(live);
  if (opinion == nullptr) return Advice::None;
  return store_.atLeastAsGood(prover_, opinion->value, target) ? Advice::Wins : Advice::Loses;
}

/// Most stops of a long run lose at once to a capture. Seeing that is far cheaper than estimating the stop
/// itself.
bool StrategySearch::seemsRefuted(Square landing, const LiveJumps& live, GameId target) {
  const Position& position = stage_.position();
  return std::ranges::any_of(live, [&](Jump capture) {
    return position.over(capture) == landing &&
           !stage_.forEachStop(capture, live, 1, [&](int /*jumps*/, const LiveJumps& next) {
             if (position.canBeCaptured(position.to(capture), next)) return true;
             const Advisor::Opinion* opinion = opinionOf(next);
             return opinion == nullptr || !store_.atLeastAsGood(opponent(prover_), opinion->value, target);
           });
  });
}

std::optional<LemmaId> StrategySearch::winMovingSecond(const LiveJumps& live, GameId target) {
  if (live.empty())
    return adviceOn(live, target) == Advice::Wins ? std::optional(LemmaId::Empty) : std::nullopt;
  if (const auto known = lemmas_.find(stage_.keyOf(live), live, target)) return known;
  const std::uint64_t question =
      combineHash(combineHash(salt_, stateKey(live)), static_cast<std::uint64_t>(target));
  if (failures_.contains(question)) return std::nullopt;
  const Budget::Level level(store_.budget());
  std::optional<LemmaId> lemma = hasSleepers() ? rough_.winMovingSecond(live, target) : std::nullopt;
  if (lemma) return lemma;
  if (const Advisor::Opinion* opinion = opinionOf(live);
      opinion != nullptr && store_.atLeastAsGood(prover_, opinion->value, target)) {
    if (opinion->parts.size() > 1) {
      lemma = proveByParts(opinion->parts, target);
    } else if (opinion->value != target && advisor_.isLandmark(opinion->value)) {
      lemma = winMovingSecond(live, opinion->value);
    }
  }
  if (!lemma) lemma = proveByPlay(live, target);
  if (!lemma) failures_.insert(question);
  return lemma;
}

/// Parts that are landmarks are proved at their own values. The others stay together, and make up the
/// difference.
std::optional<LemmaId> StrategySearch::proveByParts(std::vector<Part> parts, GameId target) {
  const auto isSettled = [&](const Part& part) { return advisor_.isLandmark(part.value); };
  const auto isExact = [&](const Part& part) { return part.isExact || isSettled(part); };
  const auto merge = [&](std::size_t kept, std::size_t other) {
    parts[kept] = {unionOf(parts[kept].jumps, parts[other].jumps),
                   store_.add(parts[kept].value, parts[other].value), false};
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(other));
  };
  std::stable_partition(parts.begin(), parts.end(),
                        [&](const Part& part) { return store_.isInteger(part.value); });
  const std::size_t settled = std::stable_partition(parts.begin(), parts.end(), isSettled) - parts.begin();
  if (!std::ranges::all_of(parts, isExact)) {
    while (parts.size() > settled + 1) merge(settled, settled + 1);
  }
  while (parts.size() > 1) {
    std::optional<std::size_t> clash;
    if (const auto lemma = proveSum(parts, target, clash)) return lemma;
    if (!clash) break;
    // The part that fails, or disturbs another, goes in with the last.
    const std::size_t index = parts.size() - *clash;
    merge(parts.size() - 1, index);
  }
  return std::nullopt;
}

/// Proves the first part at its value, and the rest at what is then needed. If that fails because of a part
/// that is not the last, `clash` is the number of parts from that one on.
std::optional<LemmaId> StrategySearch::proveSum(std::span<const Part> parts, GameId target,
                                                std::optional<std::size_t>& clash) {
  if (parts.size() == 1) return winMovingSecond(parts[0].jumps, target);
  LiveJumps live;
  for (const Part& part : parts) live = unionOf(live, part.jumps);
  const std::size_t begin = stage_.mark();
  const auto first = winMovingSecond(parts[0].jumps, parts[0].value);
  const std::size_t middle = stage_.mark();
  const auto rest = first ? proveSum(parts.subspan(1), store_.subtract(target, lemmas_[*first].target), clash)
                          : std::nullopt;
  if (rest && stage_.areApart(begin, middle)) {
    // A sum of landmarks is stated at its full worth, so that it serves for other targets too.
    const bool isPlain = store_.isInteger(lemmas_[*first].target) || store_.isInteger(lemmas_[*rest].target);
    const GameId worth = isPlain ? store_.add(lemmas_[*first].target, lemmas_[*rest].target) : target;
    return lemmas_.add(stage_.keyOf(live), {{live.begin(), live.end()}, worth, {}, std::pair(*first, *rest)},
                       begin);
  }
  if (!first || rest) clash = parts.size();
  stage_.forgetFrom(begin);
  return std::nullopt;
}

std::optional<LemmaId> StrategySearch::proveByPlay(const LiveJumps& live, GameId target) {
  const std::size_t begin = stage_.mark();
  stage_.lookAt(live);
  Lemma lemma{{live.begin(), live.end()}, target};
  const auto answer = [&](const LiveJumps& next, GameId nextTarget, BoardMove threat) {
    const auto found = winMovingFirst(next, nextTarget, threat);
    if (found) lemma.answers.push_back(*found);
    return found.has_value();
  };
  const auto answersEveryStop = [&](Jump first) {
    return isOwn(first) ||
           stage_.forEachStop(first, live, Stage::kEveryStop, [&](int jumps, const LiveJumps& next) {
             return answer(next, target, {first, jumps});
           });
  };
  if (std::ranges::all_of(live, answersEveryStop) &&
      std::ranges::all_of(optionsOf(target, prover_),
                          [&](GameId option) { return answer(live, option, {}); })) {
    lemma.answers.shrink_to_fit();
    return lemmas_.add(stage_.keyOf(live), std::move(lemma), begin);
  }
  stage_.forgetFrom(begin);
  return std::nullopt;
}

/// Tries the moves that `isWanted` picks by the advice on them. Captures of the stone that has just moved
/// come first, the safe ones before the others, then moves in the target, then quiet jumps, then the ends of
/// runs, and last the other stops. Without quiet jumps, the proof of a rubber band would be cubic in its
/// length.
template <typename IsWanted>
std::optional<Answer> StrategySearch::tryMoves(const LiveJumps& live, GameId target, BoardMove threat,
                                               IsWanted isWanted) {
  const Position& position = stage_.position();
  std::optional<Answer> found;
  const auto tryOnBoard = [&](int choice, int wanted, Care care) {
    const Jump first = live[choice];
    const std::size_t begin = stage_.mark();
    stage_.forEachStop(first, live, wanted, [&](int jumps, const LiveJumps& next) {
      store_.budget().tick();
      const Square landing = stage_.landingOf({first, jumps});
      const bool isSafe = !position.canBeCaptured(landing, next);
      if (care != Care::Any && !isSafe) return true;
      if (care == Care::Quiet && !std::ranges::all_of(next, [&](Jump jump) { return isOwn(jump); }))
        return true;
      const std::size_t beforeAdvice = stage_.mark();
      const bool isRefuted = !isSafe && seemsRefuted(landing, next, target);
      stage_.forgetFrom(beforeAdvice);
      if (!isWanted(isRefuted ? Advice::Loses : adviceOn(next, target))) return true;
      if (const auto lemma = winMovingSecond(next, target))
        found = {threat, {first, jumps}, choice, target, *lemma};
      return !found;
    });
    if (found && wanted != Stage::kEveryStop) return true;
    stage_.forgetFrom(begin);
    if (!found) return false;
    // The stops that were passed on the way are no part of the proof, so the move is made once more by
    // itself.
    stage_.forEachStop(first, live, found->reply.jumps, [&](int /*jumps*/, const LiveJumps& next) {
      const auto again = winMovingSecond(next, target);
      found = again ? std::optional(Answer{threat, found->reply, choice, target, *again}) : std::nullopt;
      return true;
    });
    return found.has_value();
  };
  const int count = static_cast<int>(live.size());
  for (const auto& [wanted, care] : {std::pair(1, Care::Safe),
                                     {Stage::kLastStop, Care::Safe},
                                     {Stage::kEveryStop, Care::Safe},
                                     {Stage::kLastStop, Care::Any}}) {
    for (int choice = 0; choice < count && threat.jumps > 0; ++choice) {
      if (position.over(live[choice]) == stage_.landingOf(threat) && tryOnBoard(choice, wanted, care))
        return found;
    }
  }
  const GameIds& options = optionsOf(target, opponent(prover_));
  for (int choice = 0; choice < std::ssize(options); ++choice) {
    if (!isWanted(adviceOn(live, options[choice]))) continue;
    if (const auto lemma = winMovingSecond(live, options[choice]))
      return Answer{threat, {}, choice, options[choice], *lemma};
  }
  for (int choice = 0; choice < count && store_.isInteger(target); ++choice) {
    if (isOwn(live[choice]) && tryOnBoard(choice, 1, Care::Quiet)) return found;
  }
  const LiveJumps punished = trust_ == Trust::Advice ? advisor_.sleepers().asleepJumpsIn(live) : LiveJumps();
  for (const int wanted : {Stage::kLastStop, Stage::kEveryStop}) {
    for (int choice = 0; choice < count; ++choice) {
      if (std::binary_search(punished.begin(), punished.end(), live[choice])) continue;
      if (isOwn(live[choice]) && tryOnBoard(choice, wanted, Care::Any)) return found;
    }
  }
  return std::nullopt;
}

std::optional<Answer> StrategySearch::winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat) {
  auto found = hasSleepers() && threat.jumps > 0 ? rough_.winMovingFirst(live, target, threat) : std::nullopt;
  if (!found) found = tryMoves(live, target, threat, [](Advice advice) { return advice != Advice::Loses; });
  if (found || trust_ == Trust::Advice) return found;
  return tryMoves(live, target, threat, [](Advice /*advice*/) { return true; });
}

}  // namespace konane
