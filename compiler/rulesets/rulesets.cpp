#include "compiler/rulesets/rulesets.hpp"

namespace konane {

std::span<const Ruleset> rulesets() {
  static constexpr auto kRulesets = std::to_array<Ruleset>({
      {"Amazons", R"(Amazons("x..|..o"))", true, 0, 0, readAmazons},
      {"Clobber", R"(Clobber("xoxo|ox.."))", true, 0, 0, readClobber},
      {"Domineering", R"(Domineering("..#|...") or Domineering(ROWS, COLUMNS))", true, 2, 2, readDomineering},
      {"Hackenbush", R"*(Hackenbush("l(r;el)"))*", true, 0, 0, readHackenbush},
      {"Nim", "Nim(3, 5)", false, 1, SIZE_MAX, readNim},
      {"ToadsAndFrogs", R"(ToadsAndFrogs("tt..ff"))", true, 0, 0, readToadsAndFrogs},
  });
  return kRulesets;
}

}  // namespace konane
