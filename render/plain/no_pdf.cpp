#include "base/errors.hpp"
#include "render/back_ends.hpp"

namespace konane {

std::string drawPdf(const Picture& /*picture*/, const Canvas& /*canvas*/, Budget& /*budget*/) {
  refuse("this konane was built without Cairo, so it writes no PDF; write SVG or TikZ");
}

}  // namespace konane
