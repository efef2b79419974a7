#include "compiler/verify/proof_text.hpp"

#include <fmt/format.h>

#include <istream>

#include "base/text.hpp"
#include "compiler/checker/check.hpp"
#include "compiler/game/relations.hpp"

namespace konane {
namespace {

constexpr std::size_t kBytesOfPiece = 1 << 20;

// The steps from the written games to their canonical forms may take a second or two. Those for *100+*99 fit.
constexpr std::uint64_t kStepsForWrittenGames = 150'000'000;

// Finding and keeping one line of them takes as long as so many steps.
constexpr int kStepsPerLine = 200;

std::string textOf(const Statement& statement, const StatementOfGames& games) {
  std::string text = "konane-proof 2\n";
  const Board* board = statement.board;
  // The checker's board has at least one cell, which changes no value.
  if (board != nullptr) text += fmt::format("board {}\n", boundsOf(*board).empty() ? "." : boardLine(*board));
  if (statement.edgeFree) text += "edge-free\n";
  text += games.lines;
  return text += fmt::format("claim {} {} {}\n", board != nullptr ? "board" : games.textOf(games.games.left),
                             relationSign(statement.relation), games.textOf(games.games.right));
}

/// Gives a game that has only the value of the written one. A number or a nimber is no more than its value.
WrittenGame asValue(GameStore& store, GameId value, const std::optional<WrittenGame>& written) {
  std::string text;
  if (written) {
    const auto* source = written->as<WrittenGame::Source>();
    const WrittenGame& game = source != nullptr ? written->parts()[0] : *written;
    if (game.as<WrittenGame::Number>() != nullptr || game.as<WrittenGame::Nimber>() != nullptr)
      return *written;
    text = source != nullptr ? source->text : "a game that was built from others";
  }
  return WrittenGame(WrittenGame::Computed{{store, value}, text});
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

ProofText::ProofText(GameStore& store, const Statement& statement, const Simplifier& simplify) {
  const auto state = [&](const WrittenGame& left, const WrittenGame& right) {
    games_ = stateGames(store, left, right);
    Steps steps;
    names_ = simplify(store.budget(), games_.games, [&](std::string_view line) {
      store.budget().tick(kStepsPerLine);
      steps.add(line);
    });
    append(std::move(steps));
    return true;
  };
  const WrittenGame left = asValue(store, statement.left, statement.writtenLeft);
  const WrittenGame right = asValue(store, statement.right, statement.writtenRight);
  const auto stateAsWritten = [&] {
    return state(statement.writtenLeft.value_or(left), statement.writtenRight.value_or(right));
  };
  const bool isWritten = statement.writtenLeft || statement.writtenRight;
  if (!isWritten || !withinSteps(store.budget(), kStepsForWrittenGames, stateAsWritten)) state(left, right);
}

void ProofText::append(Steps&& steps) { std::ranges::move(steps.pieces_, std::back_inserter(pieces_)); }

bool ProofText::proves(GameStore& store, const Statement& statement) {
  pieces_[0] = textOf(statement, games_);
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
