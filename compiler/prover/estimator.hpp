#pragma once

#include "compiler/prover/jump_order.hpp"
#include "compiler/prover/sleepers.hpp"
#include "compiler/solver/footprints.hpp"
#include "compiler/solver/free_moves.hpp"
#include "compiler/solver/proof_cache.hpp"

namespace konane {

/// Some jumps that seem independent of the others, and what they seem to be worth.
struct Part {  // NOLINT(bugprone-exception-escape): moving a short list of jumps does not allocate.
  LiveJumps jumps;
  GameId value{};
  bool isExact = false;  // No shortcut was taken that could have changed the value.
};

/// Guesses values, quickly and not always rightly. No value that it finds is ever reported.
class Estimator {
 public:
  /// On a small board it takes fewer shortcuts, since they would save little there and often be wrong.
  Estimator(GameStore& store, Position& position, bool isSmallBoard)
      : store_(store), position_(position), order_(position), trail_(position), isSmallBoard_(isSmallBoard) {}

  /// Looks for sleepers among the jumps of the first position.
  void findSleepers(const LiveJumps& live);
  [[nodiscard]] const Sleepers& sleepers() const { return sleepers_; }

  std::vector<Part> partsOf(const LiveJumps& live);
  /// Keeps fractions as fine as this one from being rounded.
  void expect(Dyadic number) { roundedExponent_ = std::max(roundedExponent_, number.exponent() + 1); }
  /// Gives up the shortcuts that are most often wrong, and says whether it had any left to give up.
  bool takeMoreCare();

 private:
  /// A shorter run than this is cheap to evaluate exactly.
  static constexpr int kLongRun = 5;

  struct Stop;
  struct Survey;
  /// What a stone that is on a lane can do further on.
  struct RestOfLane {
    GameId lastStop{};
    std::optional<GameId> ceiling;  // No earlier stop leaves the mover more than this, once it is captured.
    std::shared_ptr<const Marks> marks;
  };
  /// With `ColdStops`, the short stops of a position that is not hot are evaluated. With `WholeFootprints`,
  /// no footprint is cut down either.
  enum class Care : std::uint8_t { Least, ColdStops, WholeFootprints };

  template <typename Evaluate>
  std::optional<GameId> sumOf(const LiveJumps& live, Evaluate evaluate);
  template <typename Evaluate>
  GameId remembered(ProofCache& cache, const LiveJumps& live, Evaluate evaluate);

  GameId valueOf(const LiveJumps& live);
  GameId valueOfCluster(const LiveJumps& live);
  [[nodiscard]] bool isOneSided(const LiveJumps& live) const;
  GameId safeRun(const LiveJumps& live);
  GameId safeRunOfCluster(const LiveJumps& cluster);
  std::optional<int> longRun(const LiveJumps& live);
  std::optional<int> freeMovesOf(const LiveJumps& live, Player player, Effort effort);
  bool areOpposedTaps(const LiveJumps& live);
  std::optional<GameId> manyFreeMoves(const LiveJumps& live);
  GameId rounded(GameId value);
  std::optional<GameId> boundAfterCapture(Jump last, const LiveJumps& live);

  // These are in estimator_stops.cpp.
  bool isHopeless(const Stop& stop, GameId value);
  void surveyRun(Jump first, Survey& survey);
  std::optional<GameId> betterOf(Player player, GameId a, GameId b);
  void surveyLane(Jump first, Survey& survey);
  void addValuesOf(std::vector<Stop> stops, Survey& survey);
  GameId expand(const LiveJumps& live, bool mayRecallLanes = true);

  // These are in estimator_among_sleepers.cpp.
  bool areManyFreeMoves(const LiveJumps& live, Content colour);
  bool isPunished(Square landing, const LiveJumps& live);
  bool isCapturedForGood(Square landing, const LiveJumps& live);
  bool answersThreat(Jump jump, const LiveJumps& live);
  [[nodiscard]] bool turnsIntoLane(Jump last, const LiveJumps& live) const;
  GameId expandWholeRuns(const LiveJumps& live);
  void thinOut(std::size_t begin, const LiveJumps& live);

  GameStore& store_;
  Position& position_;
  Sleepers sleepers_{position_};
  JumpOrder order_;
  Trail trail_;
  ProofCache values_;
  ProofCache runs_;
  tsl::robin_map<std::uint64_t, RestOfLane, MixedHash> lanes_;
  bool isSmallBoard_;
  Care care_ = Care::Least;
  // Fractions with this power of 2 below are rounded. Where a stone is chased past a row of taps, each tap
  // halves the value, which would soon overflow.
  int roundedExponent_ = 32;
  std::uint64_t shortcuts_ = 0;
};

}  // namespace konane
