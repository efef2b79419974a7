#include "tests/support/naive_solver.hpp"

#include <unordered_map>

#include "layout/board/board_text.hpp"

namespace konane {
namespace {

GameId valueOf(GameStore& store, const Board& board, std::unordered_map<std::string, GameId>& known) {
  const std::string key = boardLine(board);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const Budget::Level level(store.budget());
  Form form;
  for (const Player player : kPlayers) {
    for (const Move move : board.moves(player)) {
      Board next = board;
      next.play(move);
      form[player].push_back(valueOf(store, next, known));
    }
  }
  return known[key] = store.make(std::move(form));
}

}  // namespace

GameId solveNaively(GameStore& store, const Board& board) {
  std::unordered_map<std::string, GameId> known;
  return valueOf(store, board, known);
}

}  // namespace konane
