#include <cstdint>

#include "tests/fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  konane::KONANE_READER(std::string(bytes, bytes + size));
  return 0;
}
