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
    std::erase_if(lines, [](const auto& words) { return words[0] == "#"; });
    std::vector<std::string>& line = lines[1 + below(lines.size() - 1)];
    const auto place = [&] {
      return lines.begin() + static_cast<std::ptrdiff_t>(1 + below(lines.size() - 1));
    };
    const auto claim = std::ranges::find_if(lines, [](const auto& words) { return words[0] == "claim"; });
    const std::string_view cells = "xo..#";
    const std::string_view digits = "0123456789-+r";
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

  /// Makes a lane that is long enough for lemmas on its rest, with a few stones strewn around it.
  Board randomLane() {
    Board board(11 + 2 * random.below(3), 3);
    board.set({0, 1}, Content::White);
    for (int x = 1; x < board.width(); x += 2) board.set({x, 1}, Content::Black);
    for (int stone = random.below(4); stone > 0; --stone)
      board.set({random.below(board.width()), 2 * random.below(2)},
                below(2) == 0 ? Content::Black : Content::White);
    return below(2) == 0 ? board : negated(board);
  }

  /// Writes the value in a roundabout way, with sums, negatives, or options that its canonical form lacks.
  WrittenGame disguised(GameId value) {
    const std::array others{"*", "^", "-1", "+-1", "{0,*|-1,1}", "1/2"};
    const GameId other = game(anyOf(others));
    const std::array texts{fmt::format("({}) + ({})", text(store.subtract(value, other)), text(other)),
                           fmt::format("({}) - ({})", text(store.add(value, other)), text(other)),
                           fmt::format("-({})", text(store.negate(value))),
                           fmt::format("{{*,-1|*2}} + ({})", text(value))};
    return parseGame(store, {anyOf(texts)}).written;
  }

  /// Gives damaged copies of one proof. One board in three has a margin, so that its proof can be
  /// `edge-free`. Half the claims are written in a roundabout way.
  std::vector<std::string> damagedProofs() {
    constexpr int kDamagesOfOneProof = 50;
    const bool isEdgeFree = below(3) == 0;
    const std::size_t kind = below(3);
    Board board = kind == 0   ? randomClusters(random)
                  : kind == 1 ? randomBoard(random, 6, 4, 10)
                              : randomLane();
    if (isEdgeFree) board = padded(board, 1 + random.below(2));
    Statement statement{&board, {}, anyOf(kRelations), solveNaively(store, board), isEdgeFree};
    // One move can answer all the options of such a target.
    if (below(4) == 0) statement.right = store.add(statement.right, game(below(2) == 0 ? "-1+*3" : "1+*3"));
    if (below(2) == 0) statement.writtenRight = disguised(statement.right);
    const ProofLines lines = wordsOf(checkedProof(store, statement).value().text.take());
    std::vector<std::string> proofs(kDamagesOfOneProof);
    for (std::string& proof : proofs) proof = damaged(lines);
    return proofs;
  }

  /// Counts the proofs that have each of the rarer kinds of line or word.
  static std::map<std::string, std::ptrdiff_t> featuresOf(const std::vector<std::string>& proofs) {
    std::map<std::string, std::ptrdiff_t> counts;
    for (const std::string feature : {"edge-free", "\nequal ", " + ", " - ", "= - ", "\nrun ", " ...\n"}) {
      counts[std::string(trim(feature))] = std::ranges::count_if(
          proofs, [&](const std::string& proof) { return proof.find(feature) != std::string::npos; });
    }
    return counts;
  }

  Random random{13};
};

}  // namespace konane
