#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <string>

#include "konane/board.hpp"
#include "konane/notation.hpp"

namespace konane {

/// The boards of one size that have at most so many stones, and no blocked cell.
struct BoardClass {
  int width = 1;
  int height = 1;
  int stones = INT_MAX;
  bool checkerboard = false;
};

/// This is told the most stones that are being tried, and how much of that work is done, from 0 to 1. It is
/// called from any of the search's threads, one at a time.
using SearchProgress = std::function<void(int stones, double share)>;

/// A value, with one of its boards that have the fewest stones.
struct Occurrence {
  std::int64_t birthday = 0;
  std::string value;
  Board board;
};

/// Which values a census lists, and in what order.
struct CensusQuery {
  enum class Kind { All, Numbers, Nimbers, Infinitesimals, Hot };
  /// The fewest stones come first, or the latest birthday, or the highest temperature.
  enum class Key { Stones, Birthday, Temperature };

  Kind only = Kind::All;
  Key sort = Key::Stones;
  std::size_t top = SIZE_MAX;  // Only so many are listed.
};

/// What a guided search for one value is to do.
struct GuidedSearch {
  bool edgeFree = false;
  bool checkerboard = false;
  int width = 0;  // Unless both are 0, the board must fit in so many cells.
  int height = 0;
  std::uint64_t seed = 1;
  int rounds = 10;
  std::string
      atlasFile{};  // The search goes on from this file if it exists, and otherwise from the session's atlas.
};

/// How far the search for an atlas is to go.
struct AtlasGoal {
  int stones = 5;  // Every board with at most this many stones is solved,
  int side = 6;    // provided that neither side is longer than this.
  std::uint64_t seed = 1;
  int rounds = 20;  // So many rounds of guided search follow, in all.
};

/// An atlas, as far as it has grown.
struct AtlasFile {
  std::string text;
  std::size_t values = 0;
  int rounds = 0;
};

/// Saves the text of an atlas. What the file holds by then is kept too, but for boards that the text improves
/// on, so several searches may share one file.
KONANE_EXPORT void saveAtlas(const std::string& file, const std::string& text);

}  // namespace konane
