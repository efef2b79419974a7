#pragma once

#include <optional>

#include "konane/board.hpp"

namespace konane {

/// The spellings of the four contents of a cell.
class Symbols {
 public:
  struct Spelling {
    std::u32string text;
    Content content;
    bool declared;
  };

  /// Gives the usual spellings.
  Symbols();
  /// Reads a declaration such as `black=B white=W empty=O`. A content that it does not name keeps its usual
  /// spellings, less those that it gives to another.
  explicit Symbols(std::string_view declaration);

  /// Finds the longest spelling with which the text starts, or gives null.
  [[nodiscard]] const Spelling* match(std::u32string_view text) const;
  /// Gives nothing unless a blank stands for an empty cell.
  [[nodiscard]] std::optional<Symbols> withoutEmptyBlank() const;
  [[nodiscard]] bool hasDigits() const;
  [[nodiscard]] bool areUsual() const;

 private:
  std::vector<Spelling> spellings_;  // The longest come first.
};

}  // namespace konane
