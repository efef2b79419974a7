// To win moving second, the prover needs an answer to each move of the opponent, on the board or in the
// target. An answer is a move after which she wins moving second again. That alone is a complete search.
// Four things make it fast, and none of them can make a proof wrong, since the checker reads the result.
//
// A lemma is reused wherever the same jumps are live and the cells that it has seen are the same.
//
// Jumps that fall into independent parts are proved part by part. Above all, an open tap is set aside as an
// integer, and does not multiply the positions of everything else.
//
// A position that the advisor takes for a position of the claimed game is proved to be worth that game,
// however little is needed at the moment. From then on, every question about it is a comparison of games.
//
// The stops of a long lane are answered once, as strategy_search_runs.cpp explains.
//
// On a checkerboard, a jump in a gadget that play has not reached is answered by a rough bound.
#include "compiler/prover/strategy_search.hpp"

namespace konane {

StrategySearch::StrategySearch(GameStore& store, Stage& stage, Advisor& advisor, Player prover)
    : store_(store),
      stage_(stage),
      advisor_(advisor),
      prover_(prover),
      lemmas_(store, stage, prover),
      rough_(store, stage, lemmas_, advisor.sleepers(), prover),
      options_(store) {}

void StrategySearch::restart(Trust trust) {
  trust_ = trust;
  failures_.clear();
  // Two positions whose hashes collide under one salt will not under the next, so no proof is lost for good.
  ++salt_;
}

std::uint64_t StrategySearch::stateKey(const LiveJumps& live) const {
  return combineHash(stage_.keyOf(live), stage_.hash());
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
  const Advisor::Opinion* opinion = opinionOf(live);
  std::optional<LemmaId> lemma;
  // A rough bound leaves the opponent the first move in every fight, so it is tried only where none seems
  // left.
  if (hasSleepers() && (opinion == nullptr || store_.isInteger(opinion->value)))
    lemma = rough_.winMovingSecond(live, target);
  if (!lemma && opinion != nullptr && store_.atLeastAsGood(prover_, opinion->value, target)) {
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

/// Proves each part that is a landmark (see advisor.hpp) to be worth its own value, since that lemma will be
/// wanted again. The other parts must together be worth what is left of the target.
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
    // A part that cannot be proved by itself, or that disturbs another, is joined to the last part.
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
  const auto rest = first ? proveSum(parts.subspan(1), store_.subtract(target, lemmas_[*first].target), clash)
                          : std::nullopt;
  if (rest && lemmas_.areApart(*first, *rest)) {
    // If one part is an integer, the lemma gets the exact sum as its target, so that it serves for other
    // targets too.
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
  const auto isAnswered = [&](Jump first) {
    return isOwn(first) || answerRun(first, live, target, lemma.answers);
  };
  if (std::ranges::all_of(live, isAnswered) && answerOptions(live, target, lemma.answers)) {
    lemma.answers.shrink_to_fit();
    return lemmas_.add(stage_.keyOf(live), std::move(lemma), begin);
  }
  stage_.forgetFrom(begin);
  return std::nullopt;
}

/// Gives the first multiple of 1/2 that the prover likes better than each of the games.
GameId StrategySearch::numberBeyond(const GameIds& games) {
  const auto stopOf = [&](GameId game) {
    return prover_ == Player::Left ? store_.stop(game, prover_) : -store_.stop(game, prover_);
  };
  const Dyadic best = stopOf(std::ranges::max(games, {}, stopOf));
  const Dyadic half = Dyadic(1).half();
  const Dyadic beyond = best.floor() + (best - best.floor() < half ? half : 1);
  return store_.number(prover_ == Player::Left ? beyond : -beyond);
}

/// Adds an answer to each move in the target. If the prover can move to a number that is above all its
/// options, that one move answers them all, and no lemma depends on what they are.
bool StrategySearch::answerOptions(const LiveJumps& live, GameId target, std::vector<Answer>& answers) {
  const GameIds& options = options_.of(target, prover_);
  if (!std::ranges::all_of(options, [&](GameId option) { return store_.isNumber(option); })) {
    if (std::optional<Answer> answer = trySingleJumps(live, numberBeyond(options))) {
      answer->covers = Answer::Covers::EveryOption;
      answer->target = target;
      answers.push_back(*answer);
      return true;
    }
  }
  return std::ranges::all_of(options, [&](GameId option) {
    const std::optional<Answer> answer = winMovingFirst(live, option);
    if (answer) answers.push_back(*answer);
    return answer.has_value();
  });
}

/// Tries the moves that start with one of the live jumps: the one of `wanted` jumps, the longest, or all.
std::optional<Answer> StrategySearch::tryOnBoard(const Question& question, int choice, int wanted,
                                                 Care care) {
  const LiveJumps& live = question.live;
  const GameId target = question.target;
  const Jump first = live[choice];
  const std::size_t begin = stage_.mark();
  std::optional<Answer> found;
  stage_.forEachStop(first, live, wanted, [&](int jumps, const LiveJumps& next) {
    store_.budget().tick();
    const Square landing = stage_.landingOf({first, jumps});
    const bool isSafe = !stage_.position().canBeCaptured(landing, next);
    if (care != Care::Any && !isSafe) return true;
    if (care == Care::Quiet && !std::ranges::all_of(next, [&](Jump jump) { return isOwn(jump); }))
      return true;
    std::optional<LemmaId> lemma = lemmas_.find(stage_.keyOf(next), next, target);
    if (!lemma) {
      const std::size_t beforeAdvice = stage_.mark();
      const bool isRefuted = !isSafe && seemsRefuted(landing, next, target);
      stage_.forgetFrom(beforeAdvice);
      if ((isRefuted ? Advice::Loses : adviceOn(next, target)) < question.leastAdvice) return true;
      lemma = winMovingSecond(next, target);
    }
    if (lemma) found = {question.threat, {first, jumps}, choice, target, *lemma};
    return !found;
  });
  if (found && wanted != Stage::kEveryStop) return found;
  stage_.forgetFrom(begin);
  // The stops that were passed on the way are no part of the proof, so the move is made once more by itself.
  return found ? tryOnBoard(question, choice, found->reply.jumps, Care::Any) : std::nullopt;
}

std::optional<Answer> StrategySearch::trySingleJumps(const LiveJumps& live, GameId target) {
  if (hasSleepers()) return std::nullopt;
  for (const Care care : {Care::Safe, Care::Any}) {
    for (int choice = 0; choice < std::ssize(live); ++choice) {
      if (!isOwn(live[choice])) continue;
      if (const auto found = tryOnBoard({live, target, {}, Advice::Wins}, choice, 1, care)) return found;
    }
  }
  return std::nullopt;
}

/// Captures of the stone that has just moved come first, the safe ones before the others. Then comes the move
/// that is `likely` to win, then moves in the target, then quiet jumps, then the ends of runs, and last the
/// other stops. Without quiet jumps, the proof of a rubber band would be cubic in its length.
std::optional<Answer> StrategySearch::tryMoves(const Question& question, BoardMove likely) {
  const LiveJumps& live = question.live;
  const auto tryEach = [&](int wanted, Care care, auto isTried) -> std::optional<Answer> {
    for (int choice = 0; choice < std::ssize(live); ++choice) {
      if (!isOwn(live[choice]) || !isTried(live[choice])) continue;
      if (const auto found = tryOnBoard(question, choice, wanted, care)) return found;
    }
    return std::nullopt;
  };
  const auto captures = [&](Jump jump) {
    return question.threat.jumps > 0 && stage_.position().over(jump) == stage_.landingOf(question.threat);
  };
  for (const auto& [wanted, care] : {std::pair(1, Care::Safe),
                                     {Stage::kLastStop, Care::Safe},
                                     {Stage::kEveryStop, Care::Safe},
                                     {Stage::kLastStop, Care::Any}}) {
    if (const auto found = tryEach(wanted, care, captures)) return found;
  }
  const auto isLikely = [&](Jump jump) { return likely.jumps > 0 && jump == likely.first; };
  if (const auto found = tryEach(likely.jumps, Care::Any, isLikely)) return found;

  const GameIds& options = options_.of(question.target, opponent(prover_));
  for (int choice = 0; choice < std::ssize(options); ++choice) {
    if (adviceOn(live, options[choice]) < question.leastAdvice) continue;
    if (const auto lemma = winMovingSecond(live, options[choice]))
      return Answer{question.threat, {}, choice, options[choice], *lemma};
  }
  const auto mayBeFree = [&](Jump /*jump*/) { return store_.isInteger(question.target); };
  if (const auto found = tryEach(1, Care::Quiet, mayBeFree)) return found;

  const LiveJumps punished = trust_ == Trust::Advice ? advisor_.sleepers().asleepJumpsIn(live) : LiveJumps();
  const auto isUnpunished = [&](Jump jump) {
    return !std::binary_search(punished.begin(), punished.end(), jump);
  };
  const std::optional<Answer> found = tryEach(Stage::kLastStop, Care::Any, isUnpunished);
  return found ? found : tryEach(Stage::kEveryStop, Care::Any, isUnpunished);
}

std::optional<Answer> StrategySearch::winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat,
                                                     BoardMove likely) {
  auto found = hasSleepers() && threat.jumps > 0 ? rough_.winMovingFirst(live, target, threat) : std::nullopt;
  if (!found) found = tryMoves({live, target, threat, Advice::None}, likely);
  if (found || trust_ == Trust::Advice) return found;
  return tryMoves({live, target, threat, Advice::Loses}, likely);
}

}  // namespace konane
