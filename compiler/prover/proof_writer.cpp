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
  LemmaWriter(ProofWriter& out, const LemmaBook& lemmas, const Position& position, LemmaId root)
      : out_(out), lemmas_(lemmas), position_(position), numbers_(lemmas.size()), usesLeft_(lemmas.size()) {
    // A lemma rests only on earlier ones, so one pass from the root down counts all uses.
    usesLeft_[indexOf(root)] = 1;
    for (std::size_t index = indexOf(root); index > 0; --index) {
      if (usesLeft_[index] > 0)
        forEachPremise(lemmas[static_cast<LemmaId>(index)], [&](LemmaId id) { ++usesLeft_[indexOf(id)]; });
    }
  }

  /// Writes all that the answer rests on, and gives its text.
  std::string prepare(const Answer& answer) {
    if (!isWritten(answer.lemma)) {
      const int moves = writeMove(answer.threat) + writeMove(answer.reply);
      write(answer.lemma);
      for (int move = 0; move < moves; ++move) out_.writeLine("undo");
    }
    out_.writeOrder({lemmas_[answer.lemma].target, GameId::Zero, answer.target});
    const std::uint32_t number = numbers_[indexOf(answer.lemma)];
    return answer.reply.jumps == 0 ? fmt::format("t{}>{}", answer.choice, number)
                                   : fmt::format("{}x{}>{}", answer.choice, answer.reply.jumps, number);
  }

  /// Writes the lemma, unless that has been done, and gives its number in the file.
  std::uint32_t write(LemmaId id) {
    if (isWritten(id)) return numbers_[indexOf(id)];
    const Budget::Level level(out_.store_.budget());
    const Lemma& lemma = lemmas_[id];
    std::string rest;
    if (lemma.parts) {
      const auto [first, second] = *lemma.parts;
      for (const LemmaId part : {first, second}) rest += fmt::format(" {}", write(part));
      out_.writeOrder({lemmas_[first].target, lemmas_[second].target, lemma.target});
    } else {
      for (const Jump jump : lemma.live) rest += " " + textOf(jump);
      rest += " :";
      for (const Answer& answer : lemma.answers) (rest += ' ') += prepare(answer);
    }
    const std::string target = out_.nameOf(lemma.target);
    out_.writeLine(fmt::format("{} {} {}{}", lemma.parts ? "sum" : "play", ++written_, target, rest));
    forEachPremise(lemma, [&](LemmaId premise) {
      if (--usesLeft_[indexOf(premise)] == 0 && lemmas_[premise].isLarge)
        out_.writeLine(fmt::format("forget {}", numbers_[indexOf(premise)]));
    });
    return numbers_[indexOf(id)] = written_;
  }

 private:
  static std::size_t indexOf(LemmaId id) { return static_cast<std::size_t>(id); }
  [[nodiscard]] bool isWritten(LemmaId id) const {
    return id == LemmaId::Empty || numbers_[indexOf(id)] != 0;
  }

  template <typename Visit>
  static void forEachPremise(const Lemma& lemma, Visit visit) {
    for (const Answer& answer : lemma.answers) visit(answer.lemma);
    if (!lemma.parts) return;
    visit(lemma.parts->first);
    visit(lemma.parts->second);
  }

  [[nodiscard]] std::string textOf(Jump jump) const {
    const Cell cell = position_.cellOf(Position::from(jump));
    return fmt::format("{},{}{}", cell.x, cell.y, "ENWS"[jump & 3]);
  }

  int writeMove(BoardMove move) {
    if (move.jumps == 0) return 0;
    out_.writeLine(fmt::format("move {} {}", textOf(move.first), move.jumps));
    return 1;
  }

  ProofWriter& out_;
  const LemmaBook& lemmas_;
  const Position& position_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> usesLeft_;
  std::uint32_t written_ = 0;
};

ProofWriter::ProofWriter(GameStore& store, const GameIds& sides, Player half, const StepSink& sink)
    : store_(store), sink_(sink), prefix_(half == Player::Left ? 'l' : 'r') {
  for (const GameId position : positionsOf(store, sides))
    names_.emplace(position, fmt::format("g{}", names_.size() + 1));
}

void ProofWriter::writeLine(const std::string& line) {
  store_.budget().tick();
  sink_(line);
}

std::string ProofWriter::nameOf(GameId game) {
  if (store_.isInteger(game)) return integerInProof(store_.stop(game, Player::Left));
  if (const auto found = names_.find(game); found != names_.end()) return found->second;
  const Budget::Level level(store_.budget());
  std::string options;
  for (const Player player : kPlayers) {
    options += player == Player::Left ? " =" : " |";
    for (const GameId option : store_.sortedOptions(game, player)) (options += ' ') += nameOf(option);
  }
  const std::string name = prefix_ + std::to_string(names_.size() + 1);
  writeLine("game " + name + options);
  return names_[game] = name;
}

void ProofWriter::startStrategy(Player prover) {
  prover_ = prover;
  writeLine(fmt::format("prover {}", playerLetter(prover)));
}

GameIds ProofWriter::movesIn(const Sum& sum, int term, Player player) {
  return store_.sortedOptions(sum[term], term == 2 ? opponent(player) : player);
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
  // Integers compare by arithmetic, so the best reply is the one that leaves the least play in the other
  // terms.
  const auto workFor = [&](const Sum& next) {
    std::int64_t days = 0;
    for (const GameId term : next) days += store_.isInteger(term) ? 0 : store_.birthday(term);
    return isKnown(next) ? 0 : 1 + days;
  };
  std::optional<std::tuple<std::int64_t, Sum, int, std::size_t>> best;
  for (int term = 2; term >= 0; --term) {
    const GameIds moves = movesIn(sum, term, prover_);
    for (std::size_t choice = 0; choice < moves.size() && !(best && std::get<0>(*best) == 0); ++choice) {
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
  const std::uint32_t number = LemmaWriter(*this, lemmas, position, lemma).write(lemma);
  writeOrder({lemmas[lemma].target, GameId::Zero, target});
  writeLine(fmt::format("second {}", number));
}

void ProofWriter::concludeFirst(const LemmaBook& lemmas, const Position& position, const Answer& answer) {
  writeLine("first " + LemmaWriter(*this, lemmas, position, answer.lemma).prepare(answer));
}

void ProofWriter::conclude(GameId left, GameId right, bool movesFirst) {
  const Sum difference{left, GameId::Zero, right};
  if (movesFirst) return writeLine("first " + replyIn(difference));
  writeOrder(difference);
  writeLine("second");
}

}  // namespace konane
