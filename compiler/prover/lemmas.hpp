#pragma once

#include "compiler/game/game_store.hpp"
#include "compiler/prover/stage.hpp"

namespace konane {

/// Lemma 0 says that with no jump live, the board is worth 0.
enum class LemmaId : std::uint32_t { Empty = 0 };

/// The prover's answer to one move of the opponent.
struct Answer {
  BoardMove threat;
  BoardMove reply;
  int choice = 0;   // This is the index of the reply among the live jumps, or among the target's options.
  GameId target{};  // This is the target after both moves.
  LemmaId lemma{};
};

/// With these jumps live, the prover, moving second, wins the board less the target.
struct Lemma {
  std::vector<Jump> live;
  GameId target{};
  std::vector<Answer> answers;
  std::optional<std::pair<LemmaId, LemmaId>> parts;  // A sum has parts in place of answers.
  bool isLarge = false;                              // The checker should forget it after its last use.
};

/// Keeps one prover's lemmas, and finds those that can be used again.
class LemmaBook {
 public:
  LemmaBook(GameStore& store, Stage& stage, Player prover, int stones);

  const Lemma& operator[](LemmaId id) const { return entries_[static_cast<std::size_t>(id)].lemma; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Finds a lemma that holds on the stage and is strong enough, and adds what it has seen to the trail.
  std::optional<LemmaId> find(std::uint64_t key, const LiveJumps& live, GameId target);
  /// Files a lemma whose proof is the trail after `mark`.
  LemmaId add(std::uint64_t key, Lemma lemma, std::size_t mark);

 private:
  struct Entry {
    Lemma lemma;
    std::vector<Evidence> evidence;  // A lemma whose evidence has been dropped cannot be found again.
    LemmaId previous{};              // This is the lemma that was filed before it under the same key.
    bool wasReused = false;
    bool wasDropped = false;
  };

  void dropOldEvidence();

  GameStore& store_;
  Stage& stage_;
  Player prover_;
  std::deque<Entry> entries_;
  tsl::robin_map<std::uint64_t, LemmaId, MixedHash> latest_;
  std::deque<LemmaId> large_;
  std::size_t largeTiles_ = 0;
  std::size_t mostLargeTiles_;
};

}  // namespace konane
