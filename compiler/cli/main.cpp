#include <cstdio>

#include "compiler/cli/commands.hpp"

namespace konane {
namespace {

Status dispatch(const Arguments& arguments) {
  switch (arguments.command) {
    case Command::Compile: return compileCommand(arguments);
    case Command::Solve: return solveCommand(arguments);
    case Command::Verify: return verifyCommand(arguments);
    case Command::Render: return renderCommand(arguments);
    case Command::Eval: return evalCommand(arguments);
    case Command::Gadget: return gadgetCommand(arguments);
    case Command::AtlasBuild: return atlasBuildCommand(arguments);
    case Command::AtlasList: return atlasListCommand(arguments);
    case Command::FibNim: return fibNimCommand(arguments);
    default: return generateCommand(arguments);
  }
}

/// An error outside any item. Standard output may be what failed, so this never throws.
int fail(const Error& error, bool asJson) {
  const std::string json = asJson ? JsonObject().add("error", errorJson(error)).line() : "";
  if (!asJson || std::fputs(json.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
    std::fputs(diagnostic(error).c_str(), stderr);
  return exitCode(statusOf(error));
}

int run(int count, const char* const* words) {
  const bool asJson = std::count(words, words + count, std::string_view("--json")) > 0;
  handleInterrupts();
  try {
    const std::optional<Arguments> arguments = parseArguments(count, words);
    return arguments ? exitCode(dispatch(*arguments)) : 0;
  } catch (const Error& error) {
    return fail(error, asJson);
  } catch (const std::bad_alloc&) {
    return fail(Error(ErrorKind::Limit, "the machine has run out of memory"), asJson);
  } catch (const std::exception& error) {
    return fail(Error(ErrorKind::Io, std::string("internal error; please report it: ") + error.what()),
                asJson);
  }
}

}  // namespace
}  // namespace konane

int main(int count, char** words) { return konane::run(count, words); }
