#pragma once

#include <tsl/robin_map.h>

#include "compiler/atlas/atlas.hpp"

namespace konane {

/// Looks values up in an atlas, and reads only the lines that are asked for. Threads may share it.
class AtlasIndex {
 public:
  /// The text must be as `atlasText` writes it, and must outlive the index.
  explicit AtlasIndex(std::string_view text);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const AtlasHistory& history() const { return history_; }

  /// Gives every board of that value, and its ending if there is one.
  [[nodiscard]] std::vector<AtlasEntry> entriesOf(GameStore& store, GameId game) const;
  /// Lists the values that are shortest in text and in the stones of an edge-free board, without 0.
  [[nodiscard]] GameIds simplestValues(GameStore& store, std::size_t count) const;

 private:
  /// Gives the lines of one value.
  [[nodiscard]] std::vector<std::string_view> linesOf(GameStore& store, GameId game) const;

  std::string_view text_;
  AtlasHistory history_;
  std::vector<std::string_view> lines_;
  tsl::robin_map<std::string_view, std::size_t> firstLines_;
  std::size_t longestValue_ = 0;
};

}  // namespace konane
