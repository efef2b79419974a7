#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "compiler/notation/printer.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {
namespace {

constexpr int kSecondsAllowed = 12;
// Nothing has been tuned on the games of this seed.
constexpr std::uint64_t kSeedOfUnseenGames = 3737;
constexpr std::array kFlags{"", "--strategy crossbar", "--strategy compact", "--checkerboard"};

/// One run of `compile`. It has stones only if it has ended with a verified board.
struct Compilation {
  std::optional<std::int64_t> stones;
  double seconds = 0;

  [[nodiscard]] bool isSlow() const { return seconds >= kSecondsAllowed; }
};

Compilation compile(const Shell& shell, const std::string& game, const char* flags) {
  shell.write("game", game);
  const Outcome outcome = shell.run(
      fmt::format("timeout {} konane compile --json -e \"$(cat game)\" {}", kSecondsAllowed, flags));
  if (outcome.status != 0) return {std::nullopt, outcome.seconds};
  return {nlohmann::json::parse(outcome.out).at("stones"), outcome.seconds};
}

template <typename Number>
Number medianOf(std::vector<Number> numbers) {
  std::ranges::sort(numbers);
  return numbers.empty() ? 0 : numbers[numbers.size() / 2];
}

/// For several games, this has the medians and the longest time of those that have a board, and counts the
/// rest.
std::string cellOf(const std::vector<Compilation>& runs) {
  std::vector<std::int64_t> stones;
  std::vector<double> seconds;
  for (const Compilation& run : runs) {
    if (!run.stones) continue;
    stones.push_back(*run.stones);
    seconds.push_back(run.seconds);
  }
  const auto slow =
      std::ranges::count_if(runs, [](const Compilation& run) { return !run.stones && run.isSlow(); });
  const auto refused = std::ssize(runs) - std::ssize(stones) - slow;
  if (runs.size() == 1 && stones.empty()) return slow > 0 ? "slow" : "refused";
  std::string cell = fmt::format("{}; {:.1f}", medianOf(stones), medianOf(seconds));
  if (stones.size() > 1) cell += fmt::format("; {:.1f}", std::ranges::max(seconds));
  if (slow > 0) cell += fmt::format("; {} slow", slow);
  if (refused > 0) cell += fmt::format("; {} refused", refused);
  return cell;
}

/// The crossbar and the checkerboard are often slow, so they get only one game in so many.
void printTable(const std::vector<NamedGames>& rows, std::size_t oneIn) {
  const Shell shell;
  fmt::print("| games | no flag | `crossbar` | `compact` | `--checkerboard` |\n|---|--:|--:|--:|--:|\n");
  for (const auto& [name, games] : rows) {
    fmt::print("| {} |", name);
    for (const char* flags : kFlags) {
      std::vector<Compilation> runs;
      const std::size_t stride = flags == kFlags[1] || flags == kFlags[3] ? oneIn : 1;
      for (std::size_t index = 0; index < games.size(); index += stride)
        runs.push_back(compile(shell, games[index], flags));
      fmt::print(" {} |", cellOf(runs));
      std::fflush(stdout);
    }
    fmt::print("\n");
  }
}

}  // namespace

void printChoiceRows() {
  std::vector<NamedGames> rows;
  for (const char* game : {"*12", "*50", "{200|{0|-200}}+*2", "{1000|{0|-1000}}+*2", "Domineering(4,6)",
                           R"(Amazons("x...|o..."))"})
    rows.push_back({code(game), {game}});
  Budget budget;
  GameStore store(budget);
  rows.push_back({"15 games of day 4"});
  for (const GameId game : randomWideGames(store, 15, kSeedOfUnseenGames + 1))
    rows.back().games.push_back(printGame(store, game));
  printTable(rows, 1);
}

void printUnseenRows() { printTable(mixedGames(kSeedOfUnseenGames), 5); }

}  // namespace konane
