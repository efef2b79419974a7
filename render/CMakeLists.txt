konane_module(render FOLDERS . USES base board layout LIBRARIES pugixml::pugixml)
konane_module(page FOLDERS page USES base board layout render LIBRARIES nlohmann_json::nlohmann_json)
konane_optimise(-O1 render)
konane_optimise(-Og page)

konane_page(${CMAKE_CURRENT_BINARY_DIR}/page.html ${CMAKE_CURRENT_SOURCE_DIR}/page/page.html)
konane_embed(page pageHtml ${CMAKE_CURRENT_BINARY_DIR}/page.html)

if(KONANE_CAIRO)
  konane_module(cairo FOLDERS cairo USES base render LIBRARIES PkgConfig::PangoCairo APART)
endif()
konane_module(plain FOLDERS plain USES base render LIBRARIES PkgConfig::HarfBuzz APART)
target_compile_definitions(konane_plain PRIVATE KONANE_FONT_FOLDERS="${KONANE_FONT_FOLDERS}")
