#pragma once

#include "tests/support/fixture.hpp"
#include "tests/support/random_cases.hpp"
#include "tests/support/shell.hpp"

namespace konane {

/// For tests that drive the real program.
class CommandTest : public testing::Test {
 protected:
  /// Standard output, standard error after "! ", and the exit status unless it is 0.
  [[nodiscard]] std::string run(const std::string& script) const {
    const Outcome outcome = shell.run(script);
    return outcome.out + (outcome.err.empty() ? "" : "! " + outcome.err) +
           (outcome.status == 0 ? "" : fmt::format("exit {}", outcome.status));
  }

  /// Writes an opening that no solver can finish.
  void writeOpening() const { shell.write("opening.txt", hopelessOpening().text()); }

  Shell shell;
};

}  // namespace konane
