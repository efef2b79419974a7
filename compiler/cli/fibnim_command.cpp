#include <fmt/format.h>

#include "base/text.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/json.hpp"
#include "compiler/cli/options.hpp"

namespace konane {
namespace {

using TailResult = FibNimAnalysis::Result;

std::string reasonFor(const FibNimAnalysis& analysis, const FibNimAnalysis::Tail& tail) {
  switch (tail.result) {
    case TailResult::WinsOutright: return "wins: it takes the last token";
    case TailResult::Wins:
      return fmt::format("wins: twice that is less than the next term, {}", tail.nextTerm);
    case TailResult::LetsOpponentTakeNext:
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
  const auto orNull = [](bool known, const std::string& text) { return known ? Json(text) : Json(); };
  Json tails = Json::array();
  for (const auto& tail : analysis.tails) {
    const bool tailWins = tail.result == TailResult::Wins || tail.result == TailResult::WinsOutright;
    tails.push_back({{"tokens", tail.tokens}, {"wins", tailWins}, {"reason", reasonFor(analysis, tail)}});
  }
  return jsonLine(
      {{"pile", analysis.pile},
       {"most_tokens", analysis.mostTokens},
       {"zeckendorf", analysis.zeckendorf},
       {"outcome", wins ? "N" : "P"},
       {"schwenk_move", orNull(wins, wins ? analysis.winningMoves.front() : "")},
       {"winning_moves", analysis.winningMoves},
       {"tails", tails},
       {"chance", orNull(!analysis.chance.empty(), analysis.chance)},
       {"nimber", orNull(analysis.nimber.has_value(), std::to_string(analysis.nimber.value_or(0)))}});
}

struct FibNimOptions : Options {
  std::optional<std::string> last;
};

Status fibNim(const Operands& piles, const FibNimOptions& options) {
  if (piles.size() != 1) refuse("give one pile, as in 'konane fibnim 17'");
  const FibNimAnalysis analysis = Session(options.limits).analyseFibNim(piles[0], options.last);
  print(options.json ? jsonOf(analysis) : textOf(analysis));
  return Status::Ok;
}

}  // namespace

Command fibNimCommand() {
  const auto options = std::make_shared<FibNimOptions>();
  Command command{.name = "fibnim",
                  .summary = "Every winning move of a pile of Fibonacci Nim",
                  .examples = {"fibnim 17", "fibnim 100 --last 3 --json"},
                  .operandName = "PILE",
                  .operandHelp = "The number of tokens",
                  .operandsAreGames = true,
                  .run = [options](const Operands& piles) { return fibNim(piles, *options); }};
  command.add({"--last", "K", "The size of the last move; without it, this is the opening",
               [options](const std::string& tokens) { options->last = tokens; }});
  command.add(switchFlag("--json", "Print one JSON object", options->json));
  addTimeAndMemoryFlags(command, *options);
  return command;
}

}  // namespace konane
