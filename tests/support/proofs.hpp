#pragma once

#include <sstream>

#include "compiler/checker/check.hpp"

namespace konane {

struct CheckerReport {
  int status;
  std::string text;
};

inline CheckerReport checked(const std::string& proof) {
  std::istringstream in(proof);
  std::ostringstream out;
  const int status = konane_check::check(in, out, [] {});
  return {status, out.str()};
}

}  // namespace konane
