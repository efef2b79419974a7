#include "base/errors.hpp"
#include "render/back_ends.hpp"

namespace konane {

std::string drawPng(const Picture& /*picture*/, const Canvas& /*canvas*/, double /*dpi*/,
                    Budget& /*budget*/) {
  refuse("this konane was built without Cairo, so it writes no PNG; write SVG or TikZ");
}

}  // namespace konane
