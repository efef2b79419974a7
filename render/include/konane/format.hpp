#pragma once

namespace konane {

/// The formats in which a picture can be drawn.
enum class Format { Svg, Png, Pdf, Tikz };

}  // namespace konane
