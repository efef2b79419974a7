// Text is drawn as outlines, a character at a time, from the first font that has it. Cairo's own fallback is
// silent, and no common font has tiny or miny, so those two are drawn from strokes.
#include "render/lettering.hpp"

#include <cairo.h>

#include <array>
#include <memory>

#include "layout/base/text.hpp"

namespace konane {
namespace {

constexpr double kDesignSize = 100;
constexpr double kTinyWidth = 0.84;

class Fonts {
 public:
  struct Glyph {
    cairo_scaled_font_t* font = nullptr;  // null for tiny and miny
    unsigned long index = 0;
    double advance = kTinyWidth;
  };

  Fonts() : fonts_{load("DejaVu Serif"), load("DejaVu Sans")} {}

  [[nodiscard]] Glyph find(char32_t character) const {
    Glyph found;
    if (character == U'⧾' || character == U'⧿') return found;
    const std::string bytes = encodeUtf8({&character, 1});
    for (const Font& font : fonts_) {
      cairo_glyph_t glyph{};
      cairo_glyph_t* glyphs = &glyph;
      int count = 1;
      cairo_scaled_font_text_to_glyphs(font.get(), 0, 0, bytes.data(), static_cast<int>(bytes.size()),
                                       &glyphs, &count, nullptr, nullptr, nullptr);
      cairo_text_extents_t extents{};
      cairo_scaled_font_glyph_extents(font.get(), &glyph, 1, &extents);
      found = {font.get(), glyph.index, extents.x_advance / kDesignSize};
      if (glyph.index != 0) break;
    }
    return found;
  }

 private:
  using Font = std::unique_ptr<cairo_scaled_font_t, decltype(&cairo_scaled_font_destroy)>;

  static Font load(const char* family) {
    cairo_font_face_t* face =
        cairo_toy_font_face_create(family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_matrix_t size;
    cairo_matrix_t identity;
    cairo_matrix_init_scale(&size, kDesignSize, kDesignSize);
    cairo_matrix_init_identity(&identity);
    Font font(cairo_scaled_font_create(face, &size, &identity, options), cairo_scaled_font_destroy);
    cairo_font_options_destroy(options);
    cairo_font_face_destroy(face);
    if (cairo_scaled_font_status(font.get()) != CAIRO_STATUS_SUCCESS) {
      throw Error(ErrorKind::Io, "no font can be loaded; install DejaVu (fonts-dejavu-core)");
    }
    return font;
  }

  std::array<Font, 2> fonts_;
};

/// A plus or a minus with a bar across each end, at the design size.
void outlineTiny(cairo_t* canvas, double x, bool isTiny) {
  const auto bar = [&](double centreX, double centreY, double width, double height) {
    cairo_rectangle(canvas, x + 42 + centreX - width / 2, -31 + centreY - height / 2, width, height);
  };
  bar(0, 0, 62, 7);
  if (isTiny) bar(0, 0, 7, 62);
  for (const double end : {-29.0, 29.0}) {
    bar(end, 0, 6, 20);
    if (isTiny) bar(0, end, 20, 6);
  }
}

std::u32string printable(const std::string& text) {
  std::u32string characters = decodeUtf8(text);
  for (char32_t& character : characters) character = std::max(character, U' ');
  return characters;
}

}  // namespace

double textWidth(const std::string& text) {
  const Fonts fonts;
  double width = 0;
  for (const char32_t character : printable(text)) width += fonts.find(character).advance;
  return width;
}

void drawLabel(cairo_t* canvas, const Label& label) {
  const Fonts fonts;
  cairo_save(canvas);
  cairo_translate(canvas, label.box().low.x, label.centre.y + 0.33 * label.size);
  cairo_scale(canvas, label.size / kDesignSize, label.size / kDesignSize);
  double x = 0;
  for (const char32_t character : printable(label.text.plain)) {
    const Fonts::Glyph glyph = fonts.find(character);
    if (glyph.font == nullptr) {
      outlineTiny(canvas, x, character == U'⧾');
    } else {
      cairo_set_scaled_font(canvas, glyph.font);
      const cairo_glyph_t placed{glyph.index, x, 0};
      cairo_glyph_path(canvas, &placed, 1);
    }
    x += glyph.advance * kDesignSize;
  }
  cairo_fill(canvas);
  cairo_restore(canvas);
}

std::u32string missingGlyphs(const std::string& text) {
  const Fonts fonts;
  std::u32string missing = printable(text);
  std::erase_if(missing, [&](char32_t character) {
    const Fonts::Glyph glyph = fonts.find(character);
    return glyph.font == nullptr || glyph.index != 0;
  });
  return missing;
}

}  // namespace konane
