// A referee reads the statement to see what is proved. So it has the author's own braces, sums and names.
// Numbers, nimbers and ups are spelt out here by their definitions in the textbooks, and not taken from the
// store.
#include "compiler/verify/statement.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace konane {
namespace {

using Kind = StatedGame::Kind;
using Written = WrittenGame;

// A short text can stand for a long statement. Writing an option takes about as long as so many steps of
// search, and so does writing and proving one sum of a multiple.
constexpr int kStepsPerOption = 10;
constexpr int kStepsPerCopy = 2000;

bool isAllowedName(const std::string& name) {
  const auto isLetter = [](char sign) { return (sign | 32) >= 'a' && (sign | 32) <= 'z'; };
  const auto isAllowed = [&](char sign) {
    return isLetter(sign) || (sign >= '0' && sign <= '9') || sign == '_';
  };
  return !name.empty() && isLetter(name[0]) && std::ranges::all_of(name, isAllowed) && name != "board";
}

class StatementWriter {
 public:
  explicit StatementWriter(GameStore& store) : store_(store) {}

  StatementOfGames write(const Written& left, const Written& right) && {
    std::set<const void*> seen;
    for (const Written* side : {&left, &right}) reserveNames(*side, seen);
    result_.games.left = termOf(left);
    result_.games.right = termOf(right);
    return std::move(result_);
  }

 private:
  /// An integer, or a definition that has not been written yet. Its name is the one that it would usually
  /// have.
  using Draft = std::variant<std::int64_t, StatedGame>;

  void reserveNames(const Written& game, std::set<const void*>& seen) {
    if (!seen.insert(game.identity()).second) return;
    const Budget::Level level(store_.budget());
    if (const auto* source = game.as<Written::Source>()) authorsNames_.insert(source->name);
    for (const Written& part : game.parts()) reserveNames(part, seen);
  }

  void comment(const std::string& words) { result_.lines += "# " + printable(words) + "\n"; }

  [[nodiscard]] std::string bodyOf(const StatedGame& game) const {
    constexpr std::array kSigns{" |", " +", " -", " -"};
    std::string body;
    for (const Player player : kPlayers) {
      if (player == Player::Right) body += kSigns.at(static_cast<std::size_t>(game.kind));
      for (const StatedTerm term : game.terms[player]) (body += ' ') += result_.textOf(term);
    }
    return body;
  }

  /// Writes the definition under its usual name if that is free, and otherwise under a numbered one.
  StatedTerm add(StatedGame game, bool hasAuthorsName = false) {
    store_.budget().tick(kStepsPerOption * (game.terms.left.size() + game.terms.right.size()));
    while (game.name.empty() || (!hasAuthorsName && authorsNames_.contains(game.name)) ||
           !usedNames_.insert(game.name).second) {
      game.name = fmt::format("g{}", ++unnamed_);
      hasAuthorsName = false;
    }
    result_.lines += fmt::format("game {} ={}\n", game.name, bodyOf(game));
    result_.games.definitions.push_back(std::move(game));
    return result_.games.definitions.size() - 1;
  }

  /// Does the same, unless the same definition has been written for another game that the author has not
  /// named.
  StatedTerm define(Draft draft) {
    if (const auto* integer = std::get_if<std::int64_t>(&draft)) return *integer;
    auto& game = std::get<StatedGame>(draft);
    const auto [place, isNew] = termOfBody_.try_emplace(bodyOf(game));
    if (isNew) place->second = add(std::move(game));
    return place->second;
  }

  /// The checkers print no comments, so a value that is only our word says so in its name.
  StatedTerm termOfComputed(const Written::Computed& computed) {
    Draft draft = draftOfValue(computed.value.into(store_));
    if (computed.text.empty()) return define(std::move(draft));
    const auto* integer = std::get_if<std::int64_t>(&draft);
    StatedGame game = integer != nullptr ? plusZero(*integer) : std::get<StatedGame>(std::move(draft));
    const auto [place, isNew] = termOfBody_.try_emplace(computed.text + " is" + bodyOf(game));
    if (!isNew) return place->second;
    result_.unchecked.push_back(computed.text);
    game.name = fmt::format("unchecked{}", result_.unchecked.size());
    place->second = add(std::move(game));
    uncheckedTerms_.insert(place->second);
    comment(fmt::format("On konane's word alone, {} is {}", result_.textOf(place->second), computed.text));
    return place->second;
  }

