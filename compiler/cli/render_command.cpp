#include <algorithm>

#include "compiler/cli/board_writing.hpp"

namespace konane {
namespace {

Status render(const Operands& files, const Options& options) {
  requireOneSource({!files.empty(), options.entry.board.has_value()}, "BOARD and -b ROWS");
  std::vector<Item> items;
  if (!options.entry.board && std::ranges::all_of(files, isSpecFile)) {
    for (const std::string& spec : files) addSpecItems(spec, options, items);
  } else {
    items.push_back(boardItem(files, options));
  }
  return writeBoards(std::move(items), files, options, Summary::OfClaims);
}

}  // namespace

Command renderCommand() {
  const auto options = std::make_shared<Options>();
  Command command{.name = "render",
                  .summary = "Draw any board, or a spec",
                  .examples = {"render board.txt -o board.svg --theme color",
                               "render -b .xoxo.. --view tree -o tree.pdf"},
                  .operandName = "BOARD",
                  .operandHelp = "A file of rows, or a .yaml spec; - is stdin",
                  .run = [options](const Operands& files) { return render(files, *options); }};
  addBoardFlags(command, *options);
  addWritingFlags(command, *options);
  return command;
}

}  // namespace konane
