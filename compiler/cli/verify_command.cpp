#include <algorithm>

#include "base/errors.hpp"
#include "compiler/cli/claim_report.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/pipeline/passes.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

struct VerifyFlags : Options {
  std::optional<std::string> junit;
};

/// Lists the specs under a folder in order, and leaves out folders whose names start with a dot.
std::vector<std::string> specsUnder(const fs::path& folder) {
  std::vector<std::string> specs;
  std::error_code failure;
  for (fs::recursive_directory_iterator next(folder, failure), end; !failure && next != end;
       next.increment(failure)) {
    std::error_code ignored;
    if (next->path().filename().string().starts_with('.')) next.disable_recursion_pending();
    if (isSpecFile(next->path()) && !next->is_directory(ignored) && !next->is_other(ignored))
      specs.push_back(next->path().string());
  }
  if (failure) throw Error(ErrorKind::Io, "cannot read under " + folder.string() + ": " + failure.message());
  std::ranges::sort(specs);
  return specs;
}

/// Each panel is a claim of its own.
std::vector<Item> itemsToVerify(const Operands& paths, const Options& options) {
  if (options.entry.game) return {boardItem(paths, options)};
  if (options.entry.board) refuse("a board alone claims nothing; add --equals GAME");
  std::vector<Item> entries;
  for (const std::string& path : paths) {
    std::error_code ignored;
    for (const std::string& spec : fs::is_directory(path, ignored) ? specsUnder(path) : std::vector{path})
      addSpecItems(spec, options, entries);
  }
  std::vector<Item> items;
  for (Item& item : entries) {
    for (const SpecEntry& panel : item.entry.panels) items.push_back({panel, std::nullopt});
    if (item.entry.panels.empty()) items.push_back(std::move(item));
  }
  return items;
}

ClaimReport reportFor(const Item& item) {
  const Place& place = item.error ? item.error->place() : item.entry.place;
  const std::string file = place.file.empty() && item.entry.board ? item.entry.board->place.file : place.file;
  return {item.entry.name, item.entry.place.file,
          !file.empty() ? file
          : item.error  ? item.entry.name
                        : "command line",
          std::max(place.line, 1)};
}

ClaimReport verifyItem(Session& session, const Item& item, const Options& options, Report& report) {
  ClaimReport claim = reportFor(item);
  try {
    const BoardResult result = runPasses(session, item.checkedEntry(), options.overrides);
    if (!result.verdict) {
      claim.claimsNothing = true;
      claim.explanation = "it claims nothing, since it has no 'game'";
      return claim;
    }
    report.raise(*result.verdict);
    claim.explanation = result.verdict->explanation;
    claim.claimed = result.task.claim->text(options.overrides.notation);
    if (result.verdict->found) claim.found = result.verdict->found->text(options.overrides.notation);
  } catch (const Error& error) {
    report.raise(error);
    claim.explanation = error.what();
    claim.error = error;
    if (!options.json) report.err += diagnostic(error);
  }
  claim.status = report.status;
  return claim;
}

Status verify(const Operands& paths, const VerifyFlags& options) {
  requireOneSource({!paths.empty(), options.entry.board.has_value()},
                   "SPEC…, BOARD --equals GAME and -b ROWS --equals GAME");
  std::vector<Item> items = itemsToVerify(paths, options);
  if (options.junit) InputFiles(items, paths, options).requireSafeToWrite(*options.junit);
  noteIdleFlags(items, options);
  std::vector<ClaimReport> claims(items.size());
  const auto work = [&](Session& session, const Item& item, std::size_t index, Report& report) {
    const ClaimReport& claim = claims[index] = verifyItem(session, item, options, report);
    // Scripts take each line of standard output for one claim.
    if (claim.claimsNothing) {
      report.err += claim.textLine();
    } else {
      report.out = options.json ? claim.jsonLine() : claim.textLine();
    }
  };
  Report closing{"", "", runItems(sourceOf(std::move(items)), options, work)};
  try {
    if (std::ranges::all_of(claims, &ClaimReport::claimsNothing))
      refuse("no claim was found: a claim is a spec's 'game', or a board with --equals");
    (options.json ? closing.err : closing.out) = totalLine(claims);
    if (options.junit) writeOutputFile(*options.junit, junitXml(claims));
  } catch (const Error& error) {
    closing.addError(error, options);
  }
  closing.print();
  return closing.status;
}

}  // namespace

Command verifyCommand() {
  const auto options = std::make_shared<VerifyFlags>();
  Command command{.name = "verify",
                  .summary = "Check the claims of specs, or a board's value; draw nothing",
                  .examples = {"verify specs --junit report.xml", "verify -b .xo.. --equals '*'"},
                  .operandName = "SPEC",
                  .operandHelp = "Specs and folders of them, or a board with --equals",
                  .run = [options](const Operands& paths) { return verify(paths, *options); }};
  command.add(textFlag("--equals", "GAME", "The value claimed for the board", options->entry.game));
  command.add({"--junit", "FILE", "Also write a JUnit XML report",
               [options](const std::string& file) { options->junit = file; }});
  addDefineFlag(command, *options);
  addBoardFlags(command, *options);
  addStrategyFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
