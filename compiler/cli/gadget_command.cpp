#include "base/text.hpp"
#include "compiler/cli/board_writing.hpp"

namespace konane {
namespace {

constexpr const char* kGadgets = "rubber-band N, taps N, turning-point GAME or focal-point GAME";

Status gadget(const Operands& words, const Options& options) {
  if (words.size() != 2) refuse(std::string("give ") + kGadgets);
  Item item = itemFromFlags(options, words[0]);
  item.entry.gadget = {join(words, " ")};
  return writeBoards({item}, {}, options, Summary::WithSolvedValue);
}

}  // namespace

Command gadgetCommand() {
  const auto options = std::make_shared<Options>();
  Command command{
      .name = "gadget",
      .summary = "Solve and draw one part of the construction",
      .examples = {"gadget rubber-band 2 --remove 1,3", "gadget turning-point 0 --annotate -o turn.svg"},
      .operandName = "GADGET",
      .operandHelp = kGadgets,
      .operandsAreGames = true,
      .run = [options](const Operands& words) { return gadget(words, *options); }};
  addBoardChangeFlags(command, *options);
  addFigureFlags(command, *options);
  addReportFlags(command, *options);
  return command;
}

}  // namespace konane
