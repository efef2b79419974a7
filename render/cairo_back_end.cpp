#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

#include <array>
#include <cmath>
#include <memory>
#include <numbers>

#include "base/text.hpp"
#include "render/back_ends.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

cairo_status_t appendBytes(void* output, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(output)->append(bytes, bytes + length);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  const std::string message = std::string("cannot draw the picture: ") + cairo_status_to_string(status);
  throw status == CAIRO_STATUS_NO_MEMORY ? Error(LimitKind::Memory, message) : Error(ErrorKind::Io, message);
}

class Painter {
 public:
  Painter(cairo_t* canvas, std::vector<std::string>& notices) : canvas_(canvas), notices_(notices) {}

  void use(Ink ink) const {
    const auto channel = [&](int shift) { return (static_cast<std::uint32_t>(ink) >> shift & 0xFF) / 255.0; };
    cairo_set_source_rgb(canvas_, channel(16), channel(8), channel(0));
  }

  void operator()(const Paths& paths) const {
    for (const auto& line : paths.lines) {
      cairo_new_sub_path(canvas_);
      for (const Point point : line) cairo_line_to(canvas_, point.x, point.y);
      if (paths.closed) cairo_close_path(canvas_);
    }
    finish(paths.paint);
  }

  /// Each disc is a path of its own, since rasterizing thousands as one is far slower.
  void operator()(const Discs& discs) const {
    for (const Point centre : discs.centres) {
      cairo_new_sub_path(canvas_);
      cairo_arc(canvas_, centre.x, centre.y, discs.radius, 0, 2 * std::numbers::pi);
      cairo_close_path(canvas_);
      finish(discs.paint);
    }
  }

  void operator()(const Label& label) const {
    if (hasMissingGlyphs(label.text.plain))
      notices_.push_back("no installed font has every character of '" + label.text.plain +
                         "', so a box is drawn");
    use(label.ink);
    drawLabel(canvas_, label);
  }

 private:
  void finish(const Paint& paint) const {
    if (paint.fill) {
      use(*paint.fill);
      cairo_fill_preserve(canvas_);
    }
    if (paint.stroke) {
      use(*paint.stroke);
      const std::array<double, 2> dashes{4 * paint.width, 2 * paint.width};
      cairo_set_dash(canvas_, dashes.data(), paint.dashed ? 2 : 0, 0);
      cairo_set_line_width(canvas_, paint.width);
      cairo_stroke(canvas_);
    }
    cairo_new_path(canvas_);
  }

  cairo_t* canvas_;
  std::vector<std::string>& notices_;
};

cairo_surface_t* createSurface(Format format, double width, double height, std::string& output) {
  if (format == Format::Svg) return cairo_svg_surface_create_for_stream(appendBytes, &output, width, height);
  if (format == Format::Png) {
    const auto pixels = [](double length) { return std::max(1, static_cast<int>(std::lround(length))); };
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(width), pixels(height));
  }
  cairo_surface_t* surface = cairo_pdf_surface_create_for_stream(appendBytes, &output, width, height);
  // Cairo would stamp the time of day.
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  return surface;
}

/// Cairo numbers surfaces through the whole process, so a batch and a single run would differ.
void dropSurfaceNumber(std::string& svg) {
  constexpr std::string_view kId = "id=\"surface";
  if (const std::size_t found = svg.find(kId); found != std::string::npos) {
    const std::size_t digits = found + kId.size();
    svg.erase(digits, svg.find('"', digits) - digits);
  }
}

}  // namespace

std::string drawWithCairo(const Scene& scene, Format format, const Canvas& canvas,
                          std::vector<std::string>& notices) {
  std::string output;
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      createSurface(format, canvas.area.width() * canvas.scale, canvas.area.height() * canvas.scale, output),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  const Painter painter(context.get(), notices);
  painter.use(canvas.background);
  cairo_paint(context.get());
  cairo_scale(context.get(), canvas.scale, canvas.scale);
  cairo_translate(context.get(), -canvas.area.low.x, -canvas.area.low.y);
  for (const Primitive& item : scene.items()) std::visit(painter, item);
  check(cairo_status(context.get()));
  if (format == Format::Png) check(cairo_surface_write_to_png_stream(surface.get(), appendBytes, &output));
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  if (format == Format::Svg) dropSurfaceNumber(output);
  return output;
}

}  // namespace konane
