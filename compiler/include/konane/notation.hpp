#pragma once

namespace konane {

/// How a value is printed. Each parses back to the same game.
enum class Notation {
  Text,     // CGSuite's conventions: {0,^*|-1/2}
  Unicode,  // {0,↑∗|−½}
  Latex,    // for math mode
  Braces,   // only integers, braces, commas and one bar a pair
};

}  // namespace konane
