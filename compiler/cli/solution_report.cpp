#include "compiler/cli/solution_report.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/players.hpp"

namespace konane {
namespace {

std::string whatFollows(const WinningStrategy& strategy, std::size_t index) {
  const WinningStrategy::Position& position = strategy.positions[index];
  if (position.isCut) return "and so on";
  return position.lines.empty() ? fmt::format("and {} has no move", playerName(opponent(strategy.winner)))
                                : "which leaves " + position.name;
}

/// If the mover loses whatever he does, the strategy already answers each of his moves.
Move replyTo(Session& session, Board board, const SolvedMove& losing, const WinningStrategy& strategy) {
  for (const WinningStrategy::Line& line : strategy.positions[0].lines) {
    if (!strategy.opening && line.reply == losing.move) return line.answer;
  }
  board.play(losing.move);
  return session.winningStrategy(board, opponent(losing.player), 0).opening.value();
}

}  // namespace

Solution solutionOf(Session& session, const Board& board, const SolvedBoard& solved, std::optional<int> depth,
                    Report& report) {
  Solution solution{std::vector<std::optional<Move>>(solved.moves.size()), {}};
  const auto isDecided = [](const SolvedMove& move) { return move.wins.has_value(); };
  if (depth == 0 || !solved.outcome || !std::ranges::all_of(solved.moves, isDecided)) return solution;
  const auto limit = limitReachedBy([&] {
    for (const Player first : kPlayers) {
      const WinningStrategy& strategy =
          solution.strategies.emplace_back(session.winningStrategy(board, first, depth));
      for (std::size_t index = 0; index < solved.moves.size(); ++index) {
        const SolvedMove& move = solved.moves[index];
        if (move.player == first && move.wins == false)
          solution.replies[index] = replyTo(session, board, move, strategy);
      }
    }
  });
  if (limit) report.notes.push_back("some replies or strategies are left out, since " + messageOf(*limit));
  if (limit && depth) report.raise(*limit);
  return solution;
}

std::string strategyText(const WinningStrategy& strategy) {
  const std::vector<WinningStrategy::Position>& positions = strategy.positions;
  std::string text =
      fmt::format("If {} starts, {} wins", playerName(strategy.first), playerName(strategy.winner));
  if (strategy.opening) {
    text += fmt::format(" by {}, {}.\n", moveName(*strategy.opening), whatFollows(strategy, 0));
  } else {
    text += positions[0].isCut ? ".\n"
            : positions[0].lines.empty()
                ? fmt::format(", since {} has no move.\n", playerName(strategy.first))
                : ". The board is A.\n";
  }
  for (const WinningStrategy::Position& position : positions) {
    for (const WinningStrategy::Line& line : position.lines) {
      text += fmt::format("  {:<2} if {} then {}, {}\n", &line == position.lines.data() ? position.name : "",
                          moveName(line.reply), moveName(line.answer), whatFollows(strategy, line.next));
    }
  }
  if (const auto depth = strategy.cutDepth())
    text += fmt::format("  This is cut at depth {}; --depth {} shows more.\n", *depth, *depth + 1);
  return text;
}

Json strategyJson(const WinningStrategy& strategy) {
  Json positions = Json::array();
  for (const WinningStrategy::Position& position : strategy.positions) {
    Json lines = Json::array();
    for (const auto& [reply, answer, next] : position.lines)
      lines.push_back({{"reply", moveName(reply)}, {"answer", moveName(answer)}, {"next", next}});
    positions.push_back(
        {{"board", boardLine(position.board)}, {"cut", position.isCut}, {"lines", std::move(lines)}});
  }
  return {{"first", playerLetter(strategy.first)},
          {"winner", playerLetter(strategy.winner)},
          {"opening", strategy.opening ? Json(moveName(*strategy.opening)) : Json()},
          {"positions", std::move(positions)}};
}

}  // namespace konane
