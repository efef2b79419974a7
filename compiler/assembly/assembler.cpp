// The constructions give each option a turning point, so that one proof serves every game. Most options need
// none. A stone with two neighbours gives each player two lanes, and an option that is not >= 0 can be placed
// on any stop of Left's lane, since the backward capture there does it no harm. The assembler places a piece
// for each option. If stopping on some other cell would be better for a player than her real options, it adds
// a guard, which captures her there. The pieces are the atlas's boards of the options, or are assembled in
// the same way. It may fail, and it proves nothing.
#include "compiler/assembly/assembler.hpp"

#include <map>

#include "base/errors.hpp"
#include "compiler/assembly/searches.hpp"
#include "compiler/game/families.hpp"
#include "compiler/game/game_graph.hpp"

namespace konane {
namespace {

// An older game, or one with more positions, has more pieces than a few seconds could pay for.
constexpr std::int64_t kOldestGoal = 10;
constexpr std::size_t kMostPositionsOfGoal = 60;
// These count the positions played, of which four million take about a second. The whole board gets most of
// the work, since a game needs some ten pieces.
constexpr std::uint64_t kWorkOnBoard = 1'400'000;
constexpr std::uint64_t kWorkOnPiece = 160'000;
// A value of day 2 occurs in many places, so it is assembled in further shapes even if the atlas has a board.
constexpr std::int64_t kLastDayOfVariety = 2;
// The smallest piece may not fit. So many are kept, of up to so many more stones.
constexpr int kSparePieces = 3;
// Each guard tries every punishment, so only so many of the smallest are kept. With half as many, hot games
// fail more often.
constexpr std::size_t kMostPunishments = 16;
// A lattice for more moves has too large a tree.
constexpr int kStrongestDoubleGuard = 2;

void sortBySize(Pieces& pieces) { std::ranges::stable_sort(pieces, {}, &Pattern::size); }

/// A piece is tried both ways round, so its mirror image adds nothing.
void addIfNew(Pieces& pieces, const Pattern& piece) {
  Pattern image = piece;
  for (PlacedStone& stone : image) stone.cell.x = -stone.cell.x;
  const auto isSame = [&](const Pattern& old) {
    return old == piece || std::ranges::is_permutation(old, image);
  };
  if (std::ranges::none_of(pieces, isSame)) pieces.push_back(piece);
}

/// Says how far the piece reaches toward the stop before it, on its better side and on the other. In the
/// middle of a lane it says the same of the next stop.
std::array<int, 4> overhangOf(const Pattern& piece, Environment environment) {
  std::array<int, 4> rows{};
  for (const auto& [cell, colour] : piece) {
    if (cell.y > 0 && environment != Environment::MidLane) continue;
    int& most = rows[(cell.x > 0 ? 1 : 0) + (cell.y > 0 ? 2 : 0)];
    most = std::max(most, std::min(std::abs(cell.y), 2));
  }
  return rows[0] > rows[1] ? std::array{rows[1], rows[0], rows[3], rows[2]} : rows;
}

/// Keeps the smallest pieces, and those that leave room where no smaller one does.
Pieces mostUseful(Pieces pieces, Environment environment) {
  sortBySize(pieces);
  Pieces chosen;
  for (const Pattern& piece : pieces) {
    const auto isAsRoomy = [&](const Pattern& old) {
      return std::ranges::equal(overhangOf(old, environment), overhangOf(piece, environment),
                                std::less_equal());
    };
    if (std::ssize(chosen) < kSparePieces || std::ranges::none_of(chosen, isAsRoomy)) chosen.push_back(piece);
  }
  return chosen;
}

class Assembler {
 public:
  Assembler(GameStore& store, const Atlas& atlas, const AssemblyRequest& request)
      : store_(store), atlas_(atlas), checkerboard_(request.checkerboard), random_(request.seed) {}

  std::optional<Assembled> boardOf(GameId game, Environment environment, int toBeat, int attempts) {
    std::vector<Draft> found;
    for (; attempts > 0 && found.empty(); --attempts) {
      // If a piece is missing, those that it is made of may have unlucky shapes.
      if (std::ranges::any_of(pieces_, [](const auto& known) { return known.second.empty(); }))
        pieces_.clear();
      found = assembled(game, environment, coresFor(environment), kWorkOnBoard, toBeat);
    }
    if (found.empty()) return std::nullopt;
    StopRater rater(store_, game);
    PatternEvaluator& evaluator = evaluatorFor(environment);
    evaluator.load(shrunk(evaluator, rater, found[0].pattern, random_));
    return annotated(evaluator, rater, found[0]);
  }

 private:
  PatternEvaluator& evaluatorFor(Environment environment) {
    return evaluators_.try_emplace(environment, store_, environment, checkerboard_).first->second;
  }

  std::vector<Draft> assembled(GameId game, Environment environment, const std::vector<Pattern>& cores,
                               std::uint64_t work, int toBeat) {
    StopRater rater(store_, game);
    PerPlayer<LanePieces> lanePieces;
    for (const Player player : kPlayers) {
      const auto forLeft = [&](GameId value) {
        return player == Player::Left ? value : store_.negate(value);
      };
      LanePieces& own = lanePieces[player];
      for (const GameId option : rater.options(player)) {
        if (endsLane(forLeft(option))) own.endsOnly |= 1U << own.options.size();
        if (own.options.emplace_back(piecesOf(forLeft(option))).empty()) return {};
      }
      // Guards are made of positive integers, which need none themselves.
      if (!store_.isInteger(game) || !endsLane(game)) addGuards(own, forLeft(game));
    }
    return searchWithRestarts({evaluatorFor(environment), rater, lanePieces, random_}, cores, work, toBeat);
  }

