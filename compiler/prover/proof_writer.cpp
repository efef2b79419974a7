// The search leaves many lemmas that the final strategy does not use. The writer walks the strategy from its
// root, and writes each lemma that it meets once, after those that it rests on. The search compares games by
// the store, which the checker does not trust, so each such comparison is written out here as a strategy of
// its own.
#include "compiler/prover/proof_writer.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/game/game_graph.hpp"

namespace konane {

class ProofWriter::LemmaWriter {
 public:
  LemmaWriter(ProofWriter& out, const LemmaBook& lemmas, const Position& position)
      : out_(out), lemmas_(lemmas), position_(position), numbers_(lemmas.size()) {}

  /// Writes all that the answer rests on, and gives its text.
  std::string prepare(const Answer& answer) {
    if (!isWritten(answer.lemma)) {
      const int moves = writeMove(answer.threat) + writeMove(answer.reply);
      write(answer.lemma);
      for (int move = 0; move < moves; ++move) out_.writeLine("undo");
    }
    const bool isForEveryOption = answer.covers == Answer::Covers::EveryOption;
    const std::span<const GameId> targets =
        isForEveryOption ? out_.store_.options(answer.target, out_.prover_) : std::span(&answer.target, 1);
    const GameId proved = lemmas_[answer.lemma].target;
    if (!isForEveryOption || comparedWithOptions_.insert(pairKey(proved, answer.target)).second) {
      for (const GameId target : targets) out_.writeOrder({proved, GameId::Zero, target});
    }
    const std::uint32_t number = numberOf(answer.lemma);
    if (answer.covers == Answer::Covers::RestOfRun) return fmt::format("r{}", number);
    if (answer.isInTarget()) return fmt::format("t{}>{}", answer.choice, number);
    return fmt::format("{}x{}>{}{}", answer.choice, answer.reply.jumps, number,
                       targets.size() > 1 ? " ..." : "");
  }

  /// Writes the lemma, unless that has been done, and gives its number in the file.
  std::uint32_t write(LemmaId id) {
    if (isWritten(id)) return numberOf(id);
    const Budget::Level level(out_.store_.budget());
    // The lemmas of a run form a chain as long as its lane, which could be too deep for recursion.
    std::vector<LemmaId> chain{id};
    while (lemmas_[chain.back()].run) {
      const Answer& last = lemmas_[chain.back()].answers.back();
      if (last.covers != Answer::Covers::RestOfRun || isWritten(last.lemma)) break;
      writeMove(last.threat);
      chain.push_back(last.lemma);
    }
    for (; chain.size() > 1; chain.pop_back()) {
      writeHere(chain.back());
      out_.writeLine("undo");
    }
    return writeHere(id);
  }

 private:
  std::uint32_t& numberOf(LemmaId id) { return numbers_[static_cast<std::size_t>(id)]; }
  bool isWritten(LemmaId id) { return id == LemmaId::Empty || numberOf(id) != 0; }

  /// The moves so far must have set up the lemma's board.
  std::uint32_t writeHere(LemmaId id) {
    if (isWritten(id)) return numberOf(id);
    const Lemma& lemma = lemmas_[id];
    std::string rest;
    if (lemma.parts) {
      const auto [first, second] = *lemma.parts;
      for (const LemmaId part : {first, second}) rest += fmt::format(" {}", write(part));
      out_.writeOrder({lemmas_[first].target, lemmas_[second].target, lemma.target});
    } else {
      if (lemma.run) append(rest, *lemma.run);
      for (const Jump jump : lemma.live) append(rest, jump);
      rest += " :";
      for (const Answer& answer : lemma.answers) (rest += ' ') += prepare(answer);
    }
    const std::string target = out_.nameOf(lemma.target);
    const char* kind = lemma.parts ? "sum" : lemma.run ? "run" : "play";
    out_.writeLine(fmt::format("{} {} {}{}", kind, ++written_, target, rest));
    return numberOf(id) = written_;
  }

  void append(std::string& line, Jump jump) const {
    const Cell cell = position_.cellOf(Position::from(jump));
    fmt::format_to(std::back_inserter(line), " {},{}{}", cell.x, cell.y, "ENWS"[jump & 3]);
  }

  int writeMove(BoardMove move) {
    if (move.jumps == 0) return 0;
    std::string line = "move";
    append(line, move.first);
    out_.writeLine(fmt::format("{} {}", line, move.jumps));
    return 1;
  }

