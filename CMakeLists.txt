cmake_minimum_required(VERSION 3.22)
project(
  konane
  VERSION 1.1.0
  DESCRIPTION "Compiles a combinatorial game into a Konane board of that value"
  LANGUAGES CXX)

option(KONANE_TESTS "Build the tests and benchmarks" OFF)
option(KONANE_PYTHON "Build the Python module into python/ of the build folder" OFF)
option(KONANE_CAIRO "Draw with Cairo and Pango; without them, HarfBuzz sets the text of SVG and TikZ" ON)
set(KONANE_FONT_FOLDERS
    /usr/share/texmf/fonts/opentype/public/lm:/usr/share/texmf/fonts/opentype/public/lm-math:/usr/share/fonts/truetype/dejavu
    CACHE STRING "Where a build without Cairo looks for its fonts")
option(KONANE_WERROR "Treat warnings as errors" OFF)
set(KONANE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# No source is a C++ module, so none need be scanned for imports.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

include(GNUInstallDirs)
if(EMSCRIPTEN)
  include(cmake/browser_libraries.cmake)
else()
  include(cmake/dependencies.cmake)
endif()
include(cmake/modules.cmake)

add_subdirectory(base)
add_subdirectory(layout)
add_subdirectory(render)
add_subdirectory(compiler)
if(KONANE_PYTHON)
  add_subdirectory(compiler/python)
endif()
if(KONANE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT SKBUILD AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()
