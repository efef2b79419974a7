add_library(konane_settings INTERFACE)
target_compile_features(konane_settings INTERFACE cxx_std_20)
target_compile_options(konane_settings INTERFACE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                       -fvisibility=hidden $<$<BOOL:${KONANE_WERROR}>:-Werror>)
# GCC 12 warns falsely about every "literal" + std::string (its bug 105329).
target_compile_options(konane_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_include_directories(konane_settings INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/compiler/include
                           ${PROJECT_SOURCE_DIR}/layout/base/include)
target_link_libraries(konane_settings INTERFACE fmt::fmt Boost::headers tsl::robin_map Threads::Threads)
if(KONANE_SANITIZE)
  add_compile_options(-g1 -fsanitize=${KONANE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${KONANE_SANITIZE})
endif()

# konane_module(NAME FOLDER USES module... LIBRARIES target...) makes the sources of FOLDER the library
# konane_NAME. A source that includes a folder which the module does not use, directly or not, is an error.
function(konane_module name folder)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "USES;LIBRARIES")
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/(main|public_api)\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND konane_)
  add_library(konane_${name} STATIC ${sources})
  target_link_libraries(konane_${name} PUBLIC konane_settings ${ARG_USES} PRIVATE ${ARG_LIBRARIES})

  file(RELATIVE_PATH allowed ${PROJECT_SOURCE_DIR} ${folder})
  foreach(used IN LISTS ARG_USES)
    get_target_property(inherited ${used} KONANE_FOLDERS)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(konane_${name} PROPERTIES KONANE_FOLDERS "${allowed}" POSITION_INDEPENDENT_CODE ON
                        CXX_EXTENSIONS OFF)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"(layout|render|compiler)/")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "^#include \"(.*)/[^/]*$" "\\1" included ${line})
      if(NOT included IN_LIST allowed)
        message(SEND_ERROR "${source} includes ${included}/, which the module ${name} does not use")
      endif()
    endforeach()
  endforeach()
endfunction()
