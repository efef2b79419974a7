// On a checkerboard, the opponent may jump in any gadget that play has not reached (see sleepers.hpp).
// Proving the rest of the game again after each such jump would go through every set of spoiled gadgets. But
// the prover punishes the jump, which leaves her many free moves ahead. So a rough bound on the rest is
// enough, and for that she simply captures whatever she can. The bound then depends only on the nearest
// gadgets, and serves for jumps in all others.
//
// A bound is reused wherever its footprint agrees. So the footprint also has the cells of the moves that she
// considered and did not make. Otherwise a weak bound would be reused where one of those has become the
// better move.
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

/// Splits the jumps into two parts whose bounds can be added, or else bounds them together. The first part is
/// one cluster that belongs to no sleeper, with all the jumps that its play would disturb. If only sleepers
/// are left, they are split into halves.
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
  const LemmaId second = bound(differenceOf(live, part), kind);
  if (lemmas_.areApart(first, second)) {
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
  const LemmaId ofPart = boundByPlay(part, kind);
  const LiveJumps loose = sleepers_.strangersIn(rest);
  std::vector<LiveJumps> open = clustersOf(stage_.position(), loose);
  open.push_back(differenceOf(rest, loose));
  LiveJumps disturbed;
  while (!open.empty()) {
    const LiveJumps some = std::move(open.back());
    open.pop_back();
    if (lemmas_.areApart(ofPart, bound(some, kind))) continue;
    const LiveJumps half = sleepers_.strangersIn(some).empty() ? sleepers_.firstHalfOf(some) : some;
    if (half.size() == some.size()) {
      disturbed = unionOf(disturbed, some);
    } else {
      open.insert(open.end(), {half, differenceOf(some, half)});
    }
  }
  stage_.forgetFrom(begin);
  // If no piece disturbs the part by itself, then several do so together, and all that may are taken.
  return !disturbed.empty() ? disturbed : !loose.empty() ? loose : rest;
}

LemmaId RoughBounds::boundByPlay(const LiveJumps& live, Kind kind) {
  if (kind == Kind::Integer) return integerByPlay(live);
  // The switch is taken only if it is as good as the integer when the opponent moves first. It is not where
  // she can capture his stone back.
  const std::size_t begin = stage_.mark();
  const std::int64_t lead = leadOf(integerByPlay(live));
  stage_.keepAsSeenFrom(begin);
  const std::optional<LemmaId> fight = switchByPlay(live);
  if (fight && leadOf(*fight) >= lead) return *fight;
  stage_.keepAsSeenFrom(begin);
  return integerByPlay(live);
}

/// Gives the greatest integer, for the prover, against which the answer wins.
std::int64_t RoughBounds::leadOf(const Answer& answer) const {
  // She can move in the target only while it is negative for her.
  return answer.isInTarget() ? std::min<std::int64_t>(leadOf(answer.lemma), 0) - 1 : leadOf(answer.lemma);
}

LemmaId RoughBounds::integerByPlay(const LiveJumps& live) {
  if (const auto lemma = known(live, Kind::Integer)) return *lemma;
  const Budget::Level level(store_.budget());
  const std::size_t begin = stage_.mark();
  stage_.lookAt(live);
  Lemma lemma{{live.begin(), live.end()}};
  std::int64_t lead = kMaxCells;
  // His moves in a fight tend to decide the bound. Once that is known, any reply that keeps it will do.
  for (const bool isFight : {true, false}) {
    for (const Jump first : live) {
      if (isOwn(first) || isInFight(first, live) != isFight) continue;
      stage_.forEachStop(first, live, Stage::kEveryStop, [&](int jumps, const LiveJumps& next) {
        const std::optional<Reply> capture =
            best(captures(next, stage_.landingOf({first, jumps})), next, lead);
        const Reply reply = capture ? *capture : waitingMove(next, lead);
        lemma.answers.push_back({{first, jumps}, reply.move, reply.choice, {}, reply.lemma});
        lead = std::min(lead, leadOf(lemma.answers.back()));
        return true;
      });
    }
  }
  std::ranges::stable_sort(lemma.answers, {}, [](const Answer& answer) { return answer.threat.first; });
  // If she leads, the opponent can move in the target, and she needs a move of her own.
  std::optional<Reply> move;
  if (lead > 0) {
    const std::size_t beforeMove = stage_.mark();
    move = escapeWith(live, lead - 1);
    if (!move) move = best(freeMoves(live, live), live, lead - 1);
    lead = move ? std::clamp<std::int64_t>(leadOf(move->lemma) + 1, 0, lead) : 0;
    if (lead == 0) stage_.keepAsSeenFrom(beforeMove);
  }
  lemma.target = integer(lead);
  for (Answer& answer : lemma.answers) answer.target = integer(answer.isInTarget() ? lead + 1 : lead);
  if (lead > 0) lemma.answers.push_back({{}, move->move, move->choice, integer(lead - 1), move->lemma});
  return lemmas_.add(keyOf(live, Kind::Integer), std::move(lemma), begin);
}

