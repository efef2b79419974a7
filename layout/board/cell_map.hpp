#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "base/hash.hpp"
#include "layout/board/geometry.hpp"

namespace konane {

struct CellHash {
  std::size_t operator()(Cell cell) const {
    return mixBits(std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 |
                   static_cast<std::uint32_t>(cell.y));
  }
};

using CellSet = tsl::robin_set<Cell, CellHash>;
template <typename Value>
using CellMap = tsl::robin_map<Cell, Value, CellHash>;

}  // namespace konane
