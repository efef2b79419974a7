#include "base/text.hpp"
#include "compiler/cli/board_writing.hpp"

namespace konane {
namespace {

Status gadget(const Operands& words, const Options& options) {
  if (words.size() < 2)
    refuse("give a gadget and its size or game, as in stairs 3; 'konane gadget --help' lists them");
  Item item = itemFromFlags(options, words[0]);
  item.entry.gadget = {join(words, " ")};
  return writeBoards({item}, {}, options, Summary::WithSolvedValue);
}

}  // namespace

Command gadgetCommand() {
  const auto options = std::make_shared<Options>();
  Command command{.name = "gadget",
                  .summary = "Solve and draw one part of a construction",
                  .examples = {"gadget rubber-band 2 --remove 1,3", "gadget stairs 5 --place x@2,2",
                               "gadget fork 4 --annotate -o fork.svg"},
                  .operandName = "GADGET",
                  .operandHelp = "One of these:" + vocabulary().gadgetHelp,
                  .operandsAreGames = true,
                  .run = [options](const Operands& words) { return gadget(words, *options); }};
  addBoardChangeFlags(command, *options);
  addFigureFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
