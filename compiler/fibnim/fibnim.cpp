// Write the pile as a sum of Fibonacci numbers of which no two are adjacent. A tail is the sum of the
// smallest few terms. Allen and Ponomarenko prove that the winning moves are exactly the legal tails that do
// not let the opponent take the next term, so no search is needed. Nimbers have no such formula, and are
// computed from the definition.
#include "compiler/fibnim/fibnim.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>

#include "base/text.hpp"

namespace konane {
namespace {

using Big =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using Result = FibNimAnalysis::Result;

constexpr std::size_t kMaxDigits = 5000;  // The tails of a pile print as the square of its length.

// Trying this many moves takes as long as one step of search.
constexpr int kMovesPerStep = 500;

Big readCount(std::string_view text, const char* what) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
    refuse(fmt::format("the {} must be a whole number of tokens, not '{}'", what, text));
  }
  if (text.size() > kMaxDigits)
    throw Error(LimitKind::Size, fmt::format("the {} has more than {}", what, counted(kMaxDigits, "digit")));
  // Boost would read a leading zero as octal.
  return Big(std::string(text.substr(std::min(text.find_first_not_of('0'), text.size() - 1))));
}

template <typename Count>
Count mostTokens(const Count& pile, const std::optional<Count>& last) {
  if (pile < 0) refuse("a pile cannot be negative");
  if (last && *last < 1) refuse("the last move took at least 1 token");
  if (last) return *last > pile / 2 ? pile : Count(2 * *last);
  return pile > 0 ? Count(pile - 1) : pile;
}

std::vector<Big> zeckendorfTerms(Big pile) {
  Big term = 1;
  Big next = 2;
  while (next <= pile) next += std::exchange(term, next);
  std::vector<Big> terms;
  for (; pile > 0; next = std::exchange(term, next - term)) {
    if (term > pile) continue;
    terms.push_back(term);
    pile -= term;
  }
  return terms;
}

}  // namespace

std::int64_t fibNimNimber(std::int64_t pile, std::optional<std::int64_t> last, Budget& budget) {
  const std::int64_t most = mostTokens(pile, last);
  if (pile > kLargestNimberPile) {
    throw Error(LimitKind::Size,
                "the nimber is computed for piles of up to " + counted(kLargestNimberPile, "token"));
  }
  // A pile's nimber grows with the most that may be taken, so it is kept as the limits at which it steps up.
  // Each pile is asked about with ever larger limits, so one cursor into that list is enough.
  std::vector<std::vector<int>> stepsUp(pile + 1);
  std::vector<int> nimberNow(pile + 1);
  std::vector<int> nextStep(pile + 1, INT_MAX);
  for (int tokens = 1; tokens <= pile; ++tokens) {
    budget.tick(tokens / kMovesPerStep);
    std::vector<bool> reached(tokens + 2);
    std::vector<int>& steps = stepsUp[tokens];
    for (int taken = 1; taken <= tokens; ++taken) {
      const int left = tokens - taken;
      while (nextStep[left] <= 2 * taken) {
        nextStep[left] =
            ++nimberNow[left] < std::ssize(stepsUp[left]) ? stepsUp[left][nimberNow[left]] : INT_MAX;
      }
      if (reached[nimberNow[left]]) continue;
      reached[nimberNow[left]] = true;
      while (reached[steps.size()]) steps.push_back(taken);
    }
    nextStep[tokens] = steps.front();
  }
  return std::ranges::upper_bound(stepsUp[pile], most) - stepsUp[pile].begin();
}

FibNimAnalysis analyseFibNim(const std::string& pileText, const std::optional<std::string>& lastText,
                             Budget& budget) {
  const Big pile = readCount(trim(pileText), "pile");
  const auto last = lastText ? std::optional(readCount(trim(*lastText), "last move")) : std::nullopt;
  const Big most = mostTokens(pile, last);
  const std::vector<Big> terms = zeckendorfTerms(pile);
  FibNimAnalysis analysis{pile.str(), most.str(), {}, {}, {}, {}, {}};
  for (const Big& term : terms) analysis.zeckendorf.push_back(term.str());
  Big tail = 0;
  for (std::size_t index = terms.size(); index-- > 0;) {
    budget.check();
    tail += terms[index];
    Result result = index == 0 ? Result::WinsOutright : Result::Wins;
    if (index > 0 && 2 * tail >= terms[index - 1]) result = Result::LetsOpponentTakeNext;
    if (tail > most) result = Result::TooMany;
    analysis.tails.push_back({tail.str(), index == 0 ? "" : analysis.zeckendorf[index - 1], result});
    if (result == Result::Wins || result == Result::WinsOutright)
      analysis.winningMoves.push_back(analysis.tails.back().tokens);
  }
  if (most > 0) {
    const Big wins = analysis.winningMoves.size();
    const Big common = gcd(wins, most);
    analysis.chance = (wins / common).str() + (most == common ? "" : "/" + (most / common).str());
  }
  if (pile <= kLargestNimberPile) {
    const auto capped = [&](const Big& count) {
      return std::min(count, pile + 1).convert_to<std::int64_t>();
    };
    analysis.nimber = fibNimNimber(capped(pile), last ? std::optional(capped(*last)) : std::nullopt, budget);
  }
  return analysis;
}

}  // namespace konane