  StatedTerm termOfSource(const Written::Source& source, const Written& game) {
    StatedTerm term;
    if (source.name.empty()) {
      term = termOf(game);
    } else if (Draft draft = draftOf(game); auto* named = std::get_if<StatedGame>(&draft)) {
      named->name = isAllowedName(source.name) ? source.name : "";
      term = add(std::move(*named), true);
    } else {
      term = define(std::move(draft));
    }
    const std::string text = result_.textOf(term);
    if (!source.name.empty() && text != source.name) comment(fmt::format("{} is {}", source.name, text));
    const auto* computed = game.as<Written::Computed>();
    if (text != source.text && (computed == nullptr || computed->text != source.text) &&
        (std::holds_alternative<std::size_t>(term) || game.size() > 1))
      comment(fmt::format("{} was written as {}", text, source.text));
    return term;
  }

  StatedTerm termOf(const Written& game) {
    if (const auto known = terms_.find(game.identity()); known != terms_.end()) return known->second;
    const auto* source = game.as<Written::Source>();
    const auto* computed = game.as<Written::Computed>();
    const StatedTerm term = source != nullptr     ? termOfSource(*source, game.parts()[0])
                            : computed != nullptr ? termOfComputed(*computed)
                                                  : define(draftOf(game));
    return terms_[game.identity()] = term;
  }

  Draft draftOf(const Written& game) {
    const Budget::Level level(store_.budget());
    const std::vector<Written>& parts = game.parts();
    return std::visit(
        Overloaded{[&](Written::Number number) { return draftOfNumber(number.value); },
                   [&](Written::Nimber nimber) { return draftOfNimber(nimber.heap); },
                   [&](Written::UpSum ups) { return draftOfUpSum(ups.terms); },
                   [&](Written::Braces braces) { return draftOfBraces(parts, braces.leftCount); },
                   [&](Written::Sum /*sum*/) { return draftOfSum(parts); },
                   [&](Written::Negative /*negative*/) { return negativeOf(termOf(parts[0])); },
                   [&](Written::Multiple copies) { return draftOfMultiple(copies.times, parts[0]); },
                   [&](const Written::Source& /*source*/) { return copyOf(termOf(game)); },
                   [&](const Written::Computed& /*computed*/) { return copyOf(termOf(game)); }},
        game.shape());
  }

  /// The format has no line that only gives a game a second name.
  static StatedGame plusZero(StatedTerm term) { return {Kind::Sum, {{term}, {std::int64_t{0}}}}; }

  /// Gives a definition of the same game, which still shows if it is unchecked.
  Draft copyOf(StatedTerm term) {
    const auto* index = std::get_if<std::size_t>(&term);
    if (index == nullptr) return std::get<std::int64_t>(term);
    return uncheckedTerms_.contains(term) ? plusZero(term) : result_.games.definitions[*index];
  }

  Draft negativeOf(StatedTerm term) {
    const bool isUp = result_.textOf(term) == "up" && !authorsNames_.contains("up");
    return StatedGame{Kind::Negative, {{}, {term}}, isUp ? "down" : ""};
  }

  /// The number m/2^k, with m odd, is {(m-1)/2^k | (m+1)/2^k}.
  Draft draftOfNumber(Dyadic number) {
    if (number.isInteger()) return number.numerator();
    const auto neighbour = [&](int step) {
      const Dyadic next = Dyadic::fraction(Dyadic::Wide{number.numerator()} + step, number.exponent());
      const auto known = numbers_.find(next);
      return known != numbers_.end() ? known->second : numbers_[next] = define(draftOfNumber(next));
    };
    return StatedGame{Kind::Braces, {{neighbour(-1)}, {neighbour(1)}}};
  }

  Draft draftOfNimber(std::int64_t heap) {
    const auto draftOfHeap = [&](std::int64_t size) -> Draft {
      if (size == 0) return std::int64_t{0};
      const std::vector smaller(nimbers_.begin(), nimbers_.begin() + size);
      return StatedGame{Kind::Braces, {smaller, smaller}, size == 1 ? "star" : fmt::format("star{}", size)};
    };
    while (std::ssize(nimbers_) < heap) nimbers_.push_back(define(draftOfHeap(std::ssize(nimbers_))));
    return draftOfHeap(heap);
  }

