#pragma once

namespace konane {

/// How a value is printed. Each parses back to the same game.
enum class Notation {
  Text,     // This follows CGSuite: {0,^*|-1/2}
  Unicode,  // This follows the books: {0,↑∗|−½}
  Latex,    // This is for math mode.
  Braces,   // This has only integers, braces, commas, and one bar in each pair of braces.
};

}  // namespace konane
