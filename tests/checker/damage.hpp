#pragma once

#include "base/text.hpp"
#include "compiler/verify/proof.hpp"
#include "tests/support/fixture.hpp"
#include "tests/support/naive_solver.hpp"
#include "tests/support/proofs.hpp"
#include "tests/support/random_cases.hpp"

namespace konane {

using ProofLines = std::vector<std::vector<std::string>>;

inline ProofLines wordsOf(const std::string& text) {
  ProofLines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
  }
  return lines;
}

/// Damages the proofs of seeded statements.
class WithDamage : public WithGames {
 protected:
  std::size_t below(std::size_t count) { return random.below(static_cast<int>(count)); }
  template <typename Items>
  auto& anyOf(Items& items) {
    return items[below(items.size())];
  }

  /// Changes a stone, a relation, a word or a digit, or drops, repeats or moves a line, or cuts the text
  /// short.
  std::string damaged(ProofLines lines) {
    std::vector<std::string>& line = lines[1 + below(lines.size() - 1)];
    const auto place = [&] {
      return lines.begin() + static_cast<std::ptrdiff_t>(1 + below(lines.size() - 1));
    };
    const auto claim = std::ranges::find_if(lines, [](const auto& words) { return words[0] == "claim"; });
    const std::string_view cells = "xo..#";
    const std::string_view digits = "0123456789-";
    const std::size_t kind = below(12);
    switch (kind) {
      case 0:
      case 1:
      case 2: anyOf(lines[1][1]) = anyOf(cells); break;
      case 3: (*claim)[2] = relationSign(anyOf(kRelations)); break;
      case 4: (*claim)[3] = std::to_string(static_cast<int>(below(5)) - 2); break;
      case 5: anyOf(line) = anyOf(anyOf(lines)); break;
      case 6: anyOf(anyOf(line)) = anyOf(digits); break;
      case 7: line.erase(line.begin() + static_cast<std::ptrdiff_t>(below(line.size()))); break;
      case 8:
        line.push_back(line[std::min<std::size_t>(1, line.size() - 1)]);
        break;  // A game becomes its own option.
      case 9: lines.erase(place()); break;
      case 10: std::iter_swap(place(), place()); break;
      default: break;
    }
    std::string text;
    for (const std::vector<std::string>& words : lines) text += join(words, " ") + "\n";
    return kind == 11 ? text.substr(0, below(text.size())) : text;
  }

  /// Gives damaged copies of one proof. One board in three has a margin, so that its proof can be
  /// `edge-free`.
  std::vector<std::string> damagedProofs() {
    constexpr int kDamagesOfOneProof = 50;
    const bool isEdgeFree = below(3) == 0;
    Board board = below(2) == 0 ? randomClusters(random) : randomBoard(random, 6, 4, 10);
    if (isEdgeFree) board = padded(board, 1 + random.below(2));
    const Statement statement{&board, {}, anyOf(kRelations), solveNaively(store, board), isEdgeFree};
    const ProofLines lines = wordsOf(checkedProof(store, statement).value().text.take());
    std::vector<std::string> proofs(kDamagesOfOneProof);
    for (std::string& proof : proofs) proof = damaged(lines);
    return proofs;
  }

  Random random{13};
};

}  // namespace konane
