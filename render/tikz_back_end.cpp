#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "render/back_ends.hpp"

namespace konane {
namespace {

struct Escape {
  char32_t character;
  std::string_view latex;
};

constexpr auto kEscapes = std::to_array<Escape>({
    {U'\\', "\\textbackslash{}"},
    {U'{', "\\{"},
    {U'}', "\\}"},
    {U'$', "\\$"},
    {U'%', "\\%"},
    {U'&', "\\&"},
    {U'#', "\\#"},
    {U'_', "\\_"},
    {U'^', "\\textasciicircum{}"},
    {U'~', "\\textasciitilde{}"},
    {U'<', "\\textless{}"},
    {U'>', "\\textgreater{}"},
    {U'|', "\\textbar{}"},
    {U'-', "-{}"},
    {U'`', "\\textasciigrave{}"},
    {U'\'', "\\textquotesingle{}"},
    {U'"', "\\texttt{\\char34}"},
    {U'↑', "$\\uparrow$"},
    {U'↓', "$\\downarrow$"},
    {U'⇑', "$\\Uparrow$"},
    {U'⇓', "$\\Downarrow$"},
    {U'∗', "$\\ast$"},
    {U'−', "$-$"},
    {U'≤', "$\\le$"},
    {U'≥', "$\\ge$"},
    {U'≠', "$\\ne$"},
    {U'∣', "$\\mid$"},
    {U'‖', "$\\|$"},
    {U'∖', "$\\setminus$"},
    {U'→', "$\\to$"},
    {U'⧾', "$+$"},
    {U'⧿', "$-$"},
    {U'ʻ', "`"},
});

/// TeX reads no dimension above 16,384 pt.
constexpr double kLargestSide = 16'000;

class TikzWriter {
 public:
  TikzWriter(const Canvas& canvas, Budget& budget) : canvas_(canvas), budget_(budget) {}

  void operator()(const Paths& paths) {
    // Writing one short path at a time stays within TeX's memory.
    body_ += fmt::format("\\begin{{scope}}[every path/.style={{{}}}]\n", style(paths.paint));
    for (const auto& line : paths.lines) {
      body_ += "\\path ";
      for (const Point& point : line) body_ += (&point == line.data() ? "" : " -- ") + at(point);
      body_ += paths.closed ? " -- cycle;\n" : ";\n";
    }
    body_ += "\\end{scope}\n";
  }

  void operator()(const Discs& discs) {
    body_ += fmt::format("\\begin{{scope}}[every path/.style={{{}}}, radius={:.3f}]\n", style(discs.paint),
                         discs.radius * canvas_.scale);
    for (const Point centre : discs.centres) body_ += fmt::format("\\path {} circle;\n", at(centre));
    body_ += "\\end{scope}\n";
  }

  void operator()(const Label& label) {
    const double size = label.size * canvas_.scale;
    // Scaling the type needs no font of an odd size.
    body_ += fmt::format(
        "\\node[anchor=base, inner sep=0, text={}, scale={:.3f}, font=\\fontsize{{10}}{{12}}\\selectfont] at "
        "{} {{{}}};\n",
        nameOf(label.ink), size / 10, at(label.centre + Point{0, 0.3 * label.size}),
        label.text.latex.empty() ? escapeLatex(label.text.plain) : label.text.latex);
  }

  std::string picture(const Scene& scene) {
    const std::string corners = at(canvas_.area.low) + " rectangle " + at(canvas_.area.high);
    body_ = fmt::format("\\useasboundingbox {};\n", corners);
    if (canvas_.background != Ink{0xffffff})
      body_ += fmt::format("\\fill[{}] {};\n", nameOf(canvas_.background), corners);
    for (const Primitive& item : scene.items()) std::visit(*this, item);
    std::string text = "\\begin{tikzpicture}[x=1bp, y=1bp]\n";
    for (const std::uint32_t ink : inks_)
      text += fmt::format("\\definecolor{{konane{0:06X}}}{{HTML}}{{{0:06X}}}\n", ink);
    return text + body_ + "\\end{tikzpicture}%\n";
  }

 private:
  [[nodiscard]] std::string at(Point point) const {
    budget_.tick();
    return fmt::format("({:.2f},{:.2f})", (point.x - canvas_.area.low.x) * canvas_.scale,
                       (canvas_.area.high.y - point.y) * canvas_.scale);
  }

  std::string nameOf(Ink ink) {
    return fmt::format("konane{:06X}", *inks_.insert(static_cast<std::uint32_t>(ink)).first);
  }

  std::string style(const Paint& paint) {
    std::vector<std::string> keys;
    const double width = paint.width * canvas_.scale;
    if (paint.fill) keys.push_back("fill=" + nameOf(*paint.fill));
    if (paint.stroke)
      keys.push_back(fmt::format("draw={}, line width={:.3f}bp", nameOf(*paint.stroke), width));
    if (paint.dashed)
      keys.push_back(fmt::format("dash pattern=on {:.2f}bp off {:.2f}bp", 4 * width, 2 * width));
    return join(keys, ", ");
  }

  const Canvas& canvas_;
  Budget& budget_;
  std::string body_;
  std::set<std::uint32_t> inks_;
};

}  // namespace

std::string escapeLatex(const std::string& text) {
  std::string latex;
  for (const char32_t character : decodeUtf8(text)) {
    const auto* escape = std::ranges::find(kEscapes, character, &Escape::character);
    if (escape != kEscapes.end()) {
      latex += escape->latex;
    } else if (character >= U'₀' && character <= U'₉') {
      latex += fmt::format("$_{}$", static_cast<int>(character - U'₀'));
    } else if (character <= U' ') {
      latex += ' ';
    } else if (character < 0x180 || std::u32string_view(U"–—‘’“”…").find(character) != std::string::npos) {
      latex += encodeUtf8({&character, 1});
    } else {
      refuse(fmt::format("pdflatex cannot print {}; give the LaTeX for it with title-latex or caption-latex",
                         quoteCharacter(character)));
    }
  }
  return latex;
}

std::string writeTikz(const Scene& scene, const Canvas& canvas, bool standalone, Budget& budget) {
  const double width = canvas.area.width() * canvas.scale;
  const double height = canvas.area.height() * canvas.scale;
  if (std::max(width, height) > kLargestSide)
    throw Error(LimitKind::Picture, "the picture is too large for TeX; give a smaller width");
  const std::string picture = TikzWriter(canvas, budget).picture(scene);
  if (!standalone) return "% Needs \\usepackage{tikz}.\n" + picture;
  // The article class is used, since a basic TeX installation lacks the standalone class.
  return fmt::format(
      "\\documentclass{{article}}\n\\usepackage{{tikz}}\n"
      "\\usepackage[papersize={{{:.2f}bp,{:.2f}bp}}, margin=0pt]{{geometry}}\n"
      "\\pagestyle{{empty}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\topskip}}{{0pt}}\n"
      "\\begin{{document}}\n{}\\end{{document}}\n",
      width + 0.1, height + 0.1, picture);
}

}  // namespace konane
