#pragma once

#include <span>

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// Games G(n) that are born on day n + `delay`.
struct Series {
  std::string_view name;
  int delay;
  std::int64_t last;  // Beyond this n, the game cannot be held or its boards are slow to solve.
  GameId (*value)(GameStore&, std::int64_t n);
};

/// Boards for the members of a series.
struct BoardFamily {
  const Series* series;
  /// These are the rows from the top down, joined by '|'. The columns in brackets repeat in turn.
  std::string_view pattern;
  Sides edges = 0;
  int first = 1;    // The board for this n has none of the repeated columns.
  int columns = 2;  // Each further board has so many more of them,
  int stride = 1;   // and its n is greater by this.

  [[nodiscard]] bool has(std::int64_t n) const {
    return n >= first && n <= series->last && (n - first) % stride == 0;
  }
  [[nodiscard]] AtlasEntry member(std::int64_t n) const;
};

std::span<const BoardFamily> boardFamilies();

/// A board of a family, with its series.
struct FamilyMember {
  const Series* series;
  AtlasEntry entry;
};

/// Gives the boards that the families have for a game. A family also serves the negatives of its games.
std::vector<FamilyMember> familyMembersFor(GameStore& store, GameId game);

}  // namespace konane
