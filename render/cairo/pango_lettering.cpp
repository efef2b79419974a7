// Pango finds any installed font that has a character, and sets every script in its own direction.
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <memory>
#include <mutex>

#include "base/unicode.hpp"
#include "konane/error.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

// Text is laid out at this size and then scaled, so that rounding does not depend on the size.
constexpr double kDesignSize = 100;

constexpr const char* kCacheSetting = "<fontconfig><cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>";

// A wheel's own Fontconfig would look for the system's settings where it was built, so that build names them.
#ifdef KONANE_FONT_SETTINGS
constexpr const char* kSystemSettings = KONANE_FONT_SETTINGS;
#else
constexpr const char* kSystemSettings = nullptr;
#endif

template <typename Object>
using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

std::vector<std::string>& addedFolders() {
  static std::vector<std::string> folders;
  return folders;
}

/// Fontconfig is slow to start, so it is not told of the folders until there is text to set.
void loadAddedFonts() {
  // A system that has no fonts has no settings for them either, of which Fontconfig would complain.
  FcConfig* settings = FcConfigCreate();
  if (!addedFolders().empty()) {
    FcConfigParseAndLoad(settings, reinterpret_cast<const FcChar8*>(kSystemSettings), FcFalse);
    FcConfigParseAndLoadFromMemory(settings, reinterpret_cast<const FcChar8*>(kCacheSetting), FcFalse);
    FcConfigSetCurrent(settings);
  }
  for (const std::string& folder : addedFolders())
    FcConfigAppFontAddDir(settings, reinterpret_cast<const FcChar8*>(folder.c_str()));
  FcConfigDestroy(settings);
}

Owned<PangoContext> unhintedContext() {
  static std::once_flag once;
  std::call_once(once, loadAddedFonts);
  // The default map on macOS is CoreText's, which knows nothing of the fonts that Fontconfig has been given.
  const Owned<PangoFontMap> fonts(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT), g_object_unref);
  if (!fonts) throw Error(ErrorKind::Io, "cannot set text, since this Pango was built without FreeType");
  Owned<PangoContext> context(pango_font_map_create_context(fonts.get()), g_object_unref);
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
  return context;
}

template <typename Trace>
std::vector<OutlineStep> traced(Trace trace) {
  // The surface must be unbounded, since Cairo leaves out glyphs that lie off it.
  cairo_surface_t* nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(nowhere), cairo_destroy);
  cairo_surface_destroy(nowhere);
  trace(canvas.get());
  const std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path(cairo_copy_path(canvas.get()),
                                                                          cairo_path_destroy);
  std::vector<OutlineStep> steps;
  for (const cairo_path_data_t* data = path->data; data < path->data + path->num_data;
       data += data->header.length) {
    OutlineStep& step = steps.emplace_back(OutlineStep{"MLCZ" [data->header.type], {}});
    for (int index = 1; index < data->header.length; ++index)
      step.points.push_back((1 / kDesignSize) * Point{data[index].point.x, data[index].point.y});
  }
  return steps;
}

bool mayBeEmoji(char32_t character) { return (character >= U'⌚' && character <= U'⭕') || character >= U'🀀'; }

/// Pango would take signs such as ⚪ from a colour font, which has pictures and no outlines.
std::string inTextStyle(const std::string& text) {
  std::u32string styled;
  for (const char32_t character : decodeUtf8(withValidUtf8(text))) {
    if (character != U'\uFE0F') styled += character;
    if (mayBeEmoji(character)) styled += U'\uFE0E';
  }
  return encodeUtf8(styled);
}

/// Some signs are in a colour font alone.
bool hasInkWithoutOutline(const PangoLayoutLine* line) {
  for (const GSList* next = line->runs; next != nullptr; next = next->next) {
    const auto* run = static_cast<const PangoGlyphItem*>(next->data);
    if (run->item->length == run->item->num_chars) continue;
    PangoRectangle ink{};
    pango_glyph_string_extents(run->glyphs, run->item->analysis.font, &ink, nullptr);
    const auto trace = [&](cairo_t* canvas) {
      pango_cairo_glyph_string_path(canvas, run->item->analysis.font, run->glyphs);
    };
    if (ink.width > 0 && traced(trace).size() <= 1) return true;
  }
  return false;
}

}  // namespace

SetText typeset(const std::string& text, bool withOutline) {
  const std::string styled = inTextStyle(text);
  thread_local const Owned<PangoContext> context = unhintedContext();
  const Owned<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), styled.data(), static_cast<int>(styled.size()));
  int width = 0;
  pango_layout_get_size(layout.get(), &width, nullptr);
  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  return {width / (kDesignSize * PANGO_SCALE),
          pango_layout_get_unknown_glyphs_count(layout.get()) > 0 || hasInkWithoutOutline(line),
          withOutline ? traced([&](cairo_t* canvas) { pango_cairo_layout_line_path(canvas, line); })
                      : std::vector<OutlineStep>()};
}

void useFontsIn(const std::string& folder) { addedFolders().push_back(folder); }

}  // namespace konane
