# The libraries and the settings of a build for a browser.
add_compile_options(-fwasm-exceptions)
include(cmake/library_sources.cmake)
add_library(Threads::Threads INTERFACE IMPORTED)
konane_library(harfbuzz PkgConfig::HarfBuzz ${sources}/harfbuzz/src ${sources}/harfbuzz/src/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HB_NO_MT HB_MINI HB_NO_VAR HB_NO_COLOR HB_NO_MATH HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)

set(konane_system browser)
set(konane_drawing plain)
set(KONANE_CAIRO OFF)
set(KONANE_FONT_FOLDERS /fonts)
