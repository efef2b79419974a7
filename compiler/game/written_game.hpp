#pragma once

#include <map>
#include <memory>
#include <variant>

#include "compiler/game/portable_game.hpp"

namespace konane {

/// A game as its author wrote it, before anything was simplified: a tree of braces, sums and named games. It
/// belongs to no store, and copies share their parts.
class WrittenGame {
 public:
  struct Number {
    Dyadic value;
  };
  struct Nimber {
    std::int64_t heap;
  };
  /// This is ↑^[n], so with 1 it is ↑.
  struct UpSum {
    std::int64_t terms;
  };
  /// The first parts are Left's options, and the others are Right's.
  struct Braces {
    std::size_t leftCount;
  };
  struct Sum {
    bool isOneValue = false;  // It is only the usual spelling of a value, as 1/2* is.
  };
  struct Negative {
    bool isSubtracted = false;  // It is the term B of a sum that was written A - B.
  };
  struct Multiple {
    std::int64_t times;
    bool isOneValue = false;  // The same, as ^3 is.
  };
  /// The part was read from this text, which may be the definition of a name.
  struct Source {
    std::string name;
    std::string text;
  };
  /// Only the value is kept of a game that is none of the above, such as `Cool(G, 1)`.
  struct Computed {
    PortableGame value;
    std::string text;  // This is empty if the author was given the value, and did not write it.
  };
  using Shape = std::variant<Number, Nimber, UpSum, Braces, Sum, Negative, Multiple, Source, Computed>;

  /// Makes the game 0.
  WrittenGame() = default;
  explicit WrittenGame(Shape shape, std::vector<WrittenGame> parts = {});

  [[nodiscard]] const Shape& shape() const { return node().shape; }
  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&shape());
  }
  [[nodiscard]] const std::vector<WrittenGame>& parts() const { return node().parts; }
  /// Counts the nodes of the tree, each as often as it is used. It stops counting at 2^31.
  [[nodiscard]] std::int64_t size() const { return node().size; }
  /// Says whether it is made of integers alone, by sums, negatives and multiples.
  [[nodiscard]] bool isArithmetic() const { return node().isArithmetic; }
  /// Copies have the same identity.
  [[nodiscard]] const void* identity() const { return node_.get(); }

  /// Gives the terms of a sum or a multiple, or of its negative. Any other game has none.
  [[nodiscard]] std::vector<WrittenGame> terms() const;

 private:
  struct Node {
    Shape shape;
    std::vector<WrittenGame> parts;
    std::int64_t size = 1;
    bool isArithmetic = true;
  };
  static void destroy(Node* node);
  [[nodiscard]] const Node& node() const;

  std::shared_ptr<Node> node_;
};

/// Gives the value of one node of a written game, from the values of its parts.
GameId valueOf(GameStore& store, const WrittenGame::Shape& shape, const GameIds& parts);

/// Gives the terms of each value that was written as a sum or a multiple. A term may be such a value itself.
using TypedSums = std::map<GameId, GameIds>;

/// Gives the terms of the game, if it or its negative is among the sums.
GameIds termsOf(GameStore& store, const TypedSums& sums, GameId game);

/// Finds the values of written games, and of each shared part once. The games must outlive it.
class WrittenValues {
 public:
  explicit WrittenValues(GameStore& store) : store_(store) {}

  GameId of(const WrittenGame& game);
  /// Lists the sums within all the games so far.
  [[nodiscard]] const TypedSums& sums() const { return sums_; }

 private:
  GameStore& store_;
  std::map<const void*, GameId> values_;
  TypedSums sums_;
};

}  // namespace konane
