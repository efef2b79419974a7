// Pictures are written by the real program and read back by code that knows nothing of the scene.
#include <cairo.h>

#include <cstring>

#include "tests/support/fixture.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/xml.hpp"

namespace konane {
namespace {

class Png {
 public:
  explicit Png(const std::filesystem::path& file)
      : surface_(cairo_image_surface_create_from_png(file.c_str()), cairo_surface_destroy) {}

  [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface_.get()); }
  [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface_.get()); }

  [[nodiscard]] std::uint32_t colourAt(Cell pixel) const {
    std::uint32_t colour = 0;
    std::memcpy(&colour,
                cairo_image_surface_get_data(surface_.get()) +
                    pixel.y * cairo_image_surface_get_stride(surface_.get()) + 4 * pixel.x,
                4);
    return colour & 0xFFFFFF;
  }

  /// Finds the frame of the board, then looks at the middle of each cell and along a line out to its side.
  [[nodiscard]] Board stones(int columns, int rows) const {
    Rect frame;
    Rect{{0, 0}, {width() - 1, height() - 1}}.forEach([&](Cell pixel) {
      if (colourAt(pixel) != colourAt({0, 0})) frame.include(pixel);
    });
    const double side = static_cast<double>(frame.width()) / columns;
    Board board(columns, rows);
    boundsOf(board).forEach([&](Cell cell) {
      const auto isDarkAt = [&](double across) {
        const Cell pixel{static_cast<int>((cell.x + across) * side),
                         static_cast<int>((rows - cell.y - 0.5) * side)};
        return (colourAt(frame.low + pixel) & 0xFF) < 0x80;
      };
      const double inward = cell.x < columns / 2 ? 0.01 : -0.01;
      for (int step = 0; step < 45; ++step) {
        if (isDarkAt(0.5 + step * inward))
          return board.set(cell, step == 0 ? Content::Black : Content::White);
      }
    });
    return board;
  }

 private:
  std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_;
};

class Pictures : public testing::Test {
 protected:
  void succeed(const std::string& script) const {
    const Outcome outcome = shell.run("set -e\n" + script);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }
  Shell shell;
};

TEST_F(Pictures, ThePngsPixelsHoldTheBoard) {
  for (const std::string theme : {"paper", "color"}) {
    succeed(
        "konane compile -e '{0,^*,+-1|-1,{*|-1}}' -o b.txt\n"
        "konane render b.txt -o b.png --no-coordinates --cell 12pt --theme " +
        theme);
    const Board board = Board::parse(shell.read("b.txt"));
    EXPECT_EQ(Png(shell.path("b.png")).stones(board.width(), board.height()).text(), board.text());
  }
}

TEST_F(Pictures, CropsAndTurnsClockwise) {
  succeed("konane render -b 'oooo|xo.o|..xo' --crop 0,0-2,1 --rotate 90 --no-coordinates -o b.png");
  EXPECT_EQ(boardLine(Png(shell.path("b.png")).stones(2, 3)), ".x|.o|x.");
}

TEST_F(Pictures, HaveTheSizeAskedFor) {
  succeed(
      "konane render -b .xo. -o px.png --width 500px\n"
      "konane render -b .xo. -o cm.png -o cm.svg --width 2.54cm --dpi 300");
  EXPECT_EQ(Png(shell.path("px.png")).width(), 500);
  EXPECT_EQ(Png(shell.path("cm.png")).width(), 300);
  EXPECT_TRUE(contains(shell.read("cm.svg"), R"(width="72pt")"));
}

TEST_F(Pictures, APngRecordsItsSizeInPrint) {
  succeed("konane render -b .xo. -o a.png --width 8cm --dpi 254");
  const Png png(shell.path("a.png"));
  EXPECT_EQ(png.width(), 800);
  // These are 10,000 pixels a metre, each way.
  EXPECT_TRUE(
      contains(shell.read("a.png"), std::string("pHYs\0\0\x27\x10\0\0\x27\x10\1\x94\x69\x51\x19", 17)));
}

