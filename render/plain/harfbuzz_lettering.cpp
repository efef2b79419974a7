// HarfBuzz alone knows nothing of the system's fonts. So this reads a fixed list of files, takes each
// character from the first that has it, and sets the runs from left to right.
#include <hb.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>

#include "base/text.hpp"
#include "render/lettering.hpp"

namespace konane {
namespace {

constexpr std::array kFontFiles{"lmroman10-regular.otf", "latinmodern-math.otf", "DejaVuSerif.ttf",
                                "DejaVuSans.ttf"};
// HarfBuzz counts in whole units, and there are this many to the em.
constexpr int kUnitsPerEm = 100'000;

std::vector<std::string>& fontFolders() {
  static const auto found = split(KONANE_FONT_FOLDERS, ':');
  static std::vector<std::string> folders(found.begin(), found.end());
  return folders;
}

std::vector<hb_font_t*> loadFonts() {
  std::vector<hb_font_t*> fonts;
  for (const char* name : kFontFiles) {
    for (const std::filesystem::path folder : fontFolders()) {
      hb_blob_t* file = hb_blob_create_from_file_or_fail((folder / name).c_str());
      if (file == nullptr) continue;
      hb_face_t* face = hb_face_create(file, 0);
      hb_font_set_scale(fonts.emplace_back(hb_font_create(face)), kUnitsPerEm, kUnitsPerEm);
      hb_face_destroy(face);
      hb_blob_destroy(file);
      break;
    }
  }
  if (fonts.empty())
    throw Error(ErrorKind::Io, std::string("no font was found; add a folder that holds ") + kFontFiles[0]);
  return fonts;
}

/// Where HarfBuzz draws one glyph.
struct GlyphPen {
  std::vector<OutlineStep>& outline;
  Point origin;
};

template <char Command, typename... Coordinates>
void drawStep(hb_draw_funcs_t* /*functions*/, void* pen, hb_draw_state_t* /*state*/,
              Coordinates... coordinates, void* /*data*/) {
  const auto& [outline, origin] = *static_cast<GlyphPen*>(pen);
  const std::vector<float> numbers{coordinates...};
  OutlineStep& step = outline.emplace_back(OutlineStep{Command, {}});
  for (std::size_t index = 0; index < numbers.size(); index += 2)
    step.points.push_back(origin + (1.0 / kUnitsPerEm) * Point{numbers[index], -numbers[index + 1]});
}

hb_draw_funcs_t* drawingFunctions() {
  hb_draw_funcs_t* functions = hb_draw_funcs_create();
  hb_draw_funcs_set_move_to_func(functions, drawStep<'M', float, float>, nullptr, nullptr);
  hb_draw_funcs_set_line_to_func(functions, drawStep<'L', float, float>, nullptr, nullptr);
  hb_draw_funcs_set_cubic_to_func(functions, drawStep<'C', float, float, float, float, float, float>, nullptr,
                                  nullptr);
  hb_draw_funcs_set_close_path_func(functions, drawStep<'Z'>, nullptr, nullptr);
  return functions;
}

void setRun(hb_font_t* font, const std::string& run, bool withOutline, SetText& line) {
  static hb_draw_funcs_t* const functions = drawingFunctions();
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                          hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), run.data(), static_cast<int>(run.size()), 0, -1);
  hb_buffer_set_language(buffer.get(), hb_language_from_string("en", -1));
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(font, buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  for (unsigned index = 0; index < count; ++index) {
    GlyphPen pen{line.outline,
                 {line.width + 1.0 * places[index].x_offset / kUnitsPerEm,
                  -1.0 * places[index].y_offset / kUnitsPerEm}};
#if HB_VERSION_ATLEAST(7, 0, 0)
    if (withOutline) hb_font_draw_glyph(font, glyphs[index].codepoint, functions, &pen);
#else
    if (withOutline) hb_font_get_glyph_shape(font, glyphs[index].codepoint, functions, &pen);
#endif
    line.width += 1.0 * places[index].x_advance / kUnitsPerEm;
    line.lacksGlyphs = line.lacksGlyphs || glyphs[index].codepoint == 0;
  }
}

}  // namespace

SetText typeset(const std::string& text, bool withOutline) {
  static const std::vector<hb_font_t*> fonts = loadFonts();
  const auto fontFor = [&](char32_t character) {
    hb_codepoint_t glyph = 0;
    const auto has = [&](hb_font_t* font) { return hb_font_get_nominal_glyph(font, character, &glyph) != 0; };
    return *std::find_if(fonts.begin(), fonts.end() - 1, has);
  };
  SetText line;
  const std::u32string characters = decodeUtf8(text);
  for (auto first = characters.begin(), end = first; first != characters.end(); first = end) {
    hb_font_t* font = fontFor(*first);
    end = std::find_if(first, characters.end(), [&](char32_t next) { return fontFor(next) != font; });
    setRun(font, encodeUtf8(std::u32string(first, end)), withOutline, line);
  }
  return line;
}

void useFontsIn(const std::string& folder) { fontFolders().push_back(folder); }

}  // namespace konane
