# The site and the wheels can use none of the system's C++ binaries. `fetch_library_sources`, in scripts/setup.sh, puts
# the headers of the libraries that need no compiling, and the sources of the others, into KONANE_LIBRARY_SOURCES. This
# gives them their usual targets.
set(sources ${KONANE_LIBRARY_SOURCES})
include_directories(SYSTEM ${sources}/include ${sources}/include/utf8cpp)
# Debian 12's Boost does not know that newer C++ libraries have dropped std::unary_function.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
foreach(target Boost::headers CLI11::CLI11 tsl::robin_map nlohmann_json::nlohmann_json konane_utf8)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

function(konane_library name alias headers)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()
konane_library(fmt fmt::fmt ${sources}/fmtlib/include ${sources}/fmtlib/src/format.cc)
konane_library(yaml yaml-cpp::yaml-cpp ${sources}/yaml-cpp/include ${sources}/yaml-cpp/src/*.cpp)
set_target_properties(yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
konane_library(pugi pugixml::pugixml ${sources}/pugixml/src ${sources}/pugixml/src/pugixml.cpp)