TEST_F(Pictures, ExplainDrawsARefutedStop) {
  succeed(R"(konane explain -e '{0,*|-1}' -o first.tex
             konane explain -e '{0,*|-1}' -o chosen.tex --show-move 6,6-2,6
             konane explain $SOURCE/specs/example.yaml)");
  EXPECT_TRUE(contains(shell.read("first.tex"), "Left stops on 9,6"));
  EXPECT_TRUE(contains(shell.read("chosen.tex"), "Right stops on 2,6"));
  EXPECT_EQ(shell.listing(), "chosen.tex first.tex");
  EXPECT_EQ(
      shell.run("konane explain -b .xo. -o a.txt").err,
      "error: only a picture can be written to 'a.txt' here; end it in .svg, .png, .pdf, .tex or .html\n");
  EXPECT_TRUE(contains(shell.run("konane explain -b x -o a.svg").err, "there is none to draw"));
}

TEST_F(Pictures, AGameTooLargeToLayOutStillHasASchematic) {
  EXPECT_TRUE(contains(shell.run("konane compile -e '*900' --view schematic -o a.tex").err,
                       "konane eval GAME --view schematic"));
  succeed("konane eval '*12' --view schematic -o a.tex");
  EXPECT_TRUE(contains(shell.read("a.tex"), "11"));
}

TEST_F(Pictures, TheExamplesSvgIsSmallAndWellFormed) {
  succeed("konane compile $SOURCE/specs/example.yaml --title '50% & <b> \\input{x}_1'");
  const std::string svg = shell.read("out/example.svg");
  EXPECT_TRUE(isWellFormedXml(svg));
  EXPECT_FALSE(isWellFormedXml(svg.substr(0, svg.size() / 2)));
  EXPECT_TRUE(contains(svg, "<title>50% &amp; &lt;b&gt; \\input{x}_1</title>"));
  EXPECT_TRUE(
      contains(svg, "<desc>Konane board. The board has 53 × 40 cells and 389 stones, and is worth {0, ↑∗"));
  EXPECT_LT(svg.size(), 98'000U);
}

TEST_F(Pictures, AnSvgShowsWhatThePngShows) {
  succeed(
      R"(konane compile $SOURCE/specs/example.yaml --theme dark --title 'A title ⧾₂' --width 1200px -o own.png -o a.svg
             rsvg-convert --width 1200 a.svg -o converted.png)");
  const Png own(shell.path("own.png"));
  const Png converted(shell.path("converted.png"));
  int different = 0;
  Rect{{0, 0}, {1199, std::min(own.height(), converted.height()) - 1}}.forEach([&](Cell pixel) {
    const auto blue = [&](const Png& png) { return static_cast<int>(png.colourAt(pixel) & 0xFF); };
    different += std::abs(blue(own) - blue(converted)) > 150 ? 1 : 0;
  });
  EXPECT_LT(different, 200);
}

TEST_F(Pictures, AreTheSameAloneAndInABatch) {
  succeed(R"(for format in svg png pdf tex; do
               printf '*2\n{1|^}\nTiny(2)\n' | konane compile --batch - --annotate --show-value -o "{name}.$format"
               TZ=Asia/Tokyo konane compile -e 'Tiny(2)' --annotate --show-value -o alone.$format
             done)");
  for (const std::string format : {"svg", "png", "pdf", "tex"}) {
    EXPECT_TRUE(shell.read("3." + format) == shell.read("alone." + format)) << format;
    EXPECT_FALSE(shell.read("2." + format) == shell.read("alone." + format)) << format;
  }
}

TEST_F(Pictures, APngTooLargeIsScaledUnlessItsSizeWasFixed) {
  shell.write("long.txt", std::string(8000, 'x'));
  const Outcome scaled = shell.run("konane render long.txt --no-coordinates -o long.png");
  EXPECT_TRUE(contains(scaled.err, "is too large; it is scaled to"));
  EXPECT_GT(Png(shell.path("long.png")).width(), 30'000);
  const Outcome fixed = shell.run("konane render long.txt --width 40000px -o fixed.png");
  EXPECT_EQ(fixed.status, 3);
  EXPECT_TRUE(contains(fixed.err, "is too large (at most 32,767 a side"));
  EXPECT_EQ(shell.listing(), "long.png long.txt");
}

}  // namespace
}  // namespace konane
