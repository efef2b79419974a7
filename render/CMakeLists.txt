konane_module(render FOLDERS . USES base board layout LIBRARIES PkgConfig::PangoCairo pugixml::pugixml)
konane_module(page FOLDERS page USES base board layout render LIBRARIES nlohmann_json::nlohmann_json)
target_compile_options(konane_page PRIVATE $<$<CONFIG:Release>:-O1>)

set(modules data,dom,rules,play,knowledge,gadgets,camera,brush,jumps,painter,pointer,keyboard,tree,commentary,sidebar,table,main)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page -DMODULES=${modules} -DOUTPUT=${embedded} -P
          ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${page_files} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
target_sources(konane_page PRIVATE ${embedded})
