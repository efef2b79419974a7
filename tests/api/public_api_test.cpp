#include <thread>

#include "konane/konane.hpp"
#include "tests/support/fixture.hpp"

namespace konane {
namespace {

TEST(Library, ParsesCompilesSolvesAndRenders) {
  Session session;
  EXPECT_EQ(session.evaluate("{0,*|0}"), "^*");
  EXPECT_EQ(session.evaluate("{0,*|0}", Notation::Unicode), "↑∗");
  const Compiled compiled = session.compile("FibNim(4)");
  EXPECT_EQ(compiled.game, "*3");
  EXPECT_EQ(Board::parse(compiled.board).stoneCount(), compiled.stones);
  EXPECT_EQ(session.solve(compiled.board), "*3");
  EXPECT_LT(session.compile("*3", Strategy::Compact).stones, compiled.stones);
  EXPECT_TRUE(contains(session.render(compiled, Format::Tikz, {{"annotate", "true"}}), "turning point"));
  EXPECT_TRUE(session.render(".xo.", Format::Png).starts_with("\x89PNG"));
}

TEST(Library, ThrowsAndNotesButPrintsNothing) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  Session session({.maxStones = 10});
  EXPECT_EQ(refusalOf([&] { session.evaluate("{0|"); }), "1:1: this '{' is never closed");
  EXPECT_TRUE(refusalOf([&] { session.compile("*3"); }).starts_with("limit "));
  EXPECT_EQ(session.evaluate("2*3"), "2+*3");
  EXPECT_EQ(session.notes().size(), 1U);
  EXPECT_EQ(testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout(), "");
}

TEST(Library, TwoThreadsEachCompileAGame) {
  const auto picture = [](const char* game) {
    Session session;
    return session.render(session.compile(game), Format::Svg, {{"annotate", "true"}});
  };
  std::string other;
  std::thread thread([&] { other = picture("*3"); });
  const std::string own = picture("{1|^}");
  thread.join();
  EXPECT_TRUE(other == picture("*3"));
  EXPECT_TRUE(own == picture("{1|^}"));
}

}  // namespace
}  // namespace konane
