#include <fmt/core.h>

#include "compiler/cli/commands.hpp"
#include "compiler/fibnim/fibnim.hpp"
#include "layout/base/text.hpp"

namespace konane {
namespace {

using TailVerdict = FibNimAnalysis::Verdict;

std::string reasonFor(const FibNimAnalysis& analysis, const FibNimAnalysis::Tail& tail) {
  switch (tail.verdict) {
    case TailVerdict::WinsOutright: return "wins: it takes the last token";
    case TailVerdict::Wins:
      return fmt::format("wins: twice that is less than the next term, {}", tail.nextTerm);
    case TailVerdict::LetsOpponentTakeNext:
      return fmt::format("loses: the opponent may then take the next term, {}", tail.nextTerm);
    default: return fmt::format("is not legal: at most {} may be taken", analysis.mostTokens);
  }
}

std::string nimberText(std::int64_t nimber) {
  return nimber == 0 ? "0" : nimber == 1 ? "*" : fmt::format("*{}", nimber);
}

std::string textOf(const FibNimAnalysis& analysis) {
  std::string text;
  const auto line = [&](const char* key, const std::string& value) {
    text += fmt::format("{:<15} {}\n", key, value);
  };
  const bool wins = !analysis.winningMoves.empty();
  line("Zeckendorf", analysis.pile + " = " +
                         (analysis.zeckendorf.empty() ? "the empty sum" : join(analysis.zeckendorf, " + ")));
  line("winner", wins                      ? "the player to move"
                 : analysis.chance.empty() ? "the other player: there is no legal move"
                                           : "the other player");
  line("Schwenk's move", wins ? analysis.winningMoves.front() : "none");
  line("winning moves", wins ? join(analysis.winningMoves, ", ") : "none");
  for (const auto& tail : analysis.tails) line("tail", tail.tokens + " " + reasonFor(analysis, tail));
  if (!analysis.chance.empty()) line("chance", analysis.chance + " that a random legal move wins");
  if (analysis.nimber) line("nimber", nimberText(*analysis.nimber));
  return text;
}

std::string jsonOf(const FibNimAnalysis& analysis) {
  const bool wins = !analysis.winningMoves.empty();
  const auto orNull = [](bool known, const std::string& text) {
    return known ? JsonObject::Value(text) : nullptr;
  };
  JsonObject::Nested tails;
  for (const auto& tail : analysis.tails) {
    const bool tailWins = tail.verdict == TailVerdict::Wins || tail.verdict == TailVerdict::WinsOutright;
    tails.objects.push_back(JsonObject()
                                .add("tokens", tail.tokens)
                                .add("wins", tailWins)
                                .add("reason", reasonFor(analysis, tail)));
  }
  JsonObject object;
  object.add("pile", analysis.pile)
      .add("most_tokens", analysis.mostTokens)
      .add("zeckendorf", analysis.zeckendorf);
  object.add("outcome", std::string(wins ? "N" : "P"))
      .add("schwenk_move", orNull(wins, wins ? analysis.winningMoves.front() : ""));
  object.add("winning_moves", analysis.winningMoves)
      .add("tails", tails)
      .add("chance", orNull(!analysis.chance.empty(), analysis.chance));
  return object
      .add("nimber", orNull(analysis.nimber.has_value(), std::to_string(analysis.nimber.value_or(0))))
      .line();
}

}  // namespace

Status fibNimCommand(const Arguments& arguments) {
  if (arguments.operands.size() != 1)
    throw Error(ErrorKind::BadInput, "give one pile, as in 'konane fibnim 17'");
  const FibNimAnalysis analysis = analyseFibNim(arguments.operands[0], arguments.last);
  Report{arguments.json ? jsonOf(analysis) : textOf(analysis), ""}.print();
  return Status::Ok;
}

}  // namespace konane