  /// In the middle of a lane, Right can capture backward to 0, which spoils a piece that is >= 0.
  bool endsLane(GameId option) { return store_.atMost(GameId::Zero, option); }

  /// A punishment for Left must be <= the game. One more move serves where a guard's play is disturbed.
  void addGuards(LanePieces& own, GameId game) {
    const int moves = static_cast<int>(std::max<std::int64_t>(-integerBelow(store_, game), 0));
    const auto add = [&](const Pieces& pieces) {
      for (const Pattern& piece : pieces) addIfNew(own.punishments, piece);
    };
    for (int strength = std::max(moves, 1); strength <= moves + 1; ++strength)
      add(piecesOf(store_.number(strength)));
    for (const GameId mild : youngGames_) {
      if (store_.atMost(mild, game) && !store_.atMost(mild, store_.number(-moves)) && !endsLane(mild))
        add(knownPieces(store_.negate(mild), Environment::LaneEnd));
    }
    sortBySize(own.punishments);
    own.punishments.resize(std::min(own.punishments.size(), kMostPunishments));
    // One free move may lead into the punishment of the next guard.
    if (moves > 1) add(piecesOf(store_.number(1)));
    for (int strength = std::max(moves, 1); strength <= moves + 1 && !checkerboard_; ++strength)
      own.punishments.push_back(pluggedTap(strength));
    if (moves > 0 && moves <= kStrongestDoubleGuard) own.doubleGuards = {doubleGuard(moves)};
  }

  /// Tries each black stone of each known board as the one that arrives, from each side.
  Pieces knownPieces(GameId game, Environment environment) {
    PatternEvaluator& evaluator = evaluatorFor(environment);
    StopRater rater(store_, game);
    Pieces pieces;
    evaluator.load({{{}, Content::Black}});
    for (const AtlasEntry& entry : atlas_.entriesOf(store_, game)) {
      if (entry.edges != 0) continue;
      const Board& board = entry.board;
      boundsOf(board).forEach([&](Cell runner) {
        for (const Frame& symmetry : kSymmetries) {
          bool fits = board.at(runner) == Content::Black;
          boundsOf(board).forEach([&](Cell cell) {
            fits =
                fits && (!isStone(board.at(cell)) || evaluator.put(symmetry(cell - runner), board.at(cell)));
          });
          if (fits && evaluator.blockStrayJumps(kMostBlockers) && rater.isMetBy(evaluator))
            addIfNew(pieces, evaluator.pattern());
          evaluator.undo();
        }
      });
    }
    sortBySize(pieces);
    return pieces;
  }

  /// A piece that runs on is often spoiled by its own stops, so it never stands in for the others.
  void addPieces(Pieces& pieces, GameId game, Environment environment) {
    Pieces found;
    for (const Pattern& piece : knownPieces(game, environment))
      addIfNew(runsOn(piece) ? pieces : found, piece);
    const auto assembleFrom = [&](const std::vector<Pattern>& cores) {
      const int toBeat = found.empty() ? INT_MAX : static_cast<int>(found[0].size()) + kSparePieces + 1;
      for (const Draft& draft : assembled(game, environment, cores, kWorkOnPiece, toBeat))
        found.push_back(draft.pattern);
    };
    if (found.empty() || store_.birthday(game) <= kLastDayOfVariety) assembleFrom(coresFor(environment));
    if (found.empty() && environment == Environment::LaneEnd) assembleFrom({coreThatRunsOn()});
    StopRater rater(store_, game);
    for (const Pattern& piece : mostUseful(found, environment)) {
      const Pattern smaller = shrunk(evaluatorFor(environment), rater, piece, random_);
      addIfNew(pieces, smaller);
      if (runsOn(smaller) || piece.size() < smaller.size() + kSparePieces) addIfNew(pieces, piece);
    }
  }

  const Pieces& piecesOf(GameId game) {
    if (const auto found = pieces_.find(game); found != pieces_.end()) return found->second;
    if (game == GameId::Zero) return pieces_[game] = {{{{}, Content::Black}}};
    Pieces pieces;
    addPieces(pieces, game, Environment::LaneEnd);
    if (pieces.empty()) return pieces_[game];
    if (!endsLane(game)) addPieces(pieces, game, Environment::MidLane);
    const auto isRoomy = [](const Pattern& piece) {
      return !runsOn(piece) && overhangOf(piece, Environment::LaneEnd)[1] < 2;
    };
    if (std::ranges::none_of(pieces, isRoomy)) addPieces(pieces, game, Environment::EndWithGuard);
    sortBySize(pieces);
    return pieces_[game] = std::move(pieces);
  }

  GameStore& store_;
  const Atlas& atlas_;
  bool checkerboard_;
  Random random_;
  GameIds youngGames_ = gamesBornBy(store_, 2);
  std::map<Environment, PatternEvaluator> evaluators_;
  std::map<GameId, Pieces> pieces_;
};

}  // namespace

bool mayBeAssembled(GameStore& store, GameId game) {
  if (store.birthday(game) > kOldestGoal) return false;
  const GameGraph graph(store, game);
  const auto hasFewOptions = [&](GameId position) {
    return std::max(store.options(position, Player::Left).size(),
                    store.options(position, Player::Right).size()) <= StopRater::kMostOptions;
  };
  return graph.size() <= kMostPositionsOfGoal && std::ranges::all_of(graph.games(), hasFewOptions);
}

std::optional<Assembled> assemble(GameStore& store, const Atlas& atlas, const AssemblyRequest& request) {
  ensure(mayBeAssembled(store, request.goal), "only a small game is assembled");
  return Assembler(store, atlas, request)
      .boardOf(request.goal, request.environment, request.toBeat, request.attempts);
}

}  // namespace konane
