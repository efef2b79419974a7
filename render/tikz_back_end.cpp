// TeX holds a whole picture in its memory, so the cost of a stone decides how large a board can be set. A
// circle takes four curves. A stone is therefore a stroke of no length with round ends, which takes a
// fraction of that.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "render/back_ends.hpp"
#include "render/latex_text.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

/// TeX reads no dimension above 16,384 pt.
constexpr double kLargestSide = 16'000;
// TeX's time for a path grows with the square of its length, so a long list is drawn this many at a time.
constexpr std::size_t kPiecesPerPath = 40;

// These are words of TeX's memory, measured with pdflatex. TeX Live has 5 million, and LaTeX and TikZ take
// the rest.
constexpr std::size_t kWordsPerPoint = 31;
constexpr std::size_t kMoreWordsPerDot = 31;
constexpr std::size_t kWordsPerLabel = 700;
constexpr std::size_t kWordsPerItem = 200;
constexpr std::size_t kWordsToSpare = 3'900'000;

class TikzWriter {
 public:
  TikzWriter(const Canvas& canvas, Budget& budget) : canvas_(canvas), budget_(budget) {}

  void operator()(const Paths& paths) {
    const std::size_t batch = paths.form == Stroke::Area ? SIZE_MAX : kPiecesPerPath;
    for (std::size_t index = 0; index < paths.lines.size(); ++index) {
      if (index % batch == 0) open(style(paths.paint));
      const Line& line = paths.lines[index];
      body_ += "\n " + at(line[0]);
      for (std::size_t next = 1; next < line.size(); next += paths.form == Stroke::Curved ? 3 : 1)
        body_ += paths.form == Stroke::Curved ? curveTo(&line[next]) : "--" + at(line[next]);
      if (paths.isClosed()) body_ += "--cycle";
      if ((index + 1) % batch == 0 || index + 1 == paths.lines.size()) body_ += ";\n";
    }
  }

  void operator()(const Discs& discs) {
    const Paint& paint = discs.paint;
    if (discs.role == Role::Stone) {
      if (paint.stroke) addDots(discs.centres, discs.radius + paint.width / 2, *paint.stroke);
      return addDots(discs.centres, discs.radius - paint.width / 2, paint.fill.value());
    }
    for (const Point centre : discs.centres) {
      open(style(paint));
      body_ += fmt::format(" {} circle[radius={:.3f}];\n", at(centre), discs.radius * canvas_.scale);
      words_ += 12 * kWordsPerPoint;
    }
  }

  void operator()(const Label& label) {
    const std::optional<std::string> latex = latexOf(label.text);
    if (!latex) return addOutlines(label);
    words_ += kWordsPerLabel;
    // Scaling the type needs no font of an odd size.
    body_ += fmt::format("\\node[text={}, scale={:.3f}] at {} {{{}}};\n", nameOf(label.ink),
                         label.size * canvas_.scale / (10 * kTexPoint),
                         at(label.centre + Point{0, kBaselineDrop * label.size}), *latex);
  }

  std::string picture(const Scene& scene, std::vector<std::string>& notices) {
    // Written in TeX's own unit, the size is exact.
    const Point size = (canvas_.scale / kTexPoint) * canvas_.area.size();
    const std::string corners = fmt::format("(0pt,0pt) rectangle ({:.3f}pt,{:.3f}pt)", size.x, size.y);
    body_ = fmt::format("\\useasboundingbox {};\n", corners);
    if (canvas_.background != Ink{0xffffff})
      body_ += fmt::format("\\fill[{}] {};\n", nameOf(canvas_.background), corners);
    for (const Primitive& item : scene.items()) std::visit(*this, item);
    std::string text =
        "\\noindent\\begin{tikzpicture}[x=1bp, y=1bp, line join=round,\n"
        "  every node/.style={anchor=base, inner sep=0, font=\\normalfont\\fontsize{10}{12}\\selectfont}]\n"
        "\\def\\stone(#1,#2){\\pgfpathmoveto{\\pgfqpoint{#1bp}{#2bp}}\\pgfpathlineto{\\pgfqpoint{#1bp}{#2bp}}"
        "}\n";
    for (const std::uint32_t ink : inks_)
      text += fmt::format("\\definecolor{{konane{0:06X}}}{{HTML}}{{{0:06X}}}\n", ink);
    for (const std::string& words : outlined_)
      notices.push_back("pdflatex lacks a character of '" + words + "', so it is drawn as outlines");
    if (words_ > kWordsToSpare) {
      notices.emplace_back(
          "this TikZ picture may exceed pdflatex's memory; write a .pdf for \\includegraphics, use lualatex, "
          "or "
          "draw less with 'crop' or the view 'schematic'");
    }
    return text + body_ + "\\end{tikzpicture}%\n";
  }

