#include "tests/support/figures.hpp"
#include "tests/support/shell.hpp"

namespace konane {
namespace {

const char* const kExampleSpec = "game: '{0,^*,+-1|-1,{*|-1}}'\n";

using Figures = FigureTest;

const Theme& kPaper = kThemes[0];

/// Counts the lines of this form and ink. Those of routes lie on the ground.
std::size_t linesIn(const Scene& scene, Stroke form, Ink ink, Role role = Role::Other) {
  std::size_t count = 0;
  for (const Paths& paths : itemsOf<Paths>(scene))
    count += paths.form == form && paths.paint.stroke == ink && paths.role == role ? paths.lines.size() : 0;
  return count;
}

std::size_t routesIn(const Scene& scene, Player player) {
  return linesIn(scene, Stroke::Open, kPaper.inkOf(player), Role::Ground);
}

std::set<double> stoneSizesIn(const Scene& scene) {
  std::set<double> sizes;
  for (const Discs& discs : itemsOf<Discs>(scene)) {
    if (discs.role == Role::Stone) sizes.insert(std::round(100 * (discs.radius + discs.paint.width / 2)));
  }
  return sizes;
}

std::size_t countOf(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST_F(Figures, AnnotationNamesEveryOptionAndGadget) {
  const std::string all = words(std::string(kExampleSpec) + "figure: {annotate: true, coordinates: false}");
  for (const char* label :
       {"[0]", "[↑∗]", "[±1]", "[−1]", "[rubber band]", "[taps]", "[turning point]", "[guard]"}) {
    EXPECT_TRUE(contains(all, label));
  }
}

TEST_F(Figures, ASchematicNamesTheGameAndItsGadgetsAndTakesOtherLabels) {
  const std::string yaml = std::string(kExampleSpec) + "figure: {view: schematic, relabel: {'L:^*': A}}";
  EXPECT_TRUE(stoneSizesIn(draw(yaml)).empty());
  for (const char* label :
       {"[A]", "[G = {0, ↑∗, ±1 | −1, {∗ | −1}}]", "[rubber band]", "[taps]", "[turning point]"})
    EXPECT_TRUE(contains(words(yaml), label));
  EXPECT_FALSE(contains(words(yaml), "[↑∗]"));
  // Each lane's last option needs no turning point.
  EXPECT_EQ(countOf(words(yaml), "[s]"), 3U);
}

TEST_F(Figures, ASchematicLeavesOutWhatTheBoardLeavesOut) {
  EXPECT_FALSE(contains(words("game: '*'\nfigure: {view: schematic}"), "[rubber band]"));
  EXPECT_FALSE(contains(words("game: '*2'\nstrategy: crossbar\nfigure: {view: schematic}"), "[window]"));
  EXPECT_TRUE(contains(words("game: '*3'\nstrategy: crossbar\nfigure: {view: schematic}"), "[window]"));
}

TEST_F(Figures, TheBoxesOfASchematicAreEvenAndApart) {
  for (const auto& [yaml, count] :
       {std::pair("game: '*5'\n", 10U), std::pair("game: '*12'\nstrategy: crossbar\n", 24U)}) {
    const Scene scene = draw(std::string(yaml) + "figure: {view: schematic}");
    std::vector<Box> boxes;
    for (const Paths& paths : itemsOf<Paths>(scene)) {
      if (paths.paint.fill == kPaper.leftWash || paths.paint.fill == kPaper.rightWash)
        boxes.push_back({paths.lines[0][0], paths.lines[0][2]});
    }
    ASSERT_EQ(boxes.size(), count);
    for (const Box& box : boxes) {
      EXPECT_NEAR((box.size() - boxes[0].size()).length(), 0, 1e-6);
      EXPECT_EQ(std::ranges::count_if(boxes, [&](const Box& other) { return other.meets(box); }), 1);
    }
    for (const Label& label : itemsOf<Label>(scene)) EXPECT_GT(label.size, 6.5) << label.text.plain;
  }
}

TEST_F(Figures, AnArrowThatIsAMoveHasAnArcForEachJumpInItsMoversInk) {
  const Scene coming = draw("board: 'xo.o.o|......'\nfigure: {arrows: ['0,1-4,1', '5,1-3,1', '0,0-5,0']}");
  EXPECT_EQ(linesIn(coming, Stroke::Curved, kPaper.left), 2U);
  EXPECT_EQ(linesIn(coming, Stroke::Curved, kPaper.right), 1U);
  // Each of the two captured stones has a cross of two strokes.
  EXPECT_EQ(linesIn(coming, Stroke::Open, kPaper.left, Role::OnStone), 4U);
  EXPECT_EQ(linesIn(coming, Stroke::Open, kPaper.accent, Role::Ground), 1U);
  EXPECT_EQ(
      linesIn(draw("board: 'ox.'\nplay: 0,0-2,0\nfigure: {arrows: '0,0-2,0'}"), Stroke::Curved, kPaper.right),
      1U);
}

TEST_F(Figures, AThreatMustBeAMove) {
  const std::string board = "board: 'xo.o.'\nfigure: {coordinates: false, threats: '2,0-4,0=then'";
  EXPECT_EQ(words(board + ", arrows: '0,0-2,0'}"), "[then][captured][threat]");
  EXPECT_TRUE(contains(refusalOf([&] { draw(board + "}"); }), "the threat 2,0-4,0 is no legal move"));
}

TEST_F(Figures, TheResponderRunsFirstAtALoneTurningPoint) {
  std::map<bool, double> lengths;
  for (const Paths& paths : itemsOf<Paths>(draw("gadget: turning-point 0\nfigure: {annotate: true}"))) {
    if (paths.role == Role::Ground &&
        (paths.paint.stroke == kPaper.left || paths.paint.stroke == kPaper.right))
      lengths[paths.paint.stroke == kPaper.right] = (paths.lines[0][1] - paths.lines[0][0]).length();
  }
  EXPECT_NEAR(lengths.at(true) / lengths.at(false), 14.0 / 2, 1e-6);
}

TEST_F(Figures, OnlyRoutesThatAreStillOpenAreDrawn) {
  const std::string frozen = readSourceFile("tests/stored/1/frozen.yaml");
  const auto routesAfter = [&](const std::string& moves) {
    const Scene scene = draw(frozen.substr(frozen.find("board:")) + moves + "\nfigure: {annotate: true}");
    return fmt::format("{} {}", routesIn(scene, Player::Left), routesIn(scene, Player::Right));
  };
  EXPECT_EQ(routesAfter(""), "2 2");
  EXPECT_EQ(routesAfter("play: 5,6-7,6"), "1 1");
  EXPECT_EQ(routesAfter("play: 5,6-7,6 7,7-7,3"), "1 0");
  EXPECT_EQ(routesAfter("play: 5,6-9,6"), "0 0");
  // Right's own lane shows in the first picture of a strip alone, and the responder's is drawn as a move in
  // the second.
  EXPECT_EQ(
      routesIn(draw(frozen + "figure: {annotate: true, show-option: 'L:0', strip: true}"), Player::Right),
      2U);
}

TEST_F(Figures, AMoveIsShownWithItsReplyAndWhatThatLeaves) {
  const std::string frozen =
      readSourceFile("tests/stored/1/frozen.yaml") + "figure: {coordinates: false, columns: 1, show-move: ";
  EXPECT_EQ(words(frozen + "'5,6-9,6'}"),
            "[1][2][(a) Left stops on 9,6, and Right refutes it][(b) This leaves −2, and][−2 ≤ {0, ∗ | −1}, "
            "the value before][captured]");
  EXPECT_TRUE(contains(words(frozen + "'6,6-4,6'}"), "[2 ≥ {0, ∗ | −1}, the value before]"));
  EXPECT_TRUE(contains(words(frozen + "'5,6-7,6'}"), "[(b) This is the option 0]"));
  EXPECT_TRUE(contains(refusalOf([&] { draw(frozen + "'5,6-5,8'}"); }), "the move 5,6-5,8 is not legal"));
}

TEST_F(Figures, PanelsShareOneSizeOfCellUnlessAskedOtherwise) {
  const std::string panels = "panels: [{game: '*'}, {game: '*3'}]\n";
  EXPECT_EQ(stoneSizesIn(draw(panels)).size(), 1U);
  EXPECT_EQ(stoneSizesIn(draw(panels + "figure: {same-cell: false}")).size(), 2U);
  EXPECT_EQ(stoneSizesIn(draw("panels: [{game: '*', figure: {cell: 1cm}}, {game: '*3'}]")).size(), 2U);
}

TEST_F(Figures, AnInsetShowsAPartLarger) {
  const std::set<double> sizes = stoneSizesIn(draw("game: '*4'\nfigure: {inset: 'L:*2'}"));
  ASSERT_EQ(sizes.size(), 2U);
  EXPECT_GT(*sizes.rbegin(), 2 * *sizes.begin());
  EXPECT_TRUE(notices.empty());
  draw("board: 'xo...'\nfigure: {crop: '0,0-1,0', inset: '3,0-4,0'}");
  EXPECT_EQ(notices, std::vector<std::string>{"the inset is not shown, since it lies outside the crop"});
}

TEST_F(Figures, ADefaultFigureFitsAnArticlesText) {
  const std::string longText(40, 'w');
  for (const std::string& yaml : std::vector<std::string>{
           "game: '*4'\nfigure: {annotate: true, depth: 2, show-value: true}",
           "game: '*4'\nfigure: {view: game-tree}",
           "game: '*12'\nstrategy: crossbar\nfigure: {view: schematic}",
           "game: '^*'\nfigure: {show-option: 'L:0', strip: true}",
           "panels: [{game: '*2'}, {game: '*3'}, {game: 9}]",
           fmt::format("board: xo.\nfigure: {{title: '{0} {0}', caption: '{0}{0}'}}", longText)})
    EXPECT_LE(draw(yaml).bounds().width() + 2 * kPageMargin, kTextWidth + 1e-6) << yaml;
}

TEST_F(Figures, ThePapersFigureTwoShowsTheVeryCopy) {
  const Scene scene = draw(readSourceFile("specs/paper/figure-02.yaml"));
  std::vector<Line> stones;  // These are the black and the white of the first panel, and then of the second.
  for (const Discs& discs : itemsOf<Discs>(scene)) {
    if (discs.role == Role::Stone) stones.push_back(discs.centres);
  }
  ASSERT_EQ(stones.size(), 4U);
  const auto missing = [&](Point shift) {
    int count = 0;
    for (const int colour : {0, 1}) {
      for (const Point stone : stones[colour])
        count += std::ranges::none_of(stones[colour + 2],
                                      [&](Point other) { return (stone + shift - other).length() < 0.01; })
                     ? 1
                     : 0;
    }
    return count;
  };
  // Only the stone that has arrived is missing from the copy.
  EXPECT_TRUE(
      std::ranges::any_of(stones[3], [&](Point other) { return missing(other - stones[1][0]) == 1; }));
}

TEST_F(Figures, ThePlayToAnOptionIsNumbered) {
  EXPECT_EQ(words("game: '{*|-1}'\nfigure: {show-option: 'L:*/R:0', coordinates: false}"),
            "[0][1][2][captured]");
  const std::string strip = words("game: '{*|-1}'\nfigure: {show-option: 'L:*', strip: true}");
  EXPECT_TRUE(contains(strip, "[(a) Left: "));
  EXPECT_TRUE(contains(strip, "[(b) ∗]"));
  EXPECT_TRUE(
      contains(refusalOf([&] { draw(std::string(kExampleSpec) + "figure: {show-option: 'L:7'}"); }), "7"));
}

TEST_F(Figures, CroppingAndTurningRenumberNoCell) {
  EXPECT_EQ(words("board: '....|.xo.|....'\nfigure: {crop: '2,1-3,2', rotate: 180}"), "[2][3][1][2]");
}

TEST_F(Figures, AGadgetIsCaptionedWithItsSolvedValue) {
  EXPECT_EQ(words("gadget: rubber-band 2\nremove: '1,3'\nfigure: {coordinates: false}"), "[−1]");
}

TEST_F(Figures, TreesAndThermographsShowTheirValues) {
  EXPECT_EQ(words("board: .xo.\nfigure: {view: tree}"), "[0][0][∗]");
  EXPECT_EQ(words("game: '^'\nfigure: {view: game-tree}"), "[0][0][0][∗][↑]");
  const std::string ticks = words("game: '{4|0}'\nfigure: {view: thermograph}");
  for (const char* tick : {"[4]", "[2]", "[0]"}) EXPECT_TRUE(contains(ticks, tick));
}

TEST_F(Figures, PanelsAreLetteredAndShareOneLegend) {
  EXPECT_EQ(words("figure: {coordinates: false, show-value: true}\npanels: [{board: .xo.}, {board: xo.}]"),
            "[(a) ∗][(b) 1]");
  const std::string all = words("figure: {annotate: true}\npanels: [{game: '*2'}, {game: '^*'}]");
  EXPECT_TRUE(contains(all, "[taps]"));
  EXPECT_EQ(all.find("[taps]"), all.rfind("[taps]"));
}

TEST_F(Figures, CellsCanBeNamedOnlyBesideABoard) {
  EXPECT_EQ(words("board: .xo.\nfigure: {coordinates: false, labels: {'1,0': here}, arrows: '1,0-3,0=go'}"),
            "[go][here][captured]");
  EXPECT_TRUE(
      contains(refusalOf([&] { draw("game: '*'\nfigure: {marks: '1,0'}"); }), "must carry its board"));
  EXPECT_TRUE(
      contains(refusalOf([&] { draw("board: xo.\nfigure: {marks: '5,0'}"); }), "5,0 is off the board"));
  EXPECT_EQ(refusalOf([&] { draw("board: xo.\nfigure: {teme: dark}"); }),
            "2:10: unknown figure option 'teme'; did you mean 'theme'?");
}

TEST_F(Figures, TheCheckerboardHasItsOwnNamesAndMarksItsForks) {
  const std::string game = "game: '{0,*|-1}'\nstrategy: checkerboard\n";
  for (const char* figure :
       {"{annotate: true}", "{view: schematic}", "{annotate: true, show-option: 'L:*'}"}) {
    const std::string all = words(game + "figure: " + figure);
    for (const char* name : {"[fork]", "[band]", "[stairs]", "[window]"})
      EXPECT_TRUE(contains(all, name)) << figure;
    for (const char* name : {"[rubber band]", "[switch]", "[free moves]"})
      EXPECT_FALSE(contains(all, name)) << figure;
  }
  EXPECT_FALSE(contains(words("game: '*'\nstrategy: checkerboard\nfigure: {annotate: true}"), "[fork]"));
}

TEST_F(Figures, APlainBoardHasNothingRoundButItsStones) {
  const auto isStone = [](const Discs& discs) { return discs.role == Role::Stone || discs.centres.empty(); };
  EXPECT_TRUE(std::ranges::all_of(itemsOf<Discs>(draw("game: '*2'")), isStone));
  EXPECT_FALSE(std::ranges::all_of(itemsOf<Discs>(draw("game: '*2'\nfigure: {annotate: true}")), isStone));
}

TEST_F(Figures, BlackStonesStandOnTheShadedSquares) {
  for (const char* spec :
       {"board: xox|.xo\nfigure: {shade: true}", "board: oxo|xo.\nfigure: {shade: true, rotate: 90}",
        "board: xoxo|oxox|xoxo\nfigure: {shade: true, crop: '1,1-3,2'}"}) {
    const Scene scene = draw(spec);
    const auto paths = itemsOf<Paths>(scene);
    const Paths& shade = *std::ranges::find(paths, Stroke::Area, &Paths::form);
    for (const Discs& stones : itemsOf<Discs>(scene)) {
      for (const Point centre : stones.centres) {
        const auto stripes = std::ranges::count_if(shade.lines, [&](const Line& line) {
          return Box::between(line[0], line[2]).meets(Box::around(centre, {1, 1}));
        });
        EXPECT_EQ(stripes == 1, stones.paint.fill == kThemes[0].blackStone) << spec;
      }
    }
  }
}

TEST_F(Figures, ACaptionHasOneStyleOfFractionAndTheValuesOfItsLetters) {
  EXPECT_TRUE(contains(words("game: '{3/2|-1/2}'\nfigure: {show-value: true}"), "[{3/2 | −1/2}]"));
  EXPECT_TRUE(contains(words("panels: [{for: {n: 2..3}, gadget: arm n, figure: {caption: 'arm {n}'}}]"),
                       "[(b) arm 3 = −3]"));
  EXPECT_TRUE(contains(words("for: {n: 2..2}\ngadget: arm n\nfigure: {caption: 'n = {n}'}"), "[n = 2: −2]"));
}

TEST_F(Figures, NoLabelMeetsAnArrowhead) {
  for (const char* cell : {"9pt", "16pt", "30pt"}) {
    const Scene scene =
        draw(fmt::format("board: '.......|.xo.o..|...x...|...o...|.......'\nfigure: {{cell: {}, coordinates: "
                         "false, labels: ['5,3=here', '3,0=there'], "
                         "arrows: ['1,3-3,3=one', '3,2-3,0=two', '0,0-1,1=three', '6,1-5,1=four']}}",
                         cell));
    int heads = 0;
    for (const Paths& paths : itemsOf<Paths>(scene)) {
      if (paths.form != Stroke::Closed || paths.lines.size() != 1 || paths.lines[0].size() != 3) continue;
      ++heads;
      for (const Label& label : itemsOf<Label>(scene)) {
        for (const Point corner : paths.lines[0])
          EXPECT_FALSE(label.box().meets(Box::around(corner, {0.2, 0.2}))) << label.text.plain;
      }
    }
    EXPECT_EQ(heads, 4);
  }
}

}  // namespace
}  // namespace konane
