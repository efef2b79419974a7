#include "compiler/cli/claim_report.hpp"
#include "compiler/cli/commands.hpp"
#include "compiler/notation/printer.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

/// The specs under a folder, sorted, leaving out dot-folders.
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
std::vector<Item> itemsToVerify(const Arguments& arguments) {
  if (arguments.game) return {boardItem(arguments)};
  if (arguments.rows) throw Error(ErrorKind::BadInput, "a board alone claims nothing; add --equals GAME");
  std::vector<Item> entries;
  for (const std::string& path : arguments.operands) {
    std::error_code ignored;
    for (const std::string& spec : fs::is_directory(path, ignored) ? specsUnder(path) : std::vector{path})
      addSpecItems(spec, arguments, entries);
  }
  std::vector<Item> items;
  for (Item& item : entries) {
    for (const SpecEntry& panel : item.entry.panels) items.push_back({panel, std::nullopt});
    if (item.entry.panels.empty()) items.push_back(std::move(item));
  }
  return items;
}

/// Nothing for an entry that is sound and claims nothing.
std::optional<ClaimReport> verifyItem(Workspace& workspace, const Item& item, const Arguments& arguments,
                                      Report& report) {
  ClaimReport claim{item.entry.name, item.entry.place.file};
  try {
    if (item.error) throw Error(*item.error);
    const Job job = runJob(workspace, item.entry, arguments.job);
    report.addNotes(job.notes);
    if (!job.verdict) return std::nullopt;
    claim.status = statusOf(*job.verdict);
    claim.explanation = job.verdict->explanation;
    claim.claimed = printGame(workspace.store(), *job.claimed, arguments.job.notation);
    if (job.verdict->found)
      claim.found = printGame(workspace.store(), *job.verdict->found, arguments.job.notation);
  } catch (const Error& error) {
    claim.status = std::max(claim.status, statusOf(error));
    claim.explanation = error.what();
    claim.error = error;
    if (!arguments.json) report.err += diagnostic(error);
  }
  return claim;
}

}  // namespace

Status verifyCommand(const Arguments& arguments) {
  requireOneSource({!arguments.operands.empty(), arguments.rows.has_value()},
                   "SPEC…, BOARD --equals GAME and -b ROWS --equals GAME");
  const std::vector<Item> items = itemsToVerify(arguments);
  std::vector<std::optional<ClaimReport>> results(items.size());
  const Status status =
      runItems(items.size(), arguments, [&](Workspace& workspace, std::size_t index, Report& report) {
        const auto& claim = results[index] = verifyItem(workspace, items[index], arguments, report);
        if (!claim) return;
        report.raise(claim->status);
        report.out = arguments.json ? claim->jsonLine() : claim->textLine();
      });
  std::vector<ClaimReport> claims;
  for (auto& result : results) {
    if (result) claims.push_back(std::move(*result));
  }
  Report closing{"", "", status};
  try {
    if (claims.empty() && status == Status::Ok)
      throw Error(ErrorKind::BadInput,
                  "no claim was found: a claim is a spec's 'game', or a board with --equals");
    (arguments.json ? closing.err : closing.out) = totalLine(claims);
    if (arguments.junit) writeOutputFile(*arguments.junit, junitXml(claims));
  } catch (const Error& error) {
    closing.addError(error, arguments);
  }
  closing.print();
  return closing.status;
}

}  // namespace konane