 private:
  std::string at(Point point) {
    budget_.tick();
    words_ += kWordsPerPoint;
    return fmt::format("({:.2f},{:.2f})", (point.x - canvas_.area.low.x) * canvas_.scale,
                       (canvas_.area.high.y - point.y) * canvas_.scale);
  }

  std::string curveTo(const Point* points) {
    return fmt::format("..controls{}and{}..{}", at(points[0]), at(points[1]), at(points[2]));
  }

  void open(const std::string& keys) {
    words_ += kWordsPerItem;
    body_ += fmt::format("\\path[{}]", keys);
  }

  void addDots(const std::vector<Point>& centres, double radius, Ink ink) {
    body_ += fmt::format("\\begin{{scope}}[draw={}, line width={:.3f}bp, line cap=round]\n", nameOf(ink),
                         2 * radius * canvas_.scale);
    for (std::size_t index = 1; index <= centres.size(); ++index) {
      words_ += kMoreWordsPerDot;
      body_ += "\\stone" + at(centres[index - 1]) + "\n";
      if (index % kPiecesPerPath == 0 || index == centres.size()) body_ += "\\pgfusepathqstroke\n";
    }
    body_ += "\\end{scope}\n";
  }

  void addOutlines(const Label& label) {
    outlined_.insert(label.text.plain);
    open(style({label.ink}));
    for (const auto& [command, points] : outlineOf(label)) {
      body_ += command == 'Z'   ? "--cycle"
               : command == 'C' ? curveTo(points.data())
                                : (command == 'M' ? "\n " : "--") + at(points[0]);
    }
    body_ += ";\n";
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
      keys.push_back(fmt::format("dash pattern=on {:.3f}bp off {:.3f}bp", kDash * width, kDashGap * width));
    return join(keys, ", ");
  }

  const Canvas& canvas_;
  Budget& budget_;
  std::string body_;
  std::set<std::uint32_t> inks_;
  std::set<std::string> outlined_;
  std::size_t words_ = 0;
};

}  // namespace

std::string writeTikz(const Scene& scene, const Canvas& canvas, bool standalone, Budget& budget,
                      std::vector<std::string>& notices) {
  const Point size = canvas.scale * canvas.area.size();
  if (std::max(size.x, size.y) > kLargestSide)
    throw Error(LimitKind::Picture, "the picture is too large for TeX; give a smaller width");
  const std::string picture = TikzWriter(canvas, budget).picture(scene, notices);
  if (!standalone) return "% Needs \\usepackage{tikz}.\n" + picture;
  // The article class is used, since a basic TeX installation lacks the standalone class.
  return fmt::format(
      "\\documentclass{{article}}\n\\usepackage{{tikz}}\n"
      "\\usepackage[papersize={{{:.3f}bp,{:.3f}bp}}, margin=0pt]{{geometry}}\n"
      "\\pagestyle{{empty}}\n\\setlength{{\\topskip}}{{0pt}}\n"
      "\\begin{{document}}\n{}\\end{{document}}\n",
      size.x + 0.01, size.y + 0.01, picture);
}

}  // namespace konane
