// The constructions give each option a turning point, so that one proof serves every game. Most options need
// none. A stone with two neighbours gives each player two lanes, and an option that is not >= 0 can hang on
// any stop of Left's lane, since the backward capture there does it no harm. The assembler hangs a piece for
// each option, and guards only the stops that turn out too good. Its pieces are the known boards of the
// options, or are assembled in the same way. It may fail, and it proves nothing.
#include "compiler/assembly/assembler.hpp"

#include <map>

#include "base/errors.hpp"
#include "compiler/assembly/fittings.hpp"
#include "compiler/assembly/polishing.hpp"
#include "compiler/assembly/regrowth.hpp"
#include "compiler/game/families.hpp"
#include "compiler/game/game_graph.hpp"

namespace konane {
namespace {

// An older game, or one with more positions, has more pieces than the work below could pay for.
constexpr std::int64_t kOldestGoal = 10;
constexpr std::size_t kMostPositionsOfGoal = 60;
// These count the positions played, of which four million take about a second.
constexpr std::uint64_t kWorkOnBoard = 1'600'000;
constexpr std::uint64_t kWorkOnPiece = 160'000;
constexpr std::uint64_t kWorkOnAllPieces = 8'000'000;
// A value that has no piece yet gets so many times the work.
constexpr int kPatience = 4;

// A value this young occurs in many places, so it is worth having in many shapes.
constexpr std::int64_t kLastDayOfVariety = 2;
// A piece may be so much larger than the smallest, and still be the one that fits.
constexpr int kSpareStonesOfPiece = 3;
constexpr std::size_t kSmallestPiecesKept = 3;
constexpr std::size_t kMostPunishments = 16;
// A deeper lattice has too large a tree.
constexpr int kStrongestDoubleGuard = 2;

void sortBySize(Pieces& pieces) { std::ranges::stable_sort(pieces, {}, &Pattern::size); }

/// A piece is hung both ways round, so its mirror image adds nothing.
void addIfNew(Pieces& pieces, const Pattern& piece) {
  Pattern image = piece;
  for (PlacedStone& stone : image) stone.cell.x = -stone.cell.x;
  const auto isSame = [&](const Pattern& old) {
    return old == piece || std::ranges::is_permutation(old, image);
  };
  if (std::ranges::none_of(pieces, isSame)) pieces.push_back(piece);
}

/// Says how far the piece reaches toward the stop before it, on its better side and on the other. For a
/// station it says the same of the next stop.
std::array<int, 4> overhangOf(const Pattern& piece, Environment environment) {
  std::array<int, 4> rows{};
  for (const auto& [cell, colour] : piece) {
    if (cell.y > 0 && environment != Environment::Station) continue;
    int& most = rows[(cell.x > 0 ? 1 : 0) + (cell.y > 0 ? 2 : 0)];
    most = std::max(most, std::min(std::abs(cell.y), 2));
  }
  return rows[0] > rows[1] ? std::array{rows[1], rows[0], rows[3], rows[2]} : rows;
}

/// Keeps the smallest pieces, and those that leave room where no smaller one does.
Pieces handiest(Pieces pieces, Environment environment) {
  sortBySize(pieces);
  Pieces chosen;
  for (const Pattern& piece : pieces) {
    const auto isAsRoomy = [&](const Pattern& old) {
      return std::ranges::equal(overhangOf(old, environment), overhangOf(piece, environment),
                                std::less_equal());
    };
    if (chosen.size() < kSmallestPiecesKept || std::ranges::none_of(chosen, isAsRoomy))
      chosen.push_back(piece);
  }
  return chosen;
}

class Assembler {
 public:
  Assembler(GameStore& store, const Stock& stock, const Commission& commission)
      : store_(store), stock_(stock), checkerboard_(commission.checkerboard), random_(commission.seed) {}

  std::optional<Assembled> boardOf(GameId game, Environment environment, int toBeat) {
    const std::vector<Draft> found =
        assembled(game, environment, coresFor(environment), {kWorkOnBoard}, toBeat);
    if (found.empty()) return std::nullopt;
    StopRater rater(store_, game);
    Sandbox& sandbox = sandboxFor(environment);
    sandbox.load(polished(sandbox, rater, found[0].pattern, random_));
    return annotated(sandbox, rater, found[0]);
  }

 private:
  Sandbox& sandboxFor(Environment environment) {
    return sandboxes_.try_emplace(environment, store_, environment, checkerboard_).first->second;
  }

  std::vector<Draft> assembled(GameId game, Environment environment, const std::vector<Pattern>& cores,
                               Work work, int toBeat) {
    StopRater rater(store_, game);
    PerPlayer<Kit> kits;
    for (const Player player : kPlayers) {
      const auto forLeft = [&](GameId value) {
        return player == Player::Left ? value : store_.negate(value);
      };
      Kit& kit = kits[player];
      for (const GameId option : rater.options(player)) {
        if (endsLane(forLeft(option))) kit.endsOnly |= 1U << kit.options.size();
        if (kit.options.emplace_back(piecesOf(forLeft(option))).empty()) return {};
      }
      // Guards are made of positive integers, which need none themselves.
      if (!store_.isInteger(game) || !endsLane(game)) addGuards(kit, forLeft(game));
    }
    return regrown({sandboxFor(environment), rater, kits, random_}, cores, work, toBeat);
  }

  /// In the middle of a lane, Right can capture backward to 0, which spoils a piece that is >= 0.
  bool endsLane(GameId option) { return store_.atMost(GameId::Zero, option); }

