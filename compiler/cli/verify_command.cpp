#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "base/counts.hpp"
#include "base/text.hpp"
#include "compiler/cli/claim_report.hpp"
#include "compiler/cli/console.hpp"
#include "compiler/cli/output_files.hpp"
#include "compiler/cli/runner.hpp"
#include "compiler/cli/story_report.hpp"
#include "compiler/entries/outputs.hpp"
#include "compiler/entries/passes.hpp"

namespace konane {
namespace {

namespace fs = std::filesystem;

struct VerifyFlags : Options {
  std::optional<std::string> junit;
  std::optional<std::string> proofFolder;
  bool quiet = false;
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
  if (options.entry.claim && paths.empty() && !options.entry.board) {
    if (changesBoard(options.entry))
      refuse("--pad, --remove, --place and --play change a board, and none is given");
    return {itemFromFlags(options, "claim")};
  }
  if (options.entry.game || options.entry.claim) return {boardItem(paths, options)};
  if (options.entry.board) refuse("a board alone claims nothing; add --equals GAME or --claim CLAIM");
  std::vector<Item> entries;
  for (const std::string& path : paths) {
    std::error_code ignored;
    for (const std::string& spec : fs::is_directory(path, ignored) ? specsUnder(path) : std::vector{path})
      addSpecItems(spec, options, entries);
  }
  return withPanelsApart(std::move(entries));
}

/// Gives each claim the files for its proof. Claims of the same name are numbered, so that none is lost.
ItemSource withProofFiles(std::vector<Item> items, const InputFiles& inputs, const VerifyFlags& options) {
  for (const std::string& file : options.outputs) {
    if (!isProofFile(file) && !pictureFormatOf(file))
      refuse(
          fmt::format("verify writes only proofs and pictures, so '{}' must end in .proof, .svg, .png, .pdf, "
                      ".tex or .html",
                      file));
  }
  std::set<std::string> taken;
  for (Item& item : items) {
    item.entry.outputs.clear();
    if (!options.proofFolder || item.error || (!item.entry.game && !item.entry.claim)) continue;
    // A spec that was frozen from the command line has one of these for a name.
    const bool isUnnamed =
        (item.entry.name == "game" || item.entry.name == "board") && isSpecFile(item.entry.place.file);
    std::string base =
        printable(isUnnamed ? fs::path(item.entry.place.file).stem().string() : item.entry.name);
    std::ranges::replace(base, '/', '-');
    std::string name = base;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{}-{}", base, number);
    item.outputs.push_back(fs::path(*options.proofFolder) / (name + ".proof"));
  }
  return withOutputs(sourceOf(std::move(items)), inputs, options);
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

/// Writes the proof if there is one, and the pictures if a board fails.
void writeEvidence(Session& session, Item item, BoardResult& result, ClaimReport& claim, Report& report) {
  const bool showsFailure = result.verdict->kind == Verdict::Kind::Fails && result.layout.board().width() > 0;
  std::erase_if(item.outputs, [&](const fs::path& file) {
    if (!isProofFile(file) && !showsFailure)
      report.notes.push_back(file.string() + " is not written, since only a board that fails is drawn");
    if (isProofFile(file) && result.verdict->proof.empty() && result.verdict->kind == Verdict::Kind::Fails)
      report.notes.push_back(file.string() +
                             " is not written, since a proof cannot show why this claim fails");
    return isProofFile(file) ? result.verdict->proof.empty() : !showsFailure;
  });
  const Letters letters = lettersIn(item.entry.definitions);
  const FigureSettings title =
      letters.empty() ? FigureSettings() : FigureSettings{{"title", lettersText(letters)}};
  const auto encode = [&](const fs::path& file) {
    return isProofFile(file) ? std::move(result.verdict->proof) : encodeFailure(session, result, title, file);
  };
  for (const std::string& file : writeOutputs(item, encode)) {
    if (isProofFile(file) && !claim.proofFile) claim.proofFile = file;
  }
}

/// The board of one value of a range stands in no file, so a failure shows it.
std::string failingMemberText(const SpecEntry& entry, const BoardResult& result) {
  // A larger board would not fit a terminal.
  constexpr int kWidest = 100;
  constexpr int kTallest = 50;
  const Letters letters = lettersIn(entry.definitions);
  const Board& board = result.layout.board();
  if (letters.empty() || result.verdict->kind != Verdict::Kind::Fails || !result.task.given) return "";
  if (board.width() > kWidest || board.height() > kTallest)
    return fmt::format("  with {}, the board has {} x {} cells; -o FILE.png draws it\n", lettersText(letters),
                       board.width(), board.height());
  std::string text = fmt::format("  with {}, the board is\n", lettersText(letters));
  const std::string rows = board.text();
  for (const std::string_view row : split(trim(rows), '\n')) text += fmt::format("    {}\n", row);
  return text;
}

/// Draws the first board that has failed, to files that do not name each claim.
void drawFirstFailure(const std::vector<Item>& items, const std::vector<ClaimReport>& claims,
                      const std::vector<fs::path>& files, const Options& options, Report& closing) {
  if (files.empty()) return;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const SpecEntry& entry = items[index].entry;
    if (claims[index].status != Status::Differs || (entry.claim && !entry.board && !entry.gadget)) continue;
    Item item = items[index];
    item.outputs = files;
    const auto draw = [&](Session& session, const Item& failed, std::size_t /*index*/, Report& report) {
      BoardResult result = runPasses(session, entry, options.overrides);
      ClaimReport unreported;
      writeEvidence(session, failed, result, unreported, report);
    };
    return closing.raise(runItems(sourceOf({std::move(item)}), options, draw));
  }
  for (const fs::path& file : files)
    closing.notes.push_back(file.string() + " is not written, since only a board that fails is drawn");
}

ClaimReport verifyItem(Session& session, const Item& item, const Options& options, Report& report) {
  ClaimReport claim = reportFor(item);
  try {
    Overrides overrides = options.overrides;
    overrides.withProof = std::ranges::any_of(item.outputs, isProofFile);
    BoardResult result = runPasses(session, item.checkedEntry(), overrides);
    if (!result.verdict) {
      claim.claimsNothing = true;
      claim.explanation = "it claims nothing, since it has no 'game' or 'claim'";
      return claim;
    }
    report.raise(*result.verdict);
    if (const auto failure = result.verdict->failure()) claim.explanation = messageOf(*failure);
    claim.isEquality = !result.task.comparison;
    claim.claimed = claim.isEquality ? result.task.game->text(overrides.notation)
                                     : result.task.comparison->text(overrides.notation);
    claim.written = result.task.writtenUnlike(*claim.claimed);
    claim.unchecked = result.verdict->unchecked;
    claim.uncheckedText = uncheckedText(*result.verdict);
    claim.witness = result.verdict->witness;
    claim.moves = result.verdict->moves;
    if (!options.json)
      report.afterword = failingMemberText(item.entry, result) + storiesText(claim.moves, "  ");
    writeEvidence(session, item, result, claim, report);
    if (result.verdict->found) claim.found = result.verdict->found->text(options.overrides.notation);
  } catch (const Error& error) {
    report.raise(error);
    claim.explanation = messageOf(error);
    claim.error = error;
    if (!options.json) report.addDiagnostic(error);
  }
  claim.status = report.status;
  return claim;
}

Status verify(const Operands& paths, VerifyFlags options) {
  if (!options.entry.claim || !paths.empty())
    requireOneSource({!paths.empty(), options.entry.board.has_value()},
                     "SPEC…, BOARD --equals GAME and -b ROWS --equals GAME");
  std::vector<Item> items = itemsToVerify(paths, options);
  const InputFiles inputs(items, paths, options);
  if (options.junit) inputs.requireSafeToWrite(*options.junit);
  noteIdleFlags(items, options);
  std::vector<fs::path> sharedPictures;
  std::erase_if(options.outputs, [&](const std::string& file) {
    if (items.size() < 2 || !pictureFormatOf(file) || file.find("{name}") != std::string::npos) return false;
    inputs.requireSafeToWrite(sharedPictures.emplace_back(file));
    return true;
  });
  const std::vector<Item> itemsToDraw = sharedPictures.empty() ? std::vector<Item>() : items;
  std::vector<ClaimReport> claims(items.size());
  const auto work = [&](Session& session, const Item& item, std::size_t index, Report& report) {
    const ClaimReport& claim = claims[index] = verifyItem(session, item, options, report);
    // Scripts take each line of standard output for one claim.
    if (options.quiet && claim.status == Status::Ok) return;
    if (claim.claimsNothing) {
      report.err += claim.textLine();
    } else {
      report.out = options.json ? claim.jsonLine() : claim.textLine();
    }
  };
  Report closing{"", "", runItems(withProofFiles(std::move(items), inputs, options), options, work)};
  try {
    if (std::ranges::all_of(claims, &ClaimReport::claimsNothing))
      refuse("no claim was found: a claim is a spec's 'game' or 'claim', or is given by --equals or --claim");
    if (!options.quiet || closing.status != Status::Ok)
      (options.json ? closing.err : closing.out) = totalLine(claims);
    if (options.junit) writeOutputFile(*options.junit, junitXml(claims));
    drawFirstFailure(itemsToDraw, claims, sharedPictures, options, closing);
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
                  .summary = "Check the claims of specs, or a board's value",
                  .examples = {"verify specs --junit report.xml", "verify -b .xo.. --equals '*'",
                               "verify board.txt --claim 'board <> 0' -o board.proof"},
                  .operandName = "SPEC",
                  .operandHelp = "Specs and folders of them, or a board with --equals or --claim",

                  .run = [options](const Operands& paths) { return verify(paths, *options); }};
  command.add(textFlag("--equals", "GAME", "The value claimed for the board", options->entry.game));
  Flag claim =
      textFlag("--claim", "CLAIM", "A comparison, as in 'board > 0' or '^ <> *'", options->entry.claim);
  claim.excludes = "--equals";
  command.add(std::move(claim));
  command.add({"-o,--output", "FILE",
               "Write the proof to FILE.proof, or draw where a board fails; may hold {name}",
               [options](const std::string& file) { options->outputs.push_back(file); }, true});
  command.add({"--proofs", "FOLDER", "Write a proof of each claim, or of its falsity, as NAME.proof",
               [options](const std::string& folder) { options->proofFolder = folder; }});
  command.add(switchFlag("-q,--quiet", "Print only the claims that are not found to hold", options->quiet));
  command.add({"--junit", "FILE", "Also write a JUnit XML report",
               [options](const std::string& file) { options->junit = file; }});
  addDefineFlag(command, *options);
  addBoardFlags(command, *options);
  addStrategyFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
