// The opponent may jump in any sleeper at any time. Proving the rest of the game again after each such jump
// would go through every set of spoiled gadgets. But the punishment leaves the prover far ahead, so a rough
// bound is enough. For that she ends the game at once. The proof then sees only the nearest sleepers, and
// serves for jumps in all the others.
//
// A bound is reused wherever its evidence agrees. So the cells of a move that was passed over stay on the
// trail, or a weak bound would be taken where that move has become the better one.
#include "compiler/prover/rough_bounds.hpp"

#include "compiler/solver/footprints.hpp"

namespace konane {

/// Counts the free moves that the lemma leaves the prover, if the opponent moves first.
std::int64_t RoughBounds::leadOf(LemmaId lemma) const {
  return signOf(prover_) * store_.stop(lemmas_[lemma].target, opponent(prover_)).numerator();
}

std::uint64_t RoughBounds::keyOf(const LiveJumps& live, Kind kind) const {
  return combineHash(stage_.keyOf(live), static_cast<std::uint64_t>(kind));
}

std::optional<LemmaId> RoughBounds::known(const LiveJumps& live, Kind kind) {
  return live.empty() ? LemmaId::Empty : lemmas_.find(keyOf(live, kind), live, integer(-kMaxCells));
}

std::optional<LemmaId> RoughBounds::winMovingSecond(const LiveJumps& live, GameId target) {
  const std::size_t begin = stage_.mark();
  const LemmaId lemma = bound(live);
  if (store_.atLeastAsGood(prover_, lemmas_[lemma].target, target)) return lemma;
  stage_.forgetFrom(begin);
  return std::nullopt;
}

std::optional<Answer> RoughBounds::winMovingFirst(const LiveJumps& live, GameId target, BoardMove threat) {
  const std::size_t begin = stage_.mark();
  const auto answerAmong = [&](const std::vector<Reply>& replies) -> std::optional<Answer> {
    for (const Kind kind : {Kind::Integer, Kind::Switch}) {
      for (const Reply& reply : replies) {
        stage_.forgetFrom(begin);
        const LemmaId lemma = boundAfter(reply, live, kind);
        if (store_.atLeastAsGood(prover_, lemmas_[lemma].target, target))
          return Answer{threat, reply.move, reply.choice, target, lemma};
      }
      if (!sleepers_.has(threat.first)) break;
    }
    stage_.forgetFrom(begin);
    return std::nullopt;
  };
  if (const auto answer = answerAmong(captures(live, stage_.landingOf(threat)))) return answer;
  return answerAmong(freeMoves(live, differenceOf(live, sleepers_.asleepJumpsIn(live))));
}

/// Takes one cluster off, with whatever its play disturbs. Sleepers alone are halved.
LemmaId RoughBounds::bound(const LiveJumps& live, Kind kind) {
  const LiveJumps loose = sleepers_.strangersIn(live);
  if (loose.empty()) kind = Kind::Integer;
  if (const auto lemma = known(live, kind)) return *lemma;
  const Budget::Level level(store_.budget());
  if (loose.empty()) {
    const LiveJumps half = sleepers_.firstHalfOf(live);
    const auto sum = half.size() < live.size() ? boundBySum(live, half, false, kind) : std::nullopt;
    return sum ? *sum : integerByPlay(live);
  }
  for (LiveJumps part = clustersOf(stage_.position(), loose)[0]; part.size() < live.size();
       part = unionOf(part, disturbedBy(part, differenceOf(live, part), kind))) {
    if (const auto sum = boundBySum(live, part, true, kind)) return *sum;
  }
  return boundByPlay(live, kind);
}

std::optional<LemmaId> RoughBounds::boundBySum(const LiveJumps& live, const LiveJumps& part, bool isPlayed,
                                               Kind kind) {
  const std::size_t begin = stage_.mark();
  const LemmaId first = isPlayed ? boundByPlay(part, kind) : bound(part);
  const std::size_t middle = stage_.mark();
  const LemmaId second = bound(differenceOf(live, part), kind);
  if (stage_.areApart(begin, middle)) {
    const GameId worth = store_.add(lemmas_[first].target, lemmas_[second].target);
    return lemmas_.add(keyOf(live, kind), {{live.begin(), live.end()}, worth, {}, std::pair(first, second)},
                       begin);
  }
  stage_.forgetFrom(begin);
  return std::nullopt;
}

/// Finds jumps of `rest` whose proof is not apart from that of `part`. It gives at least one.
LiveJumps RoughBounds::disturbedBy(const LiveJumps& part, const LiveJumps& rest, Kind kind) {
  const std::size_t begin = stage_.mark();
  boundByPlay(part, kind);
  const std::size_t middle = stage_.mark();
  const LiveJumps loose = sleepers_.strangersIn(rest);
  std::vector<LiveJumps> open = clustersOf(stage_.position(), loose);
  open.push_back(differenceOf(rest, loose));
  LiveJumps disturbed;
  while (!open.empty()) {
    const LiveJumps some = std::move(open.back());
    open.pop_back();
    stage_.forgetFrom(middle);
    bound(some, kind);
    if (stage_.areApart(begin, middle)) continue;
    const LiveJumps half = sleepers_.strangersIn(some).empty() ? sleepers_.firstHalfOf(some) : some;
    if (half.size() == some.size()) {
      disturbed = unionOf(disturbed, some);
    } else {
      open.insert(open.end(), {half, differenceOf(some, half)});
    }
  }
  stage_.forgetFrom(begin);
  // Otherwise two of them disturb the part only together, and that takes a cluster.
  return !disturbed.empty() ? disturbed : !loose.empty() ? loose : rest;
}

LemmaId RoughBounds::boundByPlay(const LiveJumps& live, Kind kind) {
  if (kind == Kind::Integer) return integerByPlay(live);
  // The integer is the better bound where a capture is answered at once.
  const std::size_t begin = stage_.mark();
  const std::int64_t lead = leadOf(integerByPlay(live));
  stage_.keepAsSeenFrom(begin);
  const std::optional<LemmaId> fight = switchByPlay(live);
  if (fight && leadOf(*fight) >= lead) return *fight;
  stage_.keepAsSeenFrom(begin);
  return integerByPlay(live);
}

LemmaId RoughBounds::integerByPlay(const LiveJumps& live) {
  if (const auto lemma = known(live, Kind::Integer)) return *lemma;
  const Budget::Level level(store_.budget());
  const std::size_t begin = stage_.mark();
  stage_.lookAt(live);
  std::vector<std::pair<BoardMove, Reply>> replies;
  std::int64_t lead = kMaxCells;
  for (const Jump first : live) {
    if (isOwn(first)) continue;
    stage_.forEachStop(first, live, Stage::kEveryStop, [&](int jumps, const LiveJumps& next) {
      const std::optional<Reply> capture = best(captures(next, stage_.landingOf({first, jumps})), next);
      const Reply reply = capture ? *capture : waitingMove(next);
      const std::int64_t after = leadOf(reply.lemma);
      lead = std::min(lead, reply.move.jumps > 0 ? after : std::min<std::int64_t>(after, 0) - 1);
      replies.emplace_back(BoardMove{first, jumps}, reply);
      return true;
    });
  }
  if (lead > 0) {
    // The opponent can then move in the target, and she needs a move of her own.
    const std::size_t beforeMove = stage_.mark();
    const std::optional<Reply> move = best(freeMoves(live, live), live);
    if (move && leadOf(move->lemma) >= 0) {
      lead = std::min(lead, leadOf(move->lemma) + 1);
      replies.emplace_back(BoardMove(), *move);
    } else {
      lead = 0;
      stage_.keepAsSeenFrom(beforeMove);
    }
  }

  Lemma lemma{{live.begin(), live.end()}, integer(lead)};
  for (const auto& [threat, reply] : replies) {
    const std::int64_t after = lead - (threat.jumps == 0 ? 1 : 0) + (reply.move.jumps == 0 ? 1 : 0);
    lemma.answers.push_back({threat, reply.move, reply.choice, integer(after), reply.lemma});
  }
  return lemmas_.add(keyOf(live, Kind::Integer), std::move(lemma), begin);
}

/// The switch's one side is what she gets by moving a stone that is under attack. Its other side is the least
/// that a move of the opponent leaves, unless that is punished.
std::optional<LemmaId> RoughBounds::switchByPlay(const LiveJumps& live) {
  std::vector<Reply> escapes;
  for (int choice = 0; choice < std::ssize(live); ++choice) {
    if (isOwn(live[choice]) && stage_.position().canBeCaptured(Position::from(live[choice]), live))
      escapes.push_back({{live[choice], 1}, choice});
  }
  if (escapes.empty()) return std::nullopt;
  if (const auto lemma = known(live, Kind::Switch)) return lemma;
  const Budget::Level level(store_.budget());
  const std::size_t begin = stage_.mark();
  stage_.lookAt(live);
  const Reply escape = best(std::move(escapes), live).value();
  const std::int64_t high = leadOf(escape.lemma);
  std::int64_t low = high;
  std::vector<Answer> answers;
  for (const Jump first : live) {
    if (isOwn(first)) continue;
    stage_.forEachStop(first, live, Stage::kEveryStop, [&](int jumps, const LiveJumps& next) {
      const std::vector<Reply> replies =
          sleepers_.has(first) ? captures(next, stage_.landingOf({first, jumps})) : std::vector<Reply>();
      const Reply reply = replies.empty() ? Reply() : replies[0];
      const LemmaId after = replies.empty() ? bound(next) : boundAfter(reply, next, Kind::Switch);
      if (replies.empty()) low = std::min(low, leadOf(after));
      answers.push_back({{first, jumps}, reply.move, reply.choice, {}, after});
      return true;
    });
  }
  Form options;
  options[prover_] = {integer(high)};
  options[opponent(prover_)] = {integer(low)};
  const GameId target = store_.make(std::move(options));
  for (Answer& answer : answers) {
    answer.target = answer.reply.jumps > 0 ? target : integer(low);
    if (store_.atLeastAsGood(prover_, lemmas_[answer.lemma].target, answer.target)) continue;
    stage_.forgetFrom(begin);
    return std::nullopt;
  }
  answers.push_back({{}, escape.move, escape.choice, integer(high), escape.lemma});
  return lemmas_.add(keyOf(live, Kind::Switch), {{live.begin(), live.end()}, target, std::move(answers)},
                     begin);
}

/// A stone is captured by the longest safe run, which is how a guard reaches its stairs, or else by one jump.
std::vector<RoughBounds::Reply> RoughBounds::captures(const LiveJumps& live, Square victim) {
  const Position& position = stage_.position();
  const std::size_t begin = stage_.mark();
  std::vector<Reply> replies;
  int longest = 0;
  for (int choice = 0; choice < std::ssize(live); ++choice) {
    const Jump first = live[choice];
    // A capture that fills the cell on which another of her stones would land may shut a whole arm.
    const auto isShutOut = [&](Jump other) {
      return position.to(other) == position.to(first) && position.over(other) != victim;
    };
    if (position.over(first) != victim || std::ranges::any_of(live, isShutOut)) continue;
    int safeJumps = 0;
    if (!sleepers_.entersAnother(first)) {
      stage_.forEachStop(first, {first}, Stage::kLastStop, [&](int jumps, const LiveJumps& next) {
        if (!stage_.position().canBeCaptured(stage_.landingOf({first, jumps}), next)) safeJumps = jumps;
        return true;
      });
    }
    if (safeJumps < longest) continue;
    if (safeJumps > std::exchange(longest, safeJumps)) replies.clear();
    replies.push_back({{first, std::max(safeJumps, 1)}, choice});
  }
  stage_.keepAsSeenFrom(begin);
  return replies;
}

/// Lists the runs of safe stones that end safely. If there is none, it lists the others, and their first
/// jumps.
std::vector<RoughBounds::Reply> RoughBounds::freeMoves(const LiveJumps& live, const LiveJumps& among) {
  const std::size_t begin = stage_.mark();
  std::vector<Reply> safe;
  std::vector<Reply> rash;
  for (const Jump first : among) {
    if (!isOwn(first) || stage_.position().canBeCaptured(Position::from(first), live) ||
        sleepers_.entersAnother(first))
      continue;
    const auto choice = static_cast<int>(std::ranges::lower_bound(live, first) - live.begin());
    stage_.forEachStop(first, {first}, Stage::kLastStop, [&](int jumps, const LiveJumps& next) {
      const bool isSafe = !stage_.position().canBeCaptured(stage_.landingOf({first, jumps}), next);
      (isSafe ? safe : rash).push_back({{first, jumps}, choice});
      if (!isSafe && jumps > 1) rash.push_back({{first, 1}, choice});
      return true;
    });
  }
  stage_.keepAsSeenFrom(begin);
  return safe.empty() ? rash : safe;
}

LemmaId RoughBounds::boundAfter(const Reply& reply, const LiveJumps& live, Kind kind) {
  store_.budget().tick();
  LemmaId lemma{};
  stage_.forEachStop(reply.move.first, live, reply.move.jumps, [&](int /*jumps*/, const LiveJumps& next) {
    lemma = bound(next, kind);
    return true;
  });
  return lemma;
}

std::optional<RoughBounds::Reply> RoughBounds::best(std::vector<Reply> replies, const LiveJumps& live) {
  if (replies.empty()) return std::nullopt;
  const std::size_t begin = stage_.mark();
  for (Reply& reply : replies) reply.lemma = boundAfter(reply, live, Kind::Integer);
  if (replies.size() == 1) return replies[0];
  Reply chosen =
      *std::ranges::max_element(replies, {}, [&](const Reply& reply) { return leadOf(reply.lemma); });
  stage_.keepAsSeenFrom(begin);
  chosen.lemma = boundAfter(chosen, live, Kind::Integer);
  return chosen;
}

/// She moves in the target where that is negative for her, and otherwise on the board.
RoughBounds::Reply RoughBounds::waitingMove(const LiveJumps& live) {
  const std::size_t begin = stage_.mark();
  const LemmaId lemma = bound(live);
  if (leadOf(lemma) <= 0) return {{}, 0, lemma};
  stage_.keepAsSeenFrom(begin);
  const std::optional<Reply> move = best(freeMoves(live, live), live);
  return move ? *move : Reply{{}, 0, bound(live)};
}

}  // namespace konane
