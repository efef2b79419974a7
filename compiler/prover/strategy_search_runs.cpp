// A stone can enter a lane at each of its cells, and from there on each stop is answered by the same capture.
// So those answers are kept as a chain of lemmas on the rest of the run, and a later run ends at the first of
// them that it meets. Stones with different targets share a lane, so the lemmas get the best target that they
// can have.
#include "compiler/prover/strategy_search.hpp"

namespace konane {
namespace {

// A lemma costs about as much as this many answers, so one starts only at every so many stops.
constexpr int kStopsPerLemma = 4;

/// Says whether a lemma may start with this jump. All stones on a lane must agree on that.
bool startsLemma(const Position& position, Jump jump) {
  const Cell cell = position.cellOf(Position::from(jump));
  return (jump % 2 == 0 ? cell.x : cell.y) / 2 % kStopsPerLemma == 0;
}

}  // namespace

/// How things stood before a jump with which a lemma may start.
struct StrategySearch::LemmaStart {
  int jumpsMade;
  std::size_t mark;
  std::vector<Jump> live;
};

std::uint64_t StrategySearch::keyOf(const Stage::Run& run) const {
  return combineHash(stage_.keyOf(run.live()), run.next());
}

bool StrategySearch::isCapture(const Answer& answer) const {
  return answer.reply.jumps > 0 &&
         stage_.position().over(answer.reply.first) == stage_.landingOf(answer.threat);
}

bool StrategySearch::areGoodEnough(std::span<const Answer> answers, GameId target) {
  return std::ranges::all_of(answers, [&](const Answer& answer) {
    return store_.atLeastAsGood(prover_, lemmas_[answer.lemma].target, target);
  });
}

/// Say that Left proves, that her captures leave the integer f, and that the last stop leaves a. Then she
/// wins after any stop against {f - 1/2 | a, f}. That is as good as nearly every target against which she
/// wins at all.
GameId StrategySearch::bestTargetOfLane(const LiveJumps& atEnd, const Answer& capture, GameId needed) {
  const GameId afterCapture = lemmas_[capture.lemma].target;
  const Advisor::Opinion* opinion = store_.isInteger(afterCapture) ? opinionOf(atEnd) : nullptr;
  if (opinion == nullptr || !advisor_.isLandmark(opinion->value)) return needed;
  Form form;
  form[prover_] = {store_.add(afterCapture, store_.number(Dyadic(-signOf(prover_)).half()))};
  form[opponent(prover_)] = {opinion->value, afterCapture};
  const GameId best = store_.make(std::move(form));
  return store_.atLeastAsGood(prover_, best, needed) ? best : needed;
}

/// Adds an answer to each stop of the opponent's move.
bool StrategySearch::answerRun(Jump first, const LiveJumps& live, GameId target, std::vector<Answer>& all) {
  const Position& position = stage_.position();
  const bool isLong = position.lengthOfRun(first, kStopsPerLemma) == kStopsPerLemma;
  Stage::Run run(stage_, first, live);
  std::vector<Answer> answers;
  std::vector<LemmaStart> starts;  // Each short stop after the first of these has been answered by a capture.
  std::optional<LemmaId> rest;     // This lemma covers the stops after those of `answers`.
  GameId laneTarget = target;
  while (true) {
    const std::size_t mark = stage_.mark();
    if (!run.canJump()) break;
    if (isLong && startsLemma(position, run.next())) {
      rest = lemmas_.find(keyOf(run), run.live(), target, run.next());
      if (rest) break;
      starts.push_back({run.move().jumps, mark, {run.live().begin(), run.live().end()}});
    }
    run.jump();
    const bool followsCapture = !answers.empty() && isCapture(answers.back());
    const bool isAnswered = run.stop([&](const LiveJumps& next) {
      const bool isLast = !position.isLegal(run.next());
      std::optional<Answer> answer;
      if (isLast && !followsCapture) starts.clear();
      if (isLast && !starts.empty()) {
        const GameId best = bestTargetOfLane(next, answers.back(), target);
        if (best != target && areGoodEnough(std::span(answers).subspan(starts.back().jumpsMade), best))
          answer = winMovingFirst(next, best, run.move());
        if (answer) laneTarget = best;
      }
      // Where no capture will do, as on the lane from a focal point, one other move tends to answer every
      // stop.
      const BoardMove likely =
          isLong && !answers.empty() && !followsCapture ? answers.back().reply : BoardMove();
      if (!answer) answer = winMovingFirst(next, target, run.move(), likely);
      if (!answer) return false;
      if (!isLast && !isCapture(*answer)) starts.clear();
      answers.push_back(*answer);
      return true;
    });
    if (!isAnswered) return false;
  }

  const auto citeRest = [&](GameId against) {
    if (rest) answers.push_back({run.move(), {}, 0, against, *rest, Answer::Covers::RestOfRun});
  };
  for (; !starts.empty(); starts.pop_back()) {
    const LemmaStart& start = starts.back();
    if (rest) {
      const GameId later = lemmas_[*rest].target;
      laneTarget = areGoodEnough(std::span(answers).subspan(start.jumpsMade), later) ? later : target;
    }
    citeRest(laneTarget);
    run.takeBackTo(start.jumpsMade, start.live);
    stage_.lookAt(run.live());
    Lemma lemma{start.live, laneTarget, {answers.begin() + start.jumpsMade, answers.end()}, {}, run.next()};
    answers.resize(start.jumpsMade);
    for (Answer& answer : lemma.answers) {
      answer.threat = {run.next(), answer.threat.jumps - start.jumpsMade};
      if (!answer.isInTarget()) answer.target = laneTarget;
    }
    rest = lemmas_.add(keyOf(run), std::move(lemma), start.mark);
  }
  citeRest(target);
  all.insert(all.end(), answers.begin(), answers.end());
  return true;
}

}  // namespace konane