  /// A punishment for Left must be <= the game. One more move serves where a guard's play is disturbed.
  void addGuards(Kit& kit, GameId game) {
    const int moves = static_cast<int>(std::max<std::int64_t>(-integerBelow(store_, game), 0));
    const auto add = [&](const Pieces& pieces) {
      for (const Pattern& piece : pieces) addIfNew(kit.punishments, piece);
    };
    for (int strength = std::max(moves, 1); strength <= moves + 1; ++strength)
      add(piecesOf(store_.number(strength)));
    for (const GameId mild : youngGames_) {
      if (store_.atMost(mild, game) && !store_.atMost(mild, store_.number(-moves)) && !endsLane(mild))
        add(knownPieces(store_.negate(mild), Environment::LaneEnd));
    }
    sortBySize(kit.punishments);
    kit.punishments.resize(std::min(kit.punishments.size(), kMostPunishments));
    // One free move may lead into the punishment of the next guard.
    if (moves > 1) add(piecesOf(store_.number(1)));
    for (int strength = std::max(moves, 1); strength <= moves + 1 && !checkerboard_; ++strength)
      kit.punishments.push_back(pluggedTap(strength));
    if (moves > 0 && moves <= kStrongestDoubleGuard) kit.doubleGuards = {doubleGuard(moves)};
  }

  /// Tries each black stone of each known board as the one that arrives, from each side.
  Pieces knownPieces(GameId game, Environment environment) {
    Sandbox& sandbox = sandboxFor(environment);
    StopRater rater(store_, game);
    Pieces pieces;
    sandbox.load({{{}, Content::Black}});
    for (const Board& board : stock_(game)) {
      boundsOf(board).forEach([&](Cell runner) {
        for (const Frame& symmetry : kSymmetries) {
          bool fits = board.at(runner) == Content::Black;
          boundsOf(board).forEach([&](Cell cell) {
            fits = fits && (!isStone(board.at(cell)) || sandbox.put(symmetry(cell - runner), board.at(cell)));
          });
          if (fits && sandbox.blockStrayJumps(kMostBlockers) && rater.isMetBy(sandbox))
            addIfNew(pieces, sandbox.pattern());
          sandbox.takeBack();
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
      const int toBeat =
          found.empty() ? INT_MAX : static_cast<int>(found[0].size()) + kSpareStonesOfPiece + 1;
      for (const Draft& draft :
           assembled(game, environment, cores, {kWorkOnPiece, found.empty() ? kPatience : 1}, toBeat))
        found.push_back(draft.pattern);
    };
    if (found.empty() || store_.birthday(game) <= kLastDayOfVariety) assembleFrom(coresFor(environment));
    if (found.empty() && environment == Environment::LaneEnd) assembleFrom({coreThatRunsOn()});
    StopRater rater(store_, game);
    for (const Pattern& piece : handiest(found, environment)) {
      const Pattern smaller = polished(sandboxFor(environment), rater, piece, random_);
      addIfNew(pieces, smaller);
      if (runsOn(smaller) || piece.size() < smaller.size() + kSpareStonesOfPiece) addIfNew(pieces, piece);
    }
  }

  const Pieces& piecesOf(GameId game) {
    if (const auto found = pieces_.find(game); found != pieces_.end()) return found->second;
    if (game == GameId::Zero) return pieces_[game] = {{{{}, Content::Black}}};
    std::uint64_t work = 0;
    for (const auto& [environment, sandbox] : sandboxes_) work += sandbox.work();
    Pieces pieces;
    if (work > kWorkOnAllPieces) return pieces_[game];
    addPieces(pieces, game, Environment::LaneEnd);
    if (!endsLane(game)) addPieces(pieces, game, Environment::Station);
    const auto isRoomy = [](const Pattern& piece) {
      return !runsOn(piece) && overhangOf(piece, Environment::LaneEnd)[1] < 2;
    };
    if (std::ranges::none_of(pieces, isRoomy)) addPieces(pieces, game, Environment::RoomyEnd);
    sortBySize(pieces);
    return pieces_[game] = std::move(pieces);
  }

  GameStore& store_;
  const Stock& stock_;
  bool checkerboard_;
  Random random_;
  GameIds youngGames_ = gamesBornBy(store_, 2);
  std::map<Environment, Sandbox> sandboxes_;
  std::map<GameId, Pieces> pieces_;
};

}  // namespace

Stock stockOf(const AtlasIndex& atlas, GameStore& store) {
  return [&](GameId value) {
    std::vector<Board> boards;
    for (const AtlasEntry& entry : atlas.entriesOf(store, value)) {
      if (entry.edges == 0) boards.push_back(entry.board);
    }
    return boards;
  };
}

bool mayBeAssembled(GameStore& store, GameId game) {
  if (store.birthday(game) > kOldestGoal) return false;
  const GameGraph graph(store, game);
  const auto hasFewOptions = [&](GameId position) {
    return std::max(store.options(position, Player::Left).size(),
                    store.options(position, Player::Right).size()) <= StopRater::kMostOptions;
  };
  return graph.size() <= kMostPositionsOfGoal && std::ranges::all_of(graph.games(), hasFewOptions);
}

std::optional<Assembled> assemble(GameStore& store, const Stock& stock, const Commission& commission) {
  ensure(mayBeAssembled(store, commission.goal), "only a small game is assembled");
  return Assembler(store, stock, commission)
      .boardOf(commission.goal, commission.environment, commission.toBeat);
}

}  // namespace konane
