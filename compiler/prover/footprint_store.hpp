#pragma once

#include <optional>
#include <span>

#include "compiler/solver/position.hpp"

namespace konane {

/// The cells that a proof has seen, with their contents, and those among them that it has changed.
enum class FootprintId : std::uint32_t { Empty = 0 };

/// What a proof has seen and changed in one *tile*, a square of 8 x 8 cells, with one bit for each cell.
struct Touch {
  std::uint32_t tile = 0;
  std::uint64_t seen = 0;
  std::uint64_t changed = 0;
};

/// Keeps footprints, and compares them with the board, of which it must be told every change.
class FootprintStore {
 public:
  /// The position's stride must be a power of 2.
  explicit FootprintStore(const Position& position);

  [[nodiscard]] std::uint32_t tileOf(Square square) const {
    return columnBits_[(square & ((1 << strideBits_) - 1)) >> 3] | rowBits_[square >> (strideBits_ + 3)];
  }
  [[nodiscard]] std::uint64_t bitOf(Square square) const {
    return std::uint64_t{1} << ((square >> strideBits_ & 7) * 8 + (square & 7));
  }

  void put(Square square, Content content);

  /// Gives all these cells, with the contents that they have now. No two touches may be in one tile.
  FootprintId unite(std::span<const Touch> touches, std::vector<FootprintId>& footprints);
  /// Gives the same cells, as cells that were only seen.
  FootprintId unchanged(FootprintId footprint);
  /// Says whether the cells have the same contents now.
  bool agrees(FootprintId footprint);
  /// Finds a cell that both have seen, and where `old` records something else than the board has now. Gives
  /// that content too.
  std::optional<std::pair<Square, Content>> firstDifference(FootprintId old, FootprintId other);
  /// Says whether neither footprint changes a cell that the other has seen.
  bool areApart(FootprintId first, FootprintId second);

  [[nodiscard]] std::uint32_t tileCount() const { return tileCount_; }

 private:
  /// The whole board is the region 1, and the halves of the region r are 2r and 2r + 1, down to single tiles.
  using Region = std::uint32_t;

  struct Stones {
    std::uint64_t black = 0;
    std::uint64_t white = 0;
  };
  struct Leaf {
    std::uint64_t seen = 0;
    std::uint64_t changed = 0;
    Stones stones;
  };
  struct Node {
    Region region = 0;
    std::array<FootprintId, 2> halves{};  // At a tile, the first is an index into the leaves.
    std::uint32_t agreedAt = 0;           // At this time the board had the stones that it records.
  };
  /// The result of an operation on one or two footprints.
  struct Cached {
    FootprintId first{};
    FootprintId second{};
    FootprintId united{};
    bool areApart = false;
  };

  /// Grows in blocks, so that it never needs twice its memory, and references stay valid.
  template <typename Item>
  class Blocks {
   public:
    Item& operator[](FootprintId id) {
      const auto index = static_cast<std::uint32_t>(id);
      return blocks_[index / kBlock][index % kBlock];
    }
    FootprintId add(const Item& item) {
      if (size_ == UINT32_MAX) throw std::bad_alloc();
      if (size_ % kBlock == 0) blocks_.emplace_back().reserve(kBlock);
      blocks_.back().push_back(item);
      return static_cast<FootprintId>(size_++);
    }
    [[nodiscard]] std::uint32_t size() const { return size_; }

   private:
    static constexpr std::uint32_t kBlock = 1024;
    std::vector<std::vector<Item>> blocks_;
    std::uint32_t size_ = 0;
  };

  [[nodiscard]] bool isTile(Region region) const { return region >= tileCount_; }
  Leaf& leafOf(const Node& node) { return leaves_[node.halves[0]]; }
  [[nodiscard]] std::uint64_t differencesIn(Region tile, const Leaf& leaf) const;
  [[nodiscard]] Square squareIn(Region tile, int bit) const;
  std::array<FootprintId, 2> halvesIn(Region region, FootprintId footprint);
  [[nodiscard]] bool isWorthCaching(const Node& a, const Node& b) const;
  Cached& cached(FootprintId first, FootprintId second);
  FootprintId addLeaf(Region region, std::uint64_t seen, std::uint64_t changed);
  FootprintId united(FootprintId first, FootprintId second);
  FootprintId withPresentStones(FootprintId footprint);
  bool hasPresentStones(FootprintId footprint);
  void advanceTime();

  int strideBits_;
  std::vector<std::uint32_t> columnBits_;  // A tile's index takes bits from its column and its row in turn.
  std::vector<std::uint32_t> rowBits_;
  std::uint32_t tileCount_ = 1;
  std::vector<Stones> tiles_;
  std::vector<std::uint32_t> changedAt_;  // This is when each region last had a cell changed.
  std::uint32_t now_ = 1;
  Blocks<Node> nodes_;
  Blocks<Leaf> leaves_;
  std::vector<Cached> cache_;
};

}  // namespace konane
