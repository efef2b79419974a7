#pragma once

namespace konane {

/// How one game stands to another. Games are only partly ordered: two are confused if the player who moves
/// first wins their difference.
enum class Order { Less, Equal, Greater, Confused };

}  // namespace konane
