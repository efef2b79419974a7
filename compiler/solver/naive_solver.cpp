#include "compiler/solver/naive_solver.hpp"

#include <unordered_map>

#include "compiler/rules/moves.hpp"
#include "layout/board/board_text.hpp"

namespace konane {
namespace {

Game valueOf(GameStore& store, const Board& board, std::unordered_map<std::string, Game>& known) {
  const std::string key = boardLine(board);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const Budget::Level level(store.budget());
  Form form;
  for (const Player player : kPlayers) {
    for (const Move move : legalMoves(board, player == Player::Left ? Content::Black : Content::White)) {
      Board next = board;
      playMove(next, move);
      form[player].push_back(valueOf(store, next, known));
    }
  }
  return known[key] = store.make(std::move(form));
}

}  // namespace

Game solveNaively(GameStore& store, const Board& board) {
  std::unordered_map<std::string, Game> known;
  return valueOf(store, board, known);
}

}  // namespace konane
