#include <cairo-pdf.h>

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

// Cairo cannot be interrupted within one path, so a long list of lines is drawn this many at a time.
constexpr std::size_t kLinesPerPath = 64;
// Drawing a disc takes about as long as this many steps of search.
constexpr int kStepsPerDisc = 16;
constexpr int kBytesPerPixel = 4;

/// Collects the bytes of the file. Cairo does most of its work while it writes, so the budget is checked here
/// too.
struct Output {
  Budget& budget;
  std::string bytes;
  std::exception_ptr failure;  // An exception may not pass through Cairo, which is written in C.
};

cairo_status_t appendBytes(void* target, const unsigned char* bytes, unsigned length) {
  auto& output = *static_cast<Output*>(target);
  try {
    output.budget.check();
    output.bytes.append(bytes, bytes + length);
    return CAIRO_STATUS_SUCCESS;
  } catch (...) {
    output.failure = std::current_exception();
    return CAIRO_STATUS_WRITE_ERROR;
  }
}

void check(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  const std::string message = std::string("cannot draw the picture: ") + cairo_status_to_string(status);
  throw status == CAIRO_STATUS_NO_MEMORY ? Error(LimitKind::Memory, message) : Error(ErrorKind::Io, message);
}

class Painter {
 public:
  Painter(cairo_t* canvas, Budget& budget) : canvas_(canvas), budget_(budget) {}

  void use(Ink ink) const {
    const auto channel = [&](int shift) { return (static_cast<std::uint32_t>(ink) >> shift & 0xFF) / 255.0; };
    cairo_set_source_rgb(canvas_, channel(16), channel(8), channel(0));
  }

  void operator()(const Paths& paths) const {
    for (const auto& line : paths.lines) {
      cairo_new_sub_path(canvas_);
      for (const Point point : line) cairo_line_to(canvas_, point.x, point.y);
      if (paths.closed) cairo_close_path(canvas_);
      if ((&line - paths.lines.data() + 1) % kLinesPerPath != 0) continue;
      finish(paths.paint);
      budget_.check();
    }
    finish(paths.paint);
  }

  /// Each disc is a path of its own, since rasterizing thousands as one is far slower.
  void operator()(const Discs& discs) const {
    for (const Point centre : discs.centres) {
      budget_.tick(kStepsPerDisc);
      cairo_new_sub_path(canvas_);
      cairo_arc(canvas_, centre.x, centre.y, discs.radius, 0, 2 * std::numbers::pi);
      cairo_close_path(canvas_);
      finish(discs.paint);
    }
  }

  void operator()(const Label& label) const {
    budget_.check();
    use(label.ink);
    traceLabel(canvas_, label);
    cairo_fill(canvas_);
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
  Budget& budget_;
};

cairo_surface_t* createSurface(Format format, double width, double height, Output& output) {
  if (format == Format::Png) {
    const auto pixels = [](double length) { return std::max(1, static_cast<int>(std::lround(length))); };
    output.budget.require(std::uint64_t{kBytesPerPixel} * pixels(width) * pixels(height));
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(width), pixels(height));
  }
  cairo_surface_t* surface = cairo_pdf_surface_create_for_stream(appendBytes, &output, width, height);
  // Cairo would stamp the time of day.
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  return surface;
}

}  // namespace

std::string drawWithCairo(const Scene& scene, Format format, const Canvas& canvas, Budget& budget) {
  Output output{budget, {}, {}};
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      createSurface(format, canvas.area.width() * canvas.scale, canvas.area.height() * canvas.scale, output),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  const Painter painter(context.get(), budget);
  painter.use(canvas.background);
  cairo_paint(context.get());
  cairo_scale(context.get(), canvas.scale, canvas.scale);
  cairo_translate(context.get(), -canvas.area.low.x, -canvas.area.low.y);
  for (const Primitive& item : scene.items()) std::visit(painter, item);
  check(cairo_status(context.get()));
  const cairo_status_t written = format == Format::Png
                                     ? cairo_surface_write_to_png_stream(surface.get(), appendBytes, &output)
                                     : CAIRO_STATUS_SUCCESS;
  cairo_surface_finish(surface.get());
  if (output.failure) std::rethrow_exception(output.failure);
  check(written);
  check(cairo_surface_status(surface.get()));
  return std::move(output.bytes);
}

}  // namespace konane
