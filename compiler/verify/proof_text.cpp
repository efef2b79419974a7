#include "compiler/verify/proof_text.hpp"

#include <fmt/format.h>

#include <istream>
#include <map>

#include "base/text.hpp"
#include "compiler/checker/check.hpp"
#include "compiler/game/game_graph.hpp"
#include "compiler/game/relations.hpp"
#include "compiler/prover/prover.hpp"

namespace konane {
namespace {

constexpr std::size_t kBytesOfPiece = 1 << 20;

std::string textOf(GameStore& store, const Statement& statement) {
  std::string text = "konane-proof 1\n";
  const Board* board = statement.board;
  // The checker's board has at least one cell, which changes no value.
  if (board != nullptr) text += fmt::format("board {}\n", boundsOf(*board).empty() ? "." : boardLine(*board));
  if (statement.edgeFree) text += "edge-free\n";

  std::map<GameId, std::size_t> numbers;
  const auto nameOfGame = [&](GameId game) {
    return store.isInteger(game) ? integerInProof(store.stop(game, Player::Left))
                                 : fmt::format("g{}", numbers.at(game));
  };
  for (const GameId position : positionsOf(store, {statement.left, statement.right})) {
    numbers.emplace(position, numbers.size() + 1);
    text += "game " + nameOfGame(position);
    for (const Player player : kPlayers) {
      text += player == Player::Left ? " =" : " |";
      for (const GameId option : store.sortedOptions(position, player)) (text += ' ') += nameOfGame(option);
    }
    text += '\n';
  }
  return text += fmt::format("claim {} {} {}\n", board != nullptr ? "board" : nameOfGame(statement.left),
                             relationSign(statement.relation), nameOfGame(statement.right));
}

/// Reads pieces of text where they lie, as one stream.
class PieceReader : public std::streambuf {
 public:
  explicit PieceReader(std::deque<std::string>& pieces) : pieces_(pieces) {}

 private:
  int_type underflow() override {
    if (next_ == pieces_.size()) return traits_type::eof();
    std::string& piece = pieces_[next_++];
    setg(piece.data(), piece.data(), piece.data() + piece.size());
    return traits_type::to_int_type(piece.front());
  }

  std::deque<std::string>& pieces_;
  std::size_t next_ = 0;
};

}  // namespace

void Steps::add(std::string_view line) {
  // The checker must find the same lines, and the same first word in each, as are read here.
  ensure(!line.empty() && line[0] != ' ' && line.find('\n') == std::string::npos,
         "the prover writes whole lines");
  if ((bytes_ += line.size() + 1) > mostMegabytes_ << 20)
    throw Error(LimitKind::Size,
                fmt::format("the proof is too large to write: one player's half would take more than {} MB",
                            mostMegabytes_));
  if (pieces_.empty()) pieces_.emplace_back();
  if (pieces_.back().size() + line.size() >= kBytesOfPiece && !pieces_.back().empty())
    pieces_.emplace_back().reserve(kBytesOfPiece);
  (pieces_.back() += line) += '\n';

  const std::string_view kind = line.substr(0, line.find(' '));
  const std::string_view rest = trim(line.substr(kind.size()));
  if (kind == "prover") prover_ = rest == "L" ? Player::Left : Player::Right;
  if (prover_ && kind == "first") conclusion_ = {*prover_, std::string(rest)};
  if (prover_ && kind == "second") conclusion_ = {*prover_, std::nullopt};
}

void ProofText::append(Steps&& steps) { std::ranges::move(steps.pieces_, std::back_inserter(pieces_)); }

bool ProofText::proves(GameStore& store, const Statement& statement) {
  pieces_[0] = textOf(store, statement);
  PieceReader reader(pieces_);
  std::istream proof(&reader);
  std::ostream unread(nullptr);
  return konane_check::check(proof, unread, [&] { store.budget().tick(); }) == 0;
}

std::string ProofText::take() && {
  std::size_t bytes = 0;
  for (const std::string& piece : pieces_) bytes += piece.size();
  std::string text;
  text.reserve(bytes);
  for (; !pieces_.empty(); pieces_.pop_front()) text += pieces_.front();
  return text;
}

}  // namespace konane
