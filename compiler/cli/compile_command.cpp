#include "compiler/cli/board_writing.hpp"

namespace konane {
namespace {

struct CompileFlags : Options {
  std::optional<SourceText> onlyEntry;
};

Status compile(const Operands& specs, const CompileFlags& options) {
  const std::optional<SourceText>& onlyEntry = options.onlyEntry;
  requireOneSource({!specs.empty(), options.entry.game.has_value(), options.batch.has_value()},
                   "SPEC…, -e GAME and --batch FILE");
  std::vector<Item> items;

  if (options.entry.game) items.push_back(itemFromFlags(options, "game"));
  for (const std::string& spec : specs) addSpecItems(spec, options, items);
  if (onlyEntry && specs.empty()) refuse("--entry names an entry of a spec, and no spec is given");
  if (onlyEntry) items = {itemNamed(items, onlyEntry->text)};
  return writeBoards(std::move(items), specs, options, Summary::Always);
}

}  // namespace

Command compileCommand() {
  const auto options = std::make_shared<CompileFlags>();
  Command command{.name = "compile",
                  .summary = "Lay a game out as a board, solve it back, and write it",
                  .examples = {"compile specs/example.yaml", "compile -e '*2' --annotate -o star2.pdf",
                               "compile --batch games.txt --strategy compact --json"},
                  .operandName = "SPEC",
                  .operandHelp = "YAML files; - is stdin",
                  .run = [options](const Operands& specs) { return compile(specs, *options); }};
  command.add(textFlag("-e,--game", "GAME", "A game in place of a spec", options->entry.game));
  command.add(textFlag("--entry", "NAME",
                       "Only this entry or panel of the spec; NAME#2 is the second of that name",
                       options->onlyEntry));
  addBatchFlag(command, *options);
  addDefineFlag(command, *options);
  addWritingFlags(command, *options);
  addCellsFlag(command, *options);
  return command;
}

}  // namespace konane