  ProofWriter& out_;
  const LemmaBook& lemmas_;
  const Position& position_;
  std::vector<std::uint32_t> numbers_;
  tsl::robin_set<std::uint64_t, MixedHash> comparedWithOptions_;
  std::uint32_t written_ = 0;
};

ProofWriter::ProofWriter(GameStore& store, char prefix, const std::set<std::string>& taken,
                         const StepSink& sink)
    : store_(store), options_(store), sink_(sink), prefix_(prefix), taken_(taken) {}

ProofWriter::ProofWriter(GameStore& store, const GameIds& sides, const GameNames& names, Player half,
                         const StepSink& sink)
    : ProofWriter(store, half == Player::Left ? 'l' : 'r', names.taken, sink) {
  const GameIds positions = positionsOf(store, sides);
  ensure(positions.size() == names.ofPositions.size(), "the written game leads to the canonical form");
  for (std::size_t index = 0; index < positions.size(); ++index)
    adopt(positions[index], names.ofPositions[index]);
}

void ProofWriter::writeLine(const std::string& line) {
  store_.budget().tick();
  sink_(line);
}

std::string ProofWriter::nameOf(GameId game) {
  if (store_.isInteger(game)) return integerInProof(store_.stop(game, Player::Left));
  if (const auto found = names_.find(game); found != names_.end()) return found->second;
  const std::string name = define({options_.of(game, Player::Left), options_.of(game, Player::Right)});
  return names_[game] = name;
}

std::string ProofWriter::define(const Form& form) {
  const Budget::Level level(store_.budget());
  std::string options;
  for (const Player player : kPlayers) {
    options += player == Player::Left ? " =" : " |";
    for (const GameId option : form[player]) (options += ' ') += nameOf(option);
  }
  std::string name;
  while (name.empty() || taken_.contains(name)) name = prefix_ + std::to_string(++defined_);
  writeLine("game " + name + options);
  return name;
}

void ProofWriter::startStrategy(Player prover) {
  prover_ = prover;
  orders_.clear();
  writeLine(fmt::format("prover {}", playerLetter(prover)));
}

const GameIds& ProofWriter::movesIn(const Sum& sum, int term, Player player) {
  return options_.of(sum[term], term == 2 ? opponent(player) : player);
}

bool ProofWriter::isKnown(const Sum& sum) const {
  const auto [a, b, c] = sum;
  const auto isInteger = [&](GameId game) { return store_.isInteger(game); };
  return std::ranges::all_of(sum, isInteger) || (a == c && isInteger(b)) || (b == c && isInteger(a)) ||
         orders_.contains(sum);
}

void ProofWriter::writeOrder(const Sum& sum) {
  if (isKnown(sum)) return;
  const Budget::Level level(store_.budget());
  std::string line = "order";
  for (const GameId term : sum) (line += ' ') += nameOf(term);
  line += " :";
  for (int term = 0; term < 3; ++term) {
    for (const GameId option : movesIn(sum, term, opponent(prover_))) {
      Sum next = sum;
      next[term] = option;
      (line += ' ') += replyIn(next);
    }
  }
  writeLine(line);
  orders_.insert(sum);
}

std::string ProofWriter::replyIn(const Sum& sum) {
  // Of her winning replies, she takes the one with the shortest proof to come. That is judged by the
  // birthdays of the terms that are no integers, since a sum of integers needs no proof.
  const auto workFor = [&](const Sum& next) {
    std::int64_t days = 0;
    for (const GameId term : next) days += store_.isInteger(term) ? 0 : store_.birthday(term);
    return isKnown(next) ? 0 : 1 + days;
  };
  std::optional<std::tuple<std::int64_t, Sum, int, std::size_t>> best;
  for (int term = 2; term >= 0; --term) {
    const GameIds& moves = movesIn(sum, term, prover_);
    for (std::size_t choice = 0; choice < moves.size() && !(best && std::get<0>(*best) == 0); ++choice) {
      store_.budget().tick();
      Sum next = sum;
      next[term] = moves[choice];
      const std::int64_t work = workFor(next);
      if ((!best || work < std::get<0>(*best)) &&
          store_.atLeastAsGood(prover_, store_.add(next[0], next[1]), next[2]))
        best = {work, next, term, choice};
    }
  }
  ensure(best.has_value(), "a comparison that the prover relies on is true");
  const auto& [work, next, term, choice] = *best;
  writeOrder(next);
  return fmt::format("{}{}", "abc"[term], choice);
}

void ProofWriter::concludeSecond(const LemmaBook& lemmas, const Position& position, LemmaId lemma,
                                 GameId target) {
  const std::uint32_t number = LemmaWriter(*this, lemmas, position).write(lemma);
  writeOrder({lemmas[lemma].target, GameId::Zero, target});
  writeLine(fmt::format("second {}", number));
}

void ProofWriter::concludeFirst(const LemmaBook& lemmas, const Position& position, const Answer& answer) {
  writeLine("first " + LemmaWriter(*this, lemmas, position).prepare(answer));
}

void ProofWriter::conclude(GameId left, GameId right, bool movesFirst) {
  const Sum difference{left, GameId::Zero, right};
  if (movesFirst) return writeLine("first " + replyIn(difference));
  writeOrder(difference);
  writeLine("second");
}

}  // namespace konane
