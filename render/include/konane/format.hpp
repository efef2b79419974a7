#pragma once

namespace konane {

/// The formats in which a picture can be drawn. `Html` is a page on which the board can be played.
enum class Format { Svg, Png, Pdf, Tikz, Html };

}  // namespace konane
