// Pango sets the text in Latin Modern, which is TeX's type, and finds another font for any character that it
// lacks. The text is drawn as outlines, so that a picture needs no font where it is shown. No common font has
// tiny or miny, so those two are drawn from strokes.
#include "render/lettering.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <memory>

#include "base/unicode.hpp"

namespace konane {
namespace {

// Text is laid out at this size and then scaled, so that rounding does not depend on the size.
constexpr double kDesignSize = 100;
constexpr int kTinyWidth = 84;

constexpr std::string_view kTiny = "⧾";
constexpr std::string_view kMiny = "⧿";

template <typename Object>
using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

/// Outlines a plus or a minus that has a bar across each end, from the current point.
void outlineTiny(cairo_t* canvas, PangoAttrShape* shape, gboolean /*asPath*/, gpointer /*data*/) {
  const bool isTiny = shape->data == kTiny.data();
  Point origin;
  cairo_get_current_point(canvas, &origin.x, &origin.y);
  const Point centre = origin + Point{kTinyWidth / 2.0, -25};
  const auto bar = [&](Point offset, Point size) {
    const Box box = Box::around(centre + offset, size);
    cairo_rectangle(canvas, box.low.x, box.low.y, size.x, size.y);
  };
  bar({0, 0}, {62, 4.5});
  if (isTiny) bar({0, 0}, {4.5, 62});
  for (const double end : {-29.0, 29.0}) {
    bar({end, 0}, {4, 20});
    if (isTiny) bar({0, end}, {20, 4});
  }
}

Owned<PangoContext> unhintedContext() {
  Owned<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()),
                              g_object_unref);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context.get(), options);
  cairo_font_options_destroy(options);
  PangoFontDescription* font =
      pango_font_description_from_string("LM Roman 10, Latin Modern Math, DejaVu Serif, DejaVu Sans");
  pango_font_description_set_absolute_size(font, kDesignSize * PANGO_SCALE);
  pango_context_set_font_description(context.get(), font);
  pango_font_description_free(font);
  // The user's locale must not choose other glyphs.
  pango_context_set_language(context.get(), pango_language_from_string("en"));
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_cairo_context_set_shape_renderer(context.get(), outlineTiny, nullptr, nullptr);
  return context;
}

Owned<PangoLayout> layoutOf(std::string text) {
  thread_local const Owned<PangoContext> context = unhintedContext();
  text = printable(std::move(text));
  Owned<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
  PangoAttrList* shapes = pango_attr_list_new();
  const PangoRectangle room{0, -kTinyWidth * PANGO_SCALE, kTinyWidth * PANGO_SCALE, kTinyWidth * PANGO_SCALE};
  for (const std::string_view sign : {kTiny, kMiny}) {
    for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at + 1)) {
      PangoAttribute* shape =
          pango_attr_shape_new_with_data(&room, &room, const_cast<char*>(sign.data()), nullptr, nullptr);
      shape->start_index = at;
      shape->end_index = at + sign.size();
      pango_attr_list_insert(shapes, shape);
    }
  }
  pango_layout_set_attributes(layout.get(), shapes);
  pango_attr_list_unref(shapes);
  return layout;
}

}  // namespace

double textWidth(const std::string& text) {
  int width = 0;
  pango_layout_get_size(layoutOf(text).get(), &width, nullptr);
  return width / (kDesignSize * PANGO_SCALE);
}

void traceLabel(cairo_t* canvas, const Label& label) {
  const Owned<PangoLayout> layout = layoutOf(label.text.plain);
  cairo_save(canvas);
  cairo_translate(canvas, label.box().low.x, label.centre.y + kBaselineDrop * label.size);
  cairo_scale(canvas, label.size / kDesignSize, label.size / kDesignSize);
  cairo_move_to(canvas, 0, 0);
  pango_cairo_layout_line_path(canvas, pango_layout_get_line_readonly(layout.get(), 0));

  cairo_restore(canvas);
}

std::vector<OutlineStep> outlineOf(const Label& label) {
  // The surface must be unbounded, since Cairo leaves out glyphs that lie off it.
  cairo_surface_t* nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(nowhere), cairo_destroy);
  cairo_surface_destroy(nowhere);
  traceLabel(canvas.get(), label);
  const std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path(cairo_copy_path(canvas.get()),
                                                                          cairo_path_destroy);
  std::vector<OutlineStep> steps;
  for (const cairo_path_data_t* data = path->data; data < path->data + path->num_data;
       data += data->header.length) {
    OutlineStep& step = steps.emplace_back(OutlineStep{"MLCZ" [data->header.type], {}});
    for (int index = 1; index < data->header.length; ++index)
      step.points.push_back({data[index].point.x, data[index].point.y});
  }
  return steps;
}

bool hasMissingGlyphs(const std::string& text) {
  return pango_layout_get_unknown_glyphs_count(layoutOf(text).get()) > 0;
}

}  // namespace konane
