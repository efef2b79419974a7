#pragma once

#include "compiler/game/game_store.hpp"
#include "compiler/prover/stage.hpp"

namespace konane {

/// Lemma 0 says that with no jump live, the board is worth 0.
enum class LemmaId : std::uint32_t { Empty = 0 };

/// The prover's answer to one move of the opponent, or to several.
struct Answer {
  enum class Covers : std::uint8_t {
    OneMove,
    RestOfRun,    // It has no reply. Its lemma is about each stop that is further on than `threat`.
    EveryOption,  // It answers each move in the target, and its lemma is good enough for them all.
  };

  BoardMove threat;
  BoardMove reply;
  int choice = 0;   // This is the index of the reply among the live jumps, or among the target's options.
  GameId target{};  // This is the target after both moves.
  LemmaId lemma{};
  Covers covers = Covers::OneMove;

  [[nodiscard]] bool isInTarget() const { return reply.jumps == 0 && covers != Covers::RestOfRun; }
};

/// With these jumps live, the prover, moving second, wins the board less the target.
struct Lemma {
  std::vector<Jump> live;
  GameId target{};
  std::vector<Answer> answers;
  std::optional<std::pair<LemmaId, LemmaId>> parts;  // A sum has parts in place of answers.
  /// With this, the lemma is about a stone of the opponent's that is about to make this jump. It says that
  /// the prover wins moving first, wherever he stops.
  std::optional<Jump> run;
};

/// Keeps one prover's lemmas, and finds those that can be used again.
class LemmaBook {
 public:
  LemmaBook(GameStore& store, Stage& stage, Player prover)
      : store_(store), stage_(stage), prover_(prover), entries_(1) {}

  const Lemma& operator[](LemmaId id) const { return entryOf(id).lemma; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Finds a lemma that holds on the stage and is strong enough, and adds its footprint to the trail.
  std::optional<LemmaId> find(std::uint64_t key, const LiveJumps& live, GameId target,
                              std::optional<Jump> run = {});
  /// Files a lemma whose proof is the trail after `mark`.
  LemmaId add(std::uint64_t key, Lemma lemma, std::size_t mark);
  /// Says whether the two can be the parts of a sum.
  bool areApart(LemmaId first, LemmaId second);

 private:
  struct Entry {
    Lemma lemma;
    FootprintId footprint{};
    LemmaId previous{};  // This is the lemma that was filed before it in the same place.
  };
  /// A node of a decision tree. It has a list of lemmas, or else asks what a cell holds.
  struct Place {
    LemmaId latest{};
    Square asked = 0;
    std::uint32_t firstChild = 0;  // There is one child for each content.
  };

  [[nodiscard]] const Entry& entryOf(LemmaId id) const { return entries_[static_cast<std::size_t>(id)]; }

  Place& placeForBoard(std::uint32_t root);

  GameStore& store_;
  Stage& stage_;
  Player prover_;
  std::deque<Entry> entries_;
  std::vector<Place> places_;
  tsl::robin_map<std::uint64_t, std::uint32_t, MixedHash> roots_;
};

}  // namespace konane
