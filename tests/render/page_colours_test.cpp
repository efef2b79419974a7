#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/files.hpp"
#include "render/signs.hpp"
#include "render/theme.hpp"

namespace konane {
namespace {

void expectInksOf(const Theme& theme, const std::string& sheet) {
  std::map<std::string, Ink> inks{
      {"accent", theme.accent},    {"black", theme.blackStone},     {"black-rim", theme.blackRim},
      {"board", theme.board},      {"faint", theme.faintText},      {"grid", theme.grid},
      {"left", theme.left},        {"left-wash", theme.leftWash},   {"page", theme.page},
      {"right", theme.right},      {"right-wash", theme.rightWash}, {"text", theme.text},
      {"white", theme.whiteStone}, {"white-rim", theme.whiteRim}};
  for (const GadgetTint& tinted : kGadgetTints)
    inks[fmt::format("gadget-{}", static_cast<int>(tinted.gadget))] = theme.tints.at(tinted.tint).fill;
  for (const auto& [name, ink] : inks) {
    const std::string line = fmt::format("--{}: #{:06x};", name, static_cast<unsigned>(ink));
    EXPECT_NE(sheet.find(line), std::string::npos) << theme.name << " lacks " << line;
  }
}

TEST(PageColours, AreThoseOfThePrintedFigures) {
  const std::string sheet = readTextFile(KONANE_SOURCE "/render/page/colours.css");
  const std::size_t dark = sheet.find("@media");
  expectInksOf(kThemes[1], sheet.substr(0, dark));
  expectInksOf(kThemes[2], sheet.substr(dark));
}

}  // namespace
}  // namespace konane
