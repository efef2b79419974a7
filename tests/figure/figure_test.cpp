#include "compiler/pipeline/panel_plan.hpp"
#include "compiler/pipeline/passes.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

const char* const kExample = "game: '{0,^*,+-1|-1,{*|-1}}'\n";

template <typename Kind>
std::vector<Kind> itemsOf(const Scene& scene) {
  std::vector<Kind> items;
  for (const Primitive& item : scene.items()) {
    if (const Kind* wanted = std::get_if<Kind>(&item)) items.push_back(*wanted);
  }
  return items;
}

bool overlap(const Box& a, const Box& b) {
  return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

class Figures : public testing::Test {
 protected:
  Scene draw(const std::string& yaml) {
    const EntryResult result = runEntry(session_, parseSpec(yaml, "figure.yaml", vocabulary()).at(0), {});
    detail::Engine& engine = detail::Access::engineOf(session_);
    FigureMaker maker(engine.store(), engine.solver(), notices);
    std::vector<PanelPlan> panels;
    panels.reserve(result.boards.size());
    for (const BoardResult& board : result.boards)
      panels.push_back(planOf(engine, board.layout, board.task.figure));
    return result.panelFigure ? maker.drawPanels(panels, optionsFrom(*result.panelFigure))
                              : maker.draw(panels[0]);
  }

  /// Each label of the figure, in square brackets.
  std::string words(const std::string& yaml) {
    std::string all;
    for (const Label& label : itemsOf<Label>(draw(yaml))) all += "[" + label.text.plain + "]";
    return all;
  }

  std::vector<std::string> notices;

 private:
  Session session_;
};

TEST_F(Figures, LabelsCoverNeitherStonesNorEachOther) {
  for (const std::string game : {kExample, "game: '*4'\n", "game: '{5,{7|2}|-3,{-1|-6}}'\n"}) {
    const Scene scene = draw(game + "figure: {annotate: true, depth: 2}");
    const std::vector<Label> labels = itemsOf<Label>(scene);
    for (std::size_t index = 0; index < labels.size(); ++index) {
      const Box box = labels[index].box();
      for (std::size_t other = 0; other < index; ++other) {
        EXPECT_FALSE(overlap(box, labels[other].box())) << labels[index].text.plain;
      }
      for (const Discs& discs : itemsOf<Discs>(scene)) {
        const auto covered = [&](Point centre) {
          return overlap(box, Box{centre, centre}.grown(discs.radius));
        };
        EXPECT_TRUE(std::ranges::none_of(discs.centres, covered)) << labels[index].text.plain;
      }
    }
  }
  EXPECT_TRUE(notices.empty());
}

TEST_F(Figures, AnnotationNamesEveryOptionAndGadget) {
  const std::string all = words(std::string(kExample) + "figure: {annotate: true, coordinates: false}");
  for (const char* label : {"[0]", "[↑∗]", "[±1]", "[−1]", "[rubber band]", "[taps]", "[turning point]"}) {
    EXPECT_TRUE(contains(all, label));
  }
}

TEST_F(Figures, ASchematicHasNoStonesAndTakesOtherLabels) {
  const std::string yaml = std::string(kExample) + "figure: {view: schematic, relabel: {'L:^*': A}}";
  for (const Discs& discs : itemsOf<Discs>(draw(yaml))) EXPECT_LT(discs.centres.size(), 20U);
  EXPECT_TRUE(contains(words(yaml), "[A]"));
  EXPECT_FALSE(contains(words(yaml), "[↑∗]"));
}

TEST_F(Figures, ThePlayToAnOptionIsNumbered) {
  EXPECT_EQ(words("game: '{*|-1}'\nfigure: {show-option: 'L:*/R:0', coordinates: false}"), "[1][2][0]");
  const std::string strip = words("game: '{*|-1}'\nfigure: {show-option: 'L:*', strip: true}");
  EXPECT_TRUE(contains(strip, "[(a) Left: "));
  EXPECT_TRUE(contains(strip, "[(b) ∗]"));
  EXPECT_TRUE(
      contains(refusalOf([&] { draw(std::string(kExample) + "figure: {show-option: 'L:7'}"); }), "7"));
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
            "[here][go]");
  EXPECT_TRUE(
      contains(refusalOf([&] { draw("game: '*'\nfigure: {marks: '1,0'}"); }), "must carry its board"));
  EXPECT_TRUE(
      contains(refusalOf([&] { draw("board: xo.\nfigure: {marks: '5,0'}"); }), "5,0 is off the board"));
  EXPECT_EQ(refusalOf([&] { draw("board: xo.\nfigure: {teme: dark}"); }),
            "2:10: unknown figure option 'teme'; did you mean 'theme'?");
}

}  // namespace
}  // namespace konane
