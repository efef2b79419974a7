# Emscripten can use none of the system's binaries. scripts/build-web puts the headers of the libraries that need no
# compiling, and the sources of the others, into KONANE_WEB_LIBRARIES. This gives them their usual targets.
set(sources ${KONANE_WEB_LIBRARIES})
add_compile_options(-fwasm-exceptions)
include_directories(SYSTEM ${sources}/include ${sources}/include/utf8cpp)
# Debian 12's Boost does not know that this C++ library has dropped std::unary_function.
add_compile_definitions(FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE)
foreach(target Threads::Threads Boost::headers fmt::fmt tsl::robin_map nlohmann_json::nlohmann_json konane_utf8)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

function(konane_library name alias headers)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -Oz -w)
endfunction()
konane_library(yaml yaml-cpp::yaml-cpp ${sources}/yaml-cpp/include ${sources}/yaml-cpp/src/*.cpp)
set_target_properties(yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
konane_library(pugi pugixml::pugixml ${sources}/pugixml/src ${sources}/pugixml/src/pugixml.cpp)
konane_library(harfbuzz PkgConfig::HarfBuzz ${sources}/harfbuzz/src ${sources}/harfbuzz/src/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HB_NO_MT HB_MINI HB_NO_VAR HB_NO_COLOR HB_NO_MATH HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)

set(konane_system browser)
set(konane_drawing plain)
set(KONANE_CAIRO OFF)
set(KONANE_FONT_FOLDERS /fonts)
