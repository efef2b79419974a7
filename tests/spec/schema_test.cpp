// The schema is tried with a real validator, which must accept and refuse the same specs as the program.
#include "tests/support/command_test.hpp"

namespace konane {
namespace {

class Schema : public CommandTest {
 protected:
  /// Gives the names of the YAML files in the scratch folder that the validator accepts.
  std::string validNames() {
    return shell
        .run(R"(set -e; konane generate schema >schema; specs=(*.yaml); arguments=()
                for spec in "${specs[@]}"; do echo ---; cat "$spec"; echo; done | yaml_to_json |
                  for spec in "${specs[@]}"; do read -r json; echo "$json" >"${spec%.yaml}"; done
                for spec in "${specs[@]}"; do arguments+=(-i "${spec%.yaml}"); done
                jsonschema --output pretty "${arguments[@]}" schema | sed -n 's/^===\[SUCCESS\]===\((.*)\)===$/\1/p')")
        .out;
  }

  void expectBothAgree(const std::vector<std::string>& specs, bool good) {
    shell.write("control.yaml", "game: 1");
    for (std::size_t index = 0; index < specs.size(); ++index)
      shell.write(fmt::format("{}.yaml", index), specs[index]);
    const std::string valid = validNames();
    ASSERT_TRUE(contains(valid, "(control)"));
    for (std::size_t index = 0; index < specs.size(); ++index) {
      EXPECT_EQ(static_cast<bool>(contains(valid, fmt::format("({})", index))), good) << specs[index];
      const Outcome outcome = shell.run(fmt::format("konane compile {}.yaml", index));
      EXPECT_EQ(outcome.status, good ? 0 : 2) << specs[index] << "\n" << outcome.err;
    }
  }
};

const std::string kWhole = "{game: '*', focal-point: '1,0', region: '0,0-3,0'}";
const std::string kFrozen = "board: .xo.\nannotations:\n  gadgets: .ff.\n  subgames: ";

TEST_F(Schema, AcceptsWhatTheReaderAccepts) {
  shell.write("b.txt", "xo.");
  expectBothAgree(
      {"game: '*2'", "game: 0.5\nname: true\nstrategy: compact",
       "game: 1\nedge_free: 'Yes'\ncheckerboard: false",
       "game: A\ndefine: {A: 1, B: '{A|0}'}\noutputs: a.txt",
       "board: {file: b.txt}\npad: 1\nremove: ['2,1']\nplace: o@2,1\nplay: '1,1-3,1'",
       "board: [xo., ...]\npad: '2'", "board: [[1, 2, 0]]\nsymbols: {black: 1, white: 2, empty: 0}",
       "gadget: taps 2\nremove: '1,2'",
       "board: xo.\nfigure: {show_value: 'on', theme: Dark, rotate: '90', dpi: 300, width: 2.5 cm}",
       "board: xo.\nfigure: {rotate: 180, marks: '0,0', labels: {'0,0': a}, arrows: ['0,0-2,0']}",
       "outputs: []\ngames: [{game: 1}, {games: [{board: xo.}]}, {panels: [{game: 1}]}]",
       "panels: [{games: [{game: 1}]}, {board: xo., outputs: []}]",
       kFrozen + "[{game: '*', focal_point: '1,0', region: '0,0-3,0'}]"},
      true);
}

TEST_F(Schema, RefusesWhatTheReaderRefuses) {
  expectBothAgree({"name: only",
                   "gmae: 1",
                   "game:",
                   "game: [1]",
                   "[1, 2]",
                   "game: 1\nstrategy: fastest",
                   "game: 1\nedge-free: perhaps",
                   "game: 1\nedge-free: true\nedge_free: true",
                   "game: 1\ndefine: [1]",
                   "game: 1\npad: 1",
                   "game: 1\nplay: '0,0-2,0'",
                   "board: xo.\npad: -1",
                   "board: xo.\npad: wide",
                   "board: xo.\ngadget: taps 1",
                   "board: {}",
                   "board: {path: b.txt}",
                   "board: []",
                   "games: []",
                   "games: {game: 1}",
                   "game: 1\ngames: [{game: 1}]",
                   "games: [{name: a}]",
                   "games: [{game: 1}]\npanels: [{game: 1}]",
                   "panels: [{game: 1, outputs: a.svg}]",
                   "panels: [{games: [{panels: [{game: 1}]}]}]",
                   "game: 1\nfigure: {teme: dark}",
                   "game: 1\nfigure: {theme: plaid}",
                   "game: 1\nfigure: {dpi: 5}",
                   "game: 1\nfigure: {width: 12}",
                   "game: 1\nfigure: {title: [a]}",
                   "game: 1\nfigure: {show-value: true, show_value: false}",
                   "game: 1\nannotations: {gadgets: ., subgames: [" + kWhole + "]}",
                   kFrozen + "[]",
                   kFrozen + "[{game: '*'}]",
                   kFrozen + "[" + kWhole + ", " + kWhole + "]"},
                  false);
}

TEST_F(Schema, AcceptsEveryShippedSpecAndAFrozenOne) {
  shell.run("cp $SOURCE/specs/*.yaml $SOURCE/specs/paper/*.yaml .; konane compile -e '*2' -o frozen.yaml");
  EXPECT_EQ(std::to_string(std::ranges::count(validNames(), '\n')) + "\n",
            shell.run("ls *.yaml | wc -l").out);
}

}  // namespace
}  // namespace konane
