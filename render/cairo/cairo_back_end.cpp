#include <cairo-pdf.h>

#include <cairo.h>

#include <array>
#include <cmath>
#include <memory>
#include <numbers>

#include "base/text.hpp"
#include "render/back_ends.hpp"
#include "render/lettering.hpp"
#include "render/png.hpp"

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
      cairo_move_to(canvas_, line[0].x, line[0].y);
      for (std::size_t next = 1; next < line.size(); next += paths.form == Stroke::Curved ? 3 : 1) {
        const Point* to = &line[next];
        if (paths.form == Stroke::Curved) {
          cairo_curve_to(canvas_, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
        } else {
          cairo_line_to(canvas_, to->x, to->y);
        }
      }
      if (paths.isClosed()) cairo_close_path(canvas_);
      if (paths.form == Stroke::Area || (&line - paths.lines.data() + 1) % kLinesPerPath != 0) continue;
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
    for (const auto& [command, to] : outlineOf(label)) {
      if (command == 'M') cairo_move_to(canvas_, to[0].x, to[0].y);
      if (command == 'L') cairo_line_to(canvas_, to[0].x, to[0].y);
      if (command == 'C') cairo_curve_to(canvas_, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
      if (command == 'Z') cairo_close_path(canvas_);
    }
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
      const std::array<double, 2> dashes{kDash * paint.width, kDashGap * paint.width};
      cairo_set_dash(canvas_, dashes.data(), paint.dashed ? 2 : 0, 0);
      cairo_set_line_width(canvas_, paint.width);
      cairo_stroke(canvas_);
    }
    cairo_new_path(canvas_);
  }

  cairo_t* canvas_;
  Budget& budget_;
};

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void paint(const Surface& surface, const Scene& scene, const Canvas& canvas, Budget& budget) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  const Painter painter(context.get(), budget);
  painter.use(canvas.background);
  cairo_paint(context.get());
  cairo_set_line_join(context.get(), CAIRO_LINE_JOIN_ROUND);
  cairo_scale(context.get(), canvas.scale, canvas.scale);
  cairo_translate(context.get(), -canvas.area.low.x, -canvas.area.low.y);
  for (const Primitive& item : scene.items()) std::visit(painter, item);
  check(cairo_status(context.get()));
}

std::string finished(const Surface& surface, Output& output) {
  cairo_surface_finish(surface.get());
  if (output.failure) std::rethrow_exception(output.failure);
  check(cairo_surface_status(surface.get()));
  return std::move(output.bytes);
}

}  // namespace

std::string drawPdf(const Picture& picture, const Canvas& canvas, Budget& budget) {
  Output output{budget, {}, {}};
  const Point size = canvas.scale * canvas.area.size();
  const Surface surface(cairo_pdf_surface_create_for_stream(appendBytes, &output, size.x, size.y),
                        cairo_surface_destroy);
  // Cairo would stamp the time of day.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, picture.title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_SUBJECT, picture.description.c_str());
  paint(surface, picture.scene, canvas, budget);
  return finished(surface, output);
}

std::string drawPng(const Picture& picture, const Canvas& canvas, double dpi, Budget& budget) {
  // The signature and the header chunk take this many bytes.
  constexpr std::size_t kHeaderSize = 33;
  const auto [width, height] = pixelSizeOf(canvas);
  budget.require(std::uint64_t{kBytesPerPixel} * width * height);
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy);
  paint(surface, picture.scene, canvas, budget);
  Output output{budget, {}, {}};
  const cairo_status_t written = cairo_surface_write_to_png_stream(surface.get(), appendBytes, &output);
  std::string bytes = finished(surface, output);
  check(written);
  return bytes.insert(kHeaderSize, resolutionChunk(dpi));
}

}  // namespace konane
