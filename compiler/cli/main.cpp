#include <algorithm>
#include <cstdio>

#include "base/errors.hpp"
#include "compiler/cli/command_line.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/report.hpp"

namespace konane {
namespace {

/// Reports an error that lies outside any item. Standard output may be what failed, so this never throws.
Status fail(const Error& error, bool asJson) {
  if (!asJson || std::fputs(errorJsonLine(error).c_str(), stdout) < 0 || std::fflush(stdout) != 0)
    std::fputs(diagnostic(error).c_str(), stderr);
  return statusOf(error);
}

Status run(const std::vector<std::string>& words) {
  const bool asJson = std::ranges::count(words, "--json") > 0;
  handleInterrupts();
  try {
    if (const char* fonts = std::getenv("KONANE_FONTS"); fonts != nullptr && *fonts != '\0') addFonts(fonts);
    return runCommandLine(words);
  } catch (const Error& error) {
    return fail(error, asJson);
  } catch (const std::bad_alloc&) {
    return fail(outOfMemory(), asJson);
  } catch (const std::exception& error) {
    return fail(internalFault(error.what()), asJson);
  }
}

}  // namespace
}  // namespace konane

int main(int count, char** words) {
  return exitCode(konane::run({words + std::min(count, 1), words + count}));
}
