add_library(konane_settings INTERFACE)
target_compile_options(konane_settings INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                       -fvisibility=hidden $<$<BOOL:${KONANE_WERROR}>:-Werror>)
# GCC 12 warns falsely about every "literal" + std::string (its bug 105329).
target_compile_options(konane_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds>)
# The solver counts bits all the time. x86-64 has had an instruction for that since 2008, which compilers do not assume.
include(CheckCXXSourceRuns)
if(NOT CMAKE_CROSSCOMPILING)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"popcnt\"); }" KONANE_HAS_POPCNT)
endif()
target_compile_options(konane_settings INTERFACE $<$<BOOL:${KONANE_HAS_POPCNT}>:-mpopcnt>)
# Pango's flags include this. A precompiled header serves only sources that have the same flags.
target_compile_options(konane_settings INTERFACE -pthread)
# Each public header stands in the folder whose job it belongs to. They are installed side by side.
file(GLOB konane_public_folders ${PROJECT_SOURCE_DIR}/*/include ${PROJECT_SOURCE_DIR}/*/*/include)
list(FILTER konane_public_folders INCLUDE REGEX "/(base|layout/board|render|compiler(/[a-z]+)?)/include$")
target_include_directories(konane_settings INTERFACE ${PROJECT_SOURCE_DIR} ${konane_public_folders})
target_link_libraries(konane_settings INTERFACE fmt::fmt Boost::headers tsl::robin_map Threads::Threads)
if(KONANE_SANITIZE)
  add_compile_options(-g1 -fsanitize=${KONANE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${KONANE_SANITIZE})
endif()

find_program(KONANE_CCACHE ccache)
if(KONANE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these two allowances, ccache passes over every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${KONANE_CCACHE})
endif()

# Parsing these headers takes longer than compiling most sources, so it is done once for all modules.
set(konane_common_headers <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional>
    <set> <span> <string> <variant> <vector> <fmt/core.h> <tsl/robin_map.h>)

# Fails if the source includes a folder that is not among the allowed ones.
function(konane_check_includes source allowed)
  file(STRINGS ${source} includes REGEX "^#include \"(base|layout|render|compiler)/")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "^#include \"(.*)/[^/]*$" "\\1" included ${line})
    if(NOT included IN_LIST allowed)
      message(SEND_ERROR "${source} includes ${included}/, which its module does not use")
    endif()
  endforeach()
endfunction()

# konane_module(NAME FOLDERS folder... USES module... LIBRARIES target... PRECOMPILE header...) makes the sources of
# the folders into the library konane_NAME. They may include only their own folders and those of the modules in USES.
function(konane_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;USES;LIBRARIES;PRECOMPILE")
  foreach(folder IN LISTS ARG_FOLDERS)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    list(APPEND sources ${found})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    list(APPEND allowed ${folder})
  endforeach()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND konane_)
  add_library(konane_${name} STATIC ${sources})
  target_link_libraries(konane_${name} PUBLIC konane_settings ${ARG_USES} PRIVATE ${ARG_LIBRARIES})
  set_target_properties(konane_${name} PROPERTIES KONANE_FOLDERS "${allowed}" POSITION_INDEPENDENT_CODE ON)
  if(ARG_PRECOMPILE OR name STREQUAL base)
    target_precompile_headers(konane_${name} PRIVATE ${konane_common_headers} ${ARG_PRECOMPILE})
  else()
    target_precompile_headers(konane_${name} REUSE_FROM konane_base)
  endif()

  foreach(used IN LISTS ARG_USES)
    get_target_property(folders ${used} KONANE_FOLDERS)
    list(APPEND allowed ${folders})
  endforeach()
  foreach(source IN LISTS sources)
    konane_check_includes(${source} "${allowed}")
  endforeach()
endfunction()