  Draft draftOfUpSum(std::int64_t terms) {
    store_.budget().tick(kStepsPerCopy *
                         std::min<std::uint64_t>(std::max<std::int64_t>(terms - 1, 0), INT32_MAX));
    Draft sum = std::int64_t{0};
    for (std::int64_t term = 1; term <= terms; ++term) {
      const StatedTerm before = define(std::move(sum));
      sum = StatedGame{Kind::Braces, {{before}, {define(draftOfNimber(1))}}, term == 1 ? "up" : ""};
    }
    return sum;
  }

  Draft draftOfBraces(const std::vector<Written>& options, std::size_t leftCount) {
    StatedGame braces;
    for (const Written& option : options)
      braces.terms[braces.terms.left.size() < leftCount ? Player::Left : Player::Right].push_back(
          termOf(option));
    return braces;
  }

  Draft draftOfSum(const std::vector<Written>& terms) {
    StatedTerm total = termOf(terms.at(0));
    Draft sum = copyOf(total);
    for (std::size_t index = 1; index < terms.size(); ++index) {
      if (index > 1) total = define(std::move(sum));
      const Written& term = terms[index];
      const auto* negative = term.as<Written::Negative>();
      const bool isSubtracted = negative != nullptr && negative->isSubtracted;
      sum = StatedGame{isSubtracted ? Kind::Difference : Kind::Sum,
                       {{total}, {termOf(isSubtracted ? term.parts()[0] : term)}}};
    }
    return sum;
  }

  /// The copies are added one at a time, since the proofs of those sums then share nearly all their
  /// positions.
  Draft draftOfMultiple(std::int64_t times, const Written& game) {
    if (times == 0) return std::int64_t{0};
    const StatedTerm term = termOf(game);
    // The product of two integers is only a way to write an integer.
    std::int64_t product = 0;
    const auto* integer = std::get_if<std::int64_t>(&term);
    if (integer != nullptr && !__builtin_mul_overflow(times, *integer, &product)) return product;
    store_.budget().tick(kStepsPerCopy * std::min<std::uint64_t>(std::abs(times), INT32_MAX));
    Draft sum = copyOf(term);
    for (std::int64_t copies = 1; copies < std::abs(times); ++copies)
      sum = StatedGame{Kind::Sum, {{copies == 1 ? term : define(std::move(sum))}, {term}}};
    return times < 0 ? negativeOf(define(std::move(sum))) : sum;
  }

  Draft draftOfValue(GameId game) {
    if (const NumberUpStar* value = store_.numberUpStar(game)) {
      if (value->isNumber()) return draftOfNumber(value->number);
      if (value->number == 0 && value->ups == 0) return draftOfNimber(value->star);
      if (*value == NumberUpStar{0, 1, 0}) return draftOfUpSum(1);
    }
    const Budget::Level level(store_.budget());
    StatedGame braces;
    for (const Player player : kPlayers) {
      for (const GameId option : store_.sortedOptions(game, player)) {
        const auto known = values_.find(option);
        braces.terms[player].push_back(
            known != values_.end() ? known->second : values_[option] = define(draftOfValue(option)));
      }
    }
    return braces;
  }

  GameStore& store_;
  StatementOfGames result_;
  std::set<std::string> authorsNames_;
  std::set<std::string> usedNames_;
  std::set<StatedTerm> uncheckedTerms_;
  int unnamed_ = 0;
  std::map<std::string, StatedTerm> termOfBody_;
  std::map<const void*, StatedTerm> terms_;
  std::map<Dyadic, StatedTerm> numbers_;
  std::vector<StatedTerm> nimbers_;
  std::map<GameId, StatedTerm> values_;
};

}  // namespace

std::string StatementOfGames::textOf(StatedTerm term) const {
  const auto* index = std::get_if<std::size_t>(&term);
  return index != nullptr ? games.definitions[*index].name : integerInProof(std::get<std::int64_t>(term));
}

StatementOfGames stateGames(GameStore& store, const WrittenGame& left, const WrittenGame& right) {
  return StatementWriter(store).write(left, right);
}

}  // namespace konane