/// Bounds a fight by the switch {high | low}, as Left would write it. `high` is what she gets by moving her
/// stone that is under attack, and `low` is the least that a move of the opponent's leaves her, of those that
/// she does not punish.
std::optional<LemmaId> RoughBounds::switchByPlay(const LiveJumps& live) {
  if (escapes(live).empty()) return std::nullopt;
  if (const auto lemma = known(live, Kind::Switch)) return lemma;
  const Budget::Level level(store_.budget());
  const std::size_t begin = stage_.mark();
  stage_.lookAt(live);
  const Reply escape = best(escapes(live), live, kMaxCells).value();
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

/// Says whether the move starts in a sleeper, and is captured by a guard that can run on to its free moves.
bool RoughBounds::isPunished(BoardMove move) {
  const Square landing = stage_.landingOf(move);
  const auto punishes = [&](Jump capture) {
    if (stage_.position().over(capture) != landing) return false;
    Stage::Run guard(stage_, capture, {});
    guard.jump();
    return guard.canJump();
  };
  return sleepers_.has(move.first) &&
         !stage_.forEachStop(move.first, {}, move.jumps, [&](int /*jumps*/, const LiveJumps& next) {
           return std::ranges::none_of(next, punishes);
         });
}

/// Lists the first jumps of her stones that could be captured.
std::vector<RoughBounds::Reply> RoughBounds::escapes(const LiveJumps& live) const {
  std::vector<Reply> replies;
  for (int choice = 0; choice < std::ssize(live); ++choice) {
    if (isOwn(live[choice]) && isInFight(live[choice], live)) replies.push_back({{live[choice], 1}, choice});
  }
  return replies;
}

/// Lists the runs of safe stones that end safely. If there is none, it lists the others, and their first
/// jumps.
std::vector<RoughBounds::Reply> RoughBounds::freeMoves(const LiveJumps& live, const LiveJumps& among) {
  const std::size_t begin = stage_.mark();
  std::vector<Reply> safe;
  std::vector<Reply> rash;
  for (const Jump first : among) {
    if (!isOwn(first) || isInFight(first, live) || sleepers_.entersAnother(first)) continue;
    const auto choice = static_cast<int>(std::ranges::lower_bound(live, first) - live.begin());
    stage_.forEachStop(first, {first}, Stage::kLastStop, [&](int jumps, const LiveJumps& next) {
      const Square landing = stage_.landingOf({first, jumps});
      const bool isSafe = !stage_.position().canBeCaptured(landing, next);
      (isSafe ? safe : rash).push_back({{first, jumps}, choice});
      if (!isSafe && jumps > 1) rash.push_back({{first, 1}, choice});
      return true;
    });
  }
  if (safe.empty()) std::erase_if(rash, [&](const Reply& reply) { return isPunished(reply.move); });
  if (safe.size() > 1) {
    // A move that she can still make after the first one need not be tried before it.
    stage_.forEachStop(
        safe[0].move.first, live, safe[0].move.jumps, [&](int /*jumps*/, const LiveJumps& next) {
          std::erase_if(
              safe, [&](const Reply& other) { return std::ranges::binary_search(next, other.move.first); });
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

/// Gives the first reply that leaves her `enough` free moves, or else the best.
std::optional<RoughBounds::Reply> RoughBounds::best(std::vector<Reply> replies, const LiveJumps& live,
                                                    std::int64_t enough) {
  if (replies.empty()) return std::nullopt;
  const std::size_t begin = stage_.mark();
  Reply* chosen = replies.data();
  int tried = 0;
  for (Reply& reply : replies) {
    reply.lemma = boundAfter(reply, live, Kind::Integer);
    ++tried;
    if (leadOf(reply.lemma) > leadOf(chosen->lemma)) chosen = &reply;
    if (leadOf(reply.lemma) >= enough) break;
  }
  if (tried > 1) {
    stage_.keepAsSeenFrom(begin);
    chosen->lemma = boundAfter(*chosen, live, Kind::Integer);
  }
  return *chosen;
}

/// While a fight is open, each state of the parts beside it needs lemmas of its own. So she ends it if that
/// leaves her `enough` free moves.
std::optional<RoughBounds::Reply> RoughBounds::escapeWith(const LiveJumps& live, std::int64_t enough) {
  if (enough >= kMaxCells - 1) return std::nullopt;
  const std::size_t begin = stage_.mark();
  const std::optional<Reply> escape = best(escapes(live), live, enough);
  if (escape && leadOf(escape->lemma) >= enough) return escape;
  stage_.forgetFrom(begin);
  return std::nullopt;
}

/// Unless she can end a fight, she moves in the target where that is negative for her, and otherwise on the
/// board.
RoughBounds::Reply RoughBounds::waitingMove(const LiveJumps& live, std::int64_t enough) {
  if (const std::optional<Reply> escape = escapeWith(live, enough)) return *escape;
  const std::size_t begin = stage_.mark();
  const LemmaId lemma = bound(live);
  if (leadOf(lemma) <= 0) return {{}, 0, lemma};
  stage_.keepAsSeenFrom(begin);
  const std::optional<Reply> move = best(freeMoves(live, live), live, enough);
  return move ? *move : Reply{{}, 0, bound(live)};
}

}  // namespace konane
